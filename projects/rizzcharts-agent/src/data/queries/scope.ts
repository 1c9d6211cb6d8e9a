import type {Selectable} from 'kysely';
import {isDay, overlap, type DayRange} from '../days';
import {daysWithSales} from '../rollups';
import type {Database, Tables} from '../schema';
import {SalesQueryError, type Coverage, type SalesFilter, type Store} from './figures';

/** A category and sub-category that sales are booked to. */
export type Product = Selectable<Tables['products']>;

/** The names and days that the database holds. */
export interface Contents {
  readonly coverage: Coverage;
  readonly products: readonly Product[];
}

/** A filter, resolved against what the database holds. */
export interface Scope {
  readonly coverage: Coverage;
  readonly period: DayRange;
  readonly stores: readonly Store[];
  readonly products: readonly Product[];
  /** Absent when the filter lets all through. */
  readonly storeIds?: readonly number[];
  readonly productIds?: readonly number[];
}

/** Resolves a filter, or throws a `SalesQueryError` that says what could be asked instead. */
export function resolveScope(all: Contents, filter: SalesFilter): Scope {
  const {coverage} = all;

  let stores = named(coverage.stores, 'region', filter.region);
  stores = named(stores, 'state', filter.state);
  stores = named(stores, 'city', filter.city);
  if (filter.storeId !== undefined) {
    stores = stores.filter(store => store.id === filter.storeId);
    if (!stores.length) throw new SalesQueryError('store', `There is no store ${filter.storeId}.`);
  }
  let products = named(all.products, 'category', filter.category);
  products = named(products, 'subcategory', filter.subcategory);

  return {
    coverage,
    period: periodOf(filter, coverage),
    stores,
    products,
    storeIds: stores === coverage.stores ? undefined : stores.map(store => store.id),
    productIds: products === all.products ? undefined : products.map(product => product.id),
  };
}

/** Reads the small tables, or throws a `SalesQueryError` if there are no sales. */
export async function readContents(db: Database): Promise<Contents> {
  const [dataset, days, storeRows, products] = await Promise.all([
    db.selectFrom('dataset').selectAll().executeTakeFirst(),
    daysWithSales(db),
    db.selectFrom('stores').selectAll().orderBy('id').execute(),
    db.selectFrom('products').selectAll().orderBy('id').execute(),
  ]);
  if (!dataset || !days) throw new SalesQueryError('period', 'There are no sales yet.');

  const namesakes = groupBy(storeRows, store => store.name.toLowerCase());
  const stores = storeRows.flatMap(
    ({id, name, region, state, city, lat, lng, first_day}): Store[] => {
      if (!first_day) return [];
      const isShared = namesakes.get(name.toLowerCase())!.length > 1;
      return [
        {
          id,
          name: isShared ? `${name} (${region})` : name,
          region,
          firstDay: first_day,
          ...(state && {state}),
          ...(city && {city}),
          ...(lat !== null && lng !== null && {location: {lat, lng}}),
        },
      ];
    },
  );
  const coverage = {
    firstDay: days.from,
    lastDay: days.to,
    currency: dataset.currency,
    generated: dataset.source === 'generated',
    regions: namesOf(stores, 'region'),
    states: namesOf(stores, 'state'),
    cities: namesOf(stores, 'city'),
    categories: [...groupBy(products, product => product.category)].map(([name, members]) => ({
      name,
      subcategories: namesOf(members, 'subcategory'),
    })),
    stores,
  };
  return {coverage, products};
}

/** Items by key, in order of first appearance, like `Map.groupBy` of Node 21. */
export function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

type Named<Key extends string> = {readonly [K in Key]?: string | null};

function namesOf<Key extends string>(items: readonly Named<Key>[], key: Key): string[] {
  return [...new Set(items.map((item): string => item[key] ?? ''))].filter(Boolean);
}

function named<Key extends SalesQueryError['subject'], T extends Named<Key>>(
  items: readonly T[],
  key: Key,
  name: string | undefined,
): readonly T[] {
  if (!name) return items;
  const wanted = name.trim().toLowerCase();
  const matches = items.filter(item => item[key]?.toLowerCase() === wanted);
  if (matches.length) return matches;
  const choices = namesOf(items, key).slice(0, 30).join(', ') || 'none';
  throw new SalesQueryError(key, `There is no ${key} "${name}". The data has: ${choices}.`);
}

function periodOf({from, to}: SalesFilter, {firstDay, lastDay}: Coverage): DayRange {
  for (const day of [from, to]) {
    if (day !== undefined && !isDay(day)) {
      throw new SalesQueryError('dates', `"${day}" is not a day in the form YYYY-MM-DD.`);
    }
  }
  if (from && to && from > to) {
    throw new SalesQueryError('dates', `The period starts on ${from}, after its end on ${to}.`);
  }
  const period = overlap(
    {from: from ?? firstDay, to: to ?? lastDay},
    {from: firstDay, to: lastDay},
  );
  if (period) return period;
  throw new SalesQueryError(
    'period',
    `There are no sales in that period. The data runs from ${firstDay} to ${lastDay}.`,
  );
}
