import {weekdays} from '../dataset/dataset';
import {hasShares, isByGrowth, time, valueOfNothing, type Group} from '../query/figures';
import {Unanswerable} from '../query/query';
import type {Scope} from './scope';

/** The groups of a query, in the order to show them. */
export interface Result {
  readonly total: Group;
  readonly groups: readonly Group[];
  /** The breakdown that order and limit apply to, and its groups on their own. */
  readonly ranked: string;
  readonly leaders: readonly Group[];
}

/** The most values of a dimension that are crossed with a second breakdown, unless a limit says more. */
const mostCrossed = 60;

/** Runs a query with one or two breakdowns. The parts of a page share one `totals`. */
export async function resultOf(scope: Scope, totals = scope.groups([])): Promise<Result> {
  const {breakdowns, words} = scope;
  const {order, limit} = scope.query;
  const within =
    breakdowns.length === 2 ? breakdowns.find(key => key === scope.query.within) : undefined;
  const ranked = breakdowns.find(key => key !== (within ?? time)) ?? time;
  // Half a month is not the weakest month.
  const whole = scope.steps.filter(step => !step.isPartial);
  const steps = ranked === time && scope.isRanking && whole.length ? {steps: whole} : {};
  const ranking = {order, limit, within, ...steps};

  const isCrossed = breakdowns.length === 2 && !within;
  const [[total], leaders] = await Promise.all([
    totals,
    isCrossed
      ? scope.groups([ranked], {order, limit: limit ?? mostCrossed})
      : scope.groups(breakdowns, ranking),
  ]);
  if (!leaders.length) {
    throw new Unanswerable((isByGrowth(order) ? words.noGrowth : words.nothingSold)(scope.phrase));
  }
  if (within) return {total, ranked, leaders, groups: inOrderOf(within, leaders)};
  if (!isCrossed) {
    const inOrder = ranked === time ? everyStep(leaders, scope) : inOrderOf('weekday', leaders);
    return {total, ranked, leaders, groups: scope.isRanking ? leaders : inOrder};
  }

  const values = leaders.map(({names}) => names[ranked]);
  const only = values.length < leaders[0].among ? [{dimension: ranked, values}] : [];
  const cells = await scope.groups(breakdowns, {filters: [...scope.filters, ...only]});
  const place = ({names}: Group): number => values.indexOf(names[ranked]);
  const sorted = cells.toSorted((a, b) => place(a) - place(b));
  const groups = breakdowns[0] === time ? inOrderOf(time, sorted) : sorted;
  return {total, ranked, leaders, groups};
}

/** A group's part of the total, where parts make a whole. */
export function shareOf(
  {figures}: Group,
  {total, ranked}: Result,
  scope: Scope,
): number | undefined {
  const whole = total.figures[0].value!;
  // Of two stores that were picked, neither has half of "the total".
  const isWhole = hasShares(scope.measures[0]) && whole > 0 && !scope.picked(ranked);
  const share = figures[0].value! / whole;
  return isWhole && share >= 0 && share <= 1 ? share : undefined;
}

/** Steps by date, weekdays from Monday, and other values as they first come. The rest keeps its order. */
function inOrderOf(key: string, groups: readonly Group[]): Group[] {
  const values = key === 'weekday' ? weekdays : [...new Set(groups.map(({names}) => names[key]))];
  const places = new Map(values.map((value, index) => [value, index]));
  const place = ({names, step}: Group): number =>
    key === time ? Date.parse(step!.days.from) : (places.get(names[key]) ?? 0);
  return groups.toSorted((a, b) => place(a) - place(b));
}

/** A step with no sales is still a step. */
function everyStep(groups: readonly Group[], {steps, measures}: Scope): Group[] {
  const found = new Map(groups.map(group => [group.step, group]));
  const figures = measures.map(measure => ({value: valueOfNothing(measure)}));
  return steps.map(step => found.get(step) ?? {names: {}, step, figures, among: steps.length});
}
