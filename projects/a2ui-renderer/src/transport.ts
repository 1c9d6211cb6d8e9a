import type {Injector, Signal} from '@angular/core';
import type {
  A2uiClientMessage,
  A2uiWireVersion,
  Catalog,
  Json,
  JsonObject,
  JsonSchema,
} from 'a2ui-renderer/protocol';
import type {Observable} from 'rxjs';
import type {A2uiTool} from './tool';

/** A file that the user attaches, or that an agent sends. */
export interface A2uiFile {
  readonly name: string;
  readonly mediaType: string;
  /** A base64 `data:` URL, or where the file is. From an agent, it may be anything. */
  readonly url: string;
}

/** What an agent needs from the user before it can go on. */
export interface A2uiAgentQuestion {
  readonly id: string;
  readonly kind: 'input' | 'signIn';
  /** The question, unless it is in the text of the answer. */
  readonly text?: string;
  /** What the answer must fit. Without one, the user's next message or action is the answer. */
  readonly schema?: JsonSchema;
  /** The call of one of its own tools that the agent asks about. */
  readonly call?: {readonly name: string; readonly args: Json};
}

/** What may go with the user's words. */
export interface A2uiAskOptions {
  readonly files?: readonly A2uiFile[];
  /** The answers to the agent's questions, by their ids. A question that is left out is declined. */
  readonly answers?: JsonObject;
}

/** How a turn ended. With `offline`, the agent could not be reached. */
export type A2uiTurnOutcome = 'completed' | 'needsInput' | 'cancelled' | 'failed' | 'offline';

/** What an agent does besides describing surfaces. */
export type A2uiAgentEvent =
  /** A request went out, or the agent began to speak unasked. Turns may overlap. */
  | {readonly type: 'turnStart'}
  /** More of the answer's Markdown, to append to what came before in this turn. */
  | {readonly type: 'text'; readonly text: string}
  /** What the agent is busy with, such as "Reading sales…". It replaces the last one. */
  | {readonly type: 'progress'; readonly text: string}
  /** A file in the answer. */
  | {readonly type: 'file'; readonly file: A2uiFile}
  /** Input that could not be read and was skipped. The turn goes on. */
  | {readonly type: 'error'; readonly message: string}
  /** One for each `turnStart`. */
  | {
      readonly type: 'turnEnd';
      readonly outcome: A2uiTurnOutcome;
      readonly message?: string;
      /** With `needsInput`, what the agent is waiting for. */
      readonly questions?: readonly A2uiAgentQuestion[];
    };

/** The state of a transport's link to its agent. */
export type A2uiConnectionState =
  'idle' | 'connecting' | 'open' | 'reconnecting' | 'failed' | 'closed';

/** What a transport can ask of the renderer that it is connected to. */
export interface A2uiClient {
  /**
   * The metadata for a request: the capabilities under that version's key, and the data models that
   * this agent asked for with `sendDataModel`.
   */
  metadata(version: A2uiWireVersion, options?: {inlineCatalogs?: boolean}): Promise<JsonObject>;
  /** The app's catalogs and tools, and the injector that the tools run in. */
  readonly app?: {
    readonly catalogs: readonly Catalog[];
    readonly tools: readonly A2uiTool[];
    readonly injector: Injector;
  };
}

/** A link to one agent. `messages$` and `send` are all that a renderer needs. */
export interface A2uiTransport {
  /** A2UI messages of any version, singly or in lists. */
  readonly messages$: Observable<unknown>;
  /**
   * Sends an action or an error. A returned promise settles when the agent has answered, or on a
   * link without turns when the message has gone, and rejects if it was not delivered.
   */
  send(message: A2uiClientMessage): unknown;
  /** Emits in step with `messages$`, so that prose and surfaces keep their order. */
  readonly events$?: Observable<A2uiAgentEvent>;
  /** Sends what the user typed. The outcome arrives on `events$`. */
  ask?(text: string, options?: A2uiAskOptions): void;
  /** Stops the turns that are under way. */
  cancel?(): void;
  readonly state?: Signal<A2uiConnectionState>;
  /** Called on connecting, before `messages$` is subscribed to. */
  attach?(client: A2uiClient): void;
  /** What it takes to go on with this conversation after a reload, such as its id. No secrets. */
  save?(): Json;
  /** Goes on with the conversation that `save` described. */
  restore?(saved: Json): void;
}
