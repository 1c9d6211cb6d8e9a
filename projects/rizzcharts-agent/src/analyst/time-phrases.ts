import {addDays, isDay, wholeMonth, wholeWeek, type Day, type DayRange} from '../data/days';
import {weekdays} from '../dataset/dataset';
import {keyOf, stepAround, thanksgiving} from '../query/period';
import type {Grain} from '../query/query';
import {number, numberOf, ordinal} from './numbers';
import {phrases, type Meaning, type Phrase} from './phrases';

const monthNames = `jan(?:uary)? feb(?:ruary)? mar(?:ch)? apr(?:il)? may june? july? aug(?:ust)?
  sep(?:t|tember)? oct(?:ober)? nov(?:ember)? dec(?:ember)?`.split(/\s+/);
const year = '((?:19|20)\\d\\d)';
const month = '(0?[1-9]|1[0-2])';
const day = '(0?[1-9]|[12]\\d|3[01])(?:st|nd|rd|th)?';
const past = '(?:last|past|previous|prior|trailing|recent|latest)';
const recent = '(?:過去|直近|最近|ここ|この)の?_';
const units = [
  ['year', '(?:year|yr)', '年', '年', '[lp]y'],
  ['quarter', '(?:quarter|qtr)', '四半期', '四半期', 'past_quarter'],
  ['month', '(?:month|mo|mth)', '月', '[かヶケカヵ箇]月', ''],
  ['week', '(?:week|wk)', '週', '週', ''],
  ['day', 'day', '日', '日', 'yesterday'],
] as const;

const keyed = (key: string): Meaning => ({kind: 'time', period: () => key});
const inYear = (y: string, part = {}): Meaning => ({...part, ...keyed(y.padStart(4, '20'))});
const quarter = (nth: string): Meaning => months(3 * numberOf(nth) - 2, 3 * numberOf(nth));
const part = (partOfYear: Meaning['partOfYear']): Meaning => ({kind: 'time', partOfYear});
const dated = (period: Meaning['period']): Meaning => ({kind: 'time', period});
const ago = (unit: Grain, n: number): Meaning => dated(today => keyOf(stepAround(today, unit, -n)));
const run = (d: Day, a: number, b = a): DayRange => ({from: addDays(d, a), to: addDays(d, b)});
const weekOf = (days: DayRange): DayRange => (isDay(days.from) ? wholeWeek(days.from) : days);
const feast = (a: number, b?: number): Meaning => part(year => run(thanksgiving(year), a, b));
const christmasWeek = part(year => wholeWeek(`${year}-12-25`));

/** The latest days before today that ran from one weekday to another. Monday is 0. */
function lastDays(first: number, last = first): Meaning {
  return dated(today => keyOf(run(wholeWeek(addDays(today, -1 - last)).from, first, last)));
}

/** Months of a year, from 1. Month 0 is the December before. */
export function months(first: number, last = first): Meaning {
  const nth = (year: number, month: number): DayRange => wholeMonth(`${year}-01-01`, month - 1);
  return part(year => ({from: nth(year, first).from, to: nth(year, last).to}));
}

/** Days of a month. They may not exist, as February 30 does not. */
function days(month: string, first: string, last = first): Meaning {
  const nth = (y: number, day: string): Day => `${y}-${month}-${day}`.replace(/\b\d\b/g, '0$&');
  return part(year => ({from: nth(year, first), to: nth(year, last)}));
}

function monthPhrases(name: string, index: number): Phrase[] {
  const [nth, ja] = [`${index + 1}`, `${index + 1}月の?`];
  const dates = `(?<!\\bin\\s)${name}\\.?_${day} ${day}_(?:of_)?${name} ${name}\\.?_${day}_(?:[-–]|to|through)_${day}
    ${day}_(?:[-–]|to)_${day}_${name} (?<=between_)${name}_${day}_and_${day}`;
  const week = (d: string): Meaning => part(y => weekOf(days(nth, d).partOfYear!(y)));
  const end = (count: number): Meaning =>
    part(y => run(wholeMonth(`${y}-01-01`, index).to, 1 - count, 0));
  return [
    ...phrases(name, months(index + 1)),
    ...phrases(`week_of_${name}\\.?_${day} ${ja}${day}日の週`, week),
    ...phrases(dates, (first, last) => days(nth, first, last)),
    ...phrases(`(?:first|1st)_week_(?:of|in)_${name} ${ja}(?:第1|最初の)週`, days(nth, '1', '7')),
    ...phrases(`(?:first|1st)_half_of_${name} ${ja}前半`, days(nth, '1', '15')),
    ...phrases(`first_(\\d\\d?)_days_of_${name} ${ja}上旬`, (last = '10') => days(nth, '1', last)),
    ...phrases(`(?:last|final)_week_(?:of|in)_${name} ${ja}最終週`, end(7)),
    ...phrases(`(?:last|final)_day_of_${name} ${ja}(?:末日|最終日)`, end(1)),
  ];
}

