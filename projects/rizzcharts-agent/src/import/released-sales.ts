import {appendFile, mkdtemp, rm} from 'node:fs/promises';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import type {Kysely} from 'kysely';
import type {Database} from '../data/schema';
import type {Layout} from '../dataset/dataset';
import {Imports} from './imports';
import {coreColumns, releasedImport, type Span} from './merging/merge';
import {load, openWorkspace, sumUp} from './merging/workspace';
import {writeVersion} from './merging/write-version';
import {cent} from './reading/numbers';
import type {StagedType} from './reading/sale-writer';

type Optional = string | number | null;

/** The tables of sales in the first release. */
interface Released {
  dataset: {source: string; currency: string};
  stores: {id: number} & Record<'name' | 'region' | 'state' | 'city' | 'lat' | 'lng', Optional>;
  products: {id: number; category: string; subcategory: Optional};
  sales: {
    key: string;
    day: string;
    store_id: number;
    product_id: number;
    cents: string;
    copies: number;
  };
  daily_sales: object;
  monthly_sales: object;
  imports: {key_columns: string; first_day: string; last_day: string};
}

const texts = [
  '_store',
  '_city',
  'state',
  'region',
  'category',
  'subcategory',
  '_id',
  '_time',
  '_order',
  '_item',
];
const columns = new Map<string, StagedType>([
  ['day', 'date'],
  ['revenue', 'figure'],
  ['_lat', 'double'],
  ['_lng', 'double'],
  ...texts.map(name => [name, 'text'] as const),
]);

/** The migration that moves the first release's imported sales into a version. */
export async function moveReleasedSales(db: Kysely<Released>): Promise<void> {
  const dataset = await db.selectFrom('dataset').selectAll().executeTakeFirst();
  if (dataset?.source === 'imported') {
    const folder = await mkdtemp(join(tmpdir(), 'rizzcharts-import-'));
    await store(db, dataset.currency, folder).finally(() => rm(folder, {recursive: true}));
  }
  const tables = 'sales daily_sales monthly_sales stores products imports dataset';
  for (const table of tables.split(' ')) await db.schema.dropTable(table).execute();
}

async function store(db: Kysely<Released>, currency: string, folder: string): Promise<void> {
  const [staged, path] = [join(folder, 'staged.tsv'), join(folder, 'version.parquet')];
  await stage(db, staged);
  const engine = await openWorkspace(folder);
  try {
    await load(engine, {path: staged, columns});
    const [counts] = await engine.rows<bigint[]>(
      `select ${texts.map(c => `count(${c})`)} from file`,
    );
    const used = texts.filter((_, at) => counts[at]);
    await engine.rows(
      `create view merged as select day, revenue, _lat, _lng, ${used}, ${releasedImport} as _import from file`,
    );
    const layout: Layout = {
      currency,
      measures: [
        {key: 'revenue', format: 'money', kind: 'sum', column: 'revenue'},
        {key: 'transactions', format: 'number', kind: 'count'},
      ],
      dimensions: texts
        .slice(0, 6)
        .filter(c => used.includes(c))
        .map(c => ({key: c.replace('_', '')})),
    };
    const dataset = await writeVersion(engine, layout, path);
    const all = await sumUp(engine, 'merged');
    const change = {...all, added: all.rows, corrected: 0, removed: 0};
    const record = {...all, currency, days: dataset.days, change, leftOut: {}, replaced: false};
    const history = {layout, spans: await spansOf(db)};
    await new Imports(db as unknown as Database).store(
      {path, dataset, history, record},
      {name: ''},
    );
  } finally {
    engine.close();
  }
}

async function stage(db: Kysely<Released>, path: string): Promise<void> {
  const stores = await db.selectFrom('stores').selectAll().execute();
  const products = await db.selectFrom('products').selectAll().execute();
  const storesById = new Map(stores.map(store => [store.id, store]));
  const productsById = new Map(products.map(product => [product.id, product]));
  const page = db.selectFrom('sales').selectAll().orderBy('key').limit(20_000);
  let sales = await page.execute();
  for (; sales.length; sales = await page.where('key', '>', sales.at(-1)!.key).execute()) {
    const lines = sales.map(({key, day, store_id, product_id, cents, copies}) => {
      const {name, city, state, region, lat, lng} = storesById.get(store_id)!;
      const {category, subcategory} = productsById.get(product_id)!;
      // A key is a line id, or else content that ends with the time, the order and the item.
      const identity = key.startsWith('#')
        ? [key.slice(1), '', '', '']
        : ['', ...key.split('\t').slice(4)];
      const place = [lat, lng, name, city, state, region === 'Unassigned' ? null : region];
      const values = [day, BigInt(cents) * cent, ...place, category, subcategory, ...identity];
      return `${values.join('\t')}\n`.repeat(copies);
    });
    await appendFile(path, lines.join(''));
  }
}

async function spansOf(db: Kysely<Released>): Promise<Span[]> {
  const imports = await db.selectFrom('imports').selectAll().execute();
  return imports.map(({key_columns, first_day, last_day}) => {
    const names = key_columns.split(', ');
    const core = coreColumns.filter(column => names.includes(column.replace('_', '')));
    // State and city were kept by store, not by sale, so they identify nothing.
    return {from: first_day, to: last_day, core: core.length ? core : ['_id'], extra: []};
  });
}
