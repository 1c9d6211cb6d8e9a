import {mergeBoards} from '../board/saved-board';
import {
  conversationPrefix,
  mergeSavedConversations,
  summarize,
} from '../conversations/saved-conversation';
import type {Summary} from './backend';

/** Whether a key names work, and not a preference. */
export function isDocument(key: string): boolean {
  return key === 'board' || key === 'board.period' || key.startsWith(conversationPrefix);
}

/** What the list shows of a document. */
export function summaryOf(key: string, value: unknown): Summary | undefined {
  return key.startsWith(conversationPrefix) ? summarize(value) : undefined;
}

/**
 * Joins this tab's changes since `base` with what is stored now. `undefined` stands for no document.
 *
 * @throws If one of them is damaged.
 */
export function merge(key: string, mine: unknown, theirs: unknown, base: unknown): unknown {
  if (theirs === undefined && base === undefined) return mine;
  if (key.startsWith(conversationPrefix)) return mergeSavedConversations(mine, theirs, base);
  return key === 'board' ? mergeBoards(mine, theirs, base) : mine;
}
