import type {DayRange} from '../data';
import {parsePeriod} from '../reports/period';
import {mostSides, type Filters, type Query} from '../reports/query';
import type {View} from './asked-view';
import type {Says} from './scanner';

/** The things to set side by side: those named, or the one named and the last question's. */
export function sidesOf(
  named: readonly Filters[],
  before: readonly Filters[],
): Filters[] | 'several' | undefined {
  const sides = named.filter(a => named.some(b => a !== b && areOfAKind(a, b)));
  if (sides.length > mostSides || sides.some(side => !areOfAKind(side, sides[0]))) return 'several';
  if (sides.length) return sides;
  const other = named.length === 1 && before.find(filters => areOfAKind(filters, named[0]));
  return other && Object.values(other).some(Boolean) ? [other, named[0]] : undefined;
}

/** The periods of the sides, earliest first. None if they are places or products. */
export function periodsOf(sides: readonly Filters[]): DayRange[] {
  return sides
    .flatMap(side => parsePeriod(side.period ?? '') ?? [])
    .sort((a, b) => a.from.localeCompare(b.from));
}

/** The query that compares the sides' totals, unless the question wants more than those. */
export function comparisonOf(
  sides: Filters[],
  query: Query,
  view: View | undefined,
  says: Says,
): Query | undefined {
  const {step, by} = view?.options ?? {};
  const asksForMore =
    says('overTime', 'parts', 'outliers', 'map') ||
    step ||
    (view?.tool === 'get_sales_data' && kindOf(Object.keys(sides[0])[0]) !== 'category') ||
    (by && !(by in sides[0]));
  if (asksForMore) return undefined;
  const shared = Object.entries(query).filter(([key]) => !areOfAKind(sides[0], {[key]: true}));
  return {...Object.fromEntries(shared), sides};
}

/** Whether two filters are both periods, both places or both products. */
export function areOfAKind(a: object, b: object): boolean {
  return kindOf(Object.keys(a)[0]) === kindOf(Object.keys(b)[0]);
}

function kindOf(filter: string): string {
  return filter.replace(/^(region|state|city)$/, 'store').replace('subcategory', 'category');
}
