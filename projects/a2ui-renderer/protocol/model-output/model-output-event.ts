import type {JsonObject} from '../json';

/** One thing that a model wrote. */
export type ModelOutputEvent =
  /** More of the text around the messages. */
  | {readonly type: 'prose'; readonly text: string}
  /** An A2UI message, not yet validated. A list of components comes as one message for each. */
  | {readonly type: 'message'; readonly message: JsonObject}
  /** Something that could not be read and was skipped. */
  | {readonly type: 'error'; readonly message: string};
