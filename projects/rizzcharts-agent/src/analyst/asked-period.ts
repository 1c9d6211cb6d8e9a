import {lengthOf, type DayRange} from '../data';
import {unitAround} from '../reports/period';
import type {Concept, Meaning} from './scanner';

/** What a question's words about time come to. */
export interface AskedPeriod {
  /** Absent where the question names no time. */
  readonly period?: DayRange;
  /** The question sets the period against the same one a year earlier. */
  readonly yearOverYear?: boolean;
}

/** What settles the year of a bare "Q3". */
export interface PeriodSetting {
  /** The days that have sales. */
  readonly data: DayRange;
  /** The period of the question that this one follows up. */
  readonly earlier?: DayRange;
}

/** On the 2nd of January, "Q1" means last year's: a period is meant once it has this many days. */
const daysToBeMeant = 14;

/** Reads the one period that a question names, or `undefined` if it names several or half of one. */
export function askedPeriod(
  meanings: readonly Meaning[],
  setting: PeriodSetting,
): AskedPeriod | undefined {
  const says = (concept: Concept): boolean => meanings.some(meaning => meaning.concept === concept);
  const [first, second, ...more] = mentionedPeriods(meanings, setting);
  if (more.length) return undefined;
  if (!second) {
    if (says('against') || says('until')) return undefined;
    const open = first && says('since') && first.from <= setting.data.to;
    return {period: open ? {from: first.from, to: setting.data.to} : first};
  }
  if (says('against') || says('compare') || says('growth')) {
    const [early, late] = first.from < second.from ? [first, second] : [second, first];
    const aYearApart = unitAround(early.from, 'month', 12).from === late.from;
    if (aYearApart && Math.abs(lengthOf(early) - lengthOf(late)) <= 1) {
      return {period: late, yearOverYear: true};
    }
    if (says('against') || says('compare')) return undefined;
  }
  const isRange = says('range') || says('since') || says('until');
  return isRange && first.from <= second.to
    ? {period: {from: first.from, to: second.to}}
    : undefined;
}

/** Pairs each half, quarter or month with its year, which two of them may share. */
function mentionedPeriods(meanings: readonly Meaning[], setting: PeriodSetting): DayRange[] {
  const years = meanings.flatMap(meaning => meaning.year ?? []);
  const parts = meanings.flatMap(meaning => meaning.partOfYear ?? []);
  const periods: DayRange[] = [];
  // Backwards, so that in "November to February" November is the one before that February.
  for (let index = Math.max(years.length, parts.length) - 1; index >= 0; index--) {
    const {unit, ordinal} = parts[index] ?? parts[0] ?? {unit: 'year', ordinal: 1};
    const inYear = (year: number): DayRange => unitAround(`${year}-01-01`, unit, ordinal - 1);
    const next = periods.at(0);
    const year =
      years[index] ?? years[0] ?? (next ? yearOf(next.from) : likelyYear(inYear, setting));
    const wraps = next && years.length < 2 && inYear(year).from > next.to;
    periods.unshift(inYear(wraps ? year - 1 : year));
  }
  return [...periods, ...meanings.flatMap(meaning => meaning.period ?? [])];
}

function likelyYear(inYear: (year: number) => DayRange, {data, earlier}: PeriodSetting): number {
  const latest = yearOf(data.to);
  const isMeant = (year: number): boolean =>
    lengthOf({from: inYear(year).from, to: data.to}) >= daysToBeMeant &&
    inYear(year).to >= data.from;
  const candidates = [...(earlier ? [yearOf(earlier.to)] : []), latest, latest - 1];
  return candidates.find(isMeant) ?? latest;
}

function yearOf(day: string): number {
  return Number(day.slice(0, 4));
}
