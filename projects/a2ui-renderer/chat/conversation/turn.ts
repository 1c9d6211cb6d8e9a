/** A piece of an answer: Markdown, or the `key` of a surface. */
export type A2uiChatTurnPart = {readonly text: string} | {readonly surfaceKey: string};

/** How far a turn has come. A `waiting` question is sent when the answer before it has ended. */
export type A2uiChatTurnStatus =
  'waiting' | 'running' | 'completed' | 'cancelled' | 'failed' | 'offline';

/** An answer, with the question or action that led to it. */
export interface A2uiChatTurn {
  /** Unique in its conversation: use it with `track`. */
  readonly id: number;
  /** The text that the agent was asked. An action, or an agent that speaks first, has none. */
  readonly question?: string;
  /** What is shown as the user's words. */
  readonly said?: string;
  readonly parts: readonly A2uiChatTurnPart[];
  readonly status: A2uiChatTurnStatus;
  /** Why the turn failed, in the transport's words. */
  readonly message?: string;
  /** Whether some of the answer could not be read. */
  readonly skipped?: boolean;
  /** The id of the surface that this answer has locked, under `withSurfaceLocking`. */
  readonly locks?: string;
}

/** Of an agent's text that shows as one plain paragraph, which is slow to lay out if long. */
export const longestNotice = 4000;

/** Whether a turn has yet to end. */
export function isPending({status}: A2uiChatTurn): boolean {
  return status === 'waiting' || status === 'running';
}

/** Whether a turn holds nothing that either side said. */
export function isBlank({question, said, parts, skipped}: A2uiChatTurn): boolean {
  return !question && !said && !parts.length && !skipped;
}

/** The parts of an answer, after more text has arrived. */
export function appendText(parts: readonly A2uiChatTurnPart[], text: string): A2uiChatTurnPart[] {
  const last = parts.at(-1);
  return last && 'text' in last
    ? [...parts.slice(0, -1), {text: last.text + text}]
    : [...parts, {text}];
}

/** The keys of the surfaces that a turn holds. */
export function surfaceKeysOf({parts}: A2uiChatTurn): string[] {
  return parts.flatMap(part => ('surfaceKey' in part ? [part.surfaceKey] : []));
}
