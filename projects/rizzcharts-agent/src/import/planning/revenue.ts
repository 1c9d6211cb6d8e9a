// What a file's amounts stand for, and what is yet to be taken off them.
import type {ImportChoices, Question, Role} from '../preview';
import type {Column} from '../reading/column';
import {abs, cent, markOf, one, sum} from '../reading/numbers';
import {amountRanks, headerWords, wordsOf} from '../words/headers';
import {meaningOf, type Roles, type Situation} from './roles';

type Row = readonly string[];

/** A situation in which roles and decimal marks are settled. */
export interface Figures extends Situation {
  readonly roles: Roles;
  /** The number in a row's column of that role. */
  readonly figure: (row: Row, role: Role) => bigint | undefined;
}

/** The sample's runs of rows with one order number. */
export function sampleOrders({table, roles}: Figures): Row[][] {
  const at = roles.one('order')?.index ?? -1;
  const orders: Row[][] = [];
  for (const row of table.sample) {
    if (row[at] && row[at] === orders.at(-1)?.[0][at]) orders.at(-1)!.push(row);
    else orders.push([row]);
  }
  return orders;
}

/** Whether the amount, or else the discount, belongs to an order and not to each of its lines. */
export function planAmounts(figures: Figures): 'per_line' | 'per_order' {
  const {choices, layout, roles} = figures;
  const column = roles.one('amount') ?? roles.one('discount') ?? roles.one('price');
  if (!roles.one('order') || !column) return 'per_line';
  const given = choices.amounts ?? layout.amounts;
  if (given) return given;
  const header = wordsOf(column.name);
  const isOfOrder = headerWords.ofOrder.test(header);
  if (column !== roles.one('amount')) return isOfOrder ? 'per_order' : 'per_line';

  const long = sampleOrders(figures).filter(lines => new Set(lines.map(String)).size > 1);
  const amounts = long.map(lines => lines.map(row => row[column.index]).filter(Boolean));
  if (!long.length || amounts.some(texts => new Set(texts).size > 1)) return 'per_line';
  if (isOfOrder || amounts.every(texts => texts.length < 2)) return 'per_order';
  if (headerWords.ofLine.test(header) || long.flat().every(row => isListed(figures, [row]))) {
    return 'per_line';
  }
  const options = (['per_order', 'per_line'] as const).map(name => ({
    name,
    choices: {amounts: name},
  }));
  figures.questions.push({code: 'amounts', column: column.name, value: amounts[0][0], options});
  return 'per_order';
}

/** Whether the amount of some lines is their quantity times their price. */
function isListed({figure}: Figures, lines: readonly Row[]): boolean {
  const listed = sum(lines.map(r => (figure(r, 'price') ?? 0n) * (figure(r, 'quantity') ?? 0n)));
  return abs(listed / one - (figure(lines[0], 'amount') ?? 0n)) < cent;
}

/** Whether the discount has yet to be taken off. It also settles whether that is money or a rate. */
export function planDiscounts(figures: Figures, perOrder: boolean): 'subtract' | 'included' {
  const {table, choices, layout, roles, figure} = figures;
  const isRate = kindOfDiscount(figures);
  const role = roles.one('discount') ? 'discount' : 'discount_rate';
  const column = roles.one(role);
  const amount = roles.one('amount');
  if (!column) return 'included';

  const decide = (): ImportChoices['discounts'] => {
    const rank = meaningOf(amount, 'amount')?.rank;
    if (!amount || rank === amountRanks.gross) return 'subtract';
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
    /amount|total|value|betrag|額/.test(header) ||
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
  if (takenOff((_, size) => size)) return false;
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
