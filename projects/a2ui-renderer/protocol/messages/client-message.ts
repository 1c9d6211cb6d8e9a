import type {Json, JsonObject} from '../json';

/** What a user did, with the context that the agent asked for. */
export interface A2uiAction {
  readonly name: string;
  readonly surfaceId: string;
  readonly sourceComponentId: string;
  readonly timestamp: string;
  readonly context: Readonly<Record<string, unknown>>;
  /** The action in words, to show in a chat. Only v1.0 has it. */
  readonly userMessage?: string;
}

/** A message for the agent, in the wire format of the surface that it is about. */
export type A2uiClientMessage =
  | {readonly userAction: A2uiAction}
  | {readonly version: string; readonly action: A2uiAction}
  | {readonly version?: string; readonly error: JsonObject}
  | {readonly version: string; readonly callAgentFunction: JsonObject}
  | {readonly version: string; readonly rendererFunctionResponse: Record<string, Json>};

/** The action that a message carries, in whichever version. */
export function actionOf(message: A2uiClientMessage): A2uiAction | undefined {
  if ('userAction' in message) return message.userAction;
  return 'action' in message ? message.action : undefined;
}
