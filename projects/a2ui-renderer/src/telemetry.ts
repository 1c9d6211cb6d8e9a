import type {A2uiError} from 'a2ui-renderer/protocol';
import type {A2uiTurnOutcome} from './transport';

/** Something that happened between the user, the app and an agent. It holds no text or data of theirs. */
export type A2uiTelemetryEvent =
  | {readonly type: 'turnStart'}
  | {readonly type: 'turnEnd'; readonly outcome: A2uiTurnOutcome}
  /** A batch of messages has begun or changed a surface. */
  | {readonly type: 'surface'; readonly surfaceId: string}
  | {readonly type: 'action'; readonly name: string; readonly surfaceId: string}
  | {
      readonly type: 'tool';
      readonly name: string;
      readonly outcome: 'completed' | 'refused' | 'failed';
      readonly message?: string;
    }
  /** As on `errors$`. Its message may quote what the agent sent. */
  | {readonly type: 'error'; readonly error: A2uiError};
