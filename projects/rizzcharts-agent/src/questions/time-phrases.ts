import {addDays, wholeMonth, wholeWeek, type Day, type DayRange} from '../data/days';
import {weekdays} from '../dataset/dataset';
import {keyOf, stepAround, unitAround, type Unit} from '../query/period';
import type {Grain} from '../query/query';
import {numberOf, numberPattern, ordinalOf} from './numbers';
import {phrases, type Meaning, type Phrase} from './phrases';

const months = `jan(?:uary)? feb(?:ruary)? mar(?:ch)? apr(?:il)? may june? july? aug(?:ust)?
  sep(?:t|tember)? oct(?:ober)? nov(?:ember)? dec(?:ember)?`.split(/\s+/);
const year = '((?:19|20)\\d\\d)';
const month = '(0?[1-9]|1[0-2])';
const day = '(0?[1-9]|[12]\\d|3[01])(?:st|nd|rd|th)?(?!\\d)';
const past = '(?:last|past|previous|prior|trailing|recent|latest)';
const recent = '(?:過去|直近|最近|ここ|この)の?_';
const units: [unit: Grain, english: string, japanese: string, counter: string][] = [
  ['year', '(?:year|yr)', '年', '年'],
  ['quarter', '(?:quarter|qtr)', '四半期', '四半期'],
  ['month', '(?:month|mo|mth)', '月', '[かヶケカヵ箇]月'],
  ['week', '(?:week|wk)', '週', '週'],
  ['day', 'day', '日', '日'],
];

/** The step that lies `offset` steps from the one that holds a day. */
export function stepFrom(day: Day, unit: Grain, offset: number): DayRange {
  if (unit !== 'day' && unit !== 'week') return unitAround(day, unit, offset);
  return stepAround(addDays(day, offset * (unit === 'week' ? 7 : 1)), unit);
}

function keyed(key: string): Meaning {
  return {period: () => key};
}

function ago(unit: Grain, count: number): Meaning {
  return {period: today => keyOf(stepFrom(today, unit, -count))};
}

function part(unit: Unit, ordinal: number): Meaning {
  return {partOfYear: year => unitAround(`${year}-01-01`, unit, ordinal - 1)};
}

/** Months of a year, from 1. Month 0 is the December before. */
function season(first: number, last: number): Meaning {
  const nth = (year: number, month: number): DayRange => wholeMonth(`${year}-01-01`, month - 1);
  return {partOfYear: year => ({from: nth(year, first).from, to: nth(year, last).to})};
}

/** Days of a month. They may not exist, as February 30 does not. */
function days(month: string | number, first: string, last = first): Meaning {
  const pad = (value: string | number): string => String(value).padStart(2, '0');
  const dayIn = (year: number, day: string): string => `${year}-${pad(month)}-${pad(day)}`;
  return {partOfYear: year => ({from: dayIn(year, first), to: dayIn(year, last)})};
}

/** The fourth Thursday of November. */
export function thanksgiving(year: number): Day {
  return addDays(wholeWeek(`${year}-11-25`).from, 3);
}

function fromThanksgiving(first: number, last = first): Meaning {
  const nth = (year: number, offset: number): Day => addDays(thanksgiving(year), offset);
  return {partOfYear: year => ({from: nth(year, first), to: nth(year, last)})};
}

/** The latest run of days that ended on a weekday, counted from Monday, before today. */
function lastDays(weekday: number, length = 1): Meaning {
  return {
    period: today => {
      const inThisWeek = addDays(wholeWeek(today).from, weekday);
      const to = inThisWeek < today ? inThisWeek : addDays(inThisWeek, -7);
      return keyOf({from: addDays(to, 1 - length), to});
    },
  };
}

function inYear(digits: string, meaning: Meaning = {}): Meaning {
  return {...meaning, ...keyed(digits.padStart(4, '20'))};
}

