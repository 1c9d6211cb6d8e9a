import {familyOf} from '../query/edit';
import {mostRanked, unranked, type Filter, type Query} from '../query/query';
import type {Breakdowns} from './asked-breakdowns';
import {dimensionOf} from './asked-names';
import {is} from './cues';
import {changing, comparing, ranking, type Option, type Question} from './question';
import type {Token} from './scanner';

/** A query as it is being read. `hasBase` says that the question itself compares periods. */
export type Draft = Query & Breakdowns & {filters: Filter[]; measures: string[]; hasBase: boolean};

/** The dimensions that filters narrow to one value, or to several. */
function dimensionsOf(filters: readonly Filter[], toOne: boolean): string[] {
  return filters.flatMap(f => (!f.exclude && (f.values.length === 1) === toOne ? f.dimension : []));
}

/** Beside a change or a comparison, "percent" is the size of that. */
function asksShare({hasBase}: Draft, {all, says}: Question): boolean {
  const isRate = hasBase || says(...changing);
  return all('share').some(word => !isRate || !is(word, 'percent'));
}

/** "West vs South" is by region, and "How does the West compare?" is by all regions. */
export function withSides(query: Draft, {all, says, ask, reads}: Question): Draft {
  const {by, order, limit, filters, measures, hasBase} = query;
  const named = all('name').map(dimensionOf);
  // "Weekends" is two values, but one side.
  const lone = all('name').flatMap(name => (name.names![0].values[1] ? [] : dimensionOf(name)));
  const sides = dimensionsOf(filters, false).filter(key => lone.includes(key));
  const added = sides.filter(key => !by.includes(key));
  const isSplit = by.some(key => key !== 'time' || order);
  if (added[0] && (says(...comparing) || !(isSplit || says('total', 'outliers')))) {
    return {...query, by: [...added, ...by], within: limit && isSplit ? added[0] : query.within};
  }
  const lacksSide = says(...comparing) && !hasBase && !sides[0] && !measures[1];
  const subject = by[0] ?? (says('rank') ? named[0] : named.at(-1));
  const one = dimensionsOf(filters, true).findLast(key => key === (subject ?? key));
  // "The difference" is of two, where the view shows one.
  if (lacksSide && !by[0] && reads('pair') && !reads('rest')) ask('withWhat');
  // "Is the West our biggest region?" asks for its place too.
  const asksPlace = named[0] && (reads('place') || (order && by[0] && reads('whether')));
  if (one && (asksPlace || (lacksSide && (by[0] || !says('against'))))) {
    const rest = filters.filter(({dimension}) => dimension !== one);
    return {...query, by: [one], filters: rest, limit: order && mostRanked};
  }
  // After a top three, "the rest" is not those three again.
  const isRest = (limit && !says('split')) || (filters[0] && reads('rest'));
  return lacksSide && (says('against') || !by[0] || isRest) ? ask('withWhat') : query;
}

/** The name whose share is asked for, where the wording tells. The other names make the whole. */
function toldPart({all, keys}: Question): Token | undefined {
  return (
    all('name').find(name => keys('share').includes(dimensionOf(name))) ??
    all('name').find(name => is(name, 'afterVerb')) ??
    all('name').find(name => is(name, 'part') && !is(name, 'whole'))
  );
}

/** "The online share" is that of the other filters' sales, in all or in each group. */
export function withShare(query: Draft, question: Question): Draft {
  const {setting, all, says, ask, label, reads} = question;
  const told = toldPart(question);
  const part = told ?? all('name').findLast(name => !is(name, 'whole'));
  const isAsked = asksShare(query, question);
  // "The share of online sales in the West" may be of the West's sales, or of those online.
  const names = all('name').map(name => name.names![0]);
  const areUnlike = names.some(({dimension}) => dimension !== names[0].dimension);
  if (isAsked && areUnlike && !told && (!part || is(part, 'afterOf'))) {
    const meaning = (key: string): Question => question.plus({kind: 'share', key});
    const options = names.map((name): Option => [label(name), meaning(name.dimension)]);
    ask('whoseShare', '', options);
  }
  // After a total for the West, "what share is that?" is the West's.
  const own =
    query.by.find(key => key !== 'time') ?? (!query.filters[1] && query.filters[0]?.dimension);
  const isAmount = says('total') || reads('howMuch') || all('measure').some(m => !is(m, 'object'));
  const named = isAsked && (part ? dimensionOf(part) : own);
  const share = named || ((isAsked || !isAmount) && setting.earlier?.share);
  const filters = query.filters.filter(({dimension}) => dimension !== share);
  if (!share || filters.length === query.filters.length) return query;
  // "The shares of cash and card" show among those of all ways to pay.
  if (query.by.includes(share)) return named ? {...query, filters} : query;
  const isEach = !query.by[0] || query.by[0] === 'time' || told;
  if (!isAsked || isEach) return {...query, share};
  // "The share of online sales by region" is each region's part of them.
  return query.order ? ask('notThat', all('share')[0].text) : query;
}

