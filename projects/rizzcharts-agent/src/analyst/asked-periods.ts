import {addDays, addMonths, isDay, lengthOf, overlap, split, type DayRange} from '../data/days';
import {defaultPeriod, keyOf, parsePeriod, stepAround, thanksgiving, unitOf} from '../query/period';
import type {Grain, Query} from '../query/query';
import {Formats} from '../wording/formats';
import {wordings} from '../wording/wording';
import {is} from './cues';
import {isPart, mentionsIn, type Mention} from './mentions';
import {between, changing, comparing, type Option, type Question} from './question';
import {sentence} from './replies';
import {months} from './time-phrases';

type Period = DayRange & {readonly key: string};

/** On the 2nd of January, "Q1" means last year's: a period is meant once it has this many days. */
const daysToBeMeant = 14;
const previous = 'previous_period';
const yearOf = (day: string): number => Number(day.slice(0, 4));
const grainOf = ({tokens, setting}: Question): Grain | undefined =>
  tokens.find(token => token.grain)?.grain ?? setting.earlier?.grain;

export const isOneStep = (days: DayRange, unit: Grain): boolean =>
  keyOf(stepAround(days.from, unit)) === keyOf(days);

/** The days that a period's key stands for. */
export function parse({setting}: Question, key = ''): Period | undefined {
  const days = key === 'all' ? setting.dataset.days : parsePeriod(key, setting.today);
  return days && {...days, key};
}

/** The period of a question and what it is compared with, as far as it names them. */
export function askedPeriods(question: Question): Query {
  const {setting, says, keys, ask, reads} = question;
  const mentions = mentionsIn(question);
  const isChange = says(...changing) && reads('fromTo');
  const isPair = !mentions[2] && (says(...comparing) || isChange || reads('either'));
  const isStart = (mention: Mention): boolean => says(...changing) && is(mention, 'start');
  const isBase = (m: Mention, index: number): unknown =>
    m.isBase ?? (is(m, 'base') || (m.shift && ((index && !m.period) || isStart(m))));
  const shown = parse(question, setting.earlier?.period);
  // "Add 2024" sets that year beside the one shown.
  const isAdded = shown && says('add') && !mentions[1] && !says('name', 'measure', 'split');
  const base = mentions.findLast(isBase) ?? mentions[isPair ? 1 : isAdded ? 0 : -1];
  const named = mentions.filter(mention => mention !== base && !mention.isBase);
  if (says('before', 'after')) return base ? ask('period') : {period: bounded(question, named)};
  // "Up since March" asks for a change over the months, and ours is from the year before.
  if (!base && (is(named[0], 'open') ? says(...changing) : says('since'))) ask('period');
  // "Lately" is the last 30 days, of the data if that ended earlier.
  const {days} = setting.dataset;
  const latest = days.to < addDays(setting.today, -1) && keyOf(defaultPeriod(days, 'day'));
  if (!mentions[0] && says('recent') && !grainOf(question))
    return {period: latest || 'last_30_days'};
  if (!base && isEveryYear(question, named)) return {period: everyYear(question, named)};
  const periods = named.map(m => resolve(question, m, shown, !mentions[1] || says('since')));
  if (base && !named[1]) return compared(question, periods[0] ?? shown, base);
  if (!named[1]) return {period: periods[0] && confirmed(question, periods[0], named[0], shown)};

  // Several periods stand side by side, or run together where the question sums or splits them.
  const compare = base?.shift?.unit === 'year' && !base.partOfYear ? 'previous_year' : undefined;
  if (base && !compare) periods.push(resolve(question, base, shown));
  const gaps = named.slice(1).map((mention, index) => between(named[index], mention));
  if (!gaps.every(gap => /[,、・とや&+/]|\b(and|or|vs|plus)\b/.test(gap))) ask('period');
  periods.sort((a, b) => a.from.localeCompare(b.from));
  const adjoin = periods.slice(1).every(({from}, index) => from === addDays(periods[index].to, 1));
  const isOne = adjoin && (says('trend', 'total') || keys('split').includes('time'));
  const whole = {from: periods[0].from, to: periods.at(-1)!.to};
  // "The best month in 2025 and 2026" may be one in all, or one of each year.
  if (isOne && says('top', 'bottom') && !says('total') && keys('split').join() === 'time') {
    const step = grainOf(question)!;
    if (!isOneStep(periods[0], step)) askWhich(question, named, [...periods, whole]);
  }
  return {period: isOne ? keyOf(whole) : [...new Set(periods.map(({key}) => key))].join(), compare};
}

