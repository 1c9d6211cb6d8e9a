import {createReadStream} from 'node:fs';
import Papa from 'papaparse';
import {ImportError, quote} from '../import-error';
import {importLimits} from '../preview';

/** Large reads are cheaper, but the rows of small batches are gone before memory is collected. */
const batchBytes = 1 << 16;

/** Where a CSV file is and how it is written. */
export interface CsvFile {
  readonly path: string;
  readonly encoding: string;
  readonly delimiter: string;
}

/** A row, with the line of the file on which it starts. */
export interface CsvRow {
  readonly line: number;
  readonly cells: string[];
  /** Set if its quotes do not pair up, so that its cells cannot be trusted. */
  readonly misquoted: boolean;
}

/** The rows that one read of the file completed. */
export interface CsvBatch {
  readonly rows: readonly CsvRow[];
  /** The text that they come from. */
  readonly text: string;
  readonly bytesRead: number;
}

/** Reads a file a few hundred rows at a time. */
export async function* readCsv(file: CsvFile): AsyncGenerator<CsvBatch> {
  let newline: '\n' | '\r' | undefined;
  let unfinished = '';
  let nextLine = 1;

  for await (const {text, bytesRead, last} of readText(file)) {
    // With LF as the break, the CR of a CRLF is white space, so a file may mix the two.
    const lineBreak = (newline ??= /\r[^\n]/.test(text) && !/\n./.test(text) ? '\r' : '\n');
    const input = unfinished + text;
    const parser = new Papa.Parser({
      delimiter: file.delimiter,
      newline: lineBreak,
      fastMode: false,
    });
    const {data, errors, meta} = parser.parse(input, 0, !last) as Papa.ParseResult<string[]>;
    const misquoted = new Set(errors.map(error => error.row));
    const hasQuotes = input.includes('"');
    const rows = data.map((cells, index) => {
      const line = nextLine++;
      for (const cell of hasQuotes ? cells : []) {
        if (cell.includes(lineBreak)) nextLine += cell.split(lineBreak).length - 1;
      }
      return {line, cells, misquoted: misquoted.has(index)};
    });
    yield {rows, text: input, bytesRead};

    unfinished = input.slice(meta.cursor);
    if (unfinished.length > importLimits.rowCharacters) {
      throw new ImportError(
        'long_row',
        `Line ${nextLine}: the row is longer than a million characters. Is a quote left open?`,
        {line: nextLine},
      );
    }
  }
}

async function* readText({
  path,
  encoding,
}: CsvFile): AsyncGenerator<{text: string; bytesRead: number; last: boolean}> {
  let bytesRead = 0;
  try {
    const decoder = new TextDecoder(encoding, {fatal: true});
    const blocks: AsyncIterable<Buffer> = createReadStream(path, {highWaterMark: 32 * batchBytes});
    for await (const block of blocks) {
      for (let at = 0; at < block.length; at += batchBytes) {
        const bytes = block.subarray(at, at + batchBytes);
        bytesRead += bytes.length;
        yield {text: decoder.decode(bytes, {stream: true}), bytesRead, last: false};
      }
    }
    yield {text: decoder.decode(), bytesRead, last: true};
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).code?.startsWith('ERR_ENCODING')) throw error;
    throw new ImportError(
      'encoding',
      `The file is not ${quote(encoding)} text. Save it as "CSV UTF-8", or name its encoding.`,
      {value: encoding},
    );
  }
}
