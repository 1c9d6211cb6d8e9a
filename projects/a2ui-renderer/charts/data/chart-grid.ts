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
  readonly labels: readonly string[];
  readonly series: readonly Series[];
}

/** Arranges items by label and series, each in the order of its first appearance. */
export function gridOf(items: readonly ChartItem[]): ChartGrid {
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
  return {labels, series: [...seriesByName.values()]};
}
