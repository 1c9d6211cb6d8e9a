// Columns that may have to come off revenue besides the discount and the refund.
import type {Question, Role} from '../preview';
import type {Column} from '../reading/column';
import {abs, cent, markOf, one, sum} from '../reading/numbers';
import {deductionWords, doubtfulWords, headerWords, simplify, wordsOf} from '../words/headers';
import {isFlag} from './content';
import {judgeDiscount} from './discounts';
import {hasFigures, listedOf, type Figures, type Row} from './figures';

type Kind = keyof typeof deductionWords;

/** Whether a column gives money back. Any other deduction lowers the price. */
export function isRefund({name}: Column): boolean {
  return names('refund', wordsOf(name));
}

/** Makes a total of discounts or refunds the one that is taken off, in place of one of its parts. */
export function preferTotals(figures: Figures): void {
  const {roles} = figures;
  for (const kind of ['discount', 'refund'] as const) {
    const first = roles.one(kind);
    if (!first || isSettled(figures, first)) continue;
    const all = [first, ...candidates(figures, kind).filter(column => isMoney(figures, column))];
    const total = all.find(c =>
      isSumOf(
        figures,
        c,
        all.filter(other => other !== c),
      ),
    );
    if (total) roles.set(first, 'sum').set(total, kind);
  }
}

/** Asks about each further column, unless the file shows that it is off already. */
export function askDeductions(figures: Figures, subtracts: boolean, perOrder: boolean): void {
  const {layout, roles} = figures;
  if (roles.isNet) return;
  const isOff = (column: Column): boolean =>
    !subtracts &&
    (layout.discounts === 'included' ||
      (judgeDiscount(figures, column, perOrder) === 'included' &&
        !hasOnlyFirstOff(figures, column)));
  for (const kind of ['discount', 'refund'] as const) {
    const first = kind === 'discount' ? roles.discount : roles.one(kind);
    const further = candidates(figures, kind);
    const parts = further.filter(column => isMoney(figures, column));
    const areParts = first && isSumOf(figures, first, parts);
    for (const column of further) {
      if (kind === 'discount' && isOff(column)) continue;
      // A sample that is full may have none of the column's figures.
      const isRestated =
        first &&
        rowsWith(figures, column).length > 0 &&
        ((areParts && parts.includes(column)) || restates(figures, column, first));
      if (!isRestated) ask(figures, column, kind, first);
    }
  }
}

function names(kind: Kind, header: string): boolean {
  return deductionWords[kind].test(header) || doubtfulWords[kind].test(header);
}

function isSettled({choices, layout}: Figures, {name}: Column): boolean {
  const known = Object.values(layout.roles).flat();
  return Boolean(choices.roles?.[name]) || known.some(other => simplify(other) === simplify(name));
}

function candidates(figures: Figures, kind: Kind): Column[] {
  const {roles} = figures;
  const quantity = roles.one('quantity');
  // A rate is not read beside a discount in money, even if the user has named it.
  const unread = roles
    .all('discount_rate')
    .filter(c => kind === 'discount' && c !== roles.discount);
  const named = roles.all('sum', 'average', 'dimension').filter(column => {
    const header = wordsOf(column.name);
    const role = roles.get(column);
    if (!names(kind, header) || isSettled(figures, column)) return false;
    if (kind === 'discount' && isRefund(column)) return false;
    if (kind === 'refund' && isUnits(column)) {
      const isGross = quantity && !/\bnet\b|refund/.test(wordsOf(quantity.name));
      const isOther = headerWords.noDeduction.test(header.replace(headerWords.units, ''));
      return isGross && !isOther && (role === 'sum' || isFlag(column));
    }
    const isNumber = role === 'sum' || (role === 'average' && kind === 'discount');
    return isNumber && !isFlag(column) && !headerWords.noDeduction.test(header);
  });
  return [...unread, ...named].filter(hasFigures);
}

function isUnits({name}: Column): boolean {
  return headerWords.units.test(wordsOf(name));
}

function isMoney({roles}: Figures, column: Column): boolean {
  return !isUnits(column) && !['average', 'discount_rate'].includes(roles.get(column)!);
}

