import {lengthOf} from '../data/days';
import {fieldOf} from '../dataset/dataset';
import type {Group} from '../query/figures';
import {Unanswerable, unranked, type Grain} from '../query/query';
import {escapeMarkdown} from '../wording/formats';
import {subjectOf} from './breakdown-report';
import {chartOf, formatOf} from './charts';
import {standingOf} from './outlier-report';
import {headlinesOf, idOf, labelOf, shareSentence, totalSentences} from './phrases';
import type {Findings, Section} from './report';
import {resultOf} from './result';
import type {Scope} from './scope';
import {lineOf, tableOf} from './table';

const headlineMeasures = ['revenue', 'profit', 'orders', 'average_order', 'units'];
const rankedKeys = ['store', 'city', 'state', 'country', 'region', 'customer'];
const mixKeys = ['category', 'subcategory', 'product', 'channel'];

/** A query with no breakdown: its figures, and how they came about over time. */
export async function totalReport(scope: Scope): Promise<Findings> {
  const {measures, words} = scope;
  const totals = scope.groups([]);
  const [[total], trend] = await Promise.all([totals, trendOf(scope, totals)]);
  const [{value, before}] = total.figures;
  const pair: Section = {
    kind: 'bar',
    name: 'chart',
    title: scope.nameOf(measures[0].key),
    format: formatOf(measures[0]),
    chartData: scope.periods.flatMap(step => [
      {
        label: scope.baselineName,
        value: before ?? null,
        id: step.compared && idOf({names: {}, step: {...step, days: step.compared.before}}),
      },
      {label: scope.periodName, value: value ?? null},
    ]),
  };
  const hasPair =
    before !== undefined &&
    !scope.isPartlyCompared &&
    (!trend.length || scope.baseline !== 'previous_year');
  const headlines = headlinesOf(total, scope);
  if (before !== undefined && measures.length === 1) {
    const value = scope.format.figure(before, measures[0], 'short');
    headlines.push({label: words.labels.before, value, note: scope.baselineName});
  }
  const names = measures.map(({key}) => scope.nameOf(key));
  return {
    subject: words.measuresBy(names, []),
    summary: [...totalSentences(total, scope), await shareSentence(total, scope)],
    headlines,
    sections: hasPair ? [pair] : trend.map(({lines, ...section}) => section),
  };
}

/** The business, or a part of it, at a glance. For one store it adds the store's standing. */
export async function overviewReport(asked: Scope): Promise<Findings> {
  const {dataset, words, format} = asked;
  const has = (key: string): boolean => dataset.measures.some(measure => measure.key === key);
  const plain = asked.with({...unranked, by: [], grain: undefined});
  const scope = plain.with({
    measures: asked.query.measures ?? headlineMeasures.filter(has).slice(0, 4),
  });
  const isOpen = (key: string): boolean =>
    (scope.picked(key) ?? fieldOf(dataset.dimensions, key)?.values ?? []).length > 1;
  const [store] = scope.picked('store')?.length === 1 ? scope.picked('store')! : [];
  const own = dataset.dimensions.filter(
    ({key, values}) => !rankedKeys.includes(key) && values.length <= 12 && key !== 'weekday',
  );
  const ranked = store === undefined ? rankedKeys.find(isOpen) : undefined;
  const mix = [...mixKeys, ...own.map(({key}) => key)].find(isOpen);

  const totals = scope.groups([]);
  const [[total], trend, leaders, shares, standing] = await Promise.all([
    totals,
    trendOf(plain, totals),
    partOf(plain, ranked, 'table', totals),
    partOf(plain, mix, 'mix', totals),
    store === undefined ? [] : standingOf(store, plain),
  ]);
  const parts = [...leaders, ...shares];
  const [first, ...others] = totalSentences(total, scope);
  return {
    subject: store === undefined ? words.subjects.overview : scope.valueName(store),
    summary: [
      first,
      await shareSentence(total, scope),
      format.bullets([...others, ...standing, ...parts.map(({fact}) => fact)]),
    ],
    headlines: headlinesOf(total, scope),
    sections: [...trend, ...parts.map(({section}) => section)],
    shown: parts.at(0)?.shown,
  };
}

/** The first measure over time, in steps that suit the period. One day has none. */
async function trendOf(whole: Scope, totals: Promise<Group[]>): Promise<Section[]> {
  const days = lengthOf(whole.days);
  const grain: Grain = days <= 62 ? 'day' : days <= 5 * 366 ? 'month' : 'year';
  if (days < 3) return [];
  const scope = whole.with({...unranked, grain, measures: [whole.measures[0].key]});
  return unlessEmpty(async () => {
    const result = await resultOf(scope, totals);
    const lines = result.groups.map(group => lineOf(group, result, scope));
    const title = subjectOf(result, scope);
    return {...(await chartOf(result, scope)), name: 'trend', title, lines};
  });
}

/** The largest values of a dimension, as a table or a chart, and the first of them in words. */
function partOf(
  whole: Scope,
  key: string | undefined,
  name: 'table' | 'mix',
  totals: Promise<Group[]>,
): Promise<{section: Section; fact: string; shown: Findings['shown']}[]> {
  if (!key) return Promise.resolve([]);
  const count = fieldOf(whole.dataset.dimensions, key).values.length;
  const limit = name === 'table' ? 5 : count > 20 ? 8 : undefined;
  const scope = whole.with({by: [key], measures: [whole.measures[0].key], limit, chart: undefined});
  return unlessEmpty(async () => {
    const result = await resultOf(scope, totals);
    const title = subjectOf(result, scope);
    const table = tableOf(result, scope, title);
    const [leader] = result.leaders;
    const {words, format, measures} = scope;
    return {
      section:
        name === 'table'
          ? table
          : {...(await chartOf(result, scope)), name, title, lines: table.lines},
      fact: `${words.topOf(escapeMarkdown(scope.nameOf(key)))}${words.colon}**${escapeMarkdown(labelOf(leader, scope, [key]))}**${words.aside(format.figure(leader.figures[0].value, measures[0]))}`,
      shown: result.leaders.slice(0, 5).map(({names}) => ({dimension: key, value: names[key]})),
    };
  });
}

/** Where nothing was sold, the total says so and the parts are left out. */
async function unlessEmpty<Part>(make: () => Promise<Part>): Promise<Part[]> {
  try {
    return [await make()];
  } catch (error) {
    if (error instanceof Unanswerable) return [];
    throw error;
  }
}
