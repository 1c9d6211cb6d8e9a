import type {Coverage, DayRange} from '../data';
import {defaultPeriod, keyOf, parsePeriod} from '../reports/period';
import type {Filters, Query} from '../reports/query';
import type {DataToolName} from '../turn/data-tools';
import {placesIn, productsIn} from './asked-names';
import {areAYearApart, askedPeriods} from './asked-periods';
import {areOfAKind, comparisonOf, periodsOf, sidesOf} from './asked-sides';
import {askedView, type View} from './asked-view';
import {namePhrases} from './name-phrases';
import {normalize, scan, type Meaning, type Says} from './scanner';
import {correctionsFor} from './spelling';
import {timePhrases} from './time-phrases';
import {vocabulary} from './vocabulary';

/** A call of a data tool. */
export interface DataCall {
  readonly tool: DataToolName;
  readonly query: Query;
}

/** Why a message gets no figures. */
type Remark = {
  readonly remark:
    | 'greeting'
    | 'thanks'
    | 'unclear'
    | 'unclearPeriod'
    | 'tooMuch'
    | 'fiscal'
    | 'unknownAction'
    | 'noPeriodChosen';
};

/** What the analyst makes of a message: a call, or the reason that there is none. */
export type Reading =
  | (DataCall & {readonly corrections?: ReadonlyMap<string, string>})
  | {readonly unknownWords: readonly string[]}
  | Remark;

/** What a question is read against. */
export interface QuestionSetting {
  readonly today: string;
  readonly coverage: Coverage;
  /** The call that answered the last question, which this one may follow up. */
  readonly earlier?: DataCall;
}

const longestQuestion = 500;
const tooMuch: Remark = {remark: 'tooMuch'};

/** Openings and endings that lean on the last question: "by region", "ワーストは？". */
const fragment = /^(by|per|as) |^[^のを]{1,12}(では|だと|は|で|に|にして)[?。]?$/;

/**
 * Reads a question. Every word must be accounted for: one that is not might be the very point of
 * the question ("profit", "except", "Tokyo"), and to skip it would be to answer another one.
 */
export function readQuestion(question: string, setting: QuestionSetting): Reading {
  if (question.length > longestQuestion) return tooMuch;
  const {today, coverage} = setting;
  const names = namePhrases(coverage);
  // A name wins a tie: a store may be called "Outlet", or a category "Bar".
  const known = [...timePhrases(today, daysOf(coverage)), ...names, ...vocabulary];
  const typed = normalize(question);
  const asTyped = scan(typed, known);
  const corrections = correctionsFor(asTyped.unknown, names);
  const text = typed.replace(/[a-z]+/g, word => corrections.get(word) ?? word);
  const {meanings, unknown} = corrections.size ? scan(text, known) : asTyped;
  if (unknown.length) return {unknownWords: unknown};

  const reading = interpret(meanings, fragment.test(text), setting);
  return 'tool' in reading ? {...reading, corrections} : reading;
}

