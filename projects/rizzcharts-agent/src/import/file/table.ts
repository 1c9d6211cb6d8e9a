import {open, stat} from 'node:fs/promises';
import {ImportError, quote} from '../import-error';
import {importLimits, type ImportChoices, type Question} from '../preview';
import {Column, tidy} from '../reading/column';
import {isDate} from '../reading/dates';
import {isNumber} from '../reading/numbers';
import {meaningsOf} from '../words/headers';
import {readCsv, type CsvBatch, type CsvFile, type CsvRow} from './csv-file';
import {encodingOf} from './encoding';
import {mergeFiller, type Merge} from './merged-cells';

const delimiters = [',', ';', '\t', '|'];

/** How far down a header is looked for, below titles and notes. */
const lastHeaderRow = 50;

const sampleRows = 2000;

/** A file to open. */
export interface TableSource {
  readonly file: string;
  /** A scratch folder for this file alone. What it keeps makes the next reading quicker. */
  readonly folder: string;
  readonly choices?: ImportChoices;
  /** A lower limit than that in `importLimits`. */
  readonly unzippedBytes?: number;
}

/** A CSV file or a sheet, and its header. */
interface Headed extends CsvFile {
  readonly header: CsvRow;
  /** The text above the header. */
  readonly titles: readonly string[];
  readonly sheet?: string;
  readonly merges?: readonly Merge[];
}

/** The rows of a file under their header. */
export interface Table extends Headed {
  readonly bytes: number;
  readonly columns: readonly Column[];
  /** The first rows, with a tidy cell for each column. */
  readonly sample: readonly (readonly string[])[];
  /** The line of the last of those. */
  readonly lastSampled: number;
  /** The fewest cells in one of those rows that has at least as many as the header. */
  readonly narrowest: number;
  readonly sheets: readonly string[];
  readonly questions: readonly Question[];
}

export async function openTable(source: TableSource): Promise<Table> {
  const found = await findTable(source);
  const {header, path} = found;
  const names = header.cells.map(tidy);
  if (header.misquoted || names.some(isDate)) {
    const cause = header.misquoted ? 'a quote is not closed' : 'this is no row of column names';
    throw new ImportError('no_header', `Line ${header.line}: ${cause}.`, {line: header.line});
  }
  if (names.length > importLimits.columns) {
    const value = String(importLimits.columns);
    throw new ImportError('too_many_columns', `The file has over ${value} columns.`, {value});
  }
  const columns = names.map((name, index) => {
    const unique = name && names.indexOf(name) === index;
    return new Column(unique ? name : `${name || 'Column'} (${index + 1})`, index);
  });
  const sample = [];
  let lastSampled = 0;
  let narrowest = Infinity;
  for await (const {rows} of readRows(found)) {
    // A row without a digit, such as one of units, is no sale and says nothing of the columns.
    for (const {line, cells} of rows.filter(row => /\p{Nd}/u.test(row.cells.join('')))) {
      sample.push(columns.map(column => column.note(cells)));
      lastSampled = line;
      if (cells.length >= columns.length) narrowest = Math.min(narrowest, cells.length);
    }
    if (sample.length >= sampleRows) break;
  }
  if (!sample.length) throw new ImportError('empty', 'The file has a header, but no sales.');
  return {...found, bytes: (await stat(path)).size, columns, sample, lastSampled, narrowest};
}

/** Reads the rows below the header, without empty ones and repeats of the header. */
export async function* readRows(table: Headed): AsyncGenerator<CsvBatch> {
  const names = table.header.cells.map(cell => cell.trim());
  const holdsData = ({line, cells}: CsvRow): boolean =>
    line > table.header.line &&
    cells.some(cell => cell.trim()) &&
    !names.every((name, index) => name === (cells[index] ?? '').trim());
  const fill = table.merges?.length ? mergeFiller(table.header, table.merges) : undefined;
  for await (const batch of readCsv(table)) {
    const rows = batch.rows.filter(holdsData);
    if (fill) rows.forEach(fill);
    yield {...batch, rows};
  }
}

