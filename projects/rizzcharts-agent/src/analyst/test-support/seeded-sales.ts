import fc from 'fast-check';
import {addDays} from '../../data/days';
import type {Layout, Measure, Sales} from '../../dataset/dataset';
import {describe} from '../../dataset/describe';
import {Engine} from '../../dataset/engine';

/** One sale: its `day`, and a value for each column. */
export type Row = Record<string, string | number>;

/** A small table of made-up sales, with what its columns mean. */
export interface Seeded {
  readonly layout: Layout;
  readonly rows: readonly Row[];
}

function sum(key: string, label: string, format: Measure['format'] = 'money'): Measure {
  return {key, label, format, kind: 'sum', column: key};
}

function oneOf(list: string): fc.Arbitrary<string> {
  return fc.constantFrom(...list.split(', '));
}

function sales(seed: number, columns: Record<string, fc.Arbitrary<string | number>>): Row[] {
  const money = (min: number, max: number) => fc.integer({min, max}).map(cents => cents / 100);
  const sale = fc.record({
    day: fc.nat(731).map(days => addDays('2025-01-01', days)),
    revenue: money(500, 90_000),
    profit: money(-9_000, 20_000),
    units: fc.integer({min: 1, max: 9}),
    ...columns,
  });
  return fc.sample(fc.noBias(sale), {seed, numRuns: 3000});
}

/** An office supplier: orders, customers and places, but no stores. */
export const office: Seeded = {
  layout: {
    currency: 'USD',
    measures: [
      sum('revenue', 'Sales'),
      sum('profit', 'Profit'),
      sum('discount', 'Discount'),
      sum('units', 'Quantity', 'number'),
      {key: 'orders', label: 'Order ID', format: 'number', kind: 'distinct', column: 'order'},
      {key: 'customers', format: 'number', kind: 'distinct', column: 'customer'},
    ],
    dimensions: [
      ...['city', 'state', 'region', 'category', 'subcategory'].map(key => ({key})),
      {key: 'customer', label: 'Customer Name'},
      {key: 'segment', label: 'Segment'},
      {key: 'ship_mode', label: 'Ship Mode'},
    ],
  },
  rows: sales(1, {
    order: fc.nat(1500),
    discount: fc.nat(40),
    place: oneOf(
      'Portland (Maine)/Maine/East, Portland (Oregon)/Oregon/West, Austin/Texas/Central, Albany/New York/East, Fresno/California/West',
    ),
    goods: oneOf(
      'Furniture/Tables, Furniture/Chairs, Technology/Phones, Technology/Copiers, Office Supplies/Paper, Other/Art, ?/Labels',
    ),
    customer: oneOf("Ana Núñez, May Best, Tom O'Neil, Li Wei, Sam Price, Kofi Mensah, Eva Berg"),
    segment: oneOf('Consumer, Corporate, Home Office'),
    ship_mode: oneOf('Standard Class, Second Class, First Class, Same Day'),
  }).map(({place, goods, ...sale}) => {
    const [city, state, region, category, subcategory] = `${place}/${goods}`.split('/');
    return {...sale, city, state, region, category, subcategory};
  }),
};

/** A supermarket: stores with names that are also words, ratings, and a header in Japanese. */
export const market: Seeded = {
  layout: {
    currency: 'EUR',
    measures: [
      sum('revenue', 'Total'),
      sum('profit', 'gross income'),
      sum('units', 'Quantity', 'number'),
      {key: 'transactions', format: 'number', kind: 'count'},
      {key: 'rating', label: 'Rating', format: 'number', kind: 'average', column: 'rating'},
    ],
    dimensions: [
      {key: 'store', label: 'Branch'},
      {key: 'category', label: 'Product line'},
      {key: 'payment', label: 'Payment'},
      {key: 'gender', label: 'Gender'},
      {key: 'customer_type', label: 'Customer type'},
      {key: '担当者', label: '担当者'},
    ],
  },
  rows: sales(2, {
    rating: fc.integer({min: 4, max: 10}),
    store: oneOf('A, B, 5, 渋谷店'),
    category: oneOf(
      'Food and beverages, Sports and travel, Fashion accessories, Electronic accessories, Home and lifestyle',
    ),
    payment: oneOf('Cash, Credit card, Ewallet'),
    gender: oneOf('Female, Male'),
    customer_type: oneOf('Member, Normal'),
    担当者: oneOf('佐藤, 鈴木, 高橋'),
  }),
};

/** Loads seeded sales into an engine. */
export async function load({layout, rows}: Seeded): Promise<Sales> {
  const typeOf = (key: string) =>
    key === 'day' ? 'date' : typeof rows[0][key] === 'string' ? 'text' : 'decimal(18, 2)';
  const shape = Object.fromEntries(Object.keys(rows[0]).map(key => [key, typeOf(key)]));
  const engine = await Engine.start(connection =>
    connection.run('create table sales as select unnest(from_json($1, $2), max_depth := 2)', [
      JSON.stringify(rows),
      JSON.stringify([shape]),
    ]),
  );
  return {engine, dataset: await describe(engine, layout)};
}
