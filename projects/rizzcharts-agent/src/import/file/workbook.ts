import {createWriteStream} from 'node:fs';
import {readFile, rename, writeFile} from 'node:fs/promises';
import {join} from 'node:path';
import {pipeline} from 'node:stream/promises';
import Papa from 'papaparse';
import readExcelFile from 'read-excel-file/node';
import yauzl from 'yauzl';
import {ImportError} from '../import-error';

/** A workbook whose sheets have been written as CSV files. */
export interface Workbook {
  readonly sheets: readonly {readonly name: string; readonly path: string}[];
  /** The currency signs in its number formats, which the cells' values lack. */
  readonly signs: readonly string[];
}

/** Writes each sheet into the folder, unless an earlier call has. */
export async function unpackWorkbook(
  file: string,
  folder: string,
  byteLimit: number,
): Promise<Workbook> {
  const index = join(folder, 'workbook.json');
  const unpacked = await readFile(index, 'utf8').catch(() => undefined);
  if (unpacked) return JSON.parse(unpacked);

  const styles = await checkSize(file, byteLimit).catch(refuse);
  const sheets = [];
  for (const {sheet, data} of await readExcelFile(file).catch(refuse)) {
    const path: string = join(folder, `sheet-${sheets.length}.csv`);
    await pipeline(linesOf(data), createWriteStream(path));
    sheets.push({name: sheet, path});
  }
  const signs = [...styles.matchAll(/formatCode="([^"]*)"/g)].flatMap(
    ([, format]) => format.replaceAll('[$', '').match(/\p{Sc}|円|\b[A-Z]{3}(?=[-\]&])/gu) ?? [],
  );
  const workbook = {sheets, signs: [...new Set(signs)]};
  await writeFile(`${index}.part`, JSON.stringify(workbook));
  await rename(`${index}.part`, index);
  return workbook;
}

function refuse(error: Error): never {
  if (error instanceof ImportError) throw error;
  throw new ImportError('not_a_table', `The file is no .xlsx workbook (${error.message}).`);
}

/** Refuses a workbook that unzips to more than the limit, and gives the text of its styles. */
async function checkSize(file: string, limit: number): Promise<string> {
  const zip = await yauzl.openPromise(file);
  let bytes = 0;
  let styles = '';
  for await (const entry of zip.eachEntry()) {
    if ((bytes += entry.uncompressedSize) > limit) {
      throw new ImportError(
        'too_large_unzipped',
        `The workbook is over ${limit / 1e6} MB once unzipped. Save its sales as CSV.`,
        {value: String(limit)},
      );
    }
    // Reading an entry fails as soon as it outgrows the size that it states.
    for await (const chunk of await zip.openReadStreamPromise(entry)) {
      if (entry.fileName.endsWith('styles.xml')) styles += chunk;
    }
  }
  return styles;
}

function* linesOf(rows: readonly unknown[][]): Generator<string> {
  for (let start = 0; start < rows.length; start += 1000) {
    yield `${Papa.unparse(rows.slice(start, start + 1000).map(row => row.map(textOf)))}\n`;
  }
}

/** A cell as text that can be read in one way only, and that stays on its row's line. */
function textOf(cell: unknown): string {
  if (cell instanceof Date) {
    const text = new Date(Math.round(+cell / 1000) * 1000).toJSON() ?? '';
    return text.slice(cell.getUTCFullYear() < 1905 ? 11 : 0, 19).replace('T00:00:00', '');
  }
  if (typeof cell === 'number') return String(+cell.toPrecision(15)).replace(/\.\d{3}$/, '$&0');
  return String(cell ?? '').replace(/[\r\n]/g, ' ');
}
