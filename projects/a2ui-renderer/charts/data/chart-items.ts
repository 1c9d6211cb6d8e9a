import type {Json} from 'a2ui-renderer/protocol';
import {
  isRecord,
  readColor,
  readItems,
  readName,
  readNumber,
  readText,
  Skipped,
  skippedField,
  type ReadItems,
} from 'a2ui-renderer/private';
import {color as parseColor} from 'd3-color';

const maxSeries = 50;

/** One figure of a chart. */
export interface ChartItem {
  /** Unique in its level, and the same after the agent reorders or updates the data. */
  readonly key: string;
  /** The same for items of different series that belong at one place on the axis. */
  readonly category: string;
  readonly label: string;
  /** Empty where the item names no series. */
  readonly series: string;
  /** `null` is a gap. */
  readonly value: number | null;
  readonly id?: string;
  readonly color?: string;
  readonly children: readonly ChartItem[];
}

/** An agent's `chartData`, and what was read from it. */
export interface ChartData extends ReadItems<ChartItem> {
  readonly list: readonly Json[];
}

/** Reads `chartData`. While its labels and series stay, only the items that changed are read. */
export function readChartData(list: readonly Json[], last?: ChartData): ChartData {
  const readAll = (): ChartData => ({list, ...readChartItems(list)});
  if (!last || last.skipped.length || last.list.length !== list.length) return readAll();

  const items = last.items.slice();
  for (let index = 0; index < list.length; index++) {
    if (list[index] === last.list[index]) continue;
    const read = readChartItems([list[index]]);
    const {label, series, key, category} = items[index];
    const [item] = read.items;
    if (read.skipped.length || item.label !== label || item.series !== series) return readAll();
    items[index] = {...item, key, category};
  }
  return {list, items, skipped: []};
}

/** Reads a list with every level below it. */
function readChartItems(list: readonly Json[]): ReadItems<ChartItem> {
  const skippedBelow: Skipped[] = [];
  const repeatsBySeries = new Map<string, Map<string, number>>();

  const {items, skipped} = readItems<ChartItem>(list, (fields, index) => {
    const label = readName(fields['label']);
    if (label === undefined) return skippedField(fields, 'label', 'text');

    const below = fields['drillDown'] ? readChartItems(listOf(fields['drillDown'])) : undefined;
    const children = below?.items ?? [];
    const stated = fields['value'];
    const isImplied = stated === undefined && children.length > 0;
    const value = isImplied ? sumOf(children) : stated === null ? null : readNumber(stated);
    if (value === undefined) return skippedField(fields, 'value', 'a number');
    for (const {cause, incomplete} of below?.skipped ?? []) {
      skippedBelow.push(new Skipped(`item ${index}, drillDown ${cause}`, incomplete));
    }

    const series = readName(fields['series']) ?? '';
    if (!repeatsBySeries.has(series) && repeatsBySeries.size === maxSeries) {
      return new Skipped(`a chart has at most ${maxSeries} series`);
    }
    const repeats = repeatsBySeries.get(series) ?? new Map<string, number>();
    const repeat = repeats.get(label) ?? 0;
    repeatsBySeries.set(series, repeats.set(label, repeat + 1));

    const category = `${repeat}:${label}`;
    const key = `${series.length}:${series}:${category}`;
    const id = readText(fields['id']);
    return {
      key,
      category,
      label,
      series,
      value,
      id,
      color: readColor(fields['color'], parseColor),
      children,
    };
  });
  return {items, skipped: skipped.concat(skippedBelow)};
}

/** The total of some items' values. */
export function sumOf(items: readonly ChartItem[]): number {
  return items.reduce((sum, {value}) => sum + (value ?? 0), 0);
}

/** An item's label, with its series if it has one. */
export function nameOf({label, series}: ChartItem): string {
  return series ? `${label}, ${series}` : label;
}

/** v0.8 has no lists in its data, so agents send maps. */
function listOf(value: Json): readonly Json[] {
  return Array.isArray(value)
    ? value
    : isRecord(value)
      ? (Object.values(value) as Json[])
      : [value];
}
