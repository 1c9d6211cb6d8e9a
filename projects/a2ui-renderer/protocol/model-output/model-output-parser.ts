import type {ModelOutputEvent} from './model-output-event';
import {OutputReader, type ModelOutputOptions} from './output-reader';
import {repairToken} from './repair-token';

/**
 * Turns what a model writes into prose and A2UI messages, as it is written. It reads JSONL, lists,
 * pretty-printed JSON, code fences, `---a2ui_JSON---`, `<a2ui-json>` and a tool call's arguments.
 * Each component comes out as soon as it is complete, in a message of its own. JSON with a slip
 * that has one meaning, such as a trailing comma, is repaired, and the repair is reported.
 *
 * ```ts
 * const parser = new ModelOutputParser();
 * for await (const token of tokens) parser.write(token).forEach(handle);
 * parser.end().forEach(handle);
 * ```
 */
export class ModelOutputParser {
  private readonly reader: OutputReader;

  constructor(options: ModelOutputOptions = {}) {
    this.reader = new OutputReader(options, repairToken);
  }

  /** Takes more text, split anywhere, and returns what it completes. */
  write(text: string): ModelOutputEvent[] {
    return this.reader.write(text);
  }

  /** Returns what was held back, and an error if the text stops inside a message. */
  end(): ModelOutputEvent[] {
    return this.reader.end();
  }
}
