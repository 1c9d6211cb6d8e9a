import type {Coverage} from '../data';
import {keyOf, parsePeriod} from '../reports/period';
import {mostStores, type Query} from '../reports/query';
import type {DataToolName} from '../turn/data-tools';
import {askedPeriod} from './asked-period';
import {namePhrases} from './name-phrases';
import {scan, type Concept, type Meaning} from './scanner';
import {timePhrases} from './time-phrases';
import {vocabulary} from './vocabulary';

/** A call of a data tool. */
export interface DataCall {
  readonly tool: DataToolName;
  readonly query: Query;
}

/** What the analyst makes of a message: a call, or the reason that there is none. */
export type Reading =
  | DataCall
  | {readonly unknownWords: readonly string[]}
  | {
      readonly remark:
        'greeting' | 'thanks' | 'unclear' | 'tooMuch' | 'unknownAction' | 'noPeriodChosen';
    };

/** What a question is read against. */
export interface QuestionSetting {
  readonly today: string;
  readonly coverage: Coverage;
  /** The call that answered the last question, which this one may follow up. */
  readonly earlier?: DataCall;
}

type Says = (...concepts: Concept[]) => boolean;

const longestQuestion = 500;

/**
 * Reads a question. Every word must be accounted for: one that is not might be the very point of
 * the question ("profit", "except", "Tokyo"), and to skip it would be to answer another one.
 */
export function readQuestion(
  question: string,
  {today, coverage, earlier}: QuestionSetting,
): Reading {
  if (question.length > longestQuestion) return {remark: 'tooMuch'};
  const data = {from: coverage.firstDay, to: coverage.lastDay};
  const {meanings, unknown} = scan(question, [
    ...timePhrases(today, data),
    ...vocabulary,
    ...namePhrases(coverage),
  ]);
  if (unknown.length) return {unknownWords: unknown};

  const said = new Set(meanings.map(meaning => meaning.concept));
  const says: Says = (...concepts) => concepts.some(concept => said.has(concept));
  const [place, otherPlace] = placesIn(meanings, coverage);
  const [product, otherProduct] = productsIn(meanings, coverage);
  const limit = meanings
    .flatMap(meaning => meaning.count ?? [])
    .sort((a, b) => a - b)
    .at(0);
  const isFragment = !says('sales') && viewFor(says, !!place?.store) === undefined;
  const followed = says('followUp') || isFragment ? earlier : undefined;
  const time = askedPeriod(meanings, {data, earlier: parsePeriod(followed?.query.period ?? '')});
  if (time?.yearOverYear) said.add('growth');
  const view = viewFor(says, !!place?.store);
  if (
    !time ||
    otherPlace ||
    otherProduct ||
    view === 'several' ||
    limit === 0 ||
    (limit ?? 0) > mostStores
  ) {
    return {remark: 'tooMuch'};
  }

  const narrows = time.period ?? place ?? product ?? says('everywhere', 'everything');
  if (!view && !narrows && !says('sales')) {
    return {remark: says('thanks') ? 'thanks' : says('help') ? 'greeting' : 'unclear'};
  }

  const {period, region, city, store, category, subcategory, ...ranking} = followed?.query ?? {};
  const tool = view?.tool ?? followed?.tool ?? (product ? 'get_sales_data' : 'get_overview');
  // After one store's details, "and the top stores?" is no longer about that store.
  const earlierPlace = {region, city, store: view?.tool === 'get_store_sales' ? undefined : store};
  const query: Query = {
    period: time.period ? keyOf(time.period) : period,
    ...(place ?? (says('everywhere') ? {} : earlierPlace)),
    ...(product ?? (says('everything') ? {} : {category, subcategory})),
    ...(view
      ? {
          focus: view.focus,
          limit: view.focus === 'top' || view.focus === 'bottom' ? limit : undefined,
        }
      : ranking),
  };
  return forPlace({tool, query});
}

/** The view that a question asks for, if it asks for one, and for no more than one. */
function viewFor(
  says: Says,
  ofOneStore: boolean,
): {tool: DataToolName; focus?: Query['focus']} | 'several' | undefined {
  const stores = (focus: Query['focus']): {tool: DataToolName; focus: Query['focus']} => ({
    tool: 'get_store_sales',
    focus,
  });
  const ranks = says('top', 'bottom');
  const byStore = says('stores') && !ofOneStore;
  if (says('outliers'))
    return says('categories', 'regions', 'overTime') ? 'several' : stores('outliers');
  if (says('map'))
    return says('categories', 'regions', 'overTime') || ranks ? 'several' : stores('outliers');
  if (says('categories'))
    return says('regions', 'overTime', 'eachStore') ? 'several' : {tool: 'get_sales_data'};
  if (says('overTime'))
    return says('regions', 'eachStore') || (byStore && ranks)
      ? 'several'
      : {tool: 'get_revenue_trend'};
  // Stores and regions are ranked by revenue alone.
  if (ranks && (says('growth') || (says('top') && says('bottom')))) return 'several';
  if (says('regions'))
    return says('eachStore') || (byStore && ranks) || ofOneStore ? 'several' : stores('regions');
  if (says('eachStore') && says('growth')) return 'several';
  if (says('eachStore') || (byStore && !says('growth', 'overview')))
    return stores(says('bottom') ? 'bottom' : 'top');
  if (says('parts')) return {tool: 'get_sales_data'};
  if (says('growth')) return {tool: 'get_revenue_trend'};
  if (says('overview')) return {tool: 'get_overview'};
  if (ranks) return stores(says('bottom') ? 'bottom' : 'top');
  return undefined;
}

/** A store's details hold its overview, rank and baseline; a wider place has no such details. */
function forPlace({tool, query}: DataCall): DataCall {
  const {focus, limit, ...filters} = query;
  const isAboutStores = tool === 'get_overview' || tool === 'get_store_sales';
  if (query.store && isAboutStores) return {tool: 'get_store_detail', query: filters};
  return {tool: !query.store && tool === 'get_store_detail' ? 'get_overview' : tool, query};
}

/** "The SoHo store in New York" is one place. */
function placesIn(
  meanings: readonly Meaning[],
  {stores}: Coverage,
): NonNullable<Meaning['place']>[] {
  return narrowest(
    meanings.flatMap(meaning => meaning.place ?? []),
    ({region, city, store}) =>
      stores
        .filter(
          candidate =>
            candidate.region === region ||
            (city && candidate.city === city) ||
            candidate.name === store,
        )
        .map(({name}) => name),
  );
}

/** "Phones in Electronics" is one product. */
function productsIn(
  meanings: readonly Meaning[],
  {categories}: Coverage,
): NonNullable<Meaning['product']>[] {
  return narrowest(
    meanings.flatMap(meaning => meaning.product ?? []),
    ({category, subcategory}) =>
      category
        ? [category, ...categories.find(({name}) => name === category)!.subcategories]
        : [subcategory!],
  );
}

/** Drops each item that holds all the members of a narrower one. */
function narrowest<Item>(items: readonly Item[], membersOf: (item: Item) => string[]): Item[] {
  const sets = items
    .map(item => ({item, members: new Set(membersOf(item))}))
    .sort((a, b) => a.members.size - b.members.size);
  return sets
    .filter(
      ({members}, index) =>
        !sets
          .slice(0, index)
          .some(narrower => [...narrower.members].every(member => members.has(member))),
    )
    .map(({item}) => item);
}
