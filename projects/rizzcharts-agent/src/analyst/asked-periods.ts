import {isDay, lengthOf, yearBefore, type DayRange} from '../data';
import {spanOf, unitAround, unitOf} from '../reports/period';
import type {Meaning, Says} from './scanner';

/** What settles the year of a bare "Q3", and what "the quarter before" counts from. */
export interface PeriodSetting {
  /** The days that have sales. */
  readonly data: DayRange;
  /** The period of the question that this one follows up. */
  readonly earlier?: DayRange;
}

/** The words for one period: "Q3", "2025", or both. */
type Mention = Pick<Meaning, 'year' | 'partOfYear' | 'period' | 'shift'>;

/** On the 2nd of January, "Q1" means last year's: a period is meant once it has this many days. */
const daysToBeMeant = 14;

/** The periods that a question names, a range as one, or `undefined` if they make no sense. */
export function askedPeriods(
  meanings: readonly Meaning[],
  says: Says,
  setting: PeriodSetting,
): DayRange[] | undefined {
  const mentions = mentionsIn(meanings);
  // "The change from Q2 to Q3" sets them side by side; "the trend from Q2 to Q3" runs through them.
  const compares =
    says('against', 'compare') || (says('growth', 'decline') && !says('overTime', 'yearOnYear'));
  const isRange = mentions.length === 2 && !compares && says('range', 'since', 'until');
  const periods: (DayRange | undefined)[] = [];
  for (const mention of mentions) {
    const year = mention.year ?? mentions.find(other => other.partOfYear && other.year)?.year;
    // "Q3 2026 vs 2025" is about two third quarters.
    const partOfYear = mention.partOfYear ?? (compares ? mentions[0].partOfYear : undefined);
    periods.push(
      shifted(mention, periods[0] ?? setting.earlier) ??
        mention.period ??
        (partOfYear && partOfYear(year ?? likelyYear(partOfYear, says('ended'), setting))) ??
        (mention.year ? unitAround(`${mention.year}-01-01`, 'year') : undefined),
    );
  }
  if (!periods.every(isReal)) return undefined;

  const [first] = periods;
  if (isRange) return rangeOf(mentions, periods);
  // "Up since March" asks for a change over the months, and ours is from the year before.
  if (says('until') || (says('since') && compares && periods.length === 1)) return undefined;
  const isOpen = periods.length === 1 && says('since') && first.from <= setting.data.to;
  return isOpen ? [{from: first.from, to: setting.data.to}] : periods;
}

/** Whether two periods are the same days of one year and the next. */
export function areAYearApart(early: DayRange, late: DayRange): boolean {
  const {from, to} = yearBefore(late);
  return from === early.from && to === early.to;
}

/** Pairs each part of a year with a year that stands next to it. */
function mentionsIn(meanings: readonly Meaning[]): Mention[] {
  const mentions: Mention[] = [];
  let open: Mention | undefined;
  for (const {year, partOfYear, period, shift, concept} of meanings) {
    if (['range', 'since', 'until', 'against'].includes(concept!)) open = undefined;
    if (!(year ?? partOfYear ?? period ?? shift)) continue;
    const completes = year
      ? !partOfYear && open?.partOfYear && !open.year
      : open?.year && !open.partOfYear && partOfYear;
    if (completes) {
      mentions.pop();
      open = {year: year ?? open!.year, partOfYear: partOfYear ?? open!.partOfYear};
    } else {
      open = {year, partOfYear, period, shift};
    }
    mentions.push(open);
  }
  return mentions;
}

function shifted({shift}: Mention, from: DayRange | undefined): DayRange | undefined {
  if (!shift || !from) return undefined;
  const {unit, offset} = shift;
  if (unit === 'year' && offset < 0) return yearBefore(from);
  return unitOf(from) === unit ? unitAround(from.from, unit, offset) : undefined;
}

/** An end without a year of its own takes the one that makes the shortest range: Nov to Feb. */
function rangeOf(
  [start, end]: readonly Mention[],
  [first, last]: readonly DayRange[],
): DayRange[] | undefined {
  if (start.partOfYear && !start.year) {
    const year = yearOf(last.to);
    first = start.partOfYear(start.partOfYear(year).from > last.to ? year - 1 : year);
  } else if (end.partOfYear && !end.year) {
    const year = yearOf(first.from);
    last = end.partOfYear(end.partOfYear(year).to < first.from ? year + 1 : year);
  }
  return first.from <= last.to && isReal(first) && isReal(last)
    ? [spanOf([first, last])]
    : undefined;
}

function likelyYear(
  inYear: (year: number) => DayRange,
  mustHaveEnded: boolean,
  {data, earlier}: PeriodSetting,
): number {
  const latest = yearOf(data.to);
  const isMeant = (year: number): boolean => {
    const days = inYear(year);
    const needed = Math.min(lengthOf(days), mustHaveEnded ? Infinity : daysToBeMeant);
    return lengthOf({from: days.from, to: data.to}) >= needed && days.to >= data.from;
  };
  const candidates = [...(earlier ? [yearOf(earlier.to)] : []), latest, latest - 1];
  return candidates.find(isMeant) ?? latest;
}

function isReal(period: DayRange | undefined): period is DayRange {
  return !!period && isDay(period.from) && isDay(period.to) && period.from <= period.to;
}

function yearOf(day: string): number {
  return Number(day.slice(0, 4));
}
