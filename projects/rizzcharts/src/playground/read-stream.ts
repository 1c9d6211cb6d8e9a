import {ModelOutputParser, type JsonObject, type ModelOutputEvent} from 'a2ui-renderer/protocol';

/** What a pasted text or a file holds. */
export interface Stream {
  readonly messages: readonly JsonObject[];
  /** What a model said before its first message. */
  readonly opening: string;
  /** What it said later, with the number of messages that came before. */
  readonly remarks: readonly {readonly after: number; readonly text: string}[];
  /** Why parts of the text were skipped. */
  readonly faults: readonly string[];
}

/**
 * Reads JSON, JSONL or a model's output. Only a model's output is split into a message for each
 * component, as it would be while it streams.
 */
export function readStream(text: string): Stream {
  const asModelOutput = parse(text, false);
  const hasProse = asModelOutput.some(event => event.type === 'prose');
  const messages: JsonObject[] = [];
  const prose: {after: number; text: string}[] = [];
  const faults: string[] = [];

  for (const event of hasProse ? asModelOutput : parse(text, true)) {
    if (event.type === 'message') messages.push(event.message);
    else if (event.type === 'prose') prose.push({after: messages.length, text: event.text});
    else faults.push(event.message);
  }
  return {
    messages,
    opening: prose.map(({after, text}) => (after ? '' : text)).join(''),
    remarks: prose.filter(({after}) => after),
    faults,
  };
}

function parse(text: string, jsonOnly: boolean): ModelOutputEvent[] {
  const parser = new ModelOutputParser({jsonOnly});
  return [...parser.write(text), ...parser.end()];
}
