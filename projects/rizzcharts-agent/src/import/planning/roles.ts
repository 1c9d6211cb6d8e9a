import type {Table} from '../file/table';
import {ImportError, quote} from '../import-error';
import {singleRoles, type ImportChoices, type Question, type Role} from '../preview';
import type {Column} from '../reading/column';
import {canBeDate, isDate, splitTime} from '../reading/dates';
import {isNumber} from '../reading/numbers';
import {
  amountRanks,
  headerWords,
  meaningsOf,
  simplify,
  wordsOf,
  type Meaning,
} from '../words/headers';
import type {KnownLayout} from '../words/layouts';
import {holdsPersonalDetails} from '../words/personal';
import {isCurrency, isDeduction, isFlag, isStatus, roleByContent} from './content';

/** What comes off revenue besides the discount and the refund. */
export const furtherRoles: readonly Role[] = ['deduction', 'deduction_rate', 'returned'];
export const rateRoles: readonly Role[] = ['discount_rate', 'deduction_rate'];

export const numberRoles: readonly Role[] = [
  ...(['amount', 'price', 'quantity', 'discount', 'discount_rate', 'refund'] as const),
  ...(['cost', 'unit_cost', 'profit', 'sum', 'average'] as const),
  ...furtherRoles,
];

/** What all of planning starts from, and where it gathers its questions. */
export interface Situation {
  readonly table: Table;
  readonly choices: ImportChoices;
  readonly layout: KnownLayout;
  readonly questions: Question[];
}

/** The role of each column. */
export class Roles extends Map<Column, Role> {
  all(...roles: readonly Role[]): Column[] {
    return [...this.keys()].filter(column => roles.includes(this.get(column)!));
  }

  one(role: Role): Column | undefined {
    return this.all(role)[0];
  }

  /** The columns that a sale's amount comes from, as a formula. */
  get salesFormula(): string {
    const columns = this.one('amount') ? this.all('amount') : this.all('quantity', 'price');
    return columns.map(({name}) => name).join(' × ');
  }

  /** The discount as money, or else as a rate. */
  get discount(): Column | undefined {
    return this.one('discount') ?? this.one('discount_rate');
  }

  /** Whether the amount is net sales, which discounts and refunds have come off. */
  get isNet(): boolean {
    return meaningOf(this.one('amount'), 'amount')?.rank === amountRanks.net;
  }
}

/** What a column's header means in a role, if anything. */
export function meaningOf(column: Column | undefined, role: Role): Meaning | undefined {
  return meaningsOf(column?.name ?? '').find(meaning => meaning.role === role);
}

/** Gives each column a role: by the user's choice, a known layout, its header, or its content. */
export function assignRoles(situation: Situation): Roles {
  const {table, choices, layout} = situation;
  const roles = new Roles();
  const free = (): Column[] => table.columns.filter(column => !roles.has(column));
  const give = (role: Role, columns: readonly Column[]): void => {
    const single = singleRoles.some(other => other === role);
    for (const column of columns) if (!(single && roles.one(role))) roles.set(column, role);
  };
  const known = (role: Role): Column[] =>
    free()
      .filter(column => meaningOf(column, role) && fits(column, role))
      .sort((a, b) => meaningOf(a, role)!.position - meaningOf(b, role)!.position);

  for (const [value, role] of Object.entries(choices.roles ?? {})) {
    const column = table.columns.find(({name}) => name === value);
    if (column) give(role, [column]);
    else throw new ImportError('bad_choice', `There is no column ${quote(value)}.`, {value});
  }
  for (const [role, headers] of Object.entries(layout.roles) as [Role, string[]][]) {
    const named = headers.flatMap(name => free().filter(c => simplify(c.name) === simplify(name)));
    give(
      role,
      named.filter(column => fits(column, role)),
    );
  }
  give(
    'status',
    free().filter(column => isStatus(column, layout)),
  );
  for (const role of singleRoles) if (role !== 'date' && role !== 'amount') give(role, known(role));
  // A known layout names its own deductions.
  for (const role of layout.signs.length ? [] : (['discount', 'refund'] as const)) {
    const named = free().filter(column => isDeduction(column, role, table));
    if (role === 'refund' || !roles.one('discount_rate')) give(role, named);
  }
  give('cancelled', known('cancelled'));
  give('currency', free().filter(isCurrency));

  if (!roles.one('date')) {
    const dates = known('date').length ? known('date') : free().filter(c => c.mostly(isDate));
    give('date', choose(situation, 'date', dates, dates.length ? [] : free()));
  }
  const choseUnitPrice = Object.values(choices.roles ?? {}).includes('price') && isPriced(roles);
  const amounts = known('amount').filter(column => !(choseUnitPrice && mayBeUnitPrice(column)));
  if (!roles.one('amount') && (amounts.length || !isPriced(roles))) {
    give('amount', chooseAmount(situation, roles, amounts, free()));
  }
  for (const column of free()) roles.set(column, roleByContent(column, table));
  return roles;
}

function isPriced(roles: Roles): boolean {
  return Boolean(roles.one('price') && roles.one('quantity'));
}

/** "Net Price" is that of a line at one till, and that of a unit at another. */
function mayBeUnitPrice({name}: Column): boolean {
  return /^((net|gross) price|price \W?(net|gross))/.test(wordsOf(name));
}

