import type {Measure} from '../dataset/dataset';
import {addsUp, isByGrowth, rankedBy, time, type Group} from '../query/figures';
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
export async function chartOf(result: Result, scope: Scope): Promise<Section> {
  const {breakdowns, query, measures, words, isRanking} = scope;
  const [measure] = measures;
  const {groups} = result;
  const asked = (['bar', 'line', 'area'] as const).find(kind => kind === query.chart);
  const isCrossed = breakdowns.length === 2 && !query.within;
  const isLine = !!query.grain && scope.steps.length > 4 && (isCrossed || !isRanking);
  const kind = asked ?? (isLine ? 'line' : 'bar');
  const name = scope.nameOf(measure.key);
  const chart = {name: 'chart', kind, title: name, format: formatOf(measure)};

  if (isCrossed) {
    const {chartData, left} = seriesOf(result, scope);
    const title = left ? name + words.aside(words.largestOnly(mostSeries)) : name;
    const stacked = kind === 'bar' && addsUp(measure) && !left && breakdowns[0] !== time;
    return {...chart, title, chartData, stacked};
  }
  const isRound = query.chart === 'pie' || query.chart === 'doughnut';
  const isMix = !query.chart && !isRanking && isSmallMix(result, scope);
  if ((isRound || isMix) && makesWhole(result, scope)) {
    const kind = query.chart === 'pie' ? 'pie' : 'doughnut';
    return {...chart, kind, title: words.shareOf(name), chartData: await slicesOf(result, scope)};
  }
  if (breakdowns[0] === time && !isRanking) return {...chart, chartData: trendOf(groups, scope)};

  const bars = groups.slice(0, mostBars);
  const cut = bars.length < groups.length ? words.aside(words.firstOnly(mostBars)) : '';
  const item = (group: Group, value?: number, series?: string): ChartItem => ({
    label: labelOf(group, scope),
    value: value ?? null,
    id: idOf(group),
    ...(series && {series}),
  });
  const part = rankedBy(query.order);
  if (part !== 'value') {
    const chartData = bars.map(group => item(group, group.figures[0][part]));
    const format = part === 'gain' ? chart.format : 'percent';
    return {...chart, title: `${name} · ${changeLabel(scope)}${cut}`, format, chartData};
  }
  const showsBefore =
    query.compare && scope.isCompared && !scope.isPartlyCompared && bars.length <= mostPairs;
  const chartData = showsBefore
    ? bars.flatMap(group => [
        item(group, group.figures[0].value, scope.periodName),
        item(group, group.figures[0].before, scope.baselineName),
      ])
    : bars.map(group => item(group, group.figures[0].value));
  return {...chart, title: name + cut, chartData};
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
function seriesOf(
  {groups, leaders, ranked}: Result,
  scope: Scope,
): {chartData: ChartItem[]; left: boolean} {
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
      label: labelOf(group, scope, [along]),
      series: labelOf(group, scope, [across]),
      value: group.figures[0].value ?? null,
      id: idOf(group),
    }));
  return {chartData, left: all.length > series.size};
}

function isSmallMix({groups, ranked}: Result, scope: Scope): boolean {
  const isKind = ![time, 'weekday', ...placeKeys].includes(ranked) && !scope.picked(ranked);
  const isPlain = (scope.query.compare ?? 'none') === 'none';
  return isKind && isPlain && groups.length > 1 && groups.length <= mostSlices;
}

function makesWhole({groups, total}: Result, {measures, query, breakdowns}: Scope): boolean {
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
async function slicesOf({groups, total, ranked}: Result, scope: Scope): Promise<ChartItem[]> {
  const [below] = ranked === 'category' ? levelsBelow(ranked, scope.dataset) : [];
  const parts =
    below === 'subcategory'
      ? await scope.groups([ranked, below], {measures: scope.measures.slice(0, 1)})
      : [];
  const slice = (group: Group, key: string): ChartItem => ({
    label: labelOf(group, scope, [key]),
    value: group.figures[0].value!,
    id: idOf(group),
  });
  const slices = groups.map(group => {
    const drillDown = parts
      .filter(({names}) => names[ranked] === group.names[ranked])
      .map(part => slice(part, below));
    return {...slice(group, ranked), ...(drillDown.length > 0 && {drillDown})};
  });
  const left = slices.reduce((sum, {value}) => sum - value!, total.figures[0].value!);
  const rest = Number(left.toFixed(2));
  return rest > 0 ? [...slices, {label: scope.words.labels.rest, value: rest}] : slices;
}
