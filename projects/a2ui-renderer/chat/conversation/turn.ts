import type {A2uiAgentQuestion, A2uiFile, A2uiTurnOutcome} from 'a2ui-renderer';
import type {Json, JsonObject} from 'a2ui-renderer/protocol';

/** A piece of an answer: the `key` of a surface, or Markdown. A file or an approval has its name as text. */
export type A2uiChatTurnPart =
  | {readonly text: string; readonly file?: A2uiFile; readonly approval?: A2uiChatApproval}
  | {readonly surfaceKey: string};

/** A call of one of the app's tools that was put to the user. */
export interface A2uiChatApproval {
  readonly tool: string;
  readonly args: readonly {readonly label: string; readonly value: Json}[];
  /** A call is `withdrawn` if the answer was stopped, or the page left, while it waited. */
  readonly status: 'pending' | 'approved' | 'refused' | 'withdrawn';
}

/** The user's answer to a question of the agent's. Without a value, the question is declined. */
export interface A2uiChatReply {
  /** The answer in words, to show. */
  readonly said: string;
  readonly value?: Json;
}

/** A question of the agent's, and the reply to it once there is one. */
export interface A2uiChatQuestion extends A2uiAgentQuestion {
  readonly reply?: A2uiChatReply;
}

/** How far a turn has come. A `waiting` question is sent when the answer before it has ended. */
export type A2uiChatTurnStatus = 'waiting' | 'running' | A2uiTurnOutcome;

/** An answer, with the question or action that led to it. */
export interface A2uiChatTurn {
  /** Unique in its conversation: use it with `track`. */
  readonly id: number;
  /** The text that the agent was asked. An action, or an agent that speaks first, has none. */
  readonly question?: string;
  /** What is shown as the user's words. */
  readonly said?: string;
  /** What the user attached. A snapshot keeps the names, and not the bytes. */
  readonly files?: readonly A2uiFile[];
  /** What the user answered to the questions of the turn before. */
  readonly answers?: JsonObject;
  readonly parts: readonly A2uiChatTurnPart[];
  /** What the agent asked at the end. They are open while the status is `needsInput`. */
  readonly questions?: readonly A2uiChatQuestion[];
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

/** Whether a turn has ended well, if only with a question for the user. */
export function hasSucceeded({status}: A2uiChatTurn): boolean {
  return status === 'completed' || status === 'needsInput';
}

/** Whether a turn holds nothing that either side said. */
export function isBlank({question, said, parts, skipped, questions}: A2uiChatTurn): boolean {
  return question === undefined && !said && !parts.length && !skipped && !questions?.some(hasCard);
}

/** Whether a question has controls of its own. The message box or a surface answers the others. */
export function hasCard({kind, schema}: A2uiAgentQuestion): boolean {
  return kind === 'signIn' || !!schema;
}

/** The parts of an answer, after more text has arrived. */
export function appendText(parts: readonly A2uiChatTurnPart[], text: string): A2uiChatTurnPart[] {
  const last = parts.at(-1);
  return last && 'text' in last && !last.file && !last.approval
    ? [...parts.slice(0, -1), {text: last.text + text}]
    : [...parts, {text}];
}

/** The keys of the surfaces that a turn holds. */
export function surfaceKeysOf({parts}: A2uiChatTurn): string[] {
  return parts.flatMap(part => ('surfaceKey' in part ? [part.surfaceKey] : []));
}
