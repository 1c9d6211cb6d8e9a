import {lengthOf, type DayRange} from '../data/days';
import {defaultPeriod, parsePeriod} from '../query/period';
import {mostRanked, querySchema, type Filter, type Grain, type Query} from '../query/query';
import {escapeMarkdown} from '../wording/formats';
import {askedBreakdowns, followedBreakdowns, settleBreakdowns} from './asked-breakdowns';
import {askedMeasures, settleCounts} from './asked-measures';
import {askedFilters, settleNames} from './asked-names';
import {isOneStep, PeriodReader} from './asked-periods';
import {askedRanking} from './asked-ranking';
import {isComplete, leaning, settlePointers} from './follow-up';
import {familyOf, Question, QuestionBack} from './question';

/** The data lacks a measure or a dimension that was asked for. */
export class MissingField extends QuestionBack {}

/** The query that a question asks for. It throws a `QuestionBack` where it would have to guess. */
export function interpret(asked: Question): Query {
  const question = settleBreakdowns(settleCounts(settleNames(settlePointers(asked))));
  const {replies, setting} = question;
  if (question.says('fiscal')) throw new QuestionBack(replies.fiscal);
  for (const {measure, dimension, text} of question.tokens) {
    const key = measure ?? dimension;
    if (!key || question.had(key)) continue;
    const isNoun = asked.tokens.some(token => token.text === text && !token.concept);
    throw new MissingField(
      replies.missing(isNoun ? escapeMarkdown(text) : question.fieldName(key)),
    );
  }
  const leans = question.says('followUp', 'reverse') || leaning.test(question.text);
  if (leans && !setting.earlier && !isComplete(question)) {
    const alone = new Question('', question.tokens, {...setting, earlier: {}});
    throw new QuestionBack(replies.nothingEarlier, [{label: replies.standAlone, question: alone}]);
  }
  const follows =
    leans ||
    (question.says('add') && /^(also|add)|追加|も[?。]?$/.test(question.text)) ||
    !isComplete(question);
  return tidy(queryOf(question, follows ? setting.earlier : undefined), question);
}

function queryOf(question: Question, followed: Query | undefined): Query {
  const earlier = followed ?? {};
  const times = new PeriodReader(question, followed).read();
  // After "Q2 vs Q3", "in the West" keeps the comparison, but "and Q4?" leaves it.
  const keepsCompare = !times.period || /^previous|none/.test(earlier.compare ?? '');
  const period = times.period ?? earlier.period;
  const compare = times.compare ?? (keepsCompare ? earlier.compare : undefined);
  const measures = askedMeasures(question, followed ? (earlier.measures ?? ['revenue']) : []);
  const namesSplit = question.tokens.some(({dimension, grain}) => dimension ?? grain);
  const sameSplit = question.tokens.every(
    ({dimension, grain}) => !grain && (!dimension || earlier.by?.includes(dimension)),
  );
  const ranking = askedRanking(question, !!times.compare, sameSplit ? earlier.order : undefined);
  const asked = askedBreakdowns(
    question,
    ranking,
    earlier.grain ??
      grainFor(daysOf(period, question) ?? defaultPeriod(question.setting.dataset.days)),
  );
  const breakdowns = followed ? followedBreakdowns(question, asked, earlier) : asked;

  // After one store, "and the top stores?" is no longer about that store.
  const isLeft = ({dimension, exclude, values}: Filter): boolean =>
    !exclude &&
    !!asked.by?.some(key => {
      const family = familyOf(key);
      return key === dimension
        ? (values.length === 1 && key !== 'category') ||
            (/\bby|別/.test(question.text) && values.length === 1)
        : family.indexOf(dimension) > family.indexOf(key);
    });
  const filters = askedFilters(question, earlier.filters?.filter(filter => !isLeft(filter)) ?? []);
  const chart =
    question.tokens.findLast(token => token.chart)?.chart ??
    (namesSplit || question.says('trend') ? undefined : earlier.chart);
  const query = {measures: [...measures], ...breakdowns, filters, period, compare, chart};
  return withPreset(withImplied(query, question, !!times.compare), question, followed);
}

