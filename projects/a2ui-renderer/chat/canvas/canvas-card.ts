import {ChangeDetectionStrategy, Component, computed, inject, input} from '@angular/core';
import {A2uiNode} from 'a2ui-renderer';
import {A2uiGlyph} from 'a2ui-renderer/private';
import {A2uiConversation} from '../conversation/conversation';
import {glyphs} from '../glyphs.generated';
import {A2UI_CHAT_LABELS} from '../labels';
import {A2uiCanvasCards} from './canvas-cards';

/** Stands for a Canvas in the conversation, and opens it again. */
@Component({
  selector: 'a2ui-canvas-card',
  imports: [A2uiGlyph],
  changeDetection: ChangeDetectionStrategy.OnPush,
  styleUrl: './canvas-card.scss',
  template: `
    <button type="button" [attr.aria-current]="isOpen() || null" (click)="open()">
      <a2ui-glyph [glyph]="glyphs.dashboard" class="badge" />
      <span class="words">
        <span class="name">{{ name() || question() || labels.untitledCanvas }}</span>
        <span class="hint">{{ isOpen() ? labels.shownOnCanvas : labels.openOnCanvas }}</span>
      </span>
      <a2ui-glyph [glyph]="glyphs.chevron_right" class="chevron" />
    </button>
  `,
})
export class A2uiCanvasCard {
  readonly name = input<string>();

  private readonly conversation = inject(A2uiConversation);
  private readonly cards = inject(A2uiCanvasCards);
  private readonly surface = inject(A2uiNode).surface;
  protected readonly glyphs = glyphs;
  protected readonly labels = inject(A2UI_CHAT_LABELS);
  protected readonly isOpen = computed(() => this.conversation.canvas()?.key === this.surface.key);
  protected readonly question = computed(() => this.conversation.turnOf(this.surface)?.said);

  protected open(): void {
    this.conversation.open(this.surface);
    this.cards.opened.emit();
  }
}
