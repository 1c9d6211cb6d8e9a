import {textWidth, type NumberFormat} from 'a2ui-renderer/private';
import {area, curveLinear, curveMonotoneX, line} from 'd3-shape';
import type {ChartGrid} from '../data/chart-grid';
import type {AxisChartType, PlotLayout, Span} from './plot-layout';
import {mergeBars, thinOut, type Rectangle} from './thin-out';

/** A figure with its rectangle in the plot: a bar, or a point of no width. */
export interface Mark extends Span {
  readonly color: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** The marks of a plot, with what they were made from. */
export interface PlacedMarks {
  readonly marks: readonly Mark[];
  readonly spans: readonly Span[];
  readonly measures: string;
}

/** The paths that draw one series. */
export interface SeriesPaths {
  readonly color: string;
  readonly dash?: string;
  readonly line?: string;
  readonly dots?: string;
  readonly fill?: string;
}

/** A figure written at the end of its bar. */
export interface BarLabel {
  readonly text: string;
  readonly x: number;
  readonly y: number;
  readonly anchor: 'start' | 'middle';
}

const thickestBar = 56;
/** The space between points, in pixels, from which each has a dot. */
const dottedStep = 24;
const dashes = ['none', '7 4', '2 4', '10 4 2 4'];

/** A series' dash pattern, so that colour is not all that tells lines apart. */
export function dashOf(seriesIndex: number): string {
  return dashes[seriesIndex % dashes.length];
}

/** Places each figure in the plot. While the axes stay, only those that changed. */
export function placeMarks(
  grid: ChartGrid,
  spans: readonly Span[],
  {labels, values, isSideways}: PlotLayout,
  {type, stacked}: {type: AxisChartType; stacked: boolean},
  last?: PlacedMarks,
): PlacedMarks {
  const step = labels.scale.step();
  const lanes = type === 'bar' && !stacked ? grid.series.length : 1;
  const lane = type === 'bar' ? Math.min(thickestBar, (step * 0.72) / lanes) : 0;
  const thickness = lanes > 1 ? lane * 0.9 : lane;
  // ngx-charts floors a bar's position and size apart, which would leave gaps in a stack.
  const pixelOf =
    type === 'bar' ? values.scale.copy().rangeRound(values.scale.range()) : values.scale;

  const colors = grid.series.map(({color}) => color);
  const measures = [
    type,
    lanes,
    step,
    isSideways,
    pixelOf.domain(),
    pixelOf.range(),
    colors,
  ].join();
  const kept = last?.measures === measures ? last : undefined;

  const marks = spans.map((span, index) => {
    if (kept?.spans[index] === span) return kept.marks[index];
    const {item, value, labelIndex, seriesIndex, from, to} = span;
    const offset = lanes > 1 ? (seriesIndex - (lanes - 1) / 2) * lane : 0;
    const along = (labelIndex + 0.5) * step + offset - thickness / 2;
    const end = pixelOf(to);
    const base = type === 'bar' ? pixelOf(from) : end;
    const start = Math.min(base, end);
    const length = Math.abs(end - base);
    // Spreading the span would take many times as long.
    return {
      item,
      value,
      labelIndex,
      seriesIndex,
      from,
      to,
      color: item.color ?? colors[seriesIndex],
      x: isSideways ? start : along,
      y: isSideways ? along : start,
      width: isSideways ? length : thickness,
      height: isSideways ? thickness : length,
    };
  });
  return {marks, spans, measures};
}

/** Draws each series as a few paths, however many figures it has. */
export function pathsOf(
  grid: ChartGrid,
  marks: readonly Mark[],
  layout: PlotLayout,
  {type, stacked}: {type: AxisChartType; stacked: boolean},
): SeriesPaths[] {
  const rows = grid.series.map(() => new Array<Mark | undefined>(grid.labels.length));
  for (const mark of marks) rows[mark.seriesIndex][mark.labelIndex] = mark;
  const step = layout.labels.scale.step();

  if (type === 'bar') {
    const lanes = stacked ? 1 : rows.length;
    const paths = rows.map((row, index) => {
      const bars =
        step < 0.5 ? mergeBars(row, index % lanes, lanes) : row.filter(bar => bar !== undefined);
      return {color: grid.series[index].color, fill: bars.map(barPath).join('')};
    });
    // Merged bars of a stack overlap, and those nearer to zero belong in front.
    return stacked && step < 0.5 ? paths.reverse() : paths;
  }

  return rows.map((row, index) => {
    const {color} = grid.series[index];
    // A point with no neighbour has no line to show it.
    const dotted = row.filter(
      (mark, at): mark is Mark => !!mark && (step >= dottedStep || !(row[at + 1] || row[at - 1])),
    );
    return {
      color,
      dash: dashOf(index),
      dots: dotted.map(({x, y}) => `M${x},${y}h0.01`).join(''),
      ...curvesOf(thinOut(row), layout, type === 'area'),
    };
  });
}

/** The figures to write on the bars: whole if all fit, else short if all fit, else none. */
export function barLabelsOf(
  marks: readonly Mark[],
  layout: PlotLayout,
  numbers: NumberFormat,
): BarLabel[] {
  const slot = (layout.labels.texts.length * layout.labels.scale.step()) / marks.length;
  const spaceFor = ({x, width}: Mark): number =>
    layout.isSideways
      ? layout.width + layout.right - x - width - 6
      : Math.min(slot - 4, width * 1.4);
  const write = [numbers.full, numbers.compact].find(form =>
    marks.every(mark => textWidth(form(mark.value)) <= spaceFor(mark)),
  );
  if (!write) return [];

  // A negative bar's figure goes across the zero line from it, where there is always space.
  return marks.map(({value, x, y, width, height}) =>
    layout.isSideways
      ? {text: write(value), x: x + width + 6, y: y + height / 2 + 4, anchor: 'start'}
      : {text: write(value), x: x + width / 2, y: y - 6, anchor: 'middle'},
  );
}

/** The mark at the label under a place in the plot that is nearest to that place. */
export function markAt(
  marks: readonly Mark[],
  layout: PlotLayout,
  x: number,
  y: number,
): Mark | undefined {
  const labelIndex = Math.floor((layout.isSideways ? y : x) / layout.labels.scale.step());
  const outside = (at: number, start: number, length: number): number =>
    Math.max(start - at, 0, at - start - length);
  const distance = (mark: Mark): number =>
    Math.hypot(outside(x, mark.x, mark.width), outside(y, mark.y, mark.height));
  return marks
    .filter(mark => mark.labelIndex === labelIndex)
    .sort((a, b) => distance(a) - distance(b))[0];
}

function barPath({x, y, width, height}: Rectangle): string {
  const short = (pixels: number): number => Math.round(pixels * 1000) / 1000;
  return `M${short(x)},${y}h${short(width)}v${height}h${-short(width)}z`;
}

function curvesOf(
  row: (Mark | undefined)[],
  {values, labels}: PlotLayout,
  isFilled: boolean,
): Pick<SeriesPaths, 'line' | 'fill'> {
  type Point = Mark | undefined;
  const x = (mark: Point): number => mark!.x;
  const y = (mark: Point): number => mark!.y;
  const base = (mark: Point): number => values.scale(mark!.from);
  // A monotone curve never swings past a figure. Dense data gains nothing from it.
  const curve = labels.scale.step() > 4 ? curveMonotoneX : curveLinear;
  const outline = line(x, y).defined(Boolean).curve(curve);
  const filled = area(x, base, y).defined(Boolean).curve(curve);
  return {line: outline(row) ?? '', fill: isFilled ? (filled(row) ?? '') : undefined};
}
