import {LiveAnnouncer} from '@angular/cdk/a11y';
import {computed, effect, inject} from '@angular/core';
import {shorten} from 'a2ui-renderer/private';
import {A2uiConversation} from '../conversation/conversation';
import {isPending, longestNotice, type A2uiChatTurn} from '../conversation/turn';
import {A2UI_CHAT_LABELS} from '../labels';

/** How long, in milliseconds, an announcement stays in the page for a screen reader to pick up. */
const lifetime = 2000;

/**
 * Tells screen readers of the agent's progress, and reads each answer once it is whole. A live log
 * would read every token, and nothing at all while the canvas covers it.
 */
export function announceAnswers(): void {
  const conversation = inject(A2uiConversation);
  const labels = inject(A2UI_CHAT_LABELS);
  const announcer = inject(LiveAnnouncer);
  const announce = (text: string): void => {
    if (text) void announcer.announce(shorten(text, longestNotice), 'polite', lifetime);
  };
  const describe = ({status, parts, questions = []}: A2uiChatTurn): string => {
    if (status === 'cancelled' || status === 'failed' || status === 'offline')
      return labels[status];
    const markdown = parts.map(part => ('text' in part ? part.text : '')).join(' ');
    const asked = questions.map(({kind, text}) =>
      kind === 'signIn' ? labels.needsSignIn : (text ?? labels.needsInput),
    );
    return [markdown.replace(/[*_#`]/g, ''), ...asked].join(' ').trim() || labels.done;
  };

  let awaited = new Set<number>();
  effect(() => announce(conversation.progress()));
  effect(() => {
    const turns = conversation.turns();
    const ended = turns.filter(turn => awaited.has(turn.id) && !isPending(turn));
    awaited = new Set(turns.filter(isPending).map(turn => turn.id));
    announce(ended.map(describe).join(' '));
  });
  const latestApproval = computed(() => conversation.approvals().at(-1));
  effect(() => latestApproval() && announce(labels.needsApproval));
}
