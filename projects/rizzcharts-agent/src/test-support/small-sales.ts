import type {Layout, Sales} from '../dataset/dataset';
import {describe} from '../dataset/describe';
import {Engine, literal, quoted} from '../dataset/engine';

export type SmallSale = {day: string; revenue: number} & Record<string, string | number | null>;

/** A dataset of a few rows. Numbers are summed, `order` is counted, and other text is a dimension. */
export async function smallSales(rows: SmallSale[], layout: Partial<Layout> = {}): Promise<Sales> {
  const keys = Object.keys(rows[0]).filter(key => key !== 'day');
  const isNumber = (key: string) => typeof rows[0][key] === 'number';
  const columns = keys.map(key => `${quoted(key)} ${isNumber(key) ? 'decimal(18, 4)' : 'text'}`);
  const cell = (value: unknown) => (typeof value === 'string' ? literal(value) : String(value));
  const values = rows.map(row => `(${['day', ...keys].map(key => cell(row[key]))})`);
  const engine = await Engine.start(connection =>
    connection.run(`create table sales (day date, ${columns}); insert into sales values ${values}`),
  );
  const dataset = await describe(engine, {
    currency: 'USD',
    measures: [
      ...keys
        .filter(isNumber)
        .map(key => ({key, format: 'money', kind: 'sum', column: key}) as const),
      ...(keys.includes('order')
        ? [{key: 'orders', format: 'number', kind: 'distinct', column: 'order'} as const]
        : []),
    ],
    dimensions: keys.filter(key => !isNumber(key) && key !== 'order').map(key => ({key})),
    ...layout,
  });
  return {dataset, engine};
}
