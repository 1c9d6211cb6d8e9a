import type {Dataset} from '../dataset/dataset';
import {time} from './figures';
import {keyOf, parsePeriod, unitOf} from './period';
import {grains, unranked, type Filter, type Query} from './query';

/** What a click on a value opens into, where the data has it. */
const levels = [
  ['country', 'region', 'state', 'city', 'store'],
  ['category', 'subcategory', 'product'],
];

/** The dimensions that say where a sale was made. */
export const placeKeys: readonly string[] = levels[0];

/** The dimensions that lie around or within one, with itself, the widest first. */
export function familyOf(key: string): readonly string[] {
  return levels.find(keys => keys.includes(key)) ?? [key];
}

/** The dimensions below one, nearest first. */
export function levelsBelow(key: string, {dimensions}: Dataset): string[] {
  const ladder = familyOf(key);
  const below = ladder.slice(ladder.indexOf(key) + 1);
  return below.filter(level => dimensions.some(({key}) => key === level));
}

/** The query narrowed to what was clicked: a value for each dimension, and a period for `time`. */
export function narrowed(
  query: Query,
  pick: Record<string, string>,
  dataset: Dataset,
  today: string,
): Query {
  const {order, limit, only, within, chart, preset, ...kept} = query;
  const {[time]: period, ...names} = pick;
  const picked = Object.keys(names);
  const others = (query.filters ?? []).filter(({dimension}) => !picked.includes(dimension));
  const filters = [...others, ...picked.map(key => ({dimension: key, values: [names[key]]}))];
  const below = picked.length === 1 && !period ? levelsBelow(picked[0], dataset).slice(0, 1) : [];
  const days = period ? parsePeriod(period, today) : undefined;
  const step = days && (unitOf(days) ?? 'month') !== 'month' ? 'month' : 'day';
  const grain = days && days.from < days.to ? step : undefined;
  return {
    ...kept,
    filters,
    by: below,
    grain,
    ...(days && {period: keyOf(days), compare: query.compare === 'none' ? 'none' : undefined}),
    ...(!below.length && !grain && {preset: 'overview'}),
  };
}

/**
 * The query with one chip changed to `value`, or removed without one. `field` is a property's name,
 * and for a list `name:key`: the item with that key, or a new one if there is none.
 */
export function edited(query: Query, field: string, value?: string): Query {
  const [name, key = ''] = field.split(/:(.*)/s);
  const {measures = ['revenue'], by = [], filters = []} = query;
  const swap = (list: readonly string[]): string[] => {
    const items = [...new Set([...list, key])];
    return [...new Set(items.flatMap(item => (item === key ? (value ?? []) : item)))];
  };
  const filter = filters.find(({dimension}) => dimension === key);
  const withFilter = (change: Partial<Filter>): Query => ({
    ...query,
    filters: [
      ...filters.filter(other => other !== filter),
      {dimension: key, values: [], ...filter, ...change},
    ].filter(({values}) => values.length),
  });
  const values = filter?.values ?? [];
  const others = values.filter(other => other !== value);
  switch (name) {
    case 'measures':
      return {...query, measures: swap(measures)};
    case 'by': {
      const breakdowns = swap([...by, ...(query.grain ? [`${time}:${query.grain}`] : [])]);
      const grain = grains.find(grain => breakdowns.includes(`${time}:${grain}`));
      const {within, chart, preset, ...kept} = query;
      const isOutliers = preset === 'outliers' && !grain && breakdowns.length === 1;
      return {
        ...kept,
        ...(isOutliers && {preset}),
        ...(breakdowns.length < by.length + Number(!!query.grain) && unranked),
        by: breakdowns.filter(item => !item.startsWith(`${time}:`)),
        grain,
      };
    }
    case 'filter':
      return withFilter({values: value === undefined ? [] : [value]});
    case 'toggle':
      return withFilter({values: values.includes(value!) ? others : [...values, value!]});
    case 'exclude':
      return withFilter({exclude: !filter?.exclude});
    case 'limit':
      return {...query, limit: value ? Number(value) : undefined};
    default:
      return {...query, [name]: value, ...(name === 'order' && !value && unranked)};
  }
}
