import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  inject,
  input,
  viewChild,
  type ElementRef,
} from '@angular/core';
import {MatButton} from '@angular/material/button';
import {RouterLink} from '@angular/router';
import {ConversationStore} from '../conversations/conversation-store';
import {Icon} from '../ui/icon';
import type {ImportRecord} from './contract';
import {DataInUse} from './data-in-use';
import {factsOf} from './facts';
import {injectWords} from './words/words';

/** Says what was imported, and leads on to the first questions about it. */
@Component({
  selector: 'rizz-import-done',
  imports: [Icon, MatButton, RouterLink],
  changeDetection: ChangeDetectionStrategy.OnPush,
  styleUrl: './import-done.scss',
  template: `
    <div class="done">
      <rizz-icon name="check" />
      <div>
        <h2 #heading tabindex="-1" aria-describedby="done-facts">
          {{ words.done(record().name) }}
        </h2>
        <p id="done-facts" class="hint">{{ factsOf(record(), words) }}</p>
      </div>
      <button matButton="filled" routerLink="/new">{{ words.openOverview }}</button>
    </div>
    @if (data.suggestions(); as suggestions) {
      <h3 id="or-ask" class="hint">{{ words.orAsk }}</h3>
      <div class="suggestions" role="group" aria-labelledby="or-ask">
        @for (question of suggestions; track question) {
          <button (click)="ask(question)">{{ question }}</button>
        }
      </div>
    }
  `,
})
export class ImportDone {
  readonly record = input.required<ImportRecord>();

  protected readonly words = injectWords();
  protected readonly data = inject(DataInUse);
  protected readonly factsOf = factsOf;
  private readonly conversations = inject(ConversationStore);
  private readonly heading = viewChild.required<ElementRef<HTMLElement>>('heading');

  constructor() {
    afterNextRender(() => this.heading().nativeElement.focus());
  }

  protected ask(question: string): void {
    void this.conversations.start(({conversation}) => conversation.ask(question));
  }
}