function relativePhrases([unit, english, japanese, counter]: (typeof units)[number]): Phrase[] {
  const back = {shift: {unit, offset: -1}};
  const last = {...back, ...keyed(unit === 'day' ? 'yesterday' : `last_${unit}`)};
  const change = `${english}_(?:over|on)_${english} ${unit[0]}_[o/]_${unit[0]} 対?[前先昨]${japanese}対?比`;
  return [
    ...phrases(
      `(?:this|current)_${english} ${english}_to_date ${unit[0]}td [今当本]${japanese} for_the_${english}(?!_(?:of|20|before|to|after))`,
      keyed(unit === 'day' ? 'today' : `this_${unit}`),
    ),
    ...phrases(
      `(?:last|latest|most_recent)_(?:full_|complete_)?${english} [先昨去]の?${japanese} 直近の?${japanese}`,
      last,
    ),
    ...phrases(`(?:previous|prior|prev|preceding)_${english} 前の?${japanese}`, last),
    ...phrases(`${english}_before_last 先々${japanese} 一昨${japanese}`, ago(unit, 2)),
    ...phrases(`${numberPattern}_${english}s_ago ${numberPattern}${counter}間?前`, count =>
      ago(unit, numberOf(count)),
    ),
    ...phrases(
      `${english}_(?:before(?:_that)?|earlier) (?:a|one)_${english}_(?:ago|earlier|before) その前の?${japanese}
      (?:the_)?same_${english}_(?:a_)?${english}_before`,
      back,
    ),
    ...phrases(
      `(?:the_next|following)_${english} ${english}_after(?:_that)? (?:その)?次の${japanese} 翌${japanese}`,
      {shift: {unit, offset: 1}},
    ),
    ...phrases(
      `${past}_${numberPattern}_${english}s? ${recent}${numberPattern}_${counter}[間分]?`,
      digits =>
        keyed(
          unit === 'year'
            ? `last_${12 * numberOf(digits)}_months`
            : `last_${numberOf(digits)}_${unit}s`,
        ),
    ),
    ...phrases(change, {...back, isBase: true}),
    // "Highest YoY" ranks by the change, where "top stores YoY" only shows it.
    ...change.split(' ').flatMap(words =>
      phrases(
        `(?<=(?:by|est|worst)_)${words} ${words}(?=[がの]?(?:[高低良悪順]|一番|最も|ランキング|トップ|ワースト|上位|下位)|で(?:並|トップ|ワースト|一番|最も))`,
        {
          ...back,
          isBase: true,
          concept: 'growth',
        },
      ),
    ),
  ].reverse();
}

const yearBack = {shift: {unit: 'year', offset: -1}} as const;

