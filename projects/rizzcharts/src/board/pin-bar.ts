import {ChangeDetectionStrategy, Component, computed, inject, Injector, input} from '@angular/core';
import {MatButton} from '@angular/material/button';
import {Router} from '@angular/router';
import {A2uiSurfaceService, type A2uiSurfaceRef} from 'a2ui-renderer';
import {A2uiConversation} from 'a2ui-renderer/chat';
import type {JsonObject} from 'a2ui-renderer/protocol';
import {isRecord} from '../is-record';
import {STRINGS} from '../language/strings';
import {parseStored} from '../storage/parse-stored';
import {Icon} from '../ui/icon';
import {SingleClick} from '../ui/single-click';
import {keepOnly} from './answer-snapshot';
import {BoardStore} from './board-store';

/** Says which question the canvas answers, and pins the answer to the board. */
@Component({
  selector: 'rizz-pin-bar',
  imports: [Icon, MatButton, SingleClick],
  changeDetection: ChangeDetectionStrategy.OnPush,
  styles: `
    :host {
      display: flex;
      align-items: center;
      gap: 8px;
    }

    span {
      flex: 1;
      overflow: hidden;
      color: var(--mat-sys-on-surface-variant);
      text-overflow: ellipsis;
      white-space: nowrap;
    }

    rizz-icon {
      margin-inline-end: 4px;
    }
  `,
  template: `
    <span>{{ turn()?.said ?? (turn()?.question && strings.overview) }}</span>
    <button matButton [disabled]="turn()?.status === 'running'" (rizzSingleClick)="toggle()">
      <rizz-icon matButtonIcon [name]="pinned() ? 'keep-fill' : 'keep'" />
      {{ pinned() ? strings.unpin : strings.pin }}
    </button>
  `,
})
export class PinBar {
  readonly surface = input.required<A2uiSurfaceRef>();
  readonly conversationId = input.required<string>();

  protected readonly strings = inject(STRINGS);
  private readonly conversation = inject(A2uiConversation);
  private readonly ui = inject(A2uiSurfaceService);
  private readonly board = inject(BoardStore);
  private readonly router = inject(Router);
  private readonly injector = inject(Injector);

  protected readonly turn = computed(() => this.conversation.turnOf(this.surface()));

  // An action can change the view, and the turns change when it is over.
  private readonly data = computed(() => (this.conversation.turns(), this.surface().data()));
  private readonly id = computed(() =>
    JSON.stringify([
      this.conversationId(),
      this.surface().key,
      this.turn()?.id,
      this.data()['refresh'],
    ]),
  );
  protected readonly pinned = computed(() => this.board.pins().some(({id}) => id === this.id()));

  protected toggle(): void {
    if (this.board.document.state() === 'damaged') return void this.router.navigateByUrl('/board');
    if (this.pinned()) return this.board.remove(this.id());
    const {question, said} = this.turn() ?? {};
    const {title, refresh} = this.data();
    const context = typeof refresh === 'string' ? parseStored(refresh) : refresh;
    this.board.add({
      id: this.id(),
      name: typeof title === 'string' ? title : (said ?? this.strings.answer),
      question,
      refresh: isRecord(context) ? (context as JsonObject) : undefined,
      updatedAt: Date.now(),
      snapshot: keepOnly(this.surface().key, this.ui.snapshot(), this.injector),
    });
  }
}