function interpret(
  meanings: readonly Meaning[],
  isFragment: boolean,
  {coverage, earlier}: QuestionSetting,
): DataCall | Remark {
  const says: Says = (...concepts) => meanings.some(({concept}) => concepts.includes(concept!));
  if (says('fiscal')) return {remark: 'fiscal'};
  const places = placesIn(meanings, coverage);
  const products = productsIn(meanings, coverage);
  const chart = meanings.findLast(meaning => meaning.chart)?.chart;
  const view = askedView(meanings, says, {place: places[0], product: products[0]});
  if (view === 'several') return tooMuch;

  const hasSubject = view && (view.tool !== 'get_ranking' || view.options?.by);
  const follows =
    says('followUp') ||
    meanings.some(({shift, period, year}) => shift && !period && !year) ||
    (!says('sales') && (isFragment || !hasSubject));
  const followed = follows ? earlier : undefined;
  const data = daysOf(coverage);
  const shown = followed && (parsePeriod(followed.query.period ?? '') ?? defaultPeriod(data));
  const periods = askedPeriods(meanings, says, {data, earlier: shown});
  if (!periods) return {remark: 'unclearPeriod'};

  const narrows = periods[0] ?? places[0] ?? products[0] ?? chart;
  if (!view && !narrows && !says('sales', 'total', 'everywhere', 'everything', 'allStores')) {
    return {remark: says('thanks') ? 'thanks' : says('help') ? 'greeting' : 'unclear'};
  }

  const {period, region, state, city, store, category, subcategory, ...options} =
    followed?.query ?? {};
  // After one store's details, "and the top stores?" is no longer about that store.
  const leavesStore = view?.tool === 'get_store_sales' || isOfPlaces(view);
  const earlierPlace = {region, state, city, store: leavesStore ? undefined : store};
  const earlierProduct = {category, subcategory};
  const filters: Filters = {
    period: periods.length ? keyOf(periods[0]) : period,
    ...(places[0] ?? (says('everywhere', 'allStores') ? {} : earlierPlace)),
    ...(products[0] ?? (says('everything') ? {} : earlierProduct)),
  };

  const named = [...periods.map(days => ({period: keyOf(days)})), ...places, ...products];
  const before = [{period: shown && keyOf(shown)}, earlierPlace, earlierProduct];
  const sides = sidesOf(named, says('against', 'compare') ? before : []);
  if (sides === 'several') return tooMuch;
  if (sides) return comparing(sides, {...filters, chart}, view, says);
  if (says('against') || (says('compare') && !view)) return tooMuch;
  if (chart && chart !== 'table' && view?.tool === 'get_store_sales') return tooMuch;

  // After "Q2 vs Q3", "in the West" narrows the comparison, but "and Q4?" leaves it.
  const leavesSides = options.sides?.some(side => named.some(filter => areOfAKind(side, filter)));
  const earlierTool = leavesSides ? undefined : followed?.tool;
  const tool = view?.tool ?? earlierTool ?? plainTool(chart, products.length > 0);
  const asked = Object.entries({...view?.options, chart}).filter(([, value]) => value);
  const kept: Query =
    tool === earlierTool ? options : earlierTool === 'get_sales_data' ? {by: 'category'} : {};
  return forPlace({
    tool,
    query: {...filters, ...(!hasSubject && kept), ...Object.fromEntries(asked)},
  });
}

function comparing(
  sides: Filters[],
  query: Query,
  view: View | undefined,
  says: Says,
): DataCall | Remark {
  const [early, late, more] = periodsOf(sides);
  // Every view has the change from the year before.
  if (late && !more && areAYearApart(early, late)) {
    const tool = view && view.tool !== 'get_overview' ? view.tool : 'get_revenue_trend';
    return forPlace({tool, query: {...query, period: keyOf(late), ...view?.options}});
  }
  const comparison = comparisonOf(sides, query, view, says);
  return comparison ? {tool: 'get_comparison', query: comparison} : tooMuch;
}

function isOfPlaces(view: View | undefined): boolean {
  return !!view?.options?.by && !view.options.by.endsWith('category');
}

/** The view for a question that names none. */
function plainTool(chart: Query['chart'], ofProduct: boolean): DataToolName {
  if (chart === 'pie' || chart === 'doughnut') return 'get_sales_data';
  if (chart) return 'get_revenue_trend';
  return ofProduct ? 'get_sales_data' : 'get_overview';
}

/** A store's details hold its overview, rank and baseline; a wider place has no such details. */
function forPlace({tool, query}: DataCall): DataCall {
  const {by = 'store', order, measure, limit, ...filters} = query;
  const isAboutStores =
    tool === 'get_overview' ||
    tool === 'get_store_sales' ||
    (tool === 'get_ranking' && by === 'store');
  if (query.store && isAboutStores) return {tool: 'get_store_detail', query: filters};
  return {tool: !query.store && tool === 'get_store_detail' ? 'get_overview' : tool, query};
}

function daysOf({firstDay, lastDay}: Coverage): DayRange {
  return {from: firstDay, to: lastDay};
}
