import {addDays, addMonths, lengthOf, overlap, split, type Day, type DayRange} from '../data/days';
import {isWholeMonths, spanOf, stepAround, thanksgiving, unitAround} from './period';
import type {Grain} from './query';

/** Days to count, and the days to set them against. */
export interface Step {
  /** The period or the step of time that the days belong to. */
  readonly whole: DayRange;
  readonly days: DayRange;
  /** Whether `days` are fewer than `whole`. */
  readonly isPartial: boolean;
  /** Two runs of days that are alike, both within the data. */
  readonly compared?: {readonly now: DayRange; readonly before: DayRange};
  /** Whether the data lets only some of `days` be compared. */
  readonly isPartlyCompared?: boolean;
}

/** What a period is set against. With `previous_step`, only its steps are compared. */
export type Baseline = 'previous_year' | 'previous_period' | 'previous_step' | DayRange;

type Steps = {total: Step; steps: Step[]};

/** Moves days to those that they are compared with, or back. */
type Shift = (range: DayRange, way: 1 | -1) => DayRange;

/** Up to this many days, which weekdays a period has matters more than its dates. */
const shortPeriod = 14;

/** Fewer days than this say nothing of a longer period. */
const leastCompared = 28;

/** Christmas Eve and Day, and New Year's, sell by their date whatever their weekday. */
const isHoliday = ({from, to}: DayRange): boolean =>
  [from, to].some(day => /(12-(24|25|31)|01-01)$/.test(day));

/** Cuts periods to the days that have data, and pairs them like with like. */
export class Timeline {
  /** The days with data, and those few at either end that would complete a year or a month. */
  readonly covered: DayRange;

  constructor(
    private readonly data: DayRange,
    private readonly today: Day,
  ) {
    const units = ['year', 'month'] as const;
    const around = units.flatMap(unit => [unitAround(data.from, unit), unitAround(data.to, unit)]);
    this.covered = spanOf([data, ...around.flatMap(range => this.#fair(range) ?? [])]);
  }

  /** A period as a whole and cut into steps, or nothing if it lies outside the data. */
  read(period: DayRange, baseline?: Baseline, grain?: Grain): Steps | undefined {
    const days = this.#fair(period);
    if (!days) return undefined;
    const shift = baseline && shiftFor(period, baseline, grain);
    const ofTotal = baseline && baseline !== 'previous_step' && shiftFor(period, baseline);
    const paired = this.#step(period, days, ofTotal || undefined);
    // Of several years, all but the first against all but the last is no answer to anything.
    const total =
      paired.isPartlyCompared && lengthOf(days) > 366 ? this.#step(period, days) : paired;
    if (!grain) return {total, steps: [total]};

    const steps = split(days, day => stepAround(day, grain)).flatMap(piece => {
      const whole = stepAround(piece.from, grain);
      const counted = this.#fair(piece);
      if (!counted) return [];
      const own = grain === 'day' && baseline === 'previous_year' ? dayShift(whole, shift!) : shift;
      const {compared, isPartlyCompared, ...step} = this.#step(whole, counted, own);
      return isPartlyCompared ? step : {...step, compared};
    });
    return {total, steps};
  }

  #step(whole: DayRange, days: DayRange, shift?: Shift): Step {
    const step = {whole, days, isPartial: lengthOf(days) < lengthOf(whole)};
    const wanted = shift?.(days, 1);
    const before = wanted && this.#fair(wanted);
    if (!shift || !before) return step;
    if (lengthOf(before) === lengthOf(wanted)) return {...step, compared: {now: days, before}};
    if (lengthOf(before) < Math.min(leastCompared, lengthOf(days) / 2)) return step;
    const now = overlap(shift(before, -1), days)!;
    return {...step, compared: {now, before}, isPartlyCompared: true};
  }

  /**
   * The part of a range that has data. A day a month may be missing at either end, since shops
   * close over New Year, unless it is missing because the range is not over.
   */
  #fair(range: DayRange): DayRange | undefined {
    const days = overlap(range, this.data);
    const spare = Math.min(6, Math.floor(lengthOf(range) / 28));
    return (
      days && {
        from: days.from <= addDays(range.from, spare) ? range.from : days.from,
        to: range.to < this.today && days.to >= addDays(range.to, -spare) ? range.to : days.to,
      }
    );
  }
}

/** A step without the days that it is compared with. */
export function uncompared({whole, days, isPartial}: Step): Step {
  return {whole, days, isPartial};
}

/** Whether two periods have the same number of months or of days. */
export function areAlike(a: DayRange, b: DayRange): boolean {
  return isWholeMonths(a) && isWholeMonths(b)
    ? monthsFrom(a.from, a.to) === monthsFrom(b.from, b.to)
    : lengthOf(a) === lengthOf(b);
}

function shiftFor(period: DayRange, baseline: Baseline, grain?: Grain): Shift {
  const length = lengthOf(period);
  if (baseline === 'previous_step') {
    const [first, before] = [0, -1].map(offset => stepAround(period.from, grain!, offset));
    return shiftFor(first, before);
  }
  if (baseline === 'previous_period') {
    if (isWholeMonths(period)) return byMonths(-1 - monthsFrom(period.from, period.to));
    return byDays(-Math.max(7, length));
  }
  if (baseline !== 'previous_year') {
    return isWholeMonths(period) && isWholeMonths(baseline)
      ? byMonths(monthsFrom(period.from, baseline.from))
      : byDays(daysFrom(period.from, baseline.from));
  }
  const year = Number(period.from.slice(0, 4));
  const [now, before] = [thanksgiving(year), thanksgiving(year - 1)];
  if (length <= 7 && overlap(period, {from: now, to: addDays(now, 4)})) {
    return byDays(daysFrom(now, before));
  }
  const byWeekday = byDays(-52 * 7);
  const isDated = length <= 3 && (isHoliday(period) || isHoliday(byWeekday(period, 1)));
  const isShort = length <= shortPeriod || grain === 'day' || grain === 'week';
  return isShort && !isDated ? byWeekday : byMonths(-12);
}

/** In a trend by day, a holiday is set against itself, and no other day against a holiday. */
function dayShift(day: DayRange, shift: Shift): Shift | undefined {
  if (isHoliday(day)) return byMonths(-12);
  return isHoliday(shift(day, 1)) ? undefined : shift;
}

function byMonths(count: number): Shift {
  return (range, way) => addMonths(range, count * way);
}

function byDays(count: number): Shift {
  return ({from, to}, way) => ({from: addDays(from, count * way), to: addDays(to, count * way)});
}

function daysFrom(from: Day, to: Day): number {
  return lengthOf({from, to}) - 1;
}

function monthsFrom(from: Day, to: Day): number {
  const months = (day: Day): number => 12 * Number(day.slice(0, 4)) + Number(day.slice(5, 7));
  return months(to) - months(from);
}