/** One value needs no breakdown, while a ranking, a map or a pie needs one. */
export function withBreakdown(query: Draft, question: Question): Draft {
  const {text, tokens, setting, all, says, keys, had, reads} = question;
  const {filters, chart, hasBase} = query;
  const fixed = dimensionsOf(filters, true);
  const isOpen = (key: string): boolean =>
    !fixed.some(one => familyOf(key).indexOf(one) >= familyOf(key).indexOf(key));
  const by = query.by.filter(k => (keys('split').includes(k) ? !fixed.includes(k) : isOpen(k)));
  const lost = query.by.find(key => !by.includes(key));
  const left = {...query, by, ...(lost && lost !== query.within && unranked)};
  // "Break that down" asks for more than the view has.
  const wantsMore = says('parts') && all('parts', 'followUp').length === tokens.length;
  if ((by[0] && !wantsMore) || query.period?.includes(',') || says('outliers')) return left;

  const isPie = chart === 'pie' || chart === 'doughnut';
  const wantsParts = says('parts') || isPie || keys('split')[0] === 'category';
  const mapped = had('store', ...Object.keys(setting.dataset.places ?? {}));
  const goods = familyOf('product');
  const implied = chart === 'map' ? mapped : wantsParts && had(...goods.filter(isOpen));
  if (implied && !by[0]) return {...left, by: [implied]};
  // "Is apparel popular?" needs no ranking, and "Who is unprofitable?" does.
  const ends = all('top', 'bottom', 'rank', 'count').filter(({also}) => !also || reads('who'));
  const ranks = !hasBase && ((!lost && !!ends[0]) || /^who\b|誰/.test(text));
  const lacksPart = asksShare(query, question) && !filters[0];
  if (!wantsParts && !ranks && !lacksPart && chart !== 'map') return {...left, ...unranked};
  const open = setting.dataset.dimensions
    .filter(({key, values}) => values[1] && isOpen(key) && !by.includes(key))
    .sort((a, b) => Number(!!a.values[mostRanked]) - Number(!!b.values[mostRanked]));
  const word = by[0] ? 'by' : 'ones';
  const split = (key: string): Question => question.plus({kind: 'split', key}, word);
  const options = open.map(({key}): Option => [question.label({dimension: key}), split(key)]);
  return question.ask('byWhat', '', options.slice(0, 9));
}

/** Makes a general question an overview, and one about what is unusual a map of outliers. */
export function withPreset(query: Draft, {setting: {earlier}, says, ask, reads}: Question): Draft {
  const {by, filters, measures, chart, compare, period} = query;
  const preset = 'overview';
  const isNewView = says('split', 'trend', 'parts', 'overview', 'doing', 'total', ...ranking);
  if (says('outliers') || (earlier?.preset === 'outliers' && !isNewView)) {
    if (by[1] || by[0] === 'time') ask('tooMuch');
    const isStore = dimensionsOf(filters, true).includes('store');
    return {...query, by: by.filter(key => key !== 'store'), preset: isStore ? preset : 'outliers'};
  }
  if (by[0] || chart || period?.includes(',')) return query;
  const isFigure = says('measure', 'total', 'share', 'selling') || reads('howMuch');
  const asksHow = earlier ? earlier.preset || says('doing') : !compare && !says(...changing);
  if (says('overview') || (asksHow && !isFigure && !measures[0])) return {...query, preset};
  // Named, the comparison tells a follow-up that the question was about growth.
  return says(...changing) ? {...query, compare: compare ?? 'previous_year'} : query;
}
