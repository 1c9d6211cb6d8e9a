// The figures of a file's sample, by which its columns are judged.
import type {Role} from '../preview';
import type {Column} from '../reading/column';
import {splitTime} from '../reading/dates';
import {abs, cent, one, sum} from '../reading/numbers';
import type {Roles, Situation} from './roles';

export type Row = readonly string[];

/** A situation in which roles and decimal marks are settled. */
export interface Figures extends Situation {
  readonly roles: Roles;
  /** The number in a row's column of numbers. */
  readonly read: (row: Row, column: Column) => bigint | undefined;
  /** The same, by the column's role. */
  readonly figure: (row: Row, role: Role) => bigint | undefined;
}

/** The sample's rows by order. A number that comes back on another day is another order. */
export function sampleOrders({table, roles}: Figures): Row[][] {
  const [at, dateAt] = (['order', 'date'] as const).map(role => roles.one(role)?.index ?? -1);
  const orders = new Map<string | Row, Row[]>();
  let date = '';
  for (const row of table.sample) {
    date = splitTime(row[dateAt] ?? '').date || date;
    const key = row[at] ? `${row[at]}\t${date}` : row;
    orders.set(key, [...(orders.get(key) ?? []), row]);
  }
  return [...orders.values()];
}

/** The sample's rows by the amount that they share. */
export function sampleSales(figures: Figures, perOrder: boolean): Row[][] {
  return perOrder ? sampleOrders(figures) : figures.table.sample.map(row => [row]);
}

/** A line's quantity times its price, or zero. */
export function listedOf({figure}: Figures, row: Row): bigint {
  return ((figure(row, 'price') ?? 0n) * (figure(row, 'quantity') ?? 0n)) / one;
}

/** Whether the amount of some lines is their quantity times their price. */
export function isListed(figures: Figures, lines: readonly Row[]): boolean {
  const listed = sum(lines.map(row => listedOf(figures, row)));
  return abs(listed - (figures.figure(lines[0], 'amount') ?? 0n)) < cent;
}

/** Whether a cell holds more than nothing or zero. */
export function isFigure(text: string): boolean {
  return /[1-9]/.test(text);
}

/** Whether a column has any such figure, in all rows that have been read. */
export function hasFigures({values}: Column): boolean {
  return values.some(isFigure);
}