/** The days before or after a time, within another if the question names one: "2026 before June". */
function bounded(question: Question, mentions: Mention[]): string {
  const {setting, all, says, ask} = question;
  const [word, otherWord] = all('before', 'after');
  const edge = mentions.find(mention => is(mention, 'edge'));
  const [frame, third] = mentions.filter(mention => mention !== edge);
  if (!edge || edge.end || otherWord || third || says('since', ...changing)) return ask('period');
  const shown = parse(question, setting.earlier?.period);
  const isInShown = shown && unitOf(shown) === 'year' && isPart(edge);
  const within = frame ? resolve(question, frame) : isInShown && shown;
  const point = resolve(question, edge, within || shown);
  if (within && !overlap(within, point)) ask('period');
  const [from, to] = [addDays(point.to, 1), addDays(point.from, -1)];
  if (within) return real(question, says('after') ? {...within, from} : {...within, to}).key;
  if (says('after')) return (parse(question, `${from}..today`) ?? ask('period')).key;

  // "Before June" may be that year's earlier months, or all earlier data.
  const [ever, inYear] = [setting.dataset.days, stepAround(to, 'year')].map(d => ({...d, to}));
  if (!edge.partOfYear || ever.from >= inYear.from) return real(question, ever).key;
  const text = word.before < edge.before ? `${word.text} ${edge.text}` : edge.text + word.text;
  return askWhich(question.with(word), [{...edge, text}], [inYear, ever]);
}

/** 上期 is January to June in some firms, and April to September in others. */
export function askYearStart(question: Question): never {
  const {setting, all, ask} = question;
  const options = [1, 4].map((start): Option => {
    const settled = all('half').reduce((left, half) => {
      const first = half.text === '上期' ? start : start + 6;
      return left.with(half, months(first, first + 5));
    }, question);
    return [sentence(setting.language, start === 1 ? 'fromJanuary' : 'fromApril'), settled];
  });
  return ask('yearStart', '', options);
}

/** "December by year" and "Q1 of each year" name a part of every year. */
function isEveryYear(question: Question, mentions: readonly Mention[]): boolean {
  const areParts = mentions.every(m => isPart(m) && !m.year && !m.end?.period);
  return grainOf(question) === 'year' && !!mentions[0] && areParts;
}

function everyYear(question: Question, [mention, other]: readonly Mention[]): string {
  const {days} = question.setting.dataset;
  if (other || (!mention.end && is(mention, 'open'))) question.ask('period');
  const periods = split(days, day => stepAround(day, 'year')).map(({from}) => {
    const year = (): string => from.slice(0, 4);
    return resolve(question, {...mention, year, end: mention.end && {...mention.end, year}});
  });
  return periods.flatMap(period => (overlap(period, days) ? period.key : [])).join();
}

function resolve(question: Question, mention: Mention, anchor?: Period, mayBeOpen = false): Period {
  const first = single(question, mention, anchor);
  // "2025 through June" ends in that year.
  const isYear = unitOf(first) === 'year';
  const last = mention.end && single(question, mention.end, isYear ? first : anchor);
  if (last ? last.key === 'today' : mayBeOpen && is(mention, 'open')) {
    return parse(question, `${first.key.split('..')[0]}..today`) ?? question.ask('period');
  }
  if (!last) return is(mention, 'end') ? question.ask('period') : first;
  // An end without a year of its own takes the one that makes the shortest range: Nov to Feb.
  const wraps = first.from > last.to;
  const {from} = wraps && !mention.period ? moved(first, -1) : first;
  const {to} = wraps && mention.period && !mention.end!.period ? moved(last, 1) : last;
  return real(question, {from, to});
}

function single(question: Question, mention: Mention, anchor?: Period): Period {
  const [{today, earlier}, data] = [question.setting, question.setting.dataset.days];
  const {period, year = period, partOfYear, shift} = mention;
  const own = parse(question, year?.(today));
  if (partOfYear) {
    const needed = is(mention, 'ended') ? Infinity : daysToBeMeant;
    const isMeant = ({from, to}: DayRange): boolean =>
      to >= data.from && (to <= data.to || lengthOf({from, to: data.to}) >= needed);
    const [latest, shown] = [data, anchor ?? data].map(({to}) => yearOf(to));
    const likely = [shown, latest, latest - 1].find(year => isMeant(partOfYear(year))) ?? latest;
    return real(question, partOfYear(own ? yearOf(own.from) : likely + (shift?.offset ?? 0)));
  }
  // "The previous month" counts from the period shown, and "last month" from today.
  const start = anchor ?? (earlier && !own ? defaultPeriod(data) : undefined);
  if (shift && start && (!own || is(mention, 'previous'))) {
    const {unit, offset} = shift;
    if (unit === 'year') return real(question, moved(start, offset));
    if (isOneStep(start, unit)) return real(question, stepAround(start.from, unit, offset));
  }
  return own ?? question.ask('period');
}

