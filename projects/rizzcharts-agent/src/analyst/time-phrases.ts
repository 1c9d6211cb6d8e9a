import {addDays, wholeMonth, wholeWeek, type DayRange} from '../data';
import {lastComplete, unitAround, type Unit} from '../reports/period';
import {numberOf, numberPattern} from './numbers';
import {phrases, type Meaning, type Phrase} from './scanner';

const months = `jan(?:uary)? feb(?:ruary)? mar(?:ch)? apr(?:il)? may june? july? aug(?:ust)?
  sep(?:t|tember)? oct(?:ober)? nov(?:ember)? dec(?:ember)?`.split(/\s+/);
const ordinals = ['first|1st', 'second|2nd', 'third|3rd', 'fourth|4th'];
const year = '((?:19|20)\\d\\d)';
const month = '(0?[1-9]|1[0-2])';
const day = '(0?[1-9]|[12]\\d|3[01])(?:st|nd|rd|th)?(?!\\d)';
const past = '(?:last|past|previous|prior|trailing|recent)';
const recent = '(?:過去|直近|最近|ここ|この)の?_';
const unitWords: [Unit, string, string][] = [
  ['year', '(?:year|yr)', '年'],
  ['quarter', '(?:quarter|qtr)', '四半期'],
  ['month', 'month', '月'],
];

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

/** The day that is `offset` days after the fourth Thursday of November. */
function afterThanksgiving(offset: number): Meaning {
  return {
    partOfYear: year => {
      const day = addDays(wholeWeek(`${year}-11-25`).from, 3 + offset);
      return {from: day, to: day};
    },
  };
}

function inYear(digits: string, meaning: Meaning = {}): Meaning {
  return {...meaning, year: Number(digits) + (digits.length === 2 ? 2000 : 0)};
}

const absolutePhrases: readonly Phrase[] = [
  ...phrases(`(?:year_|cy_)?${year}年? '(\\d\\d) (\\d\\d)年(?!間)`, digits => inYear(digits)),
  ...phrases('令和(\\d\\d?)年', digits => ({year: 2018 + Number(digits)})),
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
    'q([1-4]) ([1-4])q (?:quarter|qtr)_([1-4]) 第_([1-4一二三四])_(?:四半期|クォーター|q)',
    digit => part('quarter', numberOf(digit)),
  ),
  ...ordinals.flatMap((words, index) =>
    phrases(`(?:${words})_(?:quarter|qtr)`, part('quarter', index + 1)),
  ),
  ...phrases('(?:last|final)_quarter(?=_of_)', part('quarter', 4)),
  ...phrases('h1 1h (?:first|1st)_half(?:_of_the_year)? 上半期 (?<=年の?)前半', part('half', 1)),
  ...phrases('h2 2h (?:second|2nd)_half(?:_of_the_year)? 下半期 (?<=年の?)後半', part('half', 2)),
  ...months.flatMap((name, index) => [
    ...phrases(name, part('month', index + 1)),
    ...phrases(`(?:first|1st)_week_(?:of|in)_${name}`, days(index + 1, '1', '7')),
    ...phrases(`${name}\\.?_${day} ${day}_(?:of_)?${name}`, digits => days(index + 1, digits)),
    ...phrases(`${name}\\.?_${day}_(?:[-–]|to|through)_${day}`, (a, b) => days(index + 1, a, b)),
  ]),
  ...phrases(
    `${month}_月期? (十[一二]?|[一二三四五六七八九])月期? ${month}(?=[-~〜]\\d\\d?月)`,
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
  ...phrases('black_friday ブラックフライデー', afterThanksgiving(1)),
  ...phrases('cyber_monday サイバーマンデー', afterThanksgiving(4)),
  ...phrases('christmas_eve クリスマスイブ', days(12, '24')),
];

/** The phrases that name a time. Relative ones count from `today`; `data` is all there is. */
export function timePhrases(today: string, data: DayRange): Phrase[] {
  const yesterday = addDays(today, -1);
  const around = (unit: Unit, offset: number): Meaning =>
    unit === 'year'
      ? {year: Number(today.slice(0, 4)) + offset}
      : {period: unitAround(today, unit, offset)};
  const lastUnits = (unit: Unit, count: number): Meaning =>
    count ? {period: lastComplete(yesterday, unit, count)} : {unsupported: true};
  const lastDays = (count: number): Meaning =>
    count ? {period: {from: addDays(today, -count), to: yesterday}} : {unsupported: true};
  const counted = (english: string, japanese: string, last: (count: number) => Meaning): Phrase[] =>
    phrases(`${past}_${numberPattern}_${english} ${recent}${numberPattern}_${japanese}`, count =>
      last(numberOf(count)),
    );

  return [
    ...absolutePhrases,
    ...unitWords.flatMap(([unit, english, japanese]) => [
      ...phrases(
        `(?:this|current)_${english} ${english}_to_date ${unit[0]}td [今当本]${japanese}`,
        around(unit, 0),
      ),
      ...phrases(`last_${english} [先昨去]の?${japanese}`, around(unit, -1)),
      ...phrases(`${english}_before_last`, around(unit, -2)),
      ...phrases(`${numberPattern}_${english}s_ago`, count => around(unit, -numberOf(count))),
      ...phrases(`(?:previous|prior|preceding)_${english} 前の?${japanese}`, {
        ...around(unit, -1),
        shift: {unit, offset: -1},
      }),
      ...phrases(`${english}_(?:before(?:_that)?|earlier) その前の?${japanese}`, {
        shift: {unit, offset: -1},
      }),
      ...phrases(
        `(?:the_next|following)_${english} ${english}_after(?:_that)? (?:その)?次の${japanese} 翌${japanese}`,
        {shift: {unit, offset: 1}},
      ),
    ]),
    ...phrases(
      'same_(?:period|time|quarter|month)_last_year a_year_ago (?:前年|昨年)同[期月](?=は)',
      {
        shift: {unit: 'year', offset: -1},
      },
    ),
    ...phrases('年初来', around('year', 0)),
    ...phrases('ly', around('year', -1)),
    ...phrases('一昨年 おととし', around('year', -2)),
    ...phrases('(?:past|latest|most_recent)_quarter 直近の?四半期', around('quarter', -1)),
    ...phrases('past_month', around('month', -1)),
    ...phrases('先々月', around('month', -2)),
    ...phrases('past_year (?<=(?:over|in)_the_)last_year ttm ltm', lastUnits('month', 12)),
    ...phrases(`${recent}半年間?`, lastUnits('month', 6)),
    ...counted('(?:months|mos?)', '[かヶケカヵ箇]月間?', count => lastUnits('month', count)),
    ...counted('(?:quarters|qtrs)', '四半期', count => lastUnits('quarter', count)),
    ...counted('(?:years|yrs)', '年間?', count => lastUnits('month', count > 99 ? 0 : 12 * count)),
    ...phrases('([1-9])年[分間]', count => lastUnits('month', 12 * Number(count))),
    ...counted('days', '日間?', lastDays),
    ...counted('(?:weeks|wks)', '週間', count => lastDays(7 * count)),
    ...phrases('this_week wtd 今週', {period: wholeWeek(today)}),
    ...phrases(`${past}_week 先週`, {period: wholeWeek(addDays(today, -7))}),
    ...phrases('today 今日 本日', {period: {from: today, to: today}}),
    ...phrases('yesterday 昨日', lastDays(1)),
    ...phrases('all_time ever 全期間', {period: data}),
  ];
}
