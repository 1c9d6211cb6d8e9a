/** A part of an A2A message, in the spelling of A2A 1.0. */
export interface ScriptedPart {
  text?: string;
  data?: unknown;
  raw?: string;
  metadata?: Record<string, unknown>;
}

/** One thing that a scripted server does. Strings and bytes are written as they are. */
export type Step =
  | string
  | number[]
  /** Waits for `proceed()`. */
  | {wait: true}
  | {status: string; parts?: ScriptedPart[]}
  | {artifact: string; parts: ScriptedPart[]; append?: boolean}
  | {message: ScriptedPart[]};

/** How a server answers one request, socket or A2A message. */
export interface Reply {
  /** Refuses with this HTTP status. */
  status?: number;
  type?: string;
  steps?: Step[];
  /** Closes a socket with this code. Without one, it stays open. */
  close?: number;
}

/** What a server does, from its first request to its last. */
export interface Script {
  replies: Reply[];
  /** Serves A2A of this version, on the official SDK. */
  a2a?: '1.0' | '0.3';
  /** Serves A2A's HTTP+JSON binding in place of JSON-RPC. */
  rest?: boolean;
  streaming?: boolean;
  extensions?: {uri: string; params?: Record<string, unknown>}[];
}

/** A request or a frame that a server received. */
export interface Received {
  method: string;
  path: string;
  headers: Record<string, string>;
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- Specs look into any protocol.
  body: any;
}
