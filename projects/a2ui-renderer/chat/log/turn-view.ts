import {ChangeDetectionStrategy, Component, computed, inject, input, output} from '@angular/core';
import {A2uiSurface, type A2uiSurfaceRef} from 'a2ui-renderer';
import {A2uiMarkdown} from 'a2ui-renderer/material';
import {A2uiGlyph} from 'a2ui-renderer/private';
import {A2uiConversation} from '../conversation/conversation';
import {longestNotice, type A2uiChatTurn, type A2uiChatTurnPart} from '../conversation/turn';
import {glyphs} from '../glyphs.generated';
import {A2UI_CHAT_LABELS} from '../labels';

/** One question, its answer, and how that ended. */
@Component({
  selector: 'a2ui-turn-view',
  imports: [A2uiGlyph, A2uiMarkdown, A2uiSurface],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './turn-view.html',
  styleUrl: './turn-view.scss',
})
export class A2uiTurnView {
  readonly turn = input.required<A2uiChatTurn>();
  readonly readOnly = input(false);
  readonly retried = output();

  protected readonly glyphs = glyphs;
  protected readonly conversation = inject(A2uiConversation);
  protected readonly labels = inject(A2UI_CHAT_LABELS);
  protected readonly longestNotice = longestNotice;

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

  protected surfaceOf(part: A2uiChatTurnPart): A2uiSurfaceRef | undefined {
    return 'surfaceKey' in part ? this.conversation.surface(part.surfaceKey) : undefined;
  }
}
