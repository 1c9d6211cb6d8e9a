import {weekdays} from '../dataset/dataset';
import {hasShares, isByGrowth, rankedBy, time, valueOfNothing, type Group} from '../query/figures';
import {keyOf} from '../query/period';
import {Unanswerable, type Query} from '../query/query';
import type {Findings} from './report';
import type {Scope} from './scope';

/** The groups of a query, in the order to show them. */
export interface Result {
  readonly scope: Scope;
  readonly total: Group;
  readonly groups: readonly Group[];
  /** The breakdown that order and limit apply to, and its groups on their own. */
  readonly ranked: string;
  readonly leaders: readonly Group[];
  /** The query's `only`, unless no group fits it. Then the ranking shows who came nearest. */
  readonly only?: Query['only'];
}

/** The most values of a dimension that are crossed with a second breakdown, unless a limit says more. */
const mostCrossed = 60;

/** Runs a query with one or two breakdowns. The parts of a page share one `totals`. */
export async function resultOf(scope: Scope, totals = scope.groups([])): Promise<Result> {
  const {breakdowns, words} = scope;
  const {order, limit} = scope.query;
  const within = breakdowns.find(key => breakdowns[1] && key === scope.query.within);
  const ranked = breakdowns.find(key => key !== (within ?? time)) ?? time;
  // Half a month is not the weakest month.
  const whole = scope.steps.filter(step => !step.isPartial);
  const steps = ranked === time && scope.isRanking && whole.length ? {steps: whole} : {};
  const isCrossed = breakdowns.length === 2 && !within;
  const by = isCrossed ? [ranked] : breakdowns;
  const cut = isCrossed ? {limit: limit ?? mostCrossed} : {limit, within, ...steps};
  const [[total], all] = await Promise.all([totals, scope.groups(by, {order, ...cut})]);
  if (!all.length) {
    if (isByGrowth(order) && scope.overlapsBaseline) throw new Unanswerable(words.overlapsBaseline);
    throw new Unanswerable((isByGrowth(order) ? words.noGrowth : words.nothingSold)(scope.phrase));
  }
  const sign = scope.query.only === 'rose' ? 1 : -1;
  const fitting = all.filter(({figures}) => sign * figures[0][rankedBy(order)]! > 0);
  const only = fitting[0] && scope.query.only;
  const leaders = only ? fitting : all;
  const found = {scope, total, ranked, leaders, only};
  if (within) return {...found, groups: inOrderOf(within, leaders)};
  if (!isCrossed) {
    const inOrder = ranked === time ? everyStep(leaders, scope) : inOrderOf('weekday', leaders);
    return {...found, groups: scope.isRanking ? leaders : inOrder};
  }

  const values = leaders.map(({names}) => names[ranked]);
  const kept = values.length < leaders[0].among ? [{dimension: ranked, values}] : [];
  const cells = await scope.groups(breakdowns, {filters: [...scope.filters, ...kept]});
  const place = ({names}: Group): number => values.indexOf(names[ranked]);
  const sorted = cells.toSorted((a, b) => place(a) - place(b));
  return {...found, groups: breakdowns[0] === time ? inOrderOf(time, sorted) : sorted};
}

/** The first rows, for a follow-up that points back at one. */
export function shownOf({scope, groups, leaders, ranked}: Result, most: number): Findings['shown'] {
  return (scope.query.within ? groups : leaders).slice(0, most).map(({names, step}) => ({
    dimension: ranked,
    value: ranked === time ? keyOf(step!.days) : names[ranked],
  }));
}

/** A group's part of the total, where parts make a whole. */
export function shareOf({figures}: Group, {total, ranked, scope}: Result): number | undefined {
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
