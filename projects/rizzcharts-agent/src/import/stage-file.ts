import type {DayRange} from '../data/days';
import {AmbiguousValue} from './convention';
import type {CsvRow} from './csv-file';
import type {Dimensions} from './dimensions';
import {ImportError} from './import-error';
import type {SaleReader, SaleRow} from './sale-reader';
import {readDataRows, type SalesFile} from './sales-file';
import {ID_PREFIX, type StagedSale, type Staging} from './staging';

/** How many bad rows are named before the import gives up. */
const MAX_PROBLEMS = 10;

/** Rows that are held before they go to the database. */
const BUFFER_SIZE = 2000;

/** The optional values that tell one sale from another. */
const DISTINGUISHING = ['region', 'subcategory', 'time', 'order', 'item'] as const;

/** What a file turned out to hold. */
export interface StagedFile {
  readonly rows: number;
  readonly period: DayRange;
  /** Rows left out because they sum up others. */
  readonly totalRows: number;
  readonly hasIds: boolean;
  /** What identifies its rows, in words. Only files that agree on it can be matched up. */
  readonly keyColumns: string;
}

/** Reads every row into the staging table, or throws an `ImportError` that names the bad ones. */
export async function stageFile(
  file: SalesFile,
  {reader, dimensions, staging}: {reader: SaleReader; dimensions: Dimensions; staging: Staging},
  onProgress: (rows: number, bytesRead: number) => void,
): Promise<StagedFile> {
  const problems: string[] = [];
  const used = new Set<string>();
  const buffer: StagedSale[] = [];
  const period = {from: '9999', to: ''};
  let rows = 0;
  let totalRows = 0;

  const take = (row: CsvRow): ImportError | undefined => {
    try {
      const sale = reader.read(row);
      buffer.push(toStaged(sale, dimensions));
      if (sale.id) used.add('id');
      else for (const name of DISTINGUISHING) if (sale[name]) used.add(name);
      if (sale.day < period.from) period.from = sale.day;
      if (sale.day > period.to) period.to = sale.day;
      rows++;
      return undefined;
    } catch (error) {
      if (error instanceof ImportError) return error;
      throw error;
    }
  };

  for await (const batch of readDataRows(file)) {
    for (const row of batch.rows) {
      if (!row.misquoted && reader.isTotal(row)) {
        totalRows++;
        continue;
      }
      let problem = take(row);
      // Once for the date and once for the amount, at most.
      for (let tries = 0; problem instanceof AmbiguousValue && tries < 2; tries++) {
        await reader.lookAhead(problem);
        problem = take(row);
      }
      if (problem) problems.push(`Line ${row.line}: ${problem.message}`);
      if (problem instanceof AmbiguousValue || problems.length === MAX_PROBLEMS) {
        throw new ImportError(problems.join('\n'));
      }
    }
    while (buffer.length >= BUFFER_SIZE) await staging.add(buffer.splice(0, BUFFER_SIZE));
    onProgress(rows, batch.bytesRead);
  }
  if (problems.length) throw new ImportError(problems.join('\n'));
  if (!rows) throw new ImportError('The file has a header, but no sales.');
  await staging.add(buffer);
  await staging.flush();

  const hasIds = used.has('id');
  const content = [
    'date',
    'store',
    'category',
    'amount',
    ...DISTINGUISHING.filter(n => used.has(n)),
  ];
  return {rows, period, totalRows, hasIds, keyColumns: hasIds ? 'line id' : content.join(', ')};
}

function toStaged(sale: SaleRow, dimensions: Dimensions): StagedSale {
  const {line, id, day, cents, time, order, item} = sale;
  const storeId = dimensions.storeId(sale);
  const productId = dimensions.productId(sale);
  // Cells hold no tabs by now, so different content cannot make the same key.
  const key = id
    ? ID_PREFIX + id
    : `${day}\t${storeId}\t${productId}\t${cents}\t${time}\t${order}\t${item}`;
  return {line, key, day, store_id: storeId, product_id: productId, cents};
}
