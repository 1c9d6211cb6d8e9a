import {addDays, lengthOf} from '../data/days';
import type {Measure, Sales} from '../dataset/dataset';
import {groupsOf} from './figures';
import type {Filter} from './query';
import type {Step} from './timeline';

/**
 * A store is an outlier when its modified z-score passes `score` and its sales are at least
 * `deviation` from its baseline. Fewer than `stores` stores are not judged.
 */
export const outlierRule = {score: 3.5, deviation: 0.1, stores: 5} as const;

/** Scales a median absolute deviation to the standard deviation of normal data. */
const madToSigma = 1.4826;

/** Keeps scores finite when most stores move exactly alike. */
const leastMad = 0.005;

/** Earlier sales under this part of the average store's, or on few rows, move by chance. */
const leastBaseline = {part: 0.1, rows: 10};

/** How a store, or another dimension's value, stands against its baseline. */
export interface Standing {
  readonly change: number;
  readonly deviation: number;
  readonly score: number;
  readonly outlier?: 'above' | 'below';
}

/** The standing of each value that can be judged, and the change of the typical one. */
export interface Judgement {
  readonly standings: ReadonlyMap<string, Standing>;
  readonly typicalChange: number;
}

/**
 * Gives each value of a dimension a baseline from its own earlier sales, and marks the outliers.
 * Medians make this robust: the outliers themselves move neither the baseline nor the spread.
 */
export async function judge(
  sales: Sales,
  {measure, by, filters, step}: {measure: Measure; by: string; filters: Filter[]; step: Step},
): Promise<Judgement | undefined> {
  if (!step.compared) return undefined;
  const rows: Measure = {key: 'rows', format: 'number', kind: 'count'};
  const {from} = step.compared.before;
  // A store that opened later had too few days to sell in.
  const spare = Math.min(6, lengthOf(step.compared.before) / 15);
  const opening = {from: sales.dataset.days.from, to: addDays(from, spare)};
  const atOpening = [{whole: opening, days: opening, isPartial: false}];
  const measures = [measure, rows];
  const [groups, established] = await Promise.all([
    groupsOf(sales, {measures, by: [by], filters, steps: [step], order: 'most_growth'}),
    groupsOf(sales, {measures: [rows], by: [by], filters: [], steps: atOpening}),
  ]);
  const open = new Set(established.map(({names}) => names[by]));
  const [meanValue, meanRows] = [0, 1].map(
    index => groups.reduce((sum, {figures}) => sum + figures[index].before!, 0) / groups.length,
  );
  const judged = groups
    .filter(
      ({names, figures: [value, count]}) =>
        names[by] &&
        open.has(names[by]) &&
        value.before! >= leastBaseline.part * meanValue &&
        count.before! >= Math.min(leastBaseline.rows, meanRows / 2),
    )
    .map(({names, figures}) => ({name: names[by], change: figures[0].change!}));

  const typical = median(judged.map(({change}) => 1 + change));
  if (judged.length < outlierRule.stores || typical <= 0) return undefined;
  const deviationOf = (change: number): number => (1 + change) / typical - 1;
  const mad = median(judged.map(({change}) => Math.abs(deviationOf(change))));
  const standings = judged.map(({name, change}): [string, Standing] => {
    const deviation = deviationOf(change);
    const score = deviation / (madToSigma * Math.max(mad, leastMad));
    const isUnusual =
      Math.abs(score) > outlierRule.score && Math.abs(deviation) >= outlierRule.deviation;
    const outlier = isUnusual ? (deviation > 0 ? 'above' : 'below') : undefined;
    return [name, {change, deviation, score, outlier}];
  });
  return {standings: new Map(standings), typicalChange: typical - 1};
}

function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}
