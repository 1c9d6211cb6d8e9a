import {lengthOf} from '../data/days';
import {fieldOf} from '../dataset/dataset';
import type {Group} from '../query/figures';
import {Unanswerable, unranked, type Grain, type Query} from '../query/query';
import {escapeMarkdown} from '../wording/formats';
import {subjectOf} from './breakdown-report';
import {chartOf, formatOf} from './charts';
import {standingOf} from './outlier-report';
import {amountOf, idOf, labelOf} from './phrases';
import type {Findings, Section} from './report';
import {resultOf, shownOf, type Result} from './result';
import type {Scope} from './scope';
import {lineOf, tableOf} from './table';
import {headlinesOf, shareSentence, totalSentences, withDetails} from './totals';

const headlineMeasures = ['revenue', 'profit', 'orders', 'average_order', 'units'];
const rankedKeys = ['store', 'city', 'state', 'country', 'region', 'customer'];
const mixKeys = ['category', 'subcategory', 'product', 'channel'];

/** A query with no breakdown: its figures, and how they came about over time. */
export async function totalReport(scope: Scope): Promise<Findings> {
  const {measures, words} = scope;
  const totals = scope.groups([]);
  const [[total], trend] = await Promise.all([totals, trendOf(scope, totals)]);
  const [{value, before}] = total.figures;
  const [step] = scope.periods;
  const id = step.compared && idOf({names: {}, step: {...step, days: step.compared.before}});
  const names = measures.map(({key}) => scope.nameOf(key));
  const chartData = [
    {label: scope.baselineName, value: before ?? null, id},
    {label: scope.periodName, value: value ?? null},
  ];
  const format = formatOf(measures[0]);
  const pair: Section = {kind: 'bar', name: 'chart', title: names[0], format, chartData};
  const isPaired = before !== undefined && !scope.isPartlyCompared;
  const hasPair = isPaired && (!trend.length || scope.baseline !== 'previous_year');
  const headlines = headlinesOf(total, scope);
  if (before !== undefined && measures.length === 1) {
    const value = scope.format.figure(before, measures[0], 'short');
    headlines.push({label: words.labels.before, value, note: scope.baselineName});
  }
  return {
    subject: words.measuresBy(names, []),
    summary: withDetails(totalSentences(total, scope), [await shareSentence(total, scope)]),
    headlines,
    sections: hasPair ? [pair] : trend.map(({lines, ...section}) => section),
  };
}

/** The business, or a part of it, at a glance. For one store it adds the store's standing. */
export async function overviewReport(asked: Scope): Promise<Findings> {
  const {dataset, words, format} = asked;
  const has = (key: string): boolean => dataset.measures.some(measure => measure.key === key);
  const plain = asked.with({...unranked, by: [], grain: undefined});
  const {measures = headlineMeasures.filter(has).slice(0, 4)} = asked.query;
  const scope = plain.with({measures});
  const isOpen = (key: string): boolean =>
    (scope.picked(key) ?? fieldOf(dataset.dimensions, key)?.values ?? []).length > 1;
  const [store] = scope.picked('store')?.length === 1 ? scope.picked('store')! : [];
  const own = dataset.dimensions.filter(
    ({key, values}) => !rankedKeys.includes(key) && values.length <= 12 && key !== 'weekday',
  );
  const ranked = store === undefined ? rankedKeys.find(isOpen) : undefined;
  const mix = [...mixKeys, ...own.map(({key}) => key)].find(isOpen);

  const limit = mix && fieldOf(dataset.dimensions, mix).values.length > 20 ? 8 : undefined;
  const totals = scope.groups([]);
  const [[total], trend, leaders, shares, standing] = await Promise.all([
    totals,
    trendOf(plain, totals),
    ranked ? partOf(plain, {by: [ranked], limit: 5}, totals) : undefined,
    mix ? partOf(plain, {by: [mix], limit, chart: undefined}, totals) : undefined,
    store === undefined ? [] : standingOf(store, plain),
  ]);
  const parts = [leaders, shares].filter(part => !!part);
  const table = leaders ? [tableOf(leaders, subjectOf(leaders))] : [];
  const [first, ...others] = totalSentences(total, scope);
  return {
    subject: store === undefined ? words.subjects.overview : scope.valueName(store),
    summary: [
      first,
      await shareSentence(total, scope),
      format.bullets([...others, ...standing, ...parts.map(leaderOf)]),
    ],
    headlines: headlinesOf(total, scope),
    sections: [...trend, ...table, ...(shares ? [await drawn(shares, 'mix')] : [])],
    shown: parts[0] && shownOf(parts[0], 5),
  };
}

/** The first measure over time, in steps that suit the period. One day has none. */
async function trendOf(whole: Scope, totals: Promise<Group[]>): Promise<Section[]> {
  const days = lengthOf(whole.days);
  const grain: Grain = days <= 62 ? 'day' : days <= 5 * 366 ? 'month' : 'year';
  const result = days >= 3 && (await partOf(whole, {...unranked, grain}, totals));
  return result ? [await drawn(result, 'trend')] : [];
}

/** A part of a page, of the first measure. Where nothing was sold, the total says so and it is left out. */
function partOf(whole: Scope, part: Query, totals: Promise<Group[]>): Promise<Result | undefined> {
  return resultOf(whole.with({...part, measures: [whole.measures[0].key]}), totals).catch(error => {
    if (error instanceof Unanswerable) return undefined;
    throw error;
  });
}

async function drawn(result: Result, name: string): Promise<Section> {
  const lines = result.groups.map(group => lineOf(group, result));
  return {...(await chartOf(result)), name, title: subjectOf(result), lines};
}

/** Such as "Top store: New York SoHo ($1,200)". */
function leaderOf({leaders: [leader], ranked, scope}: Result): string {
  const [kind, name] = [scope.nameOf(ranked), labelOf(leader, scope)].map(escapeMarkdown);
  const {topOf, colon, aside} = scope.words;
  return `${topOf(kind)}${colon}**${name}**${aside(amountOf(leader, scope))}`;
}