function fits(column: Column, role: Role): boolean {
  if (role === 'date') return column.mostly(canBeDate) || column.values.some(isDate);
  if (role === 'time') return column.values.length > 0 && !column.mostly(isDate);
  if (role === 'refund' && isFlag(column)) return false;
  if (role === 'cancelled' && !isFlag(column) && column.mostly(isNumber)) return false;
  // "Profit %" and "Sales (units)" are no money.
  const isOther =
    /%|\((units|qty|pcs)\)/i.test(column.name) || !column.mostly(t => !t.endsWith('%'));
  if (isOther && ['amount', 'price', 'refund', 'cost', 'profit'].includes(role)) return false;
  // Revenue rests on these, so "2 pcs" must be named as unreadable and not be passed over.
  if (/quantity|discount|refund/.test(role) && column.mostly(text => /^\d/.test(text))) return true;
  if (numberRoles.includes(role)) return column.mostly(isNumber);
  if (role.startsWith('customer') && holdsPersonalDetails(column)) return false;
  return column.values.length > 0;
}

/** The answer that gives a column a role, perhaps as one of two factors. */
export function roleOption(
  {name}: Column,
  role: Role,
  times?: Column,
): Question['options'][number] {
  return {name: times ? `${name} × ${times.name}` : name, choices: {roles: {[name]: role}}};
}

/** Asks which of some roles the column has that holds one of them. */
export function askKind(
  {roles, questions}: Situation & {readonly roles: Roles},
  code: Question['code'],
  kinds: Role[],
): void {
  const [{name: column}] = roles.all(...kinds);
  const options = kinds.map(name => ({name, choices: {roles: {[column]: name}}}));
  questions.push({code, column, options});
}

/** Takes the best candidate, and asks if there is none, or if an equal one has other values. */
function choose(
  {table, questions}: Situation,
  role: 'date' | 'amount',
  candidates: readonly Column[],
  others: readonly Column[],
  more: Question['options'] = [],
): Column[] {
  const [best] = candidates;
  const differs = (column: Column): boolean =>
    meaningOf(column, role)?.rank === meaningOf(best, role)?.rank &&
    table.sample.some(row => splitTime(row[column.index]).date !== splitTime(row[best.index]).date);
  if (best && !candidates.some(differs)) return [best];
  // The preview follows the first option. An id may pass for a day's number, so headers count too.
  const likelihood = (column: Column): number =>
    +fits(column, role) * (headerWords.identifier.test(wordsOf(column.name)) ? 1 : 2);
  const offered = [...candidates, ...[...others].sort((a, b) => likelihood(b) - likelihood(a))];
  const options = [...offered.map(column => roleOption(column, role)), ...more];
  questions.push({code: `${role}_column`, options});
  return offered.filter(column => fits(column, role)).slice(0, 1);
}

function chooseAmount(
  situation: Situation,
  roles: Roles,
  known: readonly Column[],
  free: readonly Column[],
): Column[] {
  const [price, quantity] = [roles.one('price'), roles.one('quantity')];
  const [best] = known;
  const askIfFactor = (role: Role, other: Column): Column[] => {
    const options = [roleOption(best, 'amount'), roleOption(best, role, other)];
    situation.questions.push({code: 'amount_column', options});
    return [best];
  };
  // An "Amount" of whole numbers may be the quantity, if they are small or the price has cents.
  const count = price?.values.some(text => /[.,](\d?[1-9]|[1-9]0)(?!\d)/.test(text))
    ? /^\d+$/
    : /^\d\d?$/;
  if (best && price && !quantity && best.values.every(text => count.test(text))) {
    return askIfFactor('quantity', price);
  }
  if (best && mayBeUnitPrice(best) && quantity?.values.some(text => parseFloat(text) > 1)) {
    return askIfFactor('price', quantity);
  }
  if (best) return choose(situation, 'amount', known, []);
  const numbers = free.filter(column => column.mostly(isNumber));
  const counts = numbers.filter(column => roleByContent(column, situation.table) === 'sum');
  // With nothing to multiply it by, a price is what was paid.
  const hasQuantity = free.some(column => meaningOf(column, 'quantity'));
  if (price && !counts.length && !hasQuantity && !situation.choices.roles?.[price.name]) {
    return [price];
  }
  const offered = [price ?? [], counts, numbers, roles.all('cost')].flat();
  const products = price
    ? counts.map(column => roleOption(column, 'quantity', price))
    : priceOptions(situation, numbers, quantity);
  return choose(situation, 'amount', [], [...new Set(offered)], products);
}

/** A figure under an unknown header may be a unit's price, and a small whole one the quantity. */
function priceOptions(
  {table}: Situation,
  numbers: readonly Column[],
  quantity?: Column,
): Question['options'] {
  const figures = numbers.filter(c => ['sum', 'average'].includes(roleByContent(c, table)));
  const units = quantity ?? figures.find(c => c.mostly(text => /^\d{1,2}$/.test(text)));
  if (!units) return [];
  return figures
    .filter(column => column !== units)
    .map(({name}) => ({
      name: `${name} × ${units.name}`,
      choices: {roles: {[name]: 'price', [units.name]: 'quantity'}},
    }));
}
