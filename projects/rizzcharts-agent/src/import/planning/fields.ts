import {
  knownDimensions,
  knownMeasures,
  type Field,
  type Layout,
  type Measure,
} from '../../dataset/dataset';
import type {Role} from '../preview';
import type {Column} from '../reading/column';
import {markOf} from '../reading/numbers';
import {headerWords, wordsOf} from '../words/headers';
import type {Plan} from './plan';
import {furtherRoles, rateRoles} from './roles';

const reserved = [...knownMeasures, ...knownDimensions, 'day', 'time', 'unit_price', 'unit_cost'];

/** The names that answers use are worked out from these, once all rows are together. */
export const rawNames = {store: '_store', city: '_city', customer: '_customer'};

/** What a sale's row holds, besides its day, time and revenue. */
export interface Fields {
  readonly layout: Layout;
  /** Text, by the name of its column in the table of sales. */
  readonly texts: ReadonlyMap<string, Column>;
  /** Numbers that are copied as they are. */
  readonly numbers: ReadonlyMap<string, Column>;
  /** Numbers that are worked out. */
  readonly derived: readonly ('profit' | 'cost' | 'discount' | 'units')[];
}

/** Makes each column a measure or a dimension, under the key that it had in earlier imports. */
export function fieldsOf(plan: Plan, filled: readonly string[], earlier?: Layout): Fields {
  const {roles} = plan;
  const measures: Measure[] = [];
  const dimensions: Field[] = [];
  const texts = new Map<string, Column>();
  const numbers = new Map<string, Column>();
  const derived: Fields['derived'][number][] = [];

  const keyOf = (column: Column, among: readonly Field[] = []): string => {
    const own = [...measures, ...dimensions].map(({key}) => key);
    const before = among.find(({key, label}) => label === column.name && !reserved.includes(key));
    if (before && !own.includes(before.key)) return before.key;
    const others = [...(earlier?.measures ?? []), ...(earlier?.dimensions ?? [])];
    const taken = new Set([...reserved, ...own, ...others.map(({key}) => key)]);
    const words = wordsOf(column.name).normalize('NFKD').replace(/\p{M}/gu, '');
    const stem = (words.match(/[a-z][a-z\d]*/g)?.join('_') ?? 'column').slice(0, 30);
    let key = stem;
    for (let number = 2; taken.has(key); number++) key = `${stem}_${number}`;
    return key;
  };
  const labelOf = (role: Role): string | undefined => roles.one(role)?.name;

  const summed = (key: string, format: Measure['format'], label?: string): void =>
    void measures.push({key, label, format, kind: 'sum', column: key});
  summed('revenue', 'money', labelOf('amount'));
  const hasCost = roles.one('cost') ?? roles.one('unit_cost');
  for (const [key, role, present] of [
    ['profit', 'profit', roles.one('profit') ?? hasCost],
    ['cost', 'cost', hasCost],
    ['discount', 'discount', roles.one('discount')],
    ['units', 'quantity', roles.one('quantity')],
  ] as const) {
    if (!present) continue;
    summed(key, key === 'units' ? 'number' : 'money', labelOf(role));
    derived.push(key);
  }
  for (const [key, column, source] of [
    ['orders', '_order_key', roles.one('order')],
    ['customers', '_customer_key', roles.one('customer_id') ?? roles.one('customer')],
  ] as const) {
    if (source) measures.push({key, format: 'number', kind: 'distinct', column});
  }

  for (const column of roles.all(
    'price',
    'unit_cost',
    'discount_rate',
    'refund',
    ...furtherRoles,
    'sum',
    'average',
  )) {
    const role = roles.get(column)!;
    const header = wordsOf(column.name);
    const kind = ['sum', 'refund', 'deduction', 'returned'].includes(role) ? 'sum' : 'average';
    // A file of daily totals counts its orders or customers in a column.
    const isCount = role === 'sum' && /^(orders|customers|transactions)$/.test(header);
    const key =
      role === 'price' || role === 'unit_cost'
        ? role.replace(/^price/, 'unit_price')
        : isCount && !measures.some(measure => measure.key === header)
          ? header
          : keyOf(column, earlier?.measures);
    const isRate =
      rateRoles.includes(role) ||
      plan.percents.includes(column) ||
      (kind === 'average' && headerWords.percent.test(header));
    const isMoney =
      !['sum', 'average', 'returned'].includes(role) ||
      column.values.slice(0, 10).some(markOf) ||
      (headerWords.money.test(header) &&
        !/rate|margin|count\b(?<!discount)|qty|units/.test(header));
    const format = isRate ? 'percent' : isMoney ? 'money' : 'number';
    measures.push({key, label: column.name, format, kind, column: key});
    numbers.set(key, column);
  }
  if (!measures.some(({key}) => key === 'transactions')) {
    measures.push({key: 'transactions', format: 'number', kind: 'count'});
  }

  // Without a name, an id is the name.
  const stands = {store: 'store_id', product: 'item', customer: 'customer_id'} as const;
  for (const key of knownDimensions) {
    const column = roles.one(key as Role) ?? roles.one(stands[key as keyof typeof stands]);
    if (column) texts.set(rawNames[key as keyof typeof rawNames] ?? key, column);
    if (column || filled.includes(key)) dimensions.push({key, label: column?.name});
  }
  const items = roles.one('product') ? roles.all('item') : [];
  for (const column of [...items, ...roles.all('dimension', 'status')]) {
    const key = keyOf(column, earlier?.dimensions);
    dimensions.push({key, label: column.name});
    texts.set(key, column);
  }
  return {layout: {currency: plan.currency, measures, dimensions}, texts, numbers, derived};
}
