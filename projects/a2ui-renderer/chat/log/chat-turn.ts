import {ChangeDetectionStrategy, Component, computed, inject, input, output} from '@angular/core';
import {A2uiSurface, type A2uiSurfaceRef} from 'a2ui-renderer';
import {A2uiMarkdown} from 'a2ui-renderer/material';
import {A2uiConversation} from '../conversation/conversation';
import type {A2uiTurn, A2uiTurnPart} from '../conversation/turn';
import {A2uiChatGlyph} from '../glyph';
import {A2UI_CHAT_LABELS} from '../labels';

/** One question, its answer, and how that ended. */
@Component({
  selector: 'a2ui-chat-turn',
  imports: [A2uiChatGlyph, A2uiMarkdown, A2uiSurface],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './chat-turn.html',
  styleUrl: './chat-turn.scss',
})
export class A2uiChatTurn {
  readonly turn = input.required<A2uiTurn>();
  readonly readOnly = input(false);
  readonly retried = output();

  private readonly conversation = inject(A2uiConversation);
  protected readonly labels = inject(A2UI_CHAT_LABELS);

  protected readonly activity = computed(() => {
    const {status} = this.turn();
    if (status === 'running') return this.conversation.progress() || this.labels.working;
    return status === 'waiting' ? this.labels.waiting : '';
  });

  protected readonly setback = computed(() => {
    const {status} = this.turn();
    const unanswered = status === 'cancelled' || status === 'failed' || status === 'offline';
    return unanswered ? this.labels[status] : '';
  });

  protected surfaceOf(part: A2uiTurnPart): A2uiSurfaceRef | undefined {
    return 'surfaceKey' in part ? this.conversation.surface(part.surfaceKey) : undefined;
  }
}
