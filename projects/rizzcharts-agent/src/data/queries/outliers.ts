import {addDays, lengthOf, overlap, reachesBack, yearBefore} from '../days';
import type {Day, DayRange} from '../days';
import type {Comparison, StoreSales} from './figures';

/**
 * A store is an outlier when its modified z-score passes `score` and its sales are at least
 * `deviation` from its baseline. Fewer than `stores` stores are not judged.
 */
export const OUTLIER_RULE = {score: 3.5, deviation: 0.1, stores: 5} as const;

/** Scales a median absolute deviation to the standard deviation of normal data. */
const MAD_TO_SIGMA = 1.4826;

/** Keeps scores finite when most stores move exactly alike. */
const LEAST_MAD = 0.005;

/** The days to compare a period with, if the data has any. */
export function referenceFor(
  period: DayRange,
  firstDay: Day,
): Pick<Comparison, 'basis' | 'reference'> | undefined {
  const lastYear = yearBefore(period);
  if (reachesBack(firstDay, lastYear)) return {basis: 'year-before', reference: lastYear};

  const length = lengthOf(period);
  const before = {from: addDays(period.from, -length), to: addDays(period.from, -1)};
  const reference = overlap(before, {from: firstDay, to: before.to});
  return reference && lengthOf(reference) >= Math.min(length, 28)
    ? {basis: 'period-before', reference}
    : undefined;
}

/**
 * Gives each store a baseline from its own sales in the reference period, and marks the outliers.
 * Medians make this robust: the outliers themselves move neither the baseline nor the spread.
 */
export function judgeStores(
  stores: readonly StoreSales[],
  referenceSales: ReadonlyMap<number, number>,
  reference: DayRange,
): {stores: StoreSales[]; typicalRatio: number; storeCount: number} | undefined {
  const earlier = (store: StoreSales): number => referenceSales.get(store.id) ?? 0;
  const comparable = (store: StoreSales): boolean =>
    earlier(store) > 0 && reachesBack(store.firstDay, reference);
  const ratios = stores.filter(comparable).map(store => store.cents / earlier(store));
  const typicalRatio = median(ratios);
  if (ratios.length < OUTLIER_RULE.stores || typicalRatio <= 0) return undefined;

  const mad = median(ratios.map(ratio => Math.abs(ratio / typicalRatio - 1)));
  const judge = (store: StoreSales): StoreSales => {
    const deviation = store.cents / (earlier(store) * typicalRatio) - 1;
    const score = deviation / (MAD_TO_SIGMA * Math.max(mad, LEAST_MAD));
    const unusual =
      Math.abs(score) > OUTLIER_RULE.score && Math.abs(deviation) >= OUTLIER_RULE.deviation;
    return {
      ...store,
      baseline: {deviation, score},
      ...(unusual && {outlier: deviation > 0 ? 'above' : 'below'}),
    };
  };
  return {
    stores: stores.map(store => (comparable(store) ? judge(store) : store)),
    typicalRatio,
    storeCount: ratios.length,
  };
}

function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}