/** Adds the breakdown that a question needs but does not name: for "West vs South", the region. */
function withImplied(query: Query, question: Question, comparesPeriods: boolean): Query {
  let {by = [], filters = [], order, limit, within} = query;
  const {grain, measures = [], period, chart} = query;
  const named = question.tokens.flatMap(({names}) => names ?? []);
  const compares = question.says('against', 'compare', 'more', 'less');
  const isTimeRanked = !!grain && !by.length && !!order;
  const isNamed = (filter: Filter): boolean =>
    !filter.exclude && named.some(({dimension}) => dimension === filter.dimension);
  const sides = filters.filter(
    filter =>
      isNamed(filter) &&
      filter.values.length > 1 &&
      named.every(
        name => name.values.length < filter.values.length || name.dimension !== filter.dimension,
      ),
  );
  for (const {dimension} of sides) {
    if (
      by.includes(dimension) ||
      (!compares && (by.length || isTimeRanked || question.says('total', 'outliers')))
    )
      continue;
    if (limit && (by.length || isTimeRanked)) within = dimension;
    by = [dimension, ...by];
  }

  // "How does the West compare?" and "Where does Chicago rank?" ask for all of its kind.
  const single = filters.findLast(
    filter =>
      filter.values.length === 1 &&
      !filter.exclude &&
      (isNamed(filter) || !named.length) &&
      (!by.length || by.includes(filter.dimension)),
  );
  const hasOtherSide =
    comparesPeriods || sides.length > 0 || measures.length > 1 || !!period?.includes(',');
  const placesOne =
    question.says('rest') ||
    (compares && !hasOtherSide && (by.length > 0 || !question.says('against'))) ||
    (/\brank(s|ed)?\b(?! \w+ by)|何位|順位/.test(question.text) && named.length > 0);
  if (single && placesOne) {
    [by, limit] = [[single.dimension], grain ? undefined : mostRanked];
    filters = filters.filter(filter => filter !== single);
  } else if (
    question.says('rest') ||
    (!hasOtherSide && (question.says('against') || (compares && !by.length && !grain)))
  ) {
    throw new QuestionBack(question.replies.withWhat);
  }

  // A share is one of the whole. For "the online share of the West", the West is that whole.
  const share = question.find('share');
  if (
    share &&
    named.length &&
    !question.says('growth', 'decline', 'change') &&
    !by.includes(named.at(-1)!.dimension)
  ) {
    const parts = question.tokens.filter(
      ({names, before, after}) =>
        names &&
        !(/\b(in|at|for|within)( the)? $/.test(before) && named.length > 1) &&
        !/^(で|に|の(売上)?(に|の?うち|の?中))/.test(after),
    );
    const part = (
      parts.findLast(token => /^(は|'s)/.test(token.after)) ??
      parts.findLast(token => token.before.length < share.before.length) ??
      parts.at(-1)
    )?.names![0];
    if (
      part &&
      (by.length || grain) &&
      /\S (share|percent\w*|%)|割合|比率|シェア/.test(question.text) &&
      !/(what|the|of) (share|percent|%)|別の?(割合|比率|シェア)/.test(question.text)
    )
      throw new QuestionBack(question.replies.notThat(share.text));
    if (part && filters.length > 1 && !by.length) {
      by = [part.dimension];
      filters = filters.filter(({dimension}) => dimension !== part.dimension);
    }
  }

  // One value needs no breakdown; a category's is by what lies within it.
  const isFixed = (key: string): boolean =>
    filters.some(
      ({dimension, values, exclude}) =>
        !exclude &&
        values.length === 1 &&
        (dimension === key ||
          (isNamed({dimension, values}) &&
            !question.tokens.some(token => token.dimension === key) &&
            familyOf(key).indexOf(dimension) > familyOf(key).indexOf(key))),
    );
  const finer = (): string | undefined =>
    question.had(
      ...familyOf('category').filter(
        key => !isFixed(key) && !familyOf(key).slice(familyOf(key).indexOf(key)).some(isFixed),
      ),
    );
  const saysCategory = question.tokens.some(({dimension}) => dimension === 'category');
  const open = by.flatMap(key =>
    !isFixed(key) ? key : key === 'category' && saysCategory ? (finer() ?? []) : [],
  );
  if (open.length < by.length) {
    if (within && within !== 'time' && !open.includes(within)) within = undefined;
    else if (!open.length || (!within && isFixed(by[0]))) order = limit = within = undefined;
    else if (within) order = limit = within = undefined;
  }
  by = [...new Set(open)];

  const wantsParts =
    question.says('parts') ||
    (!!share &&
      !filters.length &&
      !comparesPeriods &&
      !question.says('growth', 'decline', 'change')) ||
    chart === 'pie' ||
    chart === 'doughnut';
  if (!by.length && !grain && !question.says('outliers') && !period?.includes(',')) {
    const ranks = question.says('top', 'bottom', 'rank') || !!limit;
    const isBare =
      ranks &&
      !comparesPeriods &&
      !question.tokens.some(token => token.concept && token.measure) &&
      !question.tokens.some(({dimension}) => dimension) &&
      !(named.length && question.says('followUp') && !question.says('top', 'bottom'));
    const implied =
      chart === 'map'
        ? Object.keys(question.setting.dataset.places ?? {})
            .sort()
            .at(-1)
        : wantsParts
          ? finer()
          : undefined;
    if (implied) by = [implied];
    else if (isBare || wantsParts || chart === 'map') {
      const options = question.setting.dataset.dimensions
        .filter(({key}) => !isFixed(key))
        .slice(0, 8);
      throw new QuestionBack(
        question.replies.byWhat,
        options.map(({key}) => ({
          label: question.fieldName(key),
          query: tidy({...query, by: [key]}, question),
        })),
      );
    } else order = limit = undefined;
  }
  return {...query, by, filters, order, limit, within};
}

function withPreset(query: Query, question: Question, followed: Query | undefined): Query {
  const {by = [], grain, filters = [], measures = [], chart, compare, period} = query;
  const namesShape =
    question.tokens.some(({dimension, grain}) => dimension ?? grain) ||
    question.says('trend', 'parts', 'top', 'bottom', 'overview', 'doing', 'total');
  const isOneStore = filters.some(
    ({dimension, values, exclude}) => dimension === 'store' && values.length === 1 && !exclude,
  );
  if (
    question.says('outliers') ||
    (followed?.preset === 'outliers' && !namesShape && !isOneStore)
  ) {
    if (grain || by.length > 1 || (chart && chart !== 'map' && chart !== 'table')) {
      throw new QuestionBack(question.replies.tooMuch);
    }
    return isOneStore
      ? {...query, preset: 'overview'}
      : {...query, by: by[0] === 'store' ? [] : by, preset: 'outliers'};
  }
  const isPlain =
    !by.length &&
    !grain &&
    !chart &&
    !period?.includes(',') &&
    measures.every(key => key === 'revenue');
  if (question.says('overview') && !by.length && !grain) return {...query, preset: 'overview'};
  const isGeneral =
    !question.tokens.some(({measure}) => measure) &&
    !question.says('total', 'share', 'selling') &&
    !/how much/.test(question.text);
  const asksHow = followed
    ? !!followed.preset || question.says('doing')
    : (question.says('doing') || !question.says('growth', 'decline', 'change')) && !compare;
  return isPlain && isGeneral && asksHow ? {...query, preset: 'overview'} : query;
}

/** Drops what is empty or says nothing, and refuses what no view can hold. */
function tidy(query: Query, question: Question): Query {
  const {by = [], measures, period} = query;
  const days = daysOf(period, question);
  // "Monthly sales for December" is December's total.
  const isIdle = query.grain && days && isOneStep(days, query.grain);
  if (isIdle && query.order && !by.length) throw new QuestionBack(question.replies.unclearPeriod);
  const isChart =
    query.chart === 'line' ||
    query.chart === 'area' ||
    (!!query.chart && !by.length && query.chart === 'bar');
  const needsTime = isChart && !by.length && !query.grain && !period?.includes(',');
  const grain = isIdle
    ? undefined
    : needsTime
      ? grainFor(days ?? defaultPeriod(question.setting.dataset.days))
      : query.grain;
  const within = isIdle && query.within === 'time' ? undefined : query.within;
  const entries = Object.entries({
    ...query,
    grain,
    within,
    measures: measures?.join() === 'revenue' ? [] : measures,
  });
  const tidied = querySchema.safeParse(
    Object.fromEntries(
      entries.filter(([, value]) => (Array.isArray(value) ? value.length : value)),
    ),
  );
  const timeSplits = (grain ? 1 : 0) + (period?.includes(',') ? 1 : 0);
  if (!tidied.success || timeSplits > 1 || by.length + timeSplits > 2) {
    throw new QuestionBack(question.replies.tooMuch);
  }
  return tidied.data;
}

function daysOf(period: string | undefined, {setting}: Question): DayRange | undefined {
  return period === 'all' ? setting.dataset.days : parsePeriod(period ?? '', setting.today);
}

function grainFor(period: DayRange): Grain {
  return lengthOf(period) <= 45 ? 'day' : lengthOf(period) <= 100 ? 'week' : 'month';
}
