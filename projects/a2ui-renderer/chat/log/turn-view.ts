import {NgComponentOutlet, NgTemplateOutlet} from '@angular/common';
import {ChangeDetectionStrategy, Component, computed, inject, input, output} from '@angular/core';
import {A2uiSurface, type A2uiSurfaceRef} from 'a2ui-renderer';
import {A2uiMarkdown} from 'a2ui-renderer/material';
import {A2uiGlyph} from 'a2ui-renderer/private';
import {A2uiConversation} from '../conversation/conversation';
import {
  hasCard,
  hasSucceeded,
  longestNotice,
  type A2uiChatApproval,
  type A2uiChatQuestion,
  type A2uiChatReply,
  type A2uiChatTurn,
  type A2uiChatTurnPart,
} from '../conversation/turn';
import {glyphs} from '../glyphs.generated';
import {injectCards} from '../inject-cards';
import {A2UI_CHAT_LABELS} from '../labels';
import type {A2uiAnswerActions} from './answer-actions';

/** One question, its answer, and how that ended. */
@Component({
  selector: 'a2ui-turn-view',
  imports: [A2uiGlyph, A2uiMarkdown, A2uiSurface, NgComponentOutlet, NgTemplateOutlet],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './turn-view.html',
  styleUrl: './turn-view.scss',
})
export class A2uiTurnView {
  readonly turn = input.required<A2uiChatTurn>();
  readonly readOnly = input(false);
  readonly actions = input<A2uiAnswerActions>();
  readonly retried = output();
  /** The user has answered a card, whose buttons are about to go. */
  readonly answered = output();

  protected readonly glyphs = glyphs;
  protected readonly conversation = inject(A2uiConversation);
  protected readonly labels = inject(A2UI_CHAT_LABELS);
  protected readonly longestNotice = longestNotice;
  protected readonly cards = injectCards();

  protected readonly attached = computed(() => {
    const {said, files = []} = this.turn();
    return said === undefined ? [] : files;
  });
  protected readonly questions = computed(() => this.turn().questions?.filter(hasCard) ?? []);
  private readonly awaitsApproval = computed(() =>
    this.turn().parts.some(part => 'text' in part && part.approval?.status === 'pending'),
  );
  protected readonly isAnswered = computed(() => {
    const turn = this.turn();
    return hasSucceeded(turn) && turn.parts.length > 0 && !this.awaitsApproval();
  });

  protected readonly note = computed(() => {
    const {status, question, parts, skipped} = this.turn();
    if (this.questions().length || this.awaitsApproval()) return '';
    if (status === 'needsInput') return this.labels.needsInput;
    const isSilent = status === 'completed' && question !== undefined && !parts.length && !skipped;
    return isSilent ? this.labels.done : '';
  });

  protected readonly activity = computed(() => {
    const {status} = this.turn();
    if (this.awaitsApproval()) return '';
    if (status === 'running') return this.conversation.progress() || this.labels.working;
    return status === 'waiting' ? this.labels.waiting : '';
  });

  protected readonly setback = computed(() => {
    const {status} = this.turn();
    const unanswered = status === 'cancelled' || status === 'failed' || status === 'offline';
    return unanswered ? this.labels[status] : '';
  });

  protected readonly decide = (approval: A2uiChatApproval, isApproved: boolean): void => {
    this.conversation.decide(approval, isApproved);
    this.answered.emit();
  };

  protected readonly reply = (question: A2uiChatQuestion, reply: A2uiChatReply): void => {
    this.conversation.reply(question, reply);
    this.answered.emit();
  };

  protected surfaceOf(part: A2uiChatTurnPart): A2uiSurfaceRef | undefined {
    return 'surfaceKey' in part ? this.conversation.surface(part.surfaceKey) : undefined;
  }
}
