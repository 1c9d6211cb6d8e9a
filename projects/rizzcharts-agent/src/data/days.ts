/** A calendar day, `YYYY-MM-DD`. Days have no time zone, and sort as text. */
export type Day = string;

/** A run of days that includes both ends. */
export interface DayRange {
  readonly from: Day;
  readonly to: Day;
}

/** The length of a day in milliseconds. */
export const DAY_MS = 86_400_000;

/** The UTC day of an instant, by default now. */
export function dayOf(time: number = Date.now()): Day {
  return new Date(time).toISOString().slice(0, 10);
}

/** The present day in an IANA time zone, by default UTC. */
export function todayIn(timeZone = 'UTC'): Day {
  // Swedish writes dates as ISO 8601 does.
  return new Date().toLocaleDateString('sv', {timeZone});
}

/** Whether the text is a day that exists, from the year 1900 to 2999. */
export function isDay(text: string): boolean {
  const time = /^(19|2\d)\d\d-\d\d-\d\d$/.test(text) ? Date.parse(text) : NaN;
  return !Number.isNaN(time) && dayOf(time) === text;
}

/** The day that is `count` days later, or earlier if negative. */
export function addDays(day: Day, count: number): Day {
  return dayOf(Date.parse(day) + count * DAY_MS);
}

/** The number of days in a range. */
export function lengthOf({from, to}: DayRange): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS + 1;
}

/** The days that two ranges share, if any. */
export function overlap(a: DayRange, b: DayRange): DayRange | undefined {
  const from = a.from > b.from ? a.from : b.from;
  const to = a.to < b.to ? a.to : b.to;
  return from <= to ? {from, to} : undefined;
}

/** The whole month that holds a day, or the month `offset` months from it. */
export function wholeMonth(day: Day, offset = 0): DayRange {
  const year = Number(day.slice(0, 4));
  const month = Number(day.slice(5, 7)) - 1 + offset;
  return {from: dayOf(Date.UTC(year, month, 1)), to: dayOf(Date.UTC(year, month + 1, 0))};
}

/** The week, from Monday, that holds a day. */
export function wholeWeek(day: Day): DayRange {
  const from = addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
  return {from, to: addDays(from, 6)};
}

/** A range cut at the ends of the units `around` its days. The first and last may be partial. */
export function split(range: DayRange, around: (day: Day) => DayRange): DayRange[] {
  const pieces: DayRange[] = [];
  for (let from = range.from; from <= range.to; from = addDays(around(from).to, 1)) {
    pieces.push(overlap(range, around(from))!);
  }
  return pieces;
}

/** The same dates some months later, or earlier if negative. A whole February stays a whole one. */
export function addMonths({from, to}: DayRange, count: number): DayRange {
  const moved = (day: Day): Day => {
    const {to: monthEnd} = wholeMonth(day, count);
    const sameDate = monthEnd.slice(0, 7) + day.slice(7);
    return sameDate < monthEnd ? sameDate : monthEnd;
  };
  return {from: moved(from), to: to === wholeMonth(to).to ? wholeMonth(to, count).to : moved(to)};
}
