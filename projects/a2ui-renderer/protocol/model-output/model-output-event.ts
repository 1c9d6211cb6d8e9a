import type {JsonObject} from '../json';

/** What is wrong on a line, which counts from 1. The `message` says both. */
export interface LineFault {
  readonly message: string;
  readonly line: number;
  readonly cause: string;
}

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
  | ({readonly type: 'repair'} & LineFault)
  /** Something that could not be read and was skipped. */
  | ({readonly type: 'error'} & LineFault);

/** Words a fault. */
export function lineFault(line: number, cause: string): LineFault {
  return {message: `Line ${line}: ${cause}`, line, cause};
}