function relativePhrases([unit, en, ja, counter, more]: (typeof units)[number]): Phrase[] {
  const back: Meaning = {kind: 'time', shift: {unit, offset: -1}};
  const current = `(?:this|current)_${en}s? ${en}_to_date ${unit[0]}td [今当本]${ja} ${ja}初来 for_the_${en}(?!_(?:of|20|before|to|after))
    since_the_(?:start|beginning)_of_(?:the|this)_${en}`;
  const last = `(?:last|latest|most_recent|previous|prior|prev|preceding)_(?:full_|complete_)?${en} (?<!the_)last_${en}s
    (?:[先昨去前]|直近)の?${ja} ${more}`;
  const several = `${past}_${number}_${en}s? ${recent}${number}_${counter}[間分]?
    (?<=^|(?:for|over)\\s)${number}_${en}s?(?=_(?:of_[a-z]|trend|sales|by)|\\W*$)`;
  const before = `${en}_(?:before(?:_that)?|earlier) (?:a|one)_${en}_(?:ago|earlier|before) その前の?${ja}`;
  const after = `(?:the_next|following)_${en} ${en}_after(?:_that)? (?:その)?次の${ja} 翌${ja}`;
  const change = `(?:${en}_(?:over|on)_${en}|${unit[0]}_[o/]_${unit[0]}|対?[前先昨去]${ja}(?:同[期月日])?対?比)`;
  // "Highest YoY" ranks by the change, where "top stores YoY" only shows it.
  const byChange = `(?<=(?:by|est|worst)_)${change} ${change}(?=[がので]?(?:[高低良悪順並]|一番|最も|ランキング|トップ|ワースト|上位|下位))`;
  const [steps, step] = unit === 'year' ? [12, 'month'] : [1, unit];
  return [
    ...phrases(current, keyed(unit === 'day' ? 'today' : `this_${unit}`)),
    ...phrases(last, {...back, ...keyed(unit === 'day' ? 'yesterday' : `last_${unit}`)}),
    ...phrases(
      `${en}_before_${unit === 'day' ? 'yesterday' : 'last'} 先々${ja} 一昨${ja}`,
      ago(unit, 2),
    ),
    ...phrases(`${number}(?:_${en}s_ago|${counter}間?前)`, count => ago(unit, numberOf(count))),
    ...phrases(before, back),
    ...phrases(after, {kind: 'time', shift: {unit, offset: 1}}),
    ...phrases(several, count => keyed(`last_${steps * numberOf(count)}_${step}s`)),
    ...phrases(byChange, {...back, isBase: true, also: 'growth'}),
    ...phrases(change, {...back, isBase: true}),
  ];
}

const yearBack: Meaning = {kind: 'time', shift: {unit: 'year', offset: -1}};
const sameLastYear = `(?:the_)?same_(?:period|time|point|range|quarter|months?|weeks?|weekend|days?|dates?)_(?:of_)?(?:last_year|a_year_(?:ago|earlier)|the_year_before)
  this_time_last_year last_year,?_same_\\w+ (?:前年|昨年|去年)の?同じ?(?:期間?|時期|月|週|日) [1一]年前`;
const sameLastWeek = '(?:the_)?same_day_(?:of_)?last_week [先前]週の?同じ?曜?日';
const periodBefore = `(?:previous|prior|preceding)_(?:period|one) (?:period|one)_before ${number}_(?:days|weeks|months)_(?:before(?:_that)?|prior) 前の?期間 対?前期比`;
const allTime = `all_time ever lifetime (?<=(?:sales|revenue|profit|orders|units|total)_)to_date all_(?:the_)?(?:data|years|history) on_record
  since_(?:the_)?(?:start|beginning)(?!_of) 全期間 過去(?=最[高低大]) 通算 これまで 今まで
  since_(?:it_|we_)?open(?:ed|ing) (?:オープン|開店|開業)(?:して)?(?:から|以来)`;
const holidays = `holiday_season (?<=the_)holidays holiday(?=_(?:sales|revenue))(?!.*\\bnov) ホリデーシーズン 年末商戦`;
const lastWeekday = '(?:(?:last|past)_|(?<=^how_was_|^sales_on_|\\b(?:was|were|did)\\s.*\\son_))';
const quarters = `q([1-4]) ([1-4])q (?:quarter|qtr)_([1-4]) 第_([1-4一二三四])_(?:四半期|クォーター|q) (?!fifth|5)${ordinal}_(?:quarter|qtr)`;

