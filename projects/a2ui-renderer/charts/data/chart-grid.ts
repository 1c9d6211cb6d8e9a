import type {ChartItem} from './chart-items';
import {paletteColor} from './palette';

/** One line, or one colour of bars. */
export interface Series {
  readonly name: string;
  readonly color: string;
  /** Its item at each label's index. There are holes where it has none. */
  readonly items: (ChartItem | undefined)[];
}

/** A level's items, arranged by label and series. */
export interface ChartGrid {
  readonly items: readonly ChartItem[];
  /** The index of each category's label. */
  readonly places: ReadonlyMap<string, number>;
  readonly labels: readonly string[];
  readonly series: readonly Series[];
}

/** Arranges items by label and series, each in the order of its first appearance. */
function gridOf(items: readonly ChartItem[]): ChartGrid {
  const labels: string[] = [];
  const places = new Map<string, number>();
  const seriesByName = new Map<string, Series>();

  for (const item of items) {
    const place = places.get(item.category) ?? labels.push(item.label) - 1;
    places.set(item.category, place);
    const series = seriesByName.get(item.series) ?? {
      name: item.series,
      // Without a series, a colour highlights its own item alone.
      color: (item.series && item.color) || paletteColor(seriesByName.size),
      items: [],
    };
    series.items[place] = item;
    seriesByName.set(item.series, series);
  }
  return {items, places, labels, series: [...seriesByName.values()]};
}

/** Like `gridOf`, but keeps the last grid's labels if only values have changed. */
export function updateGrid(items: readonly ChartItem[], last?: ChartGrid): ChartGrid {
  if (last?.items.length !== items.length) return gridOf(items);
  const series = last.series.map(one => ({...one, items: one.items.slice()}));
  for (let index = 0; index < items.length; index++) {
    const item = items[index];
    const old = last.items[index];
    if (item === old) continue;
    if (item.key !== old.key || item.color !== old.color) return gridOf(items);
    series.find(({name}) => name === item.series)!.items[last.places.get(item.category)!] = item;
  }
  return {...last, items, series};
}
