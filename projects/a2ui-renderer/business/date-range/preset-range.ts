import type {Range} from './range-text';

/** The month and day of each end, from those of today. January of this year is 0. */
const ranges = {
  today: (month, day) => [month, day, month, day],
  yesterday: (month, day) => [month, day - 1, month, day - 1],
  last7Days: (month, day) => [month, day - 6, month, day],
  last30Days: (month, day) => [month, day - 29, month, day],
  next7Days: (month, day) => [month, day, month, day + 6],
  next30Days: (month, day) => [month, day, month, day + 29],
  thisMonth: month => wholeMonths(month, 1),
  lastMonth: month => wholeMonths(month - 1, 1),
  thisQuarter: month => wholeMonths(month - (month % 3), 3),
  lastQuarter: month => wholeMonths(month - (month % 3) - 3, 3),
  thisYear: () => wholeMonths(0, 12),
  lastYear: () => wholeMonths(-12, 12),
} satisfies Record<string, (month: number, day: number) => number[]>;

/** The presets that an agent can ask for by name. */
export type PresetName = keyof typeof ranges;

/** The days of a named preset, on the user's calendar. */
export function presetRange(name: PresetName): Range {
  const now = new Date();
  const [startMonth, startDay, endMonth, endDay] = ranges[name](now.getMonth(), now.getDate());
  // A month or a day that is out of range rolls over.
  const iso = (month: number, day: number): string =>
    new Date(Date.UTC(now.getFullYear(), month, day)).toISOString().slice(0, 10);
  return [iso(startMonth, startDay), iso(endMonth, endDay)];
}

function wholeMonths(first: number, count: number): number[] {
  return [first, 1, first + count, 0];
}
