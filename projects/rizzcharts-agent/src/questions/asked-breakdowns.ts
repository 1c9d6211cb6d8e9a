import {mostRanked, type Grain, type Query} from '../query/query';
import type {Ranking} from './asked-ranking';
import {families, familyOf, isEach, isPlural, QuestionBack, type Question} from './question';
import type {Token} from './scanner';

/** How a query splits and ranks its figures. */
export type Breakdowns = Pick<Query, 'by' | 'grain' | 'order' | 'limit' | 'within'>;

/** How many are ranked in each group, when the question says "top products" with no number. */
const fewPerGroup = 3;

/** Leaves only the words for dimensions that ask for a breakdown, and adds the implied ones. */
export function settleBreakdowns(asked: Question): Question {
  const ranks = asked.says(
    'top',
    'bottom',
    'rank',
    'growth',
    'decline',
    'lagging',
    'thriving',
    'bestSellers',
  );
  const isTotal = (asked.says('total') || /how much|いくら/.test(asked.text)) && !ranks;
  const splits = asked.tokens.filter(({dimension, grain}) => dimension ?? grain);
  const isIdle = (token: Token): boolean => {
    if (!token.dimension || isEach(token)) return false;
    // "Customer city" is a city.
    if (asked.beside(token, 1)?.dimension && /^(customer|product|store)$/.test(token.text))
      return true;
    if (asked.beside(token, -1, /^ ?(the |our |の)?$/)?.concept !== 'all') return isTotal;
    const wasFiltered = asked.says('followUp') && asked.setting.earlier?.filters?.length;
    return (
      isTotal ||
      splits.length > 1 ||
      !!wasFiltered ||
      asked.says('overview', 'trend', 'outliers') ||
      (/across all|in all/.test(asked.text) && !asked.says('compare', 'rank'))
    );
  };
  let question = asked.without(...splits.filter(isIdle));
  const hasRanked = question.tokens.some(
    token => (token.dimension ?? token.grain) && !isEach(token),
  );
  const [goods, where, when] = [
    question.find('goods', 'bestSellers'),
    question.find('where'),
    question.find('when'),
  ];
  if (hasRanked) return question;
  if (goods) {
    const dimension = question.had('product', 'subcategory', 'category') ?? 'product';
    question = question.with(goods, {
      dimension,
      concept: goods.concept === 'goods' ? undefined : 'top',
    });
  } else if (where && !question.says('parts', 'outliers') && !/\brank|何位/.test(question.text)) {
    const isAnswered =
      (question.says('followUp') && question.setting.earlier?.by) ||
      question.tokens.some(token => token.dimension);
    const dimension = question.had(...families.places.toReversed()) ?? 'store';
    if (!isAnswered || /^where/.test(question.text)) question = question.with(where, {dimension});
  } else if (when) {
    if (!ranks) throw new QuestionBack(question.replies.notThat(when.text));
    if (!question.tokens.some(({grain}) => grain)) question = question.with(when, {grain: 'month'});
  }
  return question;
}

