// What a file's discount is, and whether it has yet to be taken off.
import type {ImportChoices} from '../preview';
import type {Column} from '../reading/column';
import {abs, cent, markOf, one} from '../reading/numbers';
import {amountRanks, headerWords, wordsOf} from '../words/headers';
import {hasFigures, isListed, listedOf, sampleSales, type Figures} from './figures';
import {askKind, meaningOf} from './roles';

export function planDiscounts(figures: Figures, perOrder: boolean): 'subtract' | 'included' {
  const {choices, layout, roles} = figures;
  const isRate = kindOfDiscount(figures);
  const column = roles.discount;
  if (!column) return 'included';
  const discounts =
    choices.discounts ?? layout.discounts ?? judgeDiscount(figures, column, perOrder);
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

/** What the file shows of a column of discounts, if anything. */
export function judgeDiscount(
  figures: Figures,
  column: Column,
  perOrder: boolean,
): ImportChoices['discounts'] {
  const {roles, read} = figures;
  const amount = roles.one('amount');
  const rank = meaningOf(amount, 'amount')?.rank;
  // Beside a list price, the price may be the discounted one.
  const isListPrice = ({name}: Column): boolean => headerWords.listPrice.test(wordsOf(name));
  if (!amount) return roles.all('average', 'sum').some(isListPrice) ? undefined : 'subtract';
  if (rank === amountRanks.gross) return 'subtract';
  const hasGross = roles.all('sum').some(c => meaningOf(c, 'amount')?.rank === amountRanks.gross);
  if (rank === amountRanks.net || hasGross || !hasFigures(column)) {
    return 'included';
  }
  if (roles.one('price') && roles.one('quantity')) {
    const discounted = sampleSales(figures, perOrder).filter(lines => read(lines[0], column));
    if (!discounted.length || !discounted.every(u => isListed(figures, u))) return 'included';
    return perOrder ? 'subtract' : undefined;
  }
  const isFinal = /\btotal|revenue|paid|合計/.test(wordsOf(amount.name));
  return isFinal || roles.get(column) === 'discount_rate' ? 'included' : undefined;
}

/** Moves a plain "Discount" to `discount_rate` if it is one. Undefined if it could be either. */
function kindOfDiscount(figures: Figures): boolean | undefined {
  const {table, choices, layout, roles, figure} = figures;
  const column = roles.one('discount');
  if (!column || choices.roles?.[column.name] || layout.roles.discount) return false;
  const header = wordsOf(column.name);
  const marks = column.values.map(markOf);
  const given = table.sample.filter(row => figure(row, 'discount'));
  const sizes = given.map(row => figure(row, 'discount')!);
  const looksLikeMoney =
    headerWords.inMoney.test(header) ||
    marks.some(Boolean) ||
    sizes.some(size => size < 0n || size > 100n * one);
  const isFraction = !looksLikeMoney && sizes.length > 0 && sizes.every(size => size < one);
  // An amount beside a price shows what was taken off.
  const takenOff = (part: (listed: bigint, size: bigint) => bigint): boolean =>
    given.length > 0 &&
    given.every((row, at) => {
      const listed = listedOf(figures, row);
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
