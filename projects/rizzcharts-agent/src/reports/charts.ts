import type {Measure} from '../dataset/dataset';
import {addsUp, isByGrowth, rankedBy, time, type Figure, type Group} from '../query/figures';
import {levelsBelow, placeKeys} from '../query/edit';
import type {Step} from '../query/timeline';
import {changeLabel, idOf, labelOf, stepLabel} from './phrases';
import type {ChartItem, Section} from './report';
import type {Result} from './result';
import type {Scope} from './scope';

const mostBars = 40;
const mostPairs = 10;
const mostSeries = 8;
const mostSlices = 8;

/** How a chart or a column writes a measure. */
export function formatOf({format}: Measure): 'currency' | 'number' | 'percent' {
  return format === 'money' ? 'currency' : format;
}

/** The chart that a result's shape calls for, or the one asked for if it can be true to it. */
export async function chartOf(result: Result): Promise<Section> {
  const {groups, scope} = result;
  const {breakdowns, query, measures, words, isRanking} = scope;
  const [measure] = measures;
  const asked = (['bar', 'line', 'area'] as const).find(kind => kind === query.chart);
  const isCrossed = breakdowns.length === 2 && !query.within;
  const isLine = !!query.grain && scope.steps.length > 4 && (isCrossed || !isRanking);
  const kind = asked ?? (isLine ? 'line' : 'bar');
  const name = scope.nameOf(measure.key);
  const chart = {name: 'chart', kind, title: name, format: formatOf(measure)};

  if (isCrossed) {
    const {chartData, left} = seriesOf(result);
    const title = left ? name + words.aside(words.largestOnly(mostSeries)) : name;
    const stacked = kind === 'bar' && addsUp(measure) && !left && breakdowns[0] !== time;
    return {...chart, title, chartData, stacked};
  }
  const isRound = query.chart === 'pie' || query.chart === 'doughnut';
  const isMix = !query.chart && !isRanking && isSmallMix(result);
  if ((isRound || isMix) && makesWhole(result)) {
    const kind = query.chart === 'pie' ? 'pie' : 'doughnut';
    return {...chart, kind, title: words.shareOf(name), chartData: await slicesOf(result)};
  }
  if (breakdowns[0] === time && !isRanking) return {...chart, chartData: trendOf(groups, scope)};

  const bars = groups.slice(0, mostBars);
  const cut = bars.length < groups.length ? words.aside(words.firstOnly(mostBars)) : '';
  const part = rankedBy(query.order);
  if (part !== 'value') {
    const chartData = bars.map(group => itemOf(group, scope, part));
    const format = part === 'gain' ? chart.format : 'percent';
    return {...chart, title: `${name} · ${changeLabel(scope)}${cut}`, format, chartData};
  }
  const showsBefore =
    query.compare && scope.isCompared && !scope.isPartlyCompared && bars.length <= mostPairs;
  const chartData = showsBefore
    ? bars.flatMap(group => [
        {...itemOf(group, scope), series: scope.periodName},
        {...itemOf(group, scope, 'before'), series: scope.baselineName},
      ])
    : bars.map(group => itemOf(group, scope));
  return {...chart, title: name + cut, chartData};
}

/** A part of a group's first figure, named by all its breakdowns or by one. */
function itemOf(group: Group, scope: Scope, part: keyof Figure = 'value', key?: string): ChartItem {
  const label = labelOf(group, scope, key ? [key] : undefined);
  return {label, value: group.figures[0][part] ?? null, id: idOf(group)};
}

/** The steps and, where they have them, the steps compared with. */
function trendOf(groups: readonly Group[], scope: Scope): ChartItem[] {
  const {days, query, words} = scope;
  const withYear = days.from.slice(0, 4) !== days.to.slice(0, 4);
  // Each year, or each period of a list, already stands beside the others.
  const compared =
    query.grain && query.grain !== 'year' ? groups.filter(({step}) => step!.compared) : [];
  const isNamed = scope.isCompared && !scope.isPartlyCompared;
  const [now, before] = isNamed
    ? [scope.periodName, scope.baselineName]
    : [words.labels.thisPeriod, words.labels.before];
  const point = (step: Step, value?: number, series?: string): ChartItem => ({
    label: stepLabel(step, scope, withYear),
    id: idOf({names: {}, step}),
    value: value ?? null,
    ...(compared.length > 0 && {series}),
  });
  return [
    ...groups.map(({step, figures}) => point(step!, figures[0].value, now)),
    ...compared.map(({step, figures}) =>
      point({...step!, days: step!.compared!.before}, figures[0].before, before),
    ),
  ];
}

/** The first breakdown along the axis, and the largest values of the second as series. */
function seriesOf(result: Result): {chartData: ChartItem[]; left: boolean} {
  const {groups, leaders, ranked, scope} = result;
  const [along, across] = scope.breakdowns;
  const sizes = new Map<string, number>();
  for (const {names, figures} of groups) {
    sizes.set(names[across], (sizes.get(names[across]) ?? 0) + Math.abs(figures[0].value ?? 0));
  }
  const all =
    across === ranked
      ? leaders.map(({names}) => names[across])
      : [...sizes].sort(([, a], [, b]) => b - a).map(([name]) => name);
  const series = new Set(all.slice(0, mostSeries));
  const chartData = groups
    .filter(({names}) => series.has(names[across]))
    .map(group => ({
      ...itemOf(group, scope, 'value', along),
      series: labelOf(group, scope, [across]),
    }));
  return {chartData, left: all.length > series.size};
}

function isSmallMix({groups, ranked, scope}: Result): boolean {
  const isKind = ![time, 'weekday', ...placeKeys].includes(ranked) && !scope.picked(ranked);
  const isPlain = (scope.query.compare ?? 'none') === 'none';
  return isKind && isPlain && groups.length > 1 && groups.length <= mostSlices;
}

function makesWhole({groups, total, scope: {measures, query, breakdowns}}: Result): boolean {
  const shown = groups.reduce((sum, {figures}) => sum + figures[0].value!, 0);
  return (
    breakdowns.length === 1 &&
    addsUp(measures[0]) &&
    !isByGrowth(query.order) &&
    groups.every(({figures}) => figures[0].value! >= 0) &&
    shown < total.figures[0].value! + 0.005
  );
}

/** Slices that make the whole: what a limit left out is a slice too. A category opens into its parts. */
async function slicesOf({groups, total, ranked, scope}: Result): Promise<ChartItem[]> {
  const [below] = ranked === 'category' ? levelsBelow(ranked, scope.dataset) : [];
  const measures = scope.measures.slice(0, 1);
  const parts = below === 'subcategory' ? await scope.groups([ranked, below], {measures}) : [];
  const slices = groups.map(group => {
    const drillDown = parts
      .filter(({names}) => names[ranked] === group.names[ranked])
      .map(part => itemOf(part, scope, 'value', below));
    return {...itemOf(group, scope), ...(drillDown.length > 0 && {drillDown})};
  });
  const left = slices.reduce((sum, {value}) => sum - value!, total.figures[0].value!);
  const rest = Number(left.toFixed(2));
  return rest > 0 ? [...slices, {label: scope.words.labels.rest, value: rest}] : slices;
}
