import {familyOf} from '../query/edit';
import {mostRanked, type Query} from '../query/query';
import {dimensionOf} from './asked-names';
import {cutsRanking, type Ranking} from './asked-ranking';
import {is} from './cues';
import {changing, ranking, type Question} from './question';

/** How a query splits and ranks its figures. Here `by` holds `time` too, for a grain. */
export type Breakdowns = Ranking & Pick<Query, 'within'> & {by: string[]};

/** How many are ranked when the question says "top products", with no number. */
const few = {inAll: 10, perGroup: 3};
const byMonth = {kind: 'split', key: 'time', grain: 'month'} as const;

/** Leaves only the words that ask for a breakdown, and settles "how many", "what" and "where". */
export function settleBreakdowns(asked: Question): Question {
  const {setting, all, says, keys, had, ask, reads} = asked;
  const ranks = says(...ranking, ...changing);
  const isTotal = (says('total') || reads('howMuch')) && !ranks;
  const isScope = says('overview', 'trend', 'outliers', 'followUp') || reads('acrossAll');
  const [howMany] = keys('measure').every(key => key === 'revenue') ? all('howMany') : [];
  const listed = howMany && asked.with(howMany, {kind: 'all'});
  let question = howMany ? asked.with(howMany, {kind: 'measure', key: 'units'}) : asked;
  for (const token of all('split').filter(token => !is(token, 'each'))) {
    const isCounted = howMany && is(token, 'counted');
    if (says('name') && says('share') && is(token, 'shared')) ask('notThat', all('share')[0].text);
    const areUnits = token.key === 'product' && says('selling') && !reads('kinds');
    // A ranking by change says how many rose or fell.
    if (isCounted && says('growth', 'decline') && !token.grain) return asked.with(howMany);
    if (isCounted && !areUnits) ask('noCount', '', [[token.text, listed]]);
    // After sales in the West, "all regions" widens the view.
    const {filters, by} = setting.earlier ?? {};
    const widens =
      !ranks && !by?.includes(token.key!) && filters?.some(f => f.dimension === token.key);
    const isWhole = is(token, 'everyOne') && (isTotal || isScope || widens || !!all('split')[1]);
    if (token.grain || !(isWhole || isTotal || isCounted)) continue;
    question = question.with(token, isWhole ? {...token, kind: 'everything'} : undefined);
  }
  // "The best-selling laptop" is one of the products among the laptops.
  const group = all('name').find(n => is(n, 'best') && /category/.test(dimensionOf(n)));
  if (group && !says('split', 'goods') && had('product'))
    return question.plus({kind: 'split', key: 'product'}, group.text);
  const [word] = all('goods', 'where', 'when');
  if (!word || !question.all('split').every(token => is(token, 'each'))) return question;
  if (word.kind === 'when' && !ranks) ask('notThat', word.text);
  if (word.kind === 'when') return question.with(word, byMonth);
  // どこ and 売れてるのは pick among the rows shown, or among those that the question names.
  const hasSides = new Set(all('name').map(dimensionOf)).size < all('name').length;
  const hasRows = setting.earlier?.by ?? (word.text === 'どこ' ? says('split') : hasSides);
  const isAnswered = /^(どこ|の|もの|人気)$/.test(word.text) && hasRows;
  if (isAnswered || (word.kind === 'where' && says('parts', 'outliers', 'rank'))) return question;
  const finest = familyOf(word.kind === 'goods' ? 'product' : 'store').toReversed();
  return question.with(word, {kind: 'split', key: had(...finest) ?? finest[0]});
}

/** The breakdowns that a question names, with its ranking placed on the right one. */
export function askedBreakdowns(question: Question, {order, limit}: Ranking): Breakdowns {
  const {all, says, keys} = question;
  const by = [...new Set([...keys('split'), ...(says('trend') ? ['time'] : [])])];
  const splits = keys('split').map(key => all('split').find(token => token.key === key)!);
  const [target, otherTarget] = splits.filter(token => !is(token, 'each'));
  const isCut = cutsRanking(question);
  if (otherTarget && isCut) question.ask('tooMuch');
  // "Revenue per customer by segment" asks for an average.
  const [first, second] = splits.filter(({grain}) => !grain);
  if (second && !isCut && is(first, 'per')) question.ask('notThat', `per ${first.text}`);
  if (by.join() === 'time' && !says(...ranking) && !is(target, 'picked')) return {by};

  const sides = all('name').filter(({names}) => names![0].dimension === target?.key);
  const isOne = isCut && is(target, 'single') && !sides[1] && !says('rank');
  const isAll = says('all') && by.some(key => key !== 'time');
  const cut = limit ?? (isOne ? 1 : isAll ? mostRanked : undefined);
  const group = splits.find(token => is(token, 'each'));
  const longest = cut ?? (isCut && target && !says('rank') && !sides[1] ? few.inAll : undefined);
  if (!target || !group || !isCut) return {by, order, limit: longest};
  // "Top 3 stores by region" ranks anew in each; "sales by month for the top 3 stores" does not.
  const follows = group.before > target.before && /^\w/.test(group.text) && !says('parts', 'trend');
  const isPerStep = cut === 1 && !/\b(of|for) the \w+ $/.test(target.before);
  const isWithin = target.grain ?? (is(group, 'group') || (follows && (!group.grain || isPerStep)));
  if (!isWithin) return {by: [target.key!, group.key!], order, limit: longest};
  return {by: [group.key!, target.key!], order, limit: cut ?? few.perGroup, within: group.key};
}

/** The breakdowns after a follow-up. Time and dimensions each replace their own kind. */
export function followedBreakdowns(question: Question, asked: Breakdowns): Breakdowns {
  const {setting, all, says, reads} = question;
  const earlier = setting.earlier!;
  const old = [...(earlier.by ?? []), ...(earlier.grain ? ['time'] : [])];
  const [key, otherKey] = asked.by;
  const limit = (asked.limit === few.inAll && !says('count') && earlier.limit) || asked.limit;
  const ranked = {order: asked.order ?? earlier.order, limit: limit ?? earlier.limit};
  if (!key && says('total', 'overview') && !asked.order && !says('measure', 'share')) return asked;
  const isAll = says('rank') ? ranked.limit === 1 : says('all') && !says('name', 'everything');
  if (!key) return {by: old, within: earlier.within, ...ranked, ...(isAll && {limit: mostRanked})};
  if (otherKey || earlier.within || earlier.preset || reads('instead')) return asked;
  if (asked.order || !all('split').every(token => is(token, 'each'))) {
    // "What about products?" keeps the ranking, and "the worst products" starts a new one.
    const isSame = earlier.limit !== 1 && (asked.order ? key === old[0] : key !== 'time');
    // After those that lose money, "in which states?" still asks for losses.
    const isOfRows = all('name')[0]?.also && !reads('inWhich');
    return isSame && !isOfRows ? {...asked, ...ranked} : asked;
  }
  const isPicked = earlier.limit === 1 || earlier.filters?.some(f => f.dimension === old[0]);
  const adds = says('parts', 'add') || (isPicked && !familyOf(key).includes(old[0]));
  const stays = (k: string): unknown => (k === 'time' ? !earlier.order : key === 'time' || adds);
  const [kept, more] = old.filter(one => one !== key && stays(one));
  const isWithin = old[0] !== key && !old[1] && earlier.limit && is(all('split')[0], 'group');
  if (isWithin) return {by: [key, old[0]], ...ranked, within: key};
  return kept && !more ? {by: [kept, key], ...ranked} : asked;
}
