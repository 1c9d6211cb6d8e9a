import type {JsonObject} from '../json';

/** One thing that a model wrote. */
export type ModelOutputEvent =
  /** More of the text around the messages. */
  | {readonly type: 'prose'; readonly text: string}
  /**
   * An A2UI message, not yet validated. A list of components comes as one message for each. One
   * from Express has the `line` that it was written on.
   */
  | {readonly type: 'message'; readonly message: JsonObject; readonly line?: number}
  /** JSON that had a slip with one meaning, and was read all the same. It needs no action. */
  | {readonly type: 'repair'; readonly message: string}
  /** Something that could not be read and was skipped. */
  | {readonly type: 'error'; readonly message: string};