function sizeOf({read}: Figures, row: Row, column: Column): bigint {
  return abs(read(row, column) ?? 0n);
}

function rowsWith(figures: Figures, ...columns: Column[]): Row[] {
  return figures.table.sample.filter(row => columns.some(column => sizeOf(figures, row, column)));
}

function isSumOf(figures: Figures, total: Column, parts: readonly Column[]): boolean {
  const rows = rowsWith(figures, total, ...parts);
  const sizes = rows.map(row => sizeOf(figures, row, total));
  // Two flat discounts may be equal by chance.
  if (!sizes.length || (parts.length < 2 && new Set(sizes).size < 2)) return false;
  return rows.every(
    (row, at) => abs(sum(parts.map(c => sizeOf(figures, row, c))) - sizes[at]) <= cent,
  );
}

/** What a rate comes to, written as 0.25 or as 25. */
function partsOf(whole: bigint, rate: bigint): bigint[] {
  return [1n, 100n].map(per => (abs(whole) * rate) / one / per);
}

/** Whether a column says what the first says: as the same money, as a rate, or as units. */
function restates(figures: Figures, column: Column, first: Column): boolean {
  const size = (row: Row, of: Column): bigint => sizeOf(figures, row, of);
  if (isUnits(column)) return rowsWith(figures, column).every(row => size(row, first));
  if (isSumOf(figures, first, [column])) return true;
  const [money, rate] = isMoney(figures, first) ? [first, column] : [column, first];
  if (!isMoney(figures, money) || isMoney(figures, rate)) return false;
  return rowsWith(figures, money, rate).every(row => {
    const [off, amount] = [size(row, money), abs(figures.figure(row, 'amount') ?? 0n)];
    // A rate may be rounded, which is harmless only if the money is what comes off.
    const slack = cent + (money === first ? off / 25n : 0n);
    return [listedOf(figures, row), amount, amount + off]
      .filter(Boolean)
      .flatMap(whole => partsOf(whole, size(row, rate)))
      .some(part => abs(part - off) <= slack);
  });
}

/** Whether the amount is quantity times price less the first discount, and not less this one. */
function hasOnlyFirstOff(figures: Figures, column: Column): boolean {
  const {roles, figure} = figures;
  const first = roles.discount;
  if (!first || !roles.one('price') || !roles.one('quantity')) return false;
  return rowsWith(figures, column).every(row => {
    const [listed, size] = [listedOf(figures, row), sizeOf(figures, row, first)];
    const off = abs(listed - (figure(row, 'amount') ?? 0n));
    return [size, ...partsOf(listed, size)].some(part => abs(part - off) <= cent);
  });
}

function ask(figures: Figures, column: Column, kind: Kind, first?: Column): void {
  const {roles, questions} = figures;
  const {name, values} = column;
  const asMeasure = (of: Column): Role => (isMoney(figures, of) || isUnits(of) ? 'sum' : 'average');
  const isBare = !values.some(markOf) && !headerWords.inMoney.test(wordsOf(name));
  const isSmall = isBare && values.every(text => parseFloat(text) <= 100);
  const areWhole = values.every(text => /^\d+$/.test(text));
  const areFractions = values.every(text => /^0\b/.test(text));
  const ways: Role[] = isUnits(column)
    ? ['returned']
    : isMoney(figures, column)
      ? ['deduction']
      : ['deduction_rate'];
  if (ways[0] === 'deduction' && isSmall) {
    if (kind === 'discount' && (areWhole || areFractions)) ways.push('deduction_rate');
    if (kind === 'refund' && areWhole && roles.one('quantity')) ways.push('returned');
  }
  const option = (label: string, role: Role, more = {}): Question['options'][number] => ({
    name: label,
    choices: {roles: {[name]: role, ...more}},
  });
  const options = ways.map((role, at) => option(at ? role : 'subtract', role));
  if (first && ways[0] === 'deduction') {
    options.push(option('instead', kind, {[first.name]: asMeasure(first)}));
  }
  options.push(option('included', asMeasure(column)));
  questions.push({code: 'discounts', column: name, options});
  roles.set(column, ways[0]);
}
