import {sumOf, type ChartItem} from './chart-items';
import {restColor} from './palette';

/** The key of the item that stands for a pie's smallest slices. */
export const restKey = 'rest';
const maxSlices = 12;

/** The level of the data that the user has drilled down to. */
export interface Level {
  /** The items that were opened to get here, from the top. */
  readonly trail: readonly ChartItem[];
  readonly items: readonly ChartItem[];
}

/**
 * Follows a path of keys as far as the data still allows. `arrange` gives the items as they are
 * drawn, since the user can open an item that it adds.
 */
export function levelAt(
  top: readonly ChartItem[],
  path: readonly string[],
  arrange: (items: readonly ChartItem[]) => readonly ChartItem[],
): Level {
  const trail: ChartItem[] = [];
  let items = top;
  for (const key of path) {
    const opened = (key === restKey ? arrange(items) : items).find(item => item.key === key);
    if (!opened?.children.length) break;
    trail.push(opened);
    items = opened.children;
  }
  return {trail, items};
}

/** Gathers the smallest of too many slices into one, which opens like any other. */
export function gatherSmallSlices(
  items: readonly ChartItem[],
  nameRest: (count: number) => string,
): readonly ChartItem[] {
  if (items.length <= maxSlices) return items;
  const bySize = items.toSorted((a, b) => Math.abs(b.value ?? 0) - Math.abs(a.value ?? 0));
  const largest = new Set(bySize.slice(0, maxSlices - 1));
  const children = items.filter(item => !largest.has(item));
  const rest: ChartItem = {
    key: restKey,
    category: restKey,
    label: nameRest(children.length),
    series: '',
    value: sumOf(children),
    color: restColor,
    children,
  };
  return [...items.filter(item => largest.has(item)), rest];
}
