import {createReadStream} from 'node:fs';
import Papa from 'papaparse';
import {ImportError} from './import-error';

/** The most characters in a row. It stops an unclosed quote from swallowing the whole file. */
const MAX_ROW_LENGTH = 1_000_000;

/** What is wrong with a row that is `misquoted`. */
export const MISQUOTED = 'a quote is not closed, or has text after it.';

/** Where a CSV file is and how it is written. */
export interface CsvFile {
  readonly path: string;
  readonly encoding: string;
  readonly delimiter: string;
}

/** A row, with the line of the file on which it starts. */
export interface CsvRow {
  readonly line: number;
  readonly cells: readonly string[];
  /** Set if its quotes do not pair up, so that its cells cannot be trusted. */
  readonly misquoted: boolean;
}

/** The rows that one read of the file completed. */
export interface CsvBatch {
  readonly rows: readonly CsvRow[];
  readonly bytesRead: number;
}

/** Reads a file a few hundred rows at a time. */
export async function* readCsv(file: CsvFile): AsyncGenerator<CsvBatch> {
  let newline: '\n' | '\r' | undefined;
  let unfinished = '';
  let nextLine = 1;

  for await (const {text, bytesRead, last} of readText(file)) {
    // With LF as the break, the CR of a CRLF is white space, so a file may mix the two.
    const lineBreak = (newline ??= text.includes('\r') && !text.includes('\n') ? '\r' : '\n');
    const input = unfinished + text;
    const parser = new Papa.Parser({delimiter: file.delimiter, newline: lineBreak});
    const {data, errors, meta} = parser.parse(input, 0, !last) as Papa.ParseResult<string[]>;
    const misquoted = new Set(errors.map(error => error.row));
    const hasQuotes = input.includes('"');
    const rows = data.map((cells, index) => {
      const line = nextLine;
      nextLine += hasQuotes ? cells.join('').split(lineBreak).length : 1;
      return {line, cells, misquoted: misquoted.has(index)};
    });
    yield {rows, bytesRead};

    unfinished = input.slice(meta.cursor);
    if (unfinished.length > MAX_ROW_LENGTH) {
      throw new ImportError(
        `Line ${nextLine}: the row is longer than a million characters. Is a quote left open?`,
      );
    }
  }
}

async function* readText({
  path,
  encoding,
}: CsvFile): AsyncGenerator<{text: string; bytesRead: number; last: boolean}> {
  const decoder = new TextDecoder(encoding, {fatal: true});
  let bytesRead = 0;
  try {
    for await (const bytes of createReadStream(path) as AsyncIterable<Buffer>) {
      bytesRead += bytes.length;
      yield {text: decoder.decode(bytes, {stream: true}), bytesRead, last: false};
    }
    yield {text: decoder.decode(), bytesRead, last: true};
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_ENCODING_INVALID_ENCODED_DATA') throw error;
    throw new ImportError(
      `The file is not ${encoding} text. Save it as "CSV UTF-8", or name its encoding with ` +
        '--encoding, such as windows-1252, shift_jis or utf-16le.',
    );
  }
}
