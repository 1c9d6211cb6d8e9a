import type {DuckDBConnection} from '@duckdb/node-api';
import {addDays, type Day} from '../../data/days';
import type {Layout, Measure, Sales} from '../dataset';
import {describe} from '../describe';
import {Engine} from '../engine';
import {PRODUCTS, STORES} from './chain';
import {salesOn} from './daily-sales';

const sum = (key: string, format: Measure['format']): Measure => ({
  key,
  format,
  kind: 'sum',
  column: key,
});

const layout: Layout = {
  currency: 'USD',
  measures: [
    sum('revenue', 'money'),
    sum('profit', 'money'),
    sum('orders', 'number'),
    sum('units', 'number'),
  ],
  dimensions: [
    'store',
    'city',
    'state',
    'region',
    'category',
    'subcategory',
    'product',
    'channel',
  ].map(key => ({key})),
  places: {store: placesBy('name'), city: placesBy('city'), state: placesBy('state')},
};

/** A city's or a state's pin stands on one of its stores. */
function placesBy(key: 'name' | 'city' | 'state'): Record<string, [number, number]> {
  return Object.fromEntries(STORES.map(store => [store[key], [store.lat, store.lng]]));
}

// Each sale is shared out over three channels, to the cent, and online gains two points a year.
// An order holds one product, so orders add up over any rows.
const createSales = `
  create table sales as
  with parts as (
    select *, cents * (18 + store_id % 7 + 2 * (year(day) - year($first::date))) // 100 as online,
      cents * (6 + store_id % 5) // 100 as pickup
    from totals
  ), lines as (
    select day, store_id, product_id, cents, unnest([0, 1, 2]) as way,
      unnest([cents - online - pickup, online, pickup]) as part
    from parts
  ), picks as (
    select *, [0, 0, 0, 1, 1, 2][(cents + 2 * way) % 6 + 1] as pick from lines
  )
  select day, name as store, city, state, region, category, subcategory,
    names[pick + 1] as product, ['In store', 'Online', 'Pickup'][way + 1] as channel,
    (part * 0.01)::decimal(18, 2) as revenue,
    (round(part * (margin + 0.03 * pick - 0.02 * way - 0.004 * (store_id % 9))) / 100)::decimal(18, 2) as profit,
    greatest(1, round(part / (price * (80 + 30 * pick))))::integer as units,
    ceil(units / (1.3 + 0.2 * way))::integer as orders
  from picks join stores using (store_id) join products using (product_id)
  order by day`;

/** Made-up sales, which depend on the two days alone and so are the same on every replica. */
export async function generatedSales(firstDay: Day, lastDay: Day): Promise<Sales> {
  const engine = await Engine.start(async connection => {
    await addTable(
      connection,
      'stores',
      STORES.map((store, index) => ({store_id: index + 1, ...store})),
    );
    await addTable(
      connection,
      'products',
      PRODUCTS.map((product, index) => ({product_id: index + 1, ...product})),
    );
    await connection.run('create table totals (day date, store_id int, product_id int, cents int)');
    const totals = await connection.createAppender('totals');
    for (let day = firstDay; day <= lastDay; day = addDays(day, 1)) {
      for (const {storeId, productId, cents} of salesOn(day, firstDay)) {
        totals.appendVarchar(day);
        for (const value of [storeId, productId, cents]) totals.appendInteger(value);
        totals.endRow();
      }
    }
    totals.closeSync();
    await connection.run(createSales, {first: firstDay});
  });
  return {engine, dataset: {...(await describe(engine, layout)), generated: true}};
}

async function addTable(connection: DuckDBConnection, name: string, rows: object[]): Promise<void> {
  const json = JSON.stringify(rows);
  const [[shape]] = (await connection.runAndReadAll('select json_structure($1)', [json])).getRows();
  await connection.run(`create table ${name} as select unnest(from_json($1, $2), max_depth := 2)`, [
    json,
    shape,
  ]);
}
