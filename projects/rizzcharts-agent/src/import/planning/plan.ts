import type {Table} from '../file/table';
import type {DateOrder, DecimalMark, ImportChoices, Question, Role} from '../preview';
import type {Column} from '../reading/column';
import {abs, markOf, one, readNumber, sum} from '../reading/numbers';
import {findOrderRow} from '../reading/totals';
import {headerWords, simplify, wordsOf} from '../words/headers';
import {layoutOf} from '../words/layouts';
import {totalLabels} from '../words/statuses';
import {checkAmount} from './amount';
import {planDates} from './date-order';
import {sampleOrders, type Figures} from './figures';
import {planCurrency, planDecimals, planUnit} from './notation';
import {planPaid} from './paid';
import {planCost, planRevenue, type Revenue} from './revenue';
import {assignRoles, furtherRoles, rateRoles, type Roles, type Situation} from './roles';
import {planStatus, type Handling} from './statuses';

/** What is the same for all lines of an order. */
const orderRoles: readonly Role[] = [
  ...(['date', 'time', 'order', 'currency', 'channel', 'customer', 'customer_id'] as const),
  ...(['store', 'store_id', 'city', 'state', 'region', 'country', 'lat', 'lng'] as const),
];

/** All that decides how a file's rows are read. */
export interface Plan extends Revenue {
  readonly roles: Roles;
  readonly dates: DateOrder;
  readonly decimals: ReadonlyMap<Column, DecimalMark>;
  /** The columns that write a quarter as 25. */
  readonly percents: readonly Column[];
  readonly currency: string;
  /** What a title says of all money, such as "in thousands". */
  readonly unit: string;
  readonly statuses: ReadonlyMap<Column, ReadonlyMap<string, Handling>>;
  /** The columns whose value goes from an order's first line to its others. */
  readonly carried: readonly Column[];
  /** As in `KnownLayout`. */
  readonly paid: readonly Column[];
  readonly kept: readonly Column[];
  readonly hasOrderRows: boolean;
  readonly lineDiscount?: Column;
  readonly hasSpending?: boolean;
  /** Without `paid`: the tax and shipping that a refund includes, and the amount does not. */
  readonly extras: readonly Column[];
}

export interface Planned {
  readonly plan: Plan;
  readonly questions: readonly Question[];
  readonly assumedCurrency: boolean;
}

/** Works out how to read a table from the values seen so far, and asks where they do not tell. */
export function makePlan(table: Table, choices: ImportChoices, storedCurrency?: string): Planned {
  const layout = layoutOf(table.columns.map(({name}) => name));
  const situation: Situation = {table, choices, layout, questions: [...table.questions]};
  const roles = assignRoles(situation);
  const dates = planDates(situation, roles.one('date'));
  const decimals = planDecimals(situation, roles);
  const read: Figures['read'] = (row, column) =>
    readNumber(row[column.index], decimals.get(column)!);
  // A total's figures are unlike a sale's: a sum of rates is no rate.
  const marks = roles.all('date', 'order');
  const sample = table.sample.filter(
    row => marks.some(({index}) => row[index]) && !row.some(c => totalLabels.alone.test(c)),
  );
  const figures: Figures = {
    ...situation,
    table: {...table, sample},
    roles,
    read,
    figure: (row, role) => {
      const column = roles.one(role);
      return column && read(row, column);
    },
  };
  checkAmount(figures);
  const {currency, assumed} = planCurrency(situation, roles, storedCurrency);
  const revenue = planRevenue(figures);
  planCost(figures);

  const isPercent = (column: Column): boolean =>
    column.values.some(text => markOf(text) === '%') ||
    ((rateRoles.includes(roles.get(column)!) || headerWords.percent.test(wordsOf(column.name))) &&
      sample.some(row => abs(read(row, column) ?? 0n) > one));
  const named = (headers: readonly string[] = []): Column[] =>
    table.columns.filter(({name}) => headers.some(header => simplify(name) === simplify(header)));
  const plan: Plan = {
    roles,
    dates,
    decimals,
    percents: roles.all(...rateRoles, 'average').filter(isPercent),
    currency,
    unit: planUnit(situation, roles, currency),
    ...revenue,
    statuses: new Map(roles.all('status').map(column => [column, planStatus(figures, column)])),
    carried: roles.one('order') ? carriedColumns(figures) : [],
    paid: named(layout.paid),
    kept: named(layout.kept),
    hasOrderRows: layout.hasOrderRows ?? hasOrderRows(figures),
    lineDiscount: layout.lineDiscount ? named([layout.lineDiscount])[0] : undefined,
    hasSpending: layout.hasSpending,
    extras: [],
  };
  return {
    plan: {...plan, ...planPaid(figures, plan)},
    questions: situation.questions,
    assumedCurrency: assumed,
  };
}

/** Whether the lines without a product are, in order after order, the sums of the others. */
function hasOrderRows(figures: Figures): boolean {
  const {roles, figure} = figures;
  const products = roles.all('product', 'item');
  const amounts = sampleOrders(figures).flatMap(lines => {
    const found = findOrderRow(lines, products);
    const others = lines.filter((_, at) => at !== found).map(row => figure(row, 'amount'));
    return found < 0 ? [] : [{whole: figure(lines[found], 'amount'), others}];
  });
  // One line that equals one other may be chance.
  const isTelling = amounts.flatMap(({others}) => others).length > 1;
  return isTelling && amounts.every(({whole, others}) => whole === sum(others));
}

/** Besides those that always belong to the order, the columns that no order fills twice. */
function carriedColumns(figures: Figures): Column[] {
  const orders = sampleOrders(figures);
  const filledOnce = ({name, index}: Column): boolean =>
    !headerWords.ofLine.test(wordsOf(name)) &&
    orders.every(lines => lines.filter(row => row[index]).length < 2);
  const others = figures.roles.all('status', 'cancelled', 'dimension').filter(filledOnce);
  return [...figures.roles.all(...orderRoles), ...others];
}

/** The columns that revenue comes from, as a formula. */
export function formulaOf({roles, discounts, refund, paid, kept}: Plan): string {
  const less = [
    discounts === 'subtract' ? roles.discount : undefined,
    refund,
    ...roles.all(...furtherRoles),
  ];
  const added = (columns: readonly Column[]): string => columns.map(({name}) => name).join(' + ');
  const adjustment = kept.length ? `((${added(paid)}) − (${added(kept)}))` : '';
  const perUnit = roles.one('amount')
    ? [...roles.all('amount'), ...roles.all('quantity')]
    : roles.all('price');
  const worth = (column: Column): string =>
    roles.get(column) === 'returned'
      ? `${column.name} × ${perUnit.map(({name}) => name).join(' ÷ ')}`
      : column.name;
  return [roles.salesFormula, ...less.map(column => column && worth(column)), adjustment]
    .filter(Boolean)
    .join(' − ');
}
