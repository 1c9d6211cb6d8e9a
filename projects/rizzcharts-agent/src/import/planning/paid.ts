// Finds what an order came to with tax and shipping, where its refunds show that they include them.
import {attempt, Stop} from '../reading/cells';
import type {Column} from '../reading/column';
import {MoneyReader} from '../reading/money';
import {abs, cent, sum} from '../reading/numbers';
import {headerWords, wordsOf} from '../words/headers';
import {sampleSales, type Figures, type Row} from './figures';
import type {Plan} from './plan';
import {meaningOf} from './roles';

/** A refund that exceeds its sale must hold more than the goods. Other columns may say what. */
export function planPaid(figures: Figures, plan: Plan): Partial<Pick<Plan, 'paid' | 'extras'>> {
  const {roles, read} = figures;
  const {refund} = plan;
  if (!refund || plan.paid.length) return {};
  const money = new MoneyReader(plan);
  const sales = sampleSales(figures, plan.amounts === 'per_order');
  const size = (lines: readonly Row[], column: Column): bigint =>
    abs(lines.map(row => read(row, column)).find(Boolean) ?? 0n);
  const overdrawn = sales.flatMap(lines => {
    const found = attempt(() => money.of(lines));
    const excess = found instanceof Stop ? 0n : -sum(found.map(({revenue}) => revenue));
    return excess > 0n && excess < size(lines, refund) ? [{lines, excess}] : [];
  });
  if (!overdrawn.length) return {};

  const total = roles.all('sum').find(column => {
    const gaps = overdrawn.map(({lines}) => size(lines, column) - size(lines, refund));
    const isTotal = meaningOf(column, 'amount') ?? headerWords.takings.test(wordsOf(column.name));
    return isTotal && gaps.includes(0n) && gaps.every(gap => gap >= 0n);
  });
  if (total) return {paid: [total]};
  const extras = roles.all('sum').filter(({name}) => headerWords.extra.test(wordsOf(name)));
  const explains = overdrawn.every(
    ({lines, excess}) => excess <= sum(extras.map(column => size(lines, column))) + cent,
  );
  return extras.length && explains ? {extras} : {};
}
