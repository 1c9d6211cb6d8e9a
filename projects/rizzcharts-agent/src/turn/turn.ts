import type {JsonObject} from 'a2ui-renderer/protocol';
import type {Choice} from '../query/query';
import type {Display} from '../views/display';
import type {ViewState} from '../views/view-actions';
import type {Language} from '../wording/wording';

/** What a user did on a surface. */
export interface ClientAction {
  readonly name: string;
  readonly surfaceId: string;
  readonly context: Readonly<Record<string, unknown>>;
}

/** What a client's message holds. */
export interface ClientInput {
  readonly text: string;
  readonly actions: readonly ClientAction[];
  /** The errors that it reports, as JSON. */
  readonly errors: readonly string[];
  /** What the dashboard says of itself. Other clients say nothing. */
  readonly app?: {
    readonly timeZone?: string;
    readonly language?: Language;
    /** What the view on its canvas holds at `/refresh`. */
    readonly view?: unknown;
  };
}

/** Where an answer goes. */
export interface Reply {
  /** Whether the client sees the answer as it grows. */
  readonly streaming: boolean;
  progress(text: string): void;
  text(text: string): void;
  a2ui(messages: readonly JsonObject[]): void;
}

/** One message to answer. */
export interface Turn {
  readonly caller: string;
  readonly conversationId: string;
  readonly input: ClientInput;
  /** Absent for a client without A2UI. */
  readonly display?: Display;
  readonly reply: Reply;
  readonly signal: AbortSignal;
}

/** What a conversation remembers beside its messages. A turn changes it in place. */
export interface ConversationState {
  language: Language;
  /** The view last sent, for a client that does not say which one it shows. */
  view?: ViewState;
  /** The answers on offer, if the last reply asked back. */
  choices?: readonly Choice[];
  /** How many results the data tools have given, which numbers the next. */
  results: number;
  /** The latest surfaces that the model composed, with its messages, to check updates against. */
  surfaces: {readonly id: string; readonly messages: readonly JsonObject[]}[];
}
