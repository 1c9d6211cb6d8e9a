// What a file's amounts stand for, and what is yet to be taken off them.
import type {Column} from '../reading/column';
import {one} from '../reading/numbers';
import {headerWords, wordsOf} from '../words/headers';
import {askDeductions, preferTotals} from './deductions';
import {planDiscounts} from './discounts';
import {isFigure, isListed, sampleOrders, type Figures, type Row} from './figures';
import {askKind, meaningOf} from './roles';

/** How revenue is made from the lines of a file. */
export interface Revenue {
  /** `per_order` if an order's lines share its amount, its discount or its refund. */
  readonly amounts: 'per_line' | 'per_order';
  /** Whether they share its amount. */
  readonly sharesAmount: boolean;
  readonly discounts: 'subtract' | 'included';
  /** The column of refunds, unless the amount is net of them. */
  readonly refund?: Column;
  /** The deductions that are each line's own, although the lines share something else. */
  readonly ofLines: readonly Column[];
}

export function planRevenue(figures: Figures): Revenue {
  const {roles} = figures;
  const sharesAmount = isAmountOfOrder(figures);
  preferTotals(figures);
  const discounts = planDiscounts(figures, sharesAmount);
  const refund = planRefund(figures);
  askDeductions(figures, discounts === 'subtract', sharesAmount);
  const discount = discounts === 'subtract' ? roles.one('discount') : undefined;
  const taken = [discount ?? [], refund ?? [], roles.all('deduction')].flat();
  const shares = sharesAmount || taken.some(column => isDeductionOfOrder(figures, column));
  const long = shares ? longOrders(figures) : [];
  const ofLines = taken.filter(({index}) =>
    long.some(lines => new Set(lines.map(row => row[index]).filter(isFigure)).size > 1),
  );
  return {amounts: shares ? 'per_order' : 'per_line', sharesAmount, discounts, refund, ofLines};
}

function longOrders(figures: Figures): Row[][] {
  return sampleOrders(figures).filter(lines => new Set(lines.map(String)).size > 1);
}

/** Whether the amount belongs to an order, and not to each of its lines. */
function isAmountOfOrder(figures: Figures): boolean {
  const {choices, layout, roles} = figures;
  const column = roles.one('amount');
  const given = choices.amounts ?? layout.amounts;
  if (!roles.one('order') || !column || given === 'per_line') return false;
  const header = wordsOf(column.name);
  const isOfOrder = headerWords.ofOrder.test(header);
  const isOfLine = !isOfOrder && headerWords.ofLine.test(header);

  const long = longOrders(figures);
  if (!long.length) return given ? !isOfLine : isOfOrder && Boolean(roles.one('product'));
  const amounts = long.map(lines => lines.map(row => row[column.index]).filter(Boolean));
  if (amounts.some(texts => new Set(texts).size > 1)) return false;
  if (isOfOrder || amounts.every(texts => texts.length < 2)) return true;
  if (long.flat().every(row => isListed(figures, [row]))) return false;
  return Boolean(given) || (!isOfLine && askWhose(figures, column, amounts[0][0]));
}

/** The same for a discount or a refund, beside amounts that are each line's own. */
function isDeductionOfOrder(figures: Figures, column: Column): boolean {
  const {choices, layout, roles} = figures;
  const given = choices.amounts ?? layout.amounts;
  if (!roles.one('order')) return false;
  if (given) return given === 'per_order';
  const header = wordsOf(column.name);
  if (headerWords.ofLine.test(header)) return false;
  if (headerWords.ofOrder.test(header)) return true;
  const deductions = longOrders(figures)
    .map(lines => lines.map(row => row[column.index]))
    .filter(texts => texts.some(isFigure));
  const isRepeated = deductions.length > 0 && deductions.every(texts => new Set(texts).size < 2);
  return isRepeated && askWhose(figures, column, deductions[0][0]);
}

function askWhose({questions}: Figures, {name: column}: Column, value: string): true {
  const options = (['per_order', 'per_line'] as const).map(name => ({
    name,
    choices: {amounts: name},
  }));
  questions.push({code: 'amounts', column, value, options});
  return true;
}

/** The refunds to take off. Asks if they could as well be a count of returns. */
function planRefund({choices, layout, roles, questions}: Figures): Column | undefined {
  const column = roles.one('refund');
  if (!column || (roles.isNet && !layout.roles.refund?.includes(column.name))) return undefined;
  const {name, values} = column;
  const isVague = /^(returns|refunds)$/i.test(name) || !meaningOf(column, 'refund');
  const mayBeCount = isVague && !layout.roles.refund && values.every(t => /^\d\d?$/.test(t));
  if (mayBeCount && !choices.roles?.[name]) {
    const sales = roles.salesFormula;
    const each = roles.one('price')?.name ?? `${sales} ÷ ${roles.one('quantity')?.name}`;
    const options = [
      {name: `${sales} − ${name}`, choices: {roles: {[name]: 'refund' as const}}},
      ...(roles.one('quantity')
        ? [{name: `${sales} − ${name} × ${each}`, choices: {roles: {[name]: 'returned' as const}}}]
        : []),
      {name: sales, choices: {roles: {[name]: 'sum' as const}}},
    ];
    questions.push({code: 'amount_column', column: name, options});
  }
  return column;
}

/** Asks whether a plain "Cost" is that of one unit, if it never exceeds the price of one. */
export function planCost(figures: Figures): void {
  const {table, choices, roles, figure} = figures;
  const column = roles.one('cost');
  if (!column || choices.roles?.[column.name] || roles.one('unit_cost')) return;
  if (!/^(costs?|kosten|coût|coste|costo|原価)$/.test(wordsOf(column.name))) return;
  const several = table.sample.filter(row => (figure(row, 'quantity') ?? 0n) > one);
  const abovePrice = several.filter(row => {
    const price =
      figure(row, 'price') ?? ((figure(row, 'amount') ?? 0n) * one) / figure(row, 'quantity')!;
    return (figure(row, 'cost') ?? 0n) > price;
  });
  if (abovePrice.length * 10 >= several.length) return;
  askKind(figures, 'cost_kind', ['unit_cost', 'cost']);
  roles.set(column, 'unit_cost');
}
