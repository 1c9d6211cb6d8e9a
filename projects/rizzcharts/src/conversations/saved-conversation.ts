import {mergeConversations} from 'a2ui-renderer/chat';
import {isRecord} from '../is-record';
import type {Summary} from '../storage/backend';
import {sameJson} from '../storage/same-json';

/** A conversation as it is stored. */
export interface SavedConversation {
  readonly title: string;
  /** The title that the user gave it. */
  readonly name?: string;
  readonly updatedAt: number;
  readonly snapshot: unknown;
}

/** What a conversation's key begins with. Its id follows. */
export const conversationPrefix = 'conversation.';

/** @throws If the value is damaged. The snapshot is checked when it is restored. */
export function readConversation(value: unknown): SavedConversation {
  if (isConversation(value)) return value;
  throw new Error('The saved conversation is damaged.');
}

/** What the list shows of a stored value, unless it is damaged. */
export function summarize(value: unknown): Summary | undefined {
  if (!isConversation(value)) return undefined;
  const questions = turnsOf(value).flatMap(turn =>
    isRecord(turn) && typeof turn['said'] === 'string' ? turn['said'] : [],
  );
  return {title: value.title, updatedAt: value.updatedAt, questions};
}

/** The A2A context in which the agent remembers a stored conversation. */
export function contextIdOf(value: unknown): string | undefined {
  const transport =
    isConversation(value) && isRecord(value.snapshot) && value.snapshot['transport'];
  const id = isRecord(transport) && transport['contextId'];
  return typeof id === 'string' ? id : undefined;
}

/** Joins two versions. One that was deleted elsewhere comes back only for a new turn. */
export function mergeSavedConversations(
  mine: unknown,
  theirs: unknown,
  base: unknown,
): SavedConversation | undefined {
  const own = readConversation(mine);
  const old = base === undefined ? undefined : readConversation(base);
  if (theirs === undefined) return old && sameJson(turnsOf(own), turnsOf(old)) ? undefined : own;
  const other = readConversation(theirs);
  const name = own.name === old?.name ? other.name : own.name;
  return {
    title: name ?? (own.title === old?.title ? other.title : own.title),
    name,
    updatedAt: Math.max(own.updatedAt, other.updatedAt),
    snapshot: mergeConversations(own.snapshot, other.snapshot, old?.snapshot),
  };
}

function isConversation(value: unknown): value is SavedConversation {
  return (
    isRecord(value) &&
    typeof value['title'] === 'string' &&
    typeof (value['name'] ?? '') === 'string' &&
    typeof value['updatedAt'] === 'number' &&
    !Number.isNaN(new Date(value['updatedAt']).getTime())
  );
}

function turnsOf({snapshot}: SavedConversation): unknown[] {
  return isRecord(snapshot) && Array.isArray(snapshot['turns']) ? snapshot['turns'] : [];
}
