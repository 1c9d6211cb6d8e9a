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
  const largest = largestOf(items, maxSlices - 1);
  const least = sizeOf(largest[largest.length - 1]);
  const slices: ChartItem[] = [];
  const children: ChartItem[] = [];
  for (const item of items)
    (sizeOf(item) >= least && largest.includes(item) ? slices : children).push(item);
  const rest: ChartItem = {
    key: restKey,
    category: restKey,
    label: nameRest(children.length),
    series: '',
    value: sumOf(children),
    color: restColor,
    children,
  };
  return [...slices, rest];
}

/** The largest few, largest first, without sorting all. Of equals, the earlier ones win. */
function largestOf(items: readonly ChartItem[], count: number): ChartItem[] {
  const largest: ChartItem[] = [];
  for (const item of items) {
    let place = largest.length;
    while (place && sizeOf(item) > sizeOf(largest[place - 1])) place--;
    if (place === count) continue;
    largest.splice(place, 0, item);
    if (largest.length > count) largest.pop();
  }
  return largest;
}

function sizeOf({value}: ChartItem): number {
  return Math.abs(value ?? 0);
}
