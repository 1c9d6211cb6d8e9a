import {fitText, textWidth, type NumberFormat, type Size} from 'a2ui-renderer/private';
import {scaleBand, scaleLinear, type ScaleBand, type ScaleLinear} from 'd3-scale';
import type {ChartGrid} from '../data/chart-grid';
import type {ChartItem} from '../data/chart-items';

/** The kinds of chart that have axes. */
export type AxisChartType = 'bar' | 'line' | 'area';

/** A figure's place in the grid, and the span of values that it covers once stacked. */
export interface Span {
  readonly item: ChartItem;
  readonly value: number;
  readonly labelIndex: number;
  readonly seriesIndex: number;
  readonly from: number;
  readonly to: number;
}

/** An axis, as ngx-charts takes it. */
export interface Axis<Scale> {
  readonly scale: Scale;
  readonly ticks: number[];
  readonly write: (tick: number) => string;
}

/** The axis of labels, with what it was made from: it is slow to make for many. */
interface LabelAxis extends Axis<ScaleBand<number>> {
  readonly texts: readonly string[];
  readonly widest: number;
  readonly measures: string;
}

/** Where the plot lies inside its element, and its two axes. */
export interface PlotLayout extends Size {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  /** Whether bars lie on their side, with the labels down the left. */
  readonly isSideways: boolean;
  readonly labels: LabelAxis;
  readonly values: Axis<ScaleLinear<number, number>>;
}

const margin = {top: 20, bottom: 28, right: 12};
const axisGap = 16;
const widestLabel = 140;
const maxSidewaysBars = 40;

/** The figures in order of label, then series. Stacks rise from zero and hang from it apart. */
export function spansOf(grid: ChartGrid, stacked: boolean, last: readonly Span[] = []): Span[] {
  const spans: Span[] = [];
  for (let labelIndex = 0; labelIndex < grid.labels.length; labelIndex++) {
    let [up, down] = [0, 0];
    for (let seriesIndex = 0; seriesIndex < grid.series.length; seriesIndex++) {
      const item = grid.series[seriesIndex].items[labelIndex];
      if (!item || item.value === null) continue;
      const {value} = item;
      const from = !stacked ? 0 : value < 0 ? down : up;
      if (value < 0) down += value;
      else up += value;
      const old = last.at(spans.length);
      const holds =
        old?.item === item &&
        old.from === from &&
        old.labelIndex === labelIndex &&
        old.seriesIndex === seriesIndex;
      spans.push(holds ? old : {item, value, labelIndex, seriesIndex, from, to: from + value});
    }
  }
  return spans;
}

/** The height for bars on their side, if their labels would not fit under upright ones. */
export function sidewaysHeight(
  grid: ChartGrid,
  stacked: boolean,
  width: number,
): number | undefined {
  const count = grid.labels.length;
  const barsPerLabel = stacked ? 1 : grid.series.length;
  if (!width || count * barsPerLabel > maxSidewaysBars) return undefined;
  const widest = widestOf(grid.labels);
  // Short labels, such as months, are a sequence: a reader fills in those that are left out.
  const isSequence = widest < 36 || grid.labels.every(label => /\d{2}/.test(label));
  if (isSequence || widest * 1.2 + 4 < (width - 72) / count) return undefined;
  return count * (18 + 18 * barsPerLabel) + margin.bottom;
}

/** Lays out the axes for some figures. */
export function layOutPlot(
  grid: ChartGrid,
  spans: readonly Span[],
  options: {type: AxisChartType; isSideways: boolean; size: Size; numbers: NumberFormat},
  last?: PlotLayout,
): PlotLayout {
  const {type, isSideways, size, numbers} = options;
  const tickCount = isSideways ? Math.max(2, Math.floor(size.width / 160)) : 5;
  const values = scaleLinear().domain(domainOf(spans, type));
  if (!isSideways) values.nice(tickCount);
  const valueTicks = values.ticks(tickCount);
  const writeValue = (value: number): string => numbers.compact(value, 6);
  const valueWidth = widestOf(valueTicks.map(writeValue));
  const lastAxis = last?.labels.texts === grid.labels ? last.labels : undefined;
  const widest = lastAxis?.widest ?? widestOf(grid.labels);
  const labelWidth = Math.min(widest, isSideways ? size.width * 0.34 : widestLabel);

  const left = Math.ceil(isSideways ? labelWidth : valueWidth) + axisGap;
  const top = isSideways ? 0 : margin.top;
  const figures = isSideways ? spans.map(({value}) => numbers.full(value)) : [];
  const right = Math.min(widestOf(figures), size.width * 0.25) + margin.right;
  const width = Math.max(1, size.width - left - right);
  const height = Math.max(1, size.height - top - margin.bottom);

  const measures = [isSideways, width, height, right, labelWidth].join();
  const labelAxis = (texts: readonly string[]): LabelAxis => {
    const indexes = [...texts.keys()];
    const scale = scaleBand(indexes, [0, isSideways ? height : width]);
    const stride = isSideways ? 1 : Math.ceil((labelWidth * 1.2 + 4) / scale.step());
    const endsInside = (index: number): boolean =>
      (index + 0.5) * scale.step() + labelWidth / 2 <= width + right;
    const ticks = indexes.filter(
      index => index % stride === 0 && (isSideways || endsInside(index)),
    );
    const write = (index: number): string => fitText(texts[index] ?? '', labelWidth);
    return {texts, widest, measures, scale, ticks, write};
  };

  return {
    left,
    top,
    right,
    width,
    height,
    isSideways,
    labels: lastAxis?.measures === measures ? lastAxis : labelAxis(grid.labels),
    values: {
      scale: values.range(isSideways ? [0, width] : [height, 0]),
      ticks: valueTicks,
      write: writeValue,
    },
  };
}

function domainOf(spans: readonly Span[], type: AxisChartType): [number, number] {
  const low = spans.reduce((least, {to}) => Math.min(least, to), Infinity);
  const high = spans.reduce((most, {to}) => Math.max(most, to), -Infinity);
  // Bars and areas are read by their size, so they start at zero. A line far above it need not.
  if (type === 'line' && low > high / 2 && low < high) return [low, high];
  return low === 0 && high === 0 ? [0, 1] : [Math.min(0, low), Math.max(0, high)];
}

function widestOf(texts: readonly string[]): number {
  return texts.reduce((widest, text) => Math.max(widest, textWidth(text)), 0);
}