/** The phrases that name a time. */
export const timePhrases: readonly Phrase[] = [
  ...phrases(`(?:year_|cy_)?${year}年? '(\\d\\d) (\\d\\d)年(?![間分前])`, year => inYear(year)),
  ...phrases(`${year}_(?:ytd|year_to_date) ytd_${year}`, year =>
    dated(today => (today.startsWith(year) ? 'this_year' : '')),
  ),
  ...phrases('令和(\\d\\d?)年', year => keyed(String(2018 + Number(year)))),
  ...phrases(`${year}_q([1-4])`, (y, q) => inYear(y, quarter(q))),
  ...phrases('q([1-4])[\\s/-]([2-9]\\d) ([1-4])q_((?:20)?\\d\\d)', (q, y) => inYear(y, quarter(q))),
  ...phrases(`${year}[-/]${month}`, (y, m) => inYear(y, months(+m))),
  ...phrases(`${month}/${year}`, (m, y) => inYear(y, months(+m))),
  ...phrases(`${year}[-/]${month}[-/]${day}`, (y, m, d) => inYear(y, days(m, d))),
  ...phrases(`${month}/${day}/((?:20)?\\d\\d)`, (m, d, y) => inYear(y, days(m, d))),
  ...phrases(`${month}[/月]${day}日?(?:(?:[-~〜]|から)${day}日(?:まで)?)?`, days),
  ...phrases(quarters, quarter),
  ...phrases('(?:last|final)_quarter(?=_of_)', months(10, 12)),
  ...phrases('h1 1h (?:first|1st)_half(?:_of_the_year)? 上半期 (?<=年の?)前半', months(1, 6)),
  ...phrases('h2 2h (?:second|2nd)_half(?:_of_the_year)? 下半期 (?<=年の?)後半', months(7, 12)),
  ...monthNames.flatMap(monthPhrases),
  ...phrases(`${month}_月[期度]? ${month}(?=[-~〜]\\d\\d?月)`, nth => months(+nth)),
  ...phrases('(十[一二]?|[一二三四五六七八九])月期?', nth => months(numberOf(nth))),
  ...phrases(`first_${number}_months`, count => months(1, numberOf(count))),
  ...phrases(
    `(?<!(?:\\d|year|年).*)(?:(?:full|whole|entire)_year(?=\\W*$)|(?:年間|通年)(?=で?は|だと))`,
    months(1, 12),
  ),
  ...phrases('spring 春', months(3, 5)),
  ...phrases('summer 夏', months(6, 8)),
  ...phrases('autumn (?<=(?:the|last|this|in)\\s)fall(?!_in) fall(?=_20) 秋', months(9, 11)),
  ...phrases('winter 冬', months(0, 2)),
  ...phrases(holidays, months(11, 12)),
  ...phrases('thanksgiving(?:_day)? 感謝祭', feast(0)),
  ...phrases('black_friday ブラックフライデー', feast(1)),
  ...phrases('cyber_monday サイバーマンデー', feast(4)),
  ...phrases(`new_year'?s?_day 元[日旦]`, days('1', '1')),
  ...phrases(`valentine'?s(?:_day)? バレンタイン(?:デー)?`, days('2', '14')),
  ...phrases('halloween ハロウィー?ン', days('10', '31')),
  ...phrases('week_before_christmas', days('12', '18', '24')),
  ...phrases('christmas_week', christmasWeek),
  ...phrases('christmas_eve クリスマスイブ', days('12', '24')),
  ...phrases(
    'christmas_day (?<=\\b(?:on|and|to|through|until|before|after|since)_)christmas',
    days('12', '25'),
  ),
  ...phrases(`new_year'?s?_eve 大晦日`, days('12', '31')),
  ...phrases('past_year (?<=(?:over|in|for)_the_)last_year ttm ltm', keyed('last_12_months')),
  ...phrases('past_month (?<=(?:over|in)_the_)last_month', keyed('last_30_days')),
  ...phrases('past_week (?<=(?:over|in)_the_)last_week', keyed('last_7_days')),
  ...phrases(`${recent}半年間? ${past}_half_(?:a_)?year`, keyed('last_6_months')),
  ...phrases('([1-9])年[分間]', count => keyed(`last_${12 * Number(count)}_months`)),
  ...phrases(sameLastYear, yearBack),
  ...phrases(sameLastWeek, {kind: 'time', shift: {unit: 'day', offset: -7}}),
  ...units.flatMap(relativePhrases),
  ...phrases('year_to_year 昨対比? 対前年', {...yearBack, isBase: true}),
  ...phrases('前年割れ', {...yearBack, isBase: true, also: 'decline'}),
  ...phrases(periodBefore, {...keyed('previous_period'), isBase: true}),
  ...phrases('(today)', keyed),
  ...phrases('(?:last|past)_weekend (?<=over_the_)weekend 先週末', lastDays(5, 6)),
  ...weekdays.flatMap((name, nth) => phrases(lastWeekday + name.toLowerCase(), lastDays(nth))),
  ...phrases(allTime, keyed('all')),
];
