import {
  candidatesIn,
  chooseColumns,
  type ColumnChoices,
  type Columns,
  type Fillers,
} from './columns';
import {MISQUOTED, readCsv, type CsvBatch, type CsvFile, type CsvRow} from './csv-file';
import {ImportError} from './import-error';

const DELIMITERS = [',', ';', '\t', '|'];

/** How far down a header is looked for, below titles and notes. */
const MAX_HEADER_ROW = 50;

/** A CSV file whose header has been found and understood. */
export interface SalesFile extends CsvFile {
  readonly header: CsvRow;
  readonly columns: Columns;
  readonly fill: Fillers;
}

/** How to read a file whose layout does not explain itself. */
export interface FileOptions {
  readonly encoding?: string;
  readonly columns?: ColumnChoices;
  readonly fill?: Fillers;
}

/** Finds the header: the row, under whichever delimiter, in which the most fields are named. */
export async function openSalesFile(
  path: string,
  {encoding = 'utf-8', columns: choices = {}, fill = {}}: FileOptions,
): Promise<SalesFile> {
  let best: {delimiter: string; header: CsvRow; score: number} | undefined;
  for (const delimiter of DELIMITERS) {
    for await (const {rows} of readCsv({path, encoding, delimiter})) {
      for (const row of rows.slice(0, MAX_HEADER_ROW)) {
        const filled = row.cells.filter(cell => cell.trim()).length;
        // A row too narrow to be a header is a title, whatever it says.
        const score = filled < 3 ? filled / 1000 : candidatesIn(row.cells, choices).size + 0.5;
        if (score > (best?.score ?? 0)) best = {delimiter, header: row, score};
      }
      if (rows.length) break;
    }
  }
  if (!best) throw new ImportError('The file is empty.');
  const {delimiter, header} = best;
  if (header.misquoted) throw new ImportError(`Line ${header.line}: ${MISQUOTED}`);
  return {
    path,
    encoding,
    delimiter,
    header,
    columns: chooseColumns(header.cells, choices, fill),
    fill,
  };
}

/** Reads the rows below the header, without empty ones and repeats of the header. */
export async function* readDataRows(file: SalesFile): AsyncGenerator<CsvBatch> {
  const names = file.header.cells.map(cell => cell.trim());
  const holdsData = ({line, cells}: CsvRow): boolean =>
    line > file.header.line &&
    cells.some(cell => cell.trim()) &&
    !names.every((name, index) => name === cells[index]?.trim());
  for await (const {rows, bytesRead} of readCsv(file)) {
    yield {rows: rows.filter(holdsData), bytesRead};
  }
}