async function findTable({
  file,
  folder,
  choices = {},
  unzippedBytes = importLimits.unzippedBytes,
}: TableSource): Promise<Headed & Pick<Table, 'sheets' | 'questions'>> {
  const empty = new ImportError('empty', 'The file is empty.');
  if (!(await isZip(file))) {
    const {encoding, questions} = choices.encoding
      ? {encoding: choices.encoding, questions: []}
      : await encodingOf(file);
    const table = await findHeader(file, encoding, delimiters);
    if (!table) throw empty;
    return {...table, sheets: [], questions};
  }

  const {unpackWorkbook} = await import('./workbook');
  const sheets = await unpackWorkbook(file, folder, unzippedBytes);
  const tables = [];
  for (const {name, path, width, ...rest} of sheets) {
    const table = await findHeader(path, 'utf-8', [',']);
    if (!table) continue;
    // A column of notes may have no header.
    const cells = Array.from({length: width}, (_, at) => table.header.cells[at] ?? '');
    tables.push({...table, ...rest, header: {...table.header, cells}, sheet: name});
  }
  if (!tables.length) throw empty;
  const {sheet: value} = choices;
  const withSales = tables.filter(({header}) => {
    const roles = header.cells.flatMap(meaningsOf).map(({role}) => role);
    return roles.includes('date') && (roles.includes('amount') || roles.includes('price'));
  });
  // A hidden sheet may hold old sales, and the visible one may have headers that are not known.
  const likely = value
    ? tables.filter(({sheet}) => sheet === value)
    : withSales.some(({hidden}) => !hidden)
      ? withSales
      : [...new Set([...withSales, ...tables])];
  if (!likely.length) throw new ImportError('bad_choice', `No sheet is ${quote(value)}.`, {value});
  const [{uncalculated: line}] = likely;
  if (line && likely.length === 1) {
    throw new ImportError(
      'uncalculated',
      `Line ${line}: a formula has no saved value. Open the workbook in Excel, and save it again.`,
      {line},
    );
  }
  const options = likely.map(({sheet}) => ({name: sheet, choices: {sheet}}));
  return {
    ...likely[0],
    sheets: tables.map(({sheet}) => sheet),
    questions: likely.length > 1 ? [{code: 'sheet', options}] : [],
  };
}

/** Refuses a file that is missing or too large, and says whether it starts as a zip file does. */
async function isZip(file: string): Promise<boolean> {
  const stats = await stat(file).catch(() => undefined);
  if (!stats?.isFile()) throw new ImportError('no_file', `There is no file ${file}.`);
  if (stats.size > importLimits.fileBytes) {
    const value = String(importLimits.fileBytes);
    throw new ImportError('too_large', `The file is over ${+value / 1e9} GB.`, {value});
  }
  const handle = await open(file);
  const {buffer} = await handle.read(Buffer.alloc(4)).finally(() => handle.close());
  return buffer.toString() === 'PK\x03\x04';
}

/** The header is the row, under whichever delimiter, with most known names and fewest figures. */
async function findHeader(
  path: string,
  encoding: string,
  candidates: readonly string[],
): Promise<Headed | undefined> {
  let best: {table: Headed; score: number} | undefined;
  for (const delimiter of candidates) {
    for await (const {rows} of readCsv({path, encoding, delimiter})) {
      for (const [at, header] of rows.slice(0, lastHeaderRow).entries()) {
        const names = header.cells.slice(0, importLimits.columns).map(tidy).filter(Boolean);
        const known = names.filter(name => meaningsOf(name).length).length;
        const figures = names.filter(name => isNumber(name) || isDate(name)).length;
        // A row of one cell is a title, whatever it says.
        const score = names.length < 2 ? -Infinity : known - figures / 2 + names.length / 1000;
        if (names.length && (!best || score > best.score)) {
          const titles = rows.slice(0, at).flatMap(({cells}) => cells);
          best = {table: {path, encoding, delimiter, header, titles}, score};
        }
      }
      if (rows.length) break;
    }
  }
  return best?.table;
}
