import {
  addDays,
  isDay,
  lengthOf,
  overlap,
  wholeMonth,
  wholeWeek,
  type DayRange,
} from '../data/days';
import {grains, type Grain} from './query';

/** The calendar units that have a name, by their length in months. */
const monthsIn = {year: 12, half: 6, quarter: 3, month: 1} as const;

/** A calendar unit that has a name. */
export type Unit = keyof typeof monthsIn;

const keyPattern = /^((?:19|20)\d\d)(?:-(?:H([12])|Q([1-4])|(0[1-9]|1[0-2])(-\d\d)?))?$/i;
const relativePattern = /^(?:this|(last)(?:_([1-9]\d{0,3}))?)_(day|week|month|quarter|year)s?$/;

/** The year, half, quarter or month that holds a day, or the one `offset` units later. */
export function unitAround(day: string, unit: Unit, offset = 0): DayRange {
  const length = monthsIn[unit];
  const first = offset * length - ((Number(day.slice(5, 7)) - 1) % length);
  return {from: wholeMonth(day, first).from, to: wholeMonth(day, first + length - 1).to};
}

/** The step that holds a day, or the one `offset` steps later. */
export function stepAround(day: string, step: Grain, offset = 0): DayRange {
  if (step === 'week') return wholeWeek(addDays(day, 7 * offset));
  if (step === 'day') return {from: addDays(day, offset), to: addDays(day, offset)};
  return unitAround(day, step, offset);
}

/** The `count` whole steps before the one that holds a day. */
function stepsBefore(day: string, step: Grain, count: number): DayRange {
  return {from: stepAround(day, step, -count).from, to: stepAround(day, step, -1).to};
}

/** The period of a question that names none: the latest complete steps, or all of a short history. */
export function defaultPeriod(data: DayRange, step: Grain = 'month'): DayRange {
  if (step === 'year') return data;
  const count = {day: 30, week: 13, month: 12, quarter: 4}[step];
  const latest = stepsBefore(addDays(data.to, 1), step, count);
  return (lengthOf(data) > lengthOf(latest) && overlap(latest, data)) || data;
}

/** The fourth Thursday of November, which sets Black Friday and Cyber Monday. */
export function thanksgiving(year: number): string {
  return addDays(wholeWeek(`${year}-11-25`).from, 3);
}

/** The days from the first to the last of some periods. */
export function spanOf(periods: readonly DayRange[]): DayRange {
  const days = periods.flatMap(({from, to}) => [from, to]).sort();
  return {from: days[0], to: days.at(-1)!};
}

/** The calendar unit that a period is exactly, if any. */
export function unitOf(period: DayRange): Unit | undefined {
  return (Object.keys(monthsIn) as Unit[]).find(unit => {
    const {from, to} = unitAround(period.from, unit);
    return from === period.from && to === period.to;
  });
}

/** Whether a period begins and ends with a month. */
export function isWholeMonths({from, to}: DayRange): boolean {
  return from.endsWith('-01') && to === unitAround(to, 'month').to;
}

/** Which half, quarter or month of its year a day lies in, from 1. */
export function ordinalOf(day: string, unit: Unit): number {
  return Math.ceil(Number(day.slice(5, 7)) / monthsIn[unit]);
}

/**
 * Reads `2026`, `2026-H1`, `2026-Q3`, `2026-09`, `2026-09-14`, a relative key such as `yesterday`,
 * `this_month`, `last_month` or `last_6_months`, or two of those around `..`.
 */
export function parsePeriod(key: string, today: string): DayRange | undefined {
  const [first, last = first, ...more] = key.split('..').map(part => part.trim());
  const from = (parseSingle(first) ?? parseRelative(first, today))?.from;
  const to = (parseSingle(last) ?? parseRelative(last, today))?.to;
  return from && to && from <= to && !more.length ? {from, to} : undefined;
}

/** The shortest key that `parsePeriod` reads as this period. */
export function keyOf(period: DayRange): string {
  const {from, to} = period;
  const [year, month, unit] = [from.slice(0, 4), from.slice(0, 7), unitOf(period)];
  if (unit === 'year') return year;
  if (unit === 'month') return month;
  if (unit) return `${year}-${unit === 'half' ? 'H' : 'Q'}${ordinalOf(from, unit)}`;
  if (isWholeMonths(period)) return `${month}..${to.slice(0, 7)}`;
  return from === to ? from : `${from}..${to}`;
}

function parseSingle(key: string): DayRange | undefined {
  const [matched, year, half, quarter, month, day] = keyPattern.exec(key) ?? [];
  if (!matched) return undefined;
  if (day) return isDay(key) ? {from: key, to: key} : undefined;
  const unit = half ? 'half' : quarter ? 'quarter' : month ? 'month' : 'year';
  return unitAround(`${year}-01-01`, unit, Number(half ?? quarter ?? month ?? 1) - 1);
}

/** `this_` is the step that holds today, and `last_` the complete ones before it. */
function parseRelative(key: string, today: string): DayRange | undefined {
  const spelled = key.replace(/^today$/, 'this_day').replace(/^yesterday$/, 'last_day');
  const [, last, count = '1', unit] = relativePattern.exec(spelled) ?? [];
  const grain = grains.find(grain => grain === unit);
  if (!grain) return undefined;
  const days = last ? stepsBefore(today, grain, +count) : stepAround(today, grain);
  return isDay(days.from) ? days : undefined;
}