/** The phrases that name a time. */
export const timePhrases: readonly Phrase[] = [
  ...phrases(`(?:year_|cy_)?${year}年? '(\\d\\d) (\\d\\d)年(?![間分前])`, digits => inYear(digits)),
  ...phrases('令和(\\d\\d?)年', digits => keyed(String(2018 + Number(digits)))),
  ...phrases(`${year}_q([1-4])`, (y, q) => inYear(y, part('quarter', Number(q)))),
  ...phrases('q([1-4])[\\s/-]((?:20)?[2-9]\\d) ([1-4])q_((?:20)?\\d\\d)', (q, y) =>
    inYear(y, part('quarter', Number(q))),
  ),
  ...phrases(`${year}[-/]${month}`, (y, m) => inYear(y, part('month', Number(m)))),
  ...phrases(`${month}/${year}`, (m, y) => inYear(y, part('month', Number(m)))),
  ...phrases(`${year}[-/]${month}[-/]${day}`, (y, m, d) => inYear(y, days(m, d))),
  ...phrases(`${month}/${day}/((?:20)?\\d\\d)`, (m, d, y) => inYear(y, days(m, d))),
  ...phrases(`${month}/${day} ${month}月${day}日`, (m, d) => days(m, d)),
  ...phrases(`${month}月${day}日?(?:[-~〜]|から)${day}日(?:まで)?`, days),
  ...phrases(
    `q([1-4]) ([1-4])q (?:quarter|qtr)_([1-4]) 第_([1-4一二三四])_(?:四半期|クォーター|q)
    (first|second|third|fourth|1st|2nd|3rd|4th)_(?:quarter|qtr)`,
    digit => part('quarter', ordinalOf(digit)),
  ),
  ...phrases('(?:last|final)_quarter(?=_of_)', part('quarter', 4)),
  ...phrases('h1 1h (?:first|1st)_half(?:_of_the_year)? 上半期 (?<=年の?)前半', part('half', 1)),
  ...phrases('h2 2h (?:second|2nd)_half(?:_of_the_year)? 下半期 (?<=年の?)後半', part('half', 2)),
  ...months.flatMap((name, index) => [
    ...phrases(name, part('month', index + 1)),
    ...phrases(`(?:first|1st)_week_(?:of|in)_${name}`, days(index + 1, '1', '7')),
    ...phrases(`${name}\\.?_${day} ${day}_(?:of_)?${name}`, digits => days(index + 1, digits)),
    ...phrases(
      `${name}\\.?_${day}_(?:[-–]|to|through)_${day} ${day}_(?:[-–]|to)_${day}_${name}
      (?<=between_)${name}_${day}_and_${day}`,
      (a, b) => days(index + 1, a, b),
    ),
  ]),
  ...phrases(
    `${month}_月[期度]? (十[一二]?|[一二三四五六七八九])月期? ${month}(?=[-~〜]\\d\\d?月)`,
    digits => part('month', numberOf(digits)),
  ),
  ...phrases('first_([2-9]|1[01]|two|three|four|five|six|nine)_months', count =>
    season(1, numberOf(count)),
  ),
  ...phrases('spring 春', season(3, 5)),
  ...phrases('summer 夏', season(6, 8)),
  ...phrases('autumn (?<=(?:the|last|this|in)\\s)fall(?!_in) fall(?=_20) 秋', season(9, 11)),
  ...phrases('winter 冬', season(0, 2)),
  ...phrases('holiday_season (?<=the_)holidays ホリデーシーズン 年末商戦', season(11, 12)),
  ...phrases('thanksgiving(?:_day)? 感謝祭', fromThanksgiving(0)),
  ...phrases('black_friday ブラックフライデー', fromThanksgiving(1)),
  ...phrases('black_friday_weekend', fromThanksgiving(1, 3)),
  ...phrases('black_friday_week', fromThanksgiving(-3, 3)),
  ...phrases('cyber_monday サイバーマンデー', fromThanksgiving(4)),
  ...phrases('christmas_eve クリスマスイブ', days(12, '24')),
  ...phrases('christmas_day (?<=on_)christmas クリスマス当日', days(12, '25')),
  ...phrases("new_year'?s_eve 大晦日", days(12, '31')),
  ...phrases("new_year'?s_day 元[日旦]", days(1, '1')),
  ...phrases('past_year (?<=(?:over|in|for)_the_)last_year ttm ltm', keyed('last_12_months')),
  ...phrases('past_month (?<=(?:over|in)_the_)last_month', keyed('last_30_days')),
  ...phrases('past_week (?<=(?:over|in)_the_)last_week', keyed('last_7_days')),
  ...phrases('past_quarter', keyed('last_quarter')),
  ...phrases(`${recent}半年間? ${past}_half_(?:a_)?year`, keyed('last_6_months')),
  ...phrases('([1-9])年[分間]', count => keyed(`last_${12 * Number(count)}_months`)),
  ...units.flatMap(relativePhrases),
  ...phrases(
    `same_(?:period|time|quarter|month|week|days?)_(?:of_)?(?:last_year|a_year_(?:ago|earlier)|the_year_before)
    this_time_last_year (?:前年|昨年|去年)の?同じ?(?:期間?|時期|月|週|日) [1一]年前`,
    yearBack,
  ),
  ...phrases('year_to_year (?:前年|昨年)同[期月日]比 去年比 昨対比? 対前年', {
    ...yearBack,
    isBase: true,
  }),
  ...phrases('前年割れ', {...yearBack, isBase: true, concept: 'decline'}),
  ...phrases('[lp]y', {...yearBack, ...keyed('last_year')}),
  ...phrases(
    `(?:previous|prior|preceding)_period period_before ${numberPattern}_(?:days|weeks|months)_(?:before(?:_that)?|prior) 前の?期間`,
    {...keyed('previous_period'), isBase: true},
  ),
  ...phrases('年初来', keyed('this_year')),
  ...phrases('おととし', ago('year', 2)),
  ...phrases('today', keyed('today')),
  ...phrases('yesterday きのう', keyed('yesterday')),
  ...phrases('day_before_yesterday おととい', ago('day', 2)),
  ...phrases('last_weekend 先週末', lastDays(6, 2)),
  ...weekdays.flatMap((name, index) =>
    phrases(
      `last_${name} (?<=^how_(?:did|was|were).*)${name}(?=(?:_go)?[?.]?$)`.toLowerCase(),
      lastDays(index),
    ),
  ),
  ...phrases(
    `all_time ever lifetime (?<=(?:sales|revenue)_)to_date all_(?:the_)?(?:data|years|history) on_record
    since_(?:the_)?(?:start|beginning)(?!_of) 全期間 過去(?=最[高低大]) 通算`,
    keyed('all'),
  ),
  ...phrases('since_the_(?:start|beginning)_of_(?:the|this)_(year|quarter|month)', unit =>
    keyed(`this_${unit}`),
  ),
];
