import {
  ModelOutputParser,
  type Catalog,
  type JsonObject,
  type ModelOutputEvent,
} from 'a2ui-renderer/protocol';
import {expressReader} from 'a2ui-renderer/protocol/express';

/** The versions that Express is read into. */
export type ExpressVersion = 'v0.9' | 'v1.0';

/** How to read Express, which names no version. The first catalog is its default. */
export interface Reading {
  readonly catalogs: readonly Catalog[];
  readonly version: ExpressVersion;
}

/** What a parser found, and the lines that it lies within, counted from 1. */
export type Part = ModelOutputEvent & {readonly firstLine: number; readonly lastLine: number};

/** What a pasted text or a file holds. */
export interface Stream {
  /** The text as a model would write it: Express that came without tags has been given them. */
  readonly text: string;
  readonly format: 'JSON' | 'Express';
  readonly reading: Reading;
  readonly parts: readonly Part[];
  readonly messages: readonly JsonObject[];
}

const expressBlock = /(<a2ui>.*?(?:<\/a2ui>|$))/s;
const bareExpress = /^\s*(?:(?:#|\/\/).*\n\s*)*(?:surface\(|(?:\w+|\$\S*) *= *\S)/;
const restOfJson = /^\s*([{}\]"',]|\[\s*[{"']|\/\/|$)/;

/**
 * Reads JSON, JSONL, Express or a model's output. The messages of bare JSON stay whole, as a
 * server's do. A model's are split into one for each component, as they are while it streams.
 */
export function readStream(written: string, reading: Reading): Stream {
  const lacksTags = !written.includes('<a2ui') && bareExpress.test(written.slice(0, 1000));
  const text = lacksTags ? `<a2ui>${written}\n` : written;
  const format = text.includes('<a2ui>') ? 'Express' : 'JSON';
  let parts = readParts(text, createParser(reading));
  const prose = parts.flatMap(part => (part.type === 'prose' ? [part.text] : [])).join('');
  if (format === 'JSON' && restOfJson.test(prose))
    parts = readParts(text, new ModelOutputParser({jsonOnly: true}));
  const messages = parts.flatMap(part => (part.type === 'message' ? [part.message] : []));
  return {text, format, reading, parts, messages};
}

/** A parser for all that a model may write. */
export function createParser({catalogs, version}: Reading): ModelOutputParser {
  return new ModelOutputParser({express: expressReader(catalogs, {version})});
}

/** JSON goes in line by line, which shows where each message ends. Express tells its own lines. */
function readParts(text: string, parser: ModelOutputParser): Part[] {
  const parts: Part[] = [];
  let line = 1;
  let lastEnd = 0;
  const take = (events: readonly ModelOutputEvent[]): void => {
    const firstLine = Math.min(lastEnd + 1, line);
    for (const event of events) {
      const own = 'line' in event ? event.line : undefined;
      parts.push({...event, firstLine: own ?? firstLine, lastLine: own ?? line});
      if (event.type === 'message' || event.type === 'prose') lastEnd = line;
    }
  };
  const pieces = text
    .split(expressBlock)
    .flatMap((piece, index) => (index % 2 ? piece : piece.split(/(?<=\n)/)));
  for (const piece of pieces) {
    take(parser.write(piece));
    line += piece.split('\n').length - 1;
  }
  take(parser.end());
  return parts;
}