/** After a quarter, "and 2025?" may mean that year, or the same quarter of it. */
function confirmed(question: Question, period: Period, mention: Mention, shown?: Period): string {
  const {tokens, all, reads} = question;
  // In January, "October" and "last year's October" are one month. Nobody asks for it twice.
  const isBare = all('time', 'followUp').length === tokens.length;
  const isRepeat = isBare && shown && keyOf(shown) === keyOf(period);
  if (isRepeat && mention.shift?.unit === 'year') return keyOf(moved(shown, mention.shift.offset));
  const isShort = shown && !/^last_\d|\.\./.test(shown.key) && lengthOf(shown) < 365;
  const isYear = unitOf(period) === 'year' && !mention.partOfYear && !reads('wholeYear');
  const years = mention.shift?.offset ?? yearOf(period.from) - yearOf(shown?.to ?? '');
  if (!isShort || !isYear || !years) return period.key;
  return askWhich(question, [mention], [moved(shown, years), period]);
}

/** Offers some periods in place of those that a question mentions. */
function askWhich(question: Question, mentions: Mention[], periods: DayRange[]): never {
  const {language, dataset} = question.setting;
  const format = new Formats(wordings[language], dataset.currency);
  const [first, ...others] = question.all('time').filter(token => !token.isBase);
  const rest = others.reduce((left, token) => left.with(token), question);
  const options = periods.map((days): Option => [
    format.period(days),
    rest.with(first, {kind: 'time', partOfYear: () => days}),
  ]);
  return question.ask('which', mentions.map(({text}) => text).join(', '), options);
}

function compared(question: Question, subject: Period | undefined, base: Mention): Query {
  const {setting, ask, reads} = question;
  const [period, key = ''] = [subject?.key, base.period?.(setting.today)];
  const unit = base.shift?.offset === -1 && !base.partOfYear && !base.end && base.shift.unit;
  if (unit === 'year') return {period, compare: 'previous_year'};
  if (key === previous) return {period, compare: key};
  // "Month over month" in a trend, or through a year, sets each month against the one before.
  const isTrend =
    grainOf(question) === unit || (base.isBase && !!(subject ?? question.says('trend')));
  const isLong = unit && (!subject || subject.to >= stepAround(subject.from, unit, 1).to);
  if (unit && isTrend && isLong && (base.isBase ?? is(base, 'previous')))
    return {period, grain: unit, compare: 'previous_step'};
  if (!subject && unit !== 'day' && (unit || /^last_\d/.test(key))) {
    const last = unit ? `${/last|[先昨]/.test(base.text) ? 'this' : 'last'}_${unit}` : key;
    return {period: last, compare: previous};
  }
  const first = subject ?? {...defaultPeriod(setting.dataset.days), key: ''};
  if (unit && !isOneStep(first, unit)) ask('period');
  if (unit && unit !== 'day' && (!key || is(base, 'previous'))) return {period, compare: previous};
  let other = resolve(question, base, subject);
  const isOtherYear = unitOf(other) === 'year' && lengthOf(first) < 365;
  if (isOtherYear) other = real(question, moved(first, yearOf(other.to) - yearOf(first.to)));
  // "Q3 against last year's Q3" never sets a period against itself.
  if (keyOf(other) === keyOf(first)) {
    if ((base.end ?? base).shift?.unit === 'year') return {period, compare: 'previous_year'};
    return key.startsWith('last_') ? {period, compare: previous} : ask('period');
  }
  // "Better in Q2 than in Q3" has a direction, which must not be turned round.
  const keepsOrder = other.from < first.from || reads('than');
  const [now, then] = keepsOrder ? [first, other] : [other, first];
  if (keyOf(moved(now, -1)) === keyOf(then)) return {period: now.key, compare: 'previous_year'};
  const compare = now.key.replace('this', 'last') === then.key ? previous : then.key;
  return subject ? {period: now.key, compare} : ask('withWhat');
}

function real({ask}: Question, {from, to}: DayRange): Period {
  if (!isDay(from) || !isDay(to) || from > to) ask('period');
  return {from, to, key: keyOf({from, to})};
}

/** The same dates some years on. The days around Black Friday move with it. */
function moved({from, to}: DayRange, years: number): DayRange {
  const [feast, next] = [0, years].map(offset => thanksgiving(yearOf(from) + offset));
  const days = from >= feast && to <= addDays(feast, 4) && lengthOf({from: feast, to: next}) - 1;
  if (days) return {from: addDays(from, days), to: addDays(to, days)};
  return addMonths({from, to}, 12 * years);
}
