import {addDays, type DayRange} from '../data';
import {lastComplete, unitAround, type Unit} from '../reports/period';
import {phrases, type Meaning, type Phrase} from './scanner';
import {numberOf, numberPattern} from './vocabulary';

const months = `jan(?:uary)? feb(?:ruary)? mar(?:ch)? apr(?:il)? may june? july? aug(?:ust)?
  sep(?:t|tember)? oct(?:ober)? nov(?:ember)? dec(?:ember)?`.split(/\s+/);
const ordinals = ['first|1st', 'second|2nd', 'third|3rd', 'fourth|4th'];
const kanjiDigits = '一二三四';
const year = '((?:19|20)\\d\\d)';
const past = '(?:last|past|previous|prior|trailing)';
const recent = '(?:過去|直近|最近|ここ|この)';

function part(unit: Unit, ordinal: number): Meaning {
  return {partOfYear: {unit, ordinal}};
}

const absolutePhrases: readonly Phrase[] = [
  ...phrases(`(?:year_)?${year}年?`, digits => ({year: Number(digits)})),
  ...phrases(`(?<=[qh][1-4]_)'(\\d\\d)`, digits => ({year: 2000 + Number(digits)})),
  ...phrases(`${year}_q([1-4])`, (y, q) => ({year: Number(y), ...part('quarter', Number(q))})),
  ...phrases(`${year}[-/](0?[1-9]|1[0-2])`, (y, m) => ({
    year: Number(y),
    ...part('month', Number(m)),
  })),
  ...phrases('q([1-4]) ([1-4])q quarter_([1-4]) 第_([1-4])_(?:四半期|クォーター|q)', digit =>
    part('quarter', Number(digit)),
  ),
  ...phrases(`第([${kanjiDigits}])四半期`, digit =>
    part('quarter', kanjiDigits.indexOf(digit) + 1),
  ),
  ...ordinals.flatMap((words, index) =>
    phrases(`(?:${words})_quarter`, part('quarter', index + 1)),
  ),
  ...phrases('(?:last|final)_quarter(?=_of_)', part('quarter', 4)),
  ...phrases('h1 (?:first|1st)_half(?:_of_the_year)? 上半期', part('half', 1)),
  ...phrases('h2 (?:second|2nd)_half(?:_of_the_year)? 下半期', part('half', 2)),
  ...months.flatMap((name, index) => phrases(name, part('month', index + 1))),
  ...phrases('(0?[1-9]|1[0-2])_月期? (0?[1-9]|1[0-2])(?=[-~〜]\\d\\d?月)', digits =>
    part('month', Number(digits)),
  ),
];

/** The phrases that name a time. Relative ones count from `today`; `data` is all there is. */
export function timePhrases(today: string, data: DayRange): Phrase[] {
  const thisYear = Number(today.slice(0, 4));
  const yesterday = addDays(today, -1);
  const around = (unit: Unit, offset: number): Meaning => ({
    period: unitAround(today, unit, offset),
  });
  const lastUnits = (unit: Unit, count: number): Meaning =>
    count ? {period: lastComplete(yesterday, unit, count)} : {unsupported: true};
  const lastDays = (count: number): Meaning =>
    count ? {period: {from: addDays(today, -count), to: yesterday}} : {unsupported: true};
  const monday = addDays(today, -((new Date(today).getUTCDay() + 6) % 7));

  return [
    ...absolutePhrases,
    ...phrases('(?:this|current)_year year_to_date ytd 今年 本年 年初来', {year: thisYear}),
    ...phrases('(?:last|previous|prior)_year 去年 昨年 前年', {year: thisYear - 1}),
    ...phrases('year_before_last two_years_ago 一昨年 おととし', {year: thisYear - 2}),
    ...phrases('(?:this|current)_quarter quarter_to_date qtd [今当]四半期', around('quarter', 0)),
    ...phrases(`${past}_quarter [前先]の?四半期 直近の?四半期`, around('quarter', -1)),
    ...phrases('(?:this|current)_month month_to_date mtd 今月 当月', around('month', 0)),
    ...phrases(`${past}_month 先月 前月`, around('month', -1)),
    ...phrases('先々月 month_before_last', around('month', -2)),
    ...phrases('past_year ttm', lastUnits('month', 12)),
    ...phrases(`${recent}半年間?`, lastUnits('month', 6)),
    ...phrases(
      `${past}_${numberPattern}_months ${recent}の?_(\\d{1,3})_[かヶケカヵ箇]月間?`,
      count => lastUnits('month', numberOf(count)),
    ),
    ...phrases(`${past}_${numberPattern}_quarters ${recent}の?_(\\d)_四半期`, count =>
      lastUnits('quarter', numberOf(count)),
    ),
    ...phrases(`${past}_(\\d|two|three|four|five)_years ${recent}の?_(\\d)_年間?`, count =>
      lastUnits('month', 12 * numberOf(count)),
    ),
    ...phrases(`${past}_${numberPattern}_days ${recent}の?_(\\d{1,3})_日間?`, count =>
      lastDays(numberOf(count)),
    ),
    ...phrases(`${past}_${numberPattern}_weeks ${recent}の?_(\\d{1,2})_週間`, count =>
      lastDays(7 * numberOf(count)),
    ),
    ...phrases('this_week 今週', {period: {from: monday, to: addDays(monday, 6)}}),
    ...phrases(`${past}_week 先週`, {period: {from: addDays(monday, -7), to: addDays(monday, -1)}}),
    ...phrases('today 今日 本日', {period: {from: today, to: today}}),
    ...phrases('yesterday 昨日', lastDays(1)),
    ...phrases('over_the_years (?:year_)?by_year 年(?:ごと|別)', {
      period: data,
      concept: 'overTime',
    }),
    ...phrases('all_time ever 全期間', {period: data}),
  ];
}
