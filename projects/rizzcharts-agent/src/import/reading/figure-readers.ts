// Reads the figures that revenue is made of, from a line or from the lines of an order.
import {isRefund} from '../planning/deductions';
import type {Plan} from '../planning/plan';
import {headerWords, wordsOf} from '../words/headers';
import {numberReader, Stop, type Reader} from './cells';
import type {Column} from './column';
import {abs, divide, one, sum} from './numbers';

export type Lines = readonly (readonly string[])[];
export type Figure = bigint | undefined;

type OfLine = 'price' | 'quantity' | 'cost' | 'unitCost' | 'profit' | 'lineDiscount';
type OfOrder = 'amount' | 'discount';

export interface Readers extends Record<OfLine | OfOrder, Reader<Figure>> {
  /** The size of what some lines have in all columns of refunds. */
  readonly refunds: (lines: Lines) => bigint;
  /** The same for the discounts besides the first. */
  readonly further: (lines: Lines) => bigint;
  /** What they came to with tax and shipping, if a refund includes those. */
  readonly paid: (lines: Lines, net: bigint) => Figure;
  readonly returned: (cells: readonly string[]) => bigint;
  readonly rate?: Rate;
  readonly furtherRates: readonly Rate[];
}

/** The rate of some lines, given what each is worth. */
type Rate = (lines: Lines, values: readonly Figure[]) => bigint;

export function readersOf(plan: Plan): Readers {
  const {roles} = plan;
  const read = (column?: Column): Reader<Figure> => numberReader(plan, column);
  const discount = roles.one('discount');
  const isOfLine = (column: Column): boolean =>
    plan.ofLines.includes(column) || headerWords.ofLine.test(wordsOf(column.name));
  const ofLine = discount && isOfLine(discount);
  const [paid, kept] = [plan.paid, plan.kept].map((columns): Reader<Figure> => {
    const parts = columns.map(read);
    return cells => (parts.length ? all(parts.map(part => part(cells))) : undefined);
  });
  const adjustment: Reader<Figure> = cells => {
    const [before, after] = [paid(cells), kept(cells)];
    return before && after && before > after ? before - after : undefined;
  };
  const sizeOf = (column: Column): ((lines: Lines) => bigint) => {
    const [figure, adds] = [read(column), isOfLine(column)];
    return lines => abs((adds ? sum(lines.map(figure)) : once(lines, figure)) ?? 0n);
  };
  const deductions = roles.all('deduction');
  const refunds = [plan.refund ?? [], deductions.filter(isRefund)].flat().map(sizeOf);
  if (plan.kept.length) refunds.push(lines => once(lines, adjustment) ?? 0n);
  const further = deductions.filter(column => !isRefund(column)).map(sizeOf);
  const extras = plan.extras.map(sizeOf);
  const returned = roles.all('returned').map(read);
  const rate = discount ? undefined : roles.one('discount_rate');
  return {
    amount: read(roles.one('amount')),
    price: read(roles.one('price')),
    quantity: read(roles.one('quantity')),
    cost: read(roles.one('cost')),
    unitCost: read(roles.one('unit_cost')),
    profit: read(roles.one('profit')),
    discount: read(ofLine ? undefined : discount),
    lineDiscount: read(ofLine ? discount : plan.lineDiscount),
    rate: rate && rateReader(plan, rate),
    furtherRates: roles.all('deduction_rate').map(column => rateReader(plan, column)),
    refunds: lines => sum(refunds.map(size => size(lines))),
    further: lines => sum(further.map(size => size(lines))),
    returned: cells => sum(returned.map(units => abs(units(cells) ?? 0n))),
    paid: (lines, net) =>
      extras.length ? net && net + sum(extras.map(size => size(lines))) : once(lines, paid),
  };
}

/** An order's rate, or the mean of its lines' rates if they differ. Throws a `Stop` above 100%. */
function rateReader(plan: Plan, column: Column): Rate {
  const read = numberReader(plan, column);
  return (lines, values) => {
    const rates = lines.map(read);
    const given = rates.filter(rate => rate !== undefined).map(abs);
    if (given.some(rate => rate > one)) throw new Stop('bad_number', column);
    if (given.every(rate => rate === given[0]) || !sum(values)) return given[0] ?? 0n;
    const parts = rates.map((rate = 0n, at) => abs(rate) * (values[at] ?? 0n));
    return divide(sum(parts), sum(values));
  };
}

/** The sum of figures, unless one is missing. */
export function all(figures: readonly Figure[]): Figure {
  if (figures.length === 1) return figures[0];
  return figures.includes(undefined) ? undefined : sum(figures);
}

/** An order's figure, whether one line has it or all repeat it. Figures that differ add up. */
export function once(lines: Lines, read: Reader<Figure>): Figure {
  if (lines.length === 1) return read(lines[0]);
  const figures = lines.map(read).filter(figure => figure !== undefined);
  return new Set(figures).size > 1 ? sum(figures) : figures[0];
}
