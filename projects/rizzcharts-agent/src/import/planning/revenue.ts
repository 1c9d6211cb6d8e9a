// What a file's amounts stand for, and what is yet to be taken off them.
import type {ImportChoices, Question, Role} from '../preview';
import type {Column} from '../reading/column';
import {splitTime} from '../reading/dates';
import {abs, cent, markOf, one, sum} from '../reading/numbers';
import {amountRanks, headerWords, wordsOf} from '../words/headers';
import {meaningOf, type Roles, type Situation} from './roles';

type Row = readonly string[];

/** A situation in which roles and decimal marks are settled. */
export interface Figures extends Situation {
  readonly roles: Roles;
  /** The number in a row's column of numbers. */
  readonly read: (row: Row, column: Column) => bigint | undefined;
  /** The same, by the column's role. */
  readonly figure: (row: Row, role: Role) => bigint | undefined;
}

/** How revenue is made from the lines of a file. */
export interface Revenue {
  /** `per_order` if an order's lines share its amount, its discount or its refund. */
  readonly amounts: 'per_line' | 'per_order';
  /** Whether they share its amount. */
  readonly sharesAmount: boolean;
  readonly discounts: 'subtract' | 'included';
  /** The column of refunds, unless the amount is net of them. */
  readonly refund?: Column;
}

export function planRevenue(figures: Figures): Revenue {
  const sharesAmount = isAmountOfOrder(figures);
  const discounts = planDiscounts(figures, sharesAmount);
  const refund = planRefund(figures);
  const discount = discounts === 'subtract' ? figures.roles.one('discount') : undefined;
  const shares = sharesAmount || [discount, refund].some(c => c && isDeductionOfOrder(figures, c));
  return {amounts: shares ? 'per_order' : 'per_line', sharesAmount, discounts, refund};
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
    .filter(texts => /[1-9]/.test(texts.join()));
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
  const [column, amount] = [roles.one('refund'), roles.one('amount')];
  const isNet = meaningOf(amount, 'amount')?.rank === amountRanks.net;
  if (!column || (isNet && !layout.roles.refund?.includes(column.name))) return undefined;
  const {name, values} = column;
  const isVague = /^(returns|refunds)$/i.test(name) || !meaningOf(column, 'refund');
  const mayBeCount = isVague && !layout.roles.refund && values.every(t => /^\d\d?$/.test(t));
  if (mayBeCount && !choices.roles?.[name]) {
    const sales = (amount ? [amount] : roles.all('quantity', 'price')).map(c => c.name).join(' × ');
    const options = [
      {name: `${sales} − ${name}`, choices: {roles: {[name]: 'refund' as const}}},
      {name: sales, choices: {roles: {[name]: 'sum' as const}}},
    ];
    questions.push({code: 'amount_column', column: name, options});
  }
  return column;
}

/** Whether the amount of some lines is their quantity times their price. */
function isListed({figure}: Figures, lines: readonly Row[]): boolean {
  const listed = sum(lines.map(r => (figure(r, 'price') ?? 0n) * (figure(r, 'quantity') ?? 0n)));
  return abs(listed / one - (figure(lines[0], 'amount') ?? 0n)) < cent;
}

/** Whether the discount has yet to be taken off. It also settles whether that is money or a rate. */
function planDiscounts(figures: Figures, perOrder: boolean): 'subtract' | 'included' {
  const {table, choices, layout, roles, figure} = figures;
  const isRate = kindOfDiscount(figures);
  const role = roles.one('discount') ? 'discount' : 'discount_rate';
  const column = roles.one(role);
  const amount = roles.one('amount');
  if (!column) return 'included';

  const decide = (): ImportChoices['discounts'] => {
    const rank = meaningOf(amount, 'amount')?.rank;
    // Beside a list price, the price may be the discounted one.
    const isListPrice = ({name}: Column): boolean => headerWords.listPrice.test(wordsOf(name));
    if (!amount) return roles.all('average', 'sum').some(isListPrice) ? undefined : 'subtract';
    if (rank === amountRanks.gross) return 'subtract';
    const hasGross = roles.all('sum').some(c => meaningOf(c, 'amount')?.rank === amountRanks.gross);
    if (rank === amountRanks.net || hasGross || !column.values.some(text => /[1-9]/.test(text))) {
      return 'included';
    }
    if (roles.one('price') && roles.one('quantity')) {
      const units = perOrder ? sampleOrders(figures) : table.sample.map(row => [row]);
      const discounted = units.filter(lines => figure(lines[0], role));
      if (!discounted.length || !discounted.every(u => isListed(figures, u))) return 'included';
      return perOrder ? 'subtract' : undefined;
    }
    const isFinal = /\btotal|revenue|paid|合計/.test(wordsOf(amount.name));
    return isFinal || role === 'discount_rate' ? 'included' : undefined;
  };
  const discounts = choices.discounts ?? layout.discounts ?? decide();
  if (!discounts) {
    const options = (['subtract', 'included'] as const).map(name => ({
      name,
      choices: {discounts: name},
    }));
    figures.questions.push({code: 'discounts', column: column.name, options});
  }
  if (isRate === undefined) askKind(figures, 'discount_kind', ['discount', 'discount_rate']);
  return discounts ?? 'subtract';
}

/** Moves a plain "Discount" to `discount_rate` if it is one. Undefined if it could be either. */
function kindOfDiscount({table, choices, layout, roles, figure}: Figures): boolean | undefined {
  const column = roles.one('discount');
  if (!column || choices.roles?.[column.name] || layout.roles.discount) return false;
  const header = wordsOf(column.name);
  const marks = column.values.map(markOf);
  const given = table.sample.filter(row => figure(row, 'discount'));
  const sizes = given.map(row => figure(row, 'discount')!);
  const looksLikeMoney =
    /amount|total|value|discounts|betrag|額/.test(header) ||
    marks.some(Boolean) ||
    sizes.some(size => size < 0n || size > 100n * one);
  const isFraction = !looksLikeMoney && sizes.length > 0 && sizes.every(size => size < one);
  // An amount beside a price shows what was taken off.
  const takenOff = (part: (listed: bigint, size: bigint) => bigint): boolean =>
    given.length > 0 &&
    given.every((row, at) => {
      const listed = ((figure(row, 'price') ?? 0n) * (figure(row, 'quantity') ?? 0n)) / one;
      return abs(listed - part(listed, sizes[at]) - (figure(row, 'amount') ?? 0n)) <= cent;
    });
  if (!marks.includes('%') && takenOff((_, size) => size)) return false;
  const isPercent = headerWords.percent.test(header) || marks.includes('%');
  if (isPercent || isFraction || takenOff((listed, size) => (listed * size) / one / 100n)) {
    roles.set(column, roles.one('discount_rate') ? 'average' : 'discount_rate');
    return true;
  }
  const areWhole = column.values.every(text => /^\d+$/.test(text));
  return looksLikeMoney || !sizes.length || !areWhole ? false : undefined;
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

function askKind({roles, questions}: Figures, code: Question['code'], kinds: Role[]): void {
  const [{name: column}] = roles.all(...kinds);
  const options = kinds.map(name => ({name, choices: {roles: {[column]: name}}}));
  questions.push({code, column, options});
}