/** The breakdowns that a question names, with its ranking placed on the right one. */
export function askedBreakdowns(
  question: Question,
  {order, limit}: Ranking,
  trendGrain: Grain,
): Breakdowns {
  const keyOf = (token: Token): string => token.dimension ?? 'time';
  const all = question.tokens.filter(({dimension, grain}) => dimension ?? grain);
  const splits = all.filter(
    (token, index) => all.findIndex(other => keyOf(other) === keyOf(token)) === index,
  );
  const grains = new Set(all.flatMap(({grain}) => grain ?? []));
  const ranked = splits.filter(token => !isEach(token));
  const superlative = question.find('top', 'bottom');
  if (grains.size > 1 || splits.length > 2 || (ranked.length > 1 && (superlative ?? limit))) {
    throw new QuestionBack(question.replies.tooMuch);
  }
  const by = splits.flatMap(({dimension}) => dimension ?? []);
  const grain = [...grains][0] ?? (question.says('trend') ? trendGrain : undefined);
  const [target] = ranked;
  const picks =
    !!superlative ||
    !!limit ||
    question.says('rank') ||
    (!!target && /(which|what|どの) ?$/.test(target.before));
  if (!by.length && grain && !picks) return {grain};

  const isOne =
    !!target &&
    !!superlative &&
    !question.says('rank') &&
    (/^[ -~]+$/.test(target.text)
      ? !isPlural(target) && !/sellers|^what$|ascending/.test(question.text) && !target.concept
      : /一番|1番|いちばん|最[も高低大多少下]|もっとも|[1一]位|首位|ピーク|(トップ|ワースト)[のは]/.test(
          question.text,
        ));
  const isNamed = question.tokens.some(
    ({names}) =>
      names?.[0].dimension === target?.dimension &&
      names &&
      !question.says('except', 'exceptThose'),
  );
  const cut =
    limit ?? (isOne && !isNamed ? 1 : question.says('all') && by.length ? mostRanked : undefined);
  const group = splits.find(isEach);
  if (!target || !group || !(superlative ?? limit)) return {by, grain, order, limit: cut};

  // "Top 3 stores in each region" ranks anew in each; "sales by month for the top 3 stores" does not.
  const comesFirst = group.before.length < target.before.length;
  const isWithin =
    !!target.grain ||
    /\b(each|every) $/.test(group.before) ||
    (/^[ -~]+$/.test(group.text)
      ? !comesFirst &&
        !question.says('parts', 'trend') &&
        (!group.grain || cut === 1 || /per $/.test(group.before))
      : comesFirst && !question.says('trend'));
  const dimensions = (isWithin ? [group, target] : [target, group]).flatMap(
    ({dimension}) => dimension ?? [],
  );
  if (!isWithin) return {by: dimensions, grain, order, limit: cut};
  return {by: dimensions, grain, order, limit: cut ?? fewPerGroup, within: keyOf(group)};
}

/** The breakdowns after a follow-up. Time and dimensions each replace their own kind. */
export function followedBreakdowns(
  question: Question,
  asked: Breakdowns,
  earlier: Query,
): Breakdowns {
  const {by: oldBy = [], grain: oldGrain} = earlier;
  const {by = [], grain} = asked;
  const ranking = {order: asked.order ?? earlier.order, limit: asked.limit ?? earlier.limit};
  if (!by.length && !grain) {
    if (
      question.says('total', 'overview') &&
      !asked.order &&
      !question.tokens.some(({measure}) => measure && measure !== 'revenue')
    )
      return {};
    const isLonger =
      question.says('all') &&
      !question.tokens.some(({names}) => names) &&
      /^\W*(\w+ ){0,3}(all|everything)( of them)?\W*$|list|[全す][てべ部]/.test(question.text);
    const limit = isLonger
      ? mostRanked
      : question.says('rank') && ranking.limit === 1
        ? undefined
        : ranking.limit;
    return {by: oldBy, grain: oldGrain, within: earlier.within, order: ranking.order, limit};
  }
  const splits = question.tokens.filter(token => token.dimension ?? token.grain);
  if (asked.within || by.length + (grain ? 1 : 0) > 1) return asked;
  const replaces = /instead|rather|代わり|なく/.test(question.text);
  if (!splits.every(isEach) || asked.order) {
    // "What about products?" keeps the ranking, and "the worst products" starts a new one.
    const isSame =
      !asked.order || (by.length > 0 && by.join() === oldBy.join() && earlier.limit !== 1);
    return isSame && !earlier.within && !grain ? {...asked, ...ranking} : asked;
  }
  if (earlier.within || earlier.preset || replaces) return asked;
  if (grain) return oldBy.length === 1 ? {by: oldBy, grain, ...ranking} : asked;
  const [old] = oldBy;
  const isPicked =
    earlier.filters?.some(
      ({dimension, values, exclude}) => dimension === old && values.length > 1 && !exclude,
    ) || question.tokens.some(({names}) => names && names[0].values.length > 1);
  if (
    old &&
    earlier.limit &&
    /each|every|各/.test(question.text) &&
    old !== by[0] &&
    !question.says('parts')
  ) {
    return {by: [by[0], old], ...ranking, within: by[0]};
  }
  const adds =
    question.says('parts', 'add') ||
    isPicked ||
    (earlier.limit === 1 && !familyOf(old).includes(by[0]));
  if (oldBy.length === 1 && !oldGrain && old !== by[0] && adds)
    return {by: [old, by[0]], ...ranking};
  return {by, grain: earlier.order && !old ? undefined : oldGrain};
}
