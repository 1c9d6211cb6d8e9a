import {stat} from 'node:fs/promises';
import {sql} from 'kysely';
import type {DayRange} from '../data/days';
import {exclusively} from '../data/dialect';
import {refreshRollups} from '../data/rollups';
import type {Database} from '../data/schema';
import {noteOf, type ColumnChoices} from './columns';
import {CurrencyTracker} from './currency';
import {Dimensions} from './dimensions';
import {ImportError} from './import-error';
import {SaleReader, type ValueOptions} from './sale-reader';
import {openSalesFile, type FileOptions, type SalesFile} from './sales-file';
import {stageFile, type StagedFile} from './stage-file';
import {Staging} from './staging';

const SALES_TABLES = [
  'dataset',
  'stores',
  'products',
  'sales',
  'daily_sales',
  'monthly_sales',
  'imports',
] as const;

/** How far an import is. */
export interface ImportProgress {
  readonly step: 'reading' | 'merging' | 'summing';
  readonly rows: number;
  /** The part of the file that has been read, from 0 to 1. */
  readonly fraction: number;
}

/** Settings of `importSales`. docs/sales-data.md describes each. */
export interface ImportOptions extends FileOptions, ValueOptions {
  readonly currency?: string;
  /** Whether to delete the sales of earlier imports. */
  readonly replace?: boolean;
  readonly onProgress?: (progress: ImportProgress) => void;
}

/** What an import did. */
export interface ImportResult {
  /** The header that each field was read from. */
  readonly columns: ColumnChoices;
  readonly period: DayRange;
  readonly currency: string;
  /** The sales in the file. Each was added, or corrected a stored one, or was there already. */
  readonly rows: number;
  readonly added: number;
  readonly corrected: number;
  /** Rows left out because they sum up others. */
  readonly totalRows: number;
  readonly removedGenerated: boolean;
  /** All sales in the database afterwards. */
  readonly stored: {readonly sales: number; readonly cents: number};
}

/**
 * Loads a CSV export in one transaction, in place of any generated sales. If it throws, nothing
 * has changed; an `ImportError` names the line and the cause.
 */
export async function importSales(
  db: Database,
  path: string,
  options: ImportOptions = {},
): Promise<ImportResult> {
  const {onProgress} = options;
  const stats = await stat(path).catch(() => undefined);
  if (!stats?.isFile()) throw new ImportError(`There is no file ${path}.`);
  const file = await openSalesFile(path, options);

  return exclusively(db, 'sales', async locked => {
    const earlier = await locked.selectFrom('dataset').selectAll().executeTakeFirst();
    const removedGenerated = earlier?.source === 'generated';
    const fresh = removedGenerated || options.replace;
    if (fresh) for (const table of SALES_TABLES) await locked.deleteFrom(table).execute();
    const before = await countSales(locked);

    const currency = trackCurrency(file, options.currency, fresh ? undefined : earlier?.currency);
    const reader = new SaleReader(file, currency, options);
    const dimensions = await Dimensions.load(locked);
    const staging = await Staging.create(locked);
    const staged = await stageFile(file, {reader, dimensions, staging}, (rows, bytesRead) =>
      onProgress?.({step: 'reading', rows, fraction: bytesRead / stats.size}),
    );
    const {rows, period, totalRows} = staged;

    onProgress?.({step: 'merging', rows, fraction: 1});
    await recordImport(locked, staged, currency.code);
    const corrected = staged.hasIds ? await staging.checkIds() : 0;
    await staging.merge();
    await dimensions.save(locked);
    const stored = await countSales(locked);

    onProgress?.({step: 'summing', rows, fraction: 1});
    await refreshRollups(locked, period.from);

    return {
      columns: Object.fromEntries(
        Object.entries(file.columns).map(([field, at]) => [field, file.header.cells[at].trim()]),
      ),
      period,
      currency: currency.code,
      rows,
      added: stored.sales - before.sales,
      corrected,
      totalRows,
      removedGenerated,
      stored,
    };
  });
}

function trackCurrency(file: SalesFile, given?: string, stored?: string): CurrencyTracker {
  const currency = new CurrencyTracker();
  currency.note(stored ?? '', () => 'of earlier imports');
  currency.note(given ?? '', () => 'in --currency');
  const note = noteOf(file.header.cells[file.columns.amount ?? file.columns.price ?? 0]);
  if (note && currency.knows(note)) currency.note(note, () => 'in the header');
  return currency;
}

/** Notes the import, unless its rows could repeat stored ones without that being noticed. */
async function recordImport(
  db: Database,
  {period, keyColumns}: StagedFile,
  currency: string,
): Promise<void> {
  const clash = await db
    .selectFrom('imports')
    .selectAll()
    .where('key_columns', '<>', keyColumns)
    .where('first_day', '<=', period.to)
    .where('last_day', '>=', period.from)
    .executeTakeFirst();
  if (clash) {
    throw new ImportError(
      `The file overlaps an import of ${clash.first_day} to ${clash.last_day} whose rows are ` +
        `identified by ${clash.key_columns}, but its own by ${keyColumns}, so sales could count ` +
        'twice. Export the same columns, or add --replace to start again from this file.',
    );
  }
  await db
    .insertInto('imports')
    .values({key_columns: keyColumns, first_day: period.from, last_day: period.to})
    .execute();
  await db
    .insertInto('dataset')
    .values({source: 'imported', currency})
    .onConflict(conflict => conflict.doNothing())
    .execute();
}

async function countSales(db: Database): Promise<ImportResult['stored']> {
  const {sales, cents, turnover} = await db
    .selectFrom('sales')
    .select([
      sql`sum(copies)`.as('sales'),
      sql`sum(cents * copies)`.as('cents'),
      sql`sum(abs(cents) * copies)`.as('turnover'),
    ])
    .executeTakeFirstOrThrow();
  // Below this bound, every sum of any of the sales is an exact JavaScript number.
  if (Number(turnover) > Number.MAX_SAFE_INTEGER) {
    throw new ImportError('The sales add up to more than 90 trillion, too much to sum exactly.');
  }
  return {sales: Number(sales), cents: Number(cents)};
}
