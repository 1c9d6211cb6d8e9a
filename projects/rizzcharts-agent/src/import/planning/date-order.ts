// The order in which a file writes its dates, or wrote them before a spreadsheet mistook it.
import {DAY_MS, type Day} from '../../data/days';
import type {DateOrder} from '../preview';
import type {Column} from '../reading/column';
import {dateOrders, readDate} from '../reading/dates';
import {headerWords, wordsOf} from '../words/headers';
import {habitsOf} from './notation';
import type {Situation} from './roles';

export function planDates(situation: Situation, column: Column | undefined): DateOrder {
  const {choices, questions} = situation;
  if (choices.dates || !column) return choices.dates ?? 'ymd';
  let ways = column.bestWays(dateOrders, readDate);
  const named = ways.filter(way => fitsMonths(situation, column, way));
  const usual = ways.filter(way => way === habitsOf(situation).dates);
  ways = [named, usual, ways].find(({length}) => length)!;
  const repairs: DateOrder[] = (['was_mdy', 'was_dmy'] as const).filter(repair =>
    mayBeYearFirst(column, ways[0], repair),
  );
  if (!named.length && mayBeSwapped(column, ways[0])) repairs.push('ydm');
  // Where the ways agree, one answer stands for the dates as they are written.
  if (repairs.length && !column.ambiguous(ways, readDate)) ways = ways.slice(-1);
  ways = [...repairs, ...ways];
  const value = column.ambiguous(ways, readDate);
  if (value) {
    const options = ways.map(dates => ({
      name: dates,
      reading: readDate(value, dates),
      choices: {dates},
    }));
    const code = repairs.length ? 'rewritten_date' : 'date_order';
    questions.push({code, column: column.name, value, options});
  }
  return ways[0];
}

/** Whether a column of months agrees with the dates, if they are read that way. */
function fitsMonths({table}: Situation, column: Column, way: DateOrder): boolean {
  const months = table.columns.find(({name}) => headerWords.month.test(wordsOf(name)));
  const agrees = (row: readonly string[], {index}: Column): boolean => {
    const day = readDate(row[column.index], way);
    return !day || day.slice(5, 7) === readDate(`1 ${row[index]} 2000`, 'dmy')?.slice(5, 7);
  };
  return Boolean(months && table.sample.every(row => agrees(row, months)));
}

/**
 * A spreadsheet that expects the day first makes 5 January of an American 05/01, and leaves 05/13
 * as text. That shows as a column in which only the days past the 12th are written the old way.
 */
function mayBeSwapped(column: Column, way: DateOrder): boolean {
  const dates = column.values.filter(text => readDate(text, way));
  return (
    dates.every(text => readDate(text, 'ydm')) &&
    dates.some(text => /^\d\d?[-/.]\d/.test(text)) &&
    Boolean(column.ambiguous([way, 'ydm'], readDate))
  );
}

/**
 * A spreadsheet that takes 12/04/20 for 2012-04-20 scatters a few months over many years. That shows
 * as long gaps between the dates, which close once they are restored.
 */
function mayBeYearFirst(column: Column, way: DateOrder, repair: DateOrder): boolean {
  const texts = column.values.filter(text => readDate(text, way));
  const taken = texts.map(text => readDate(text, way)!);
  const meant = texts.flatMap(text => readDate(text, repair) ?? []);
  if (meant.length < texts.length) return false;
  const moved = new Set(taken.filter((day, at) => day.slice(0, 4) !== meant[at].slice(0, 4)));
  // Nearly any two dates on one day of the month could have been day-first.
  if (moved.size < (repair === 'was_dmy' ? 3 : 1)) return false;
  const gap = longestGap(meant);
  return gap < 365 && longestGap(taken) > 4 * gap;
}

/** In days. */
function longestGap(days: readonly Day[]): number {
  const times = days.map(Date.parse).sort((a, b) => a - b);
  return Math.max(0, ...times.slice(1).map((time, at) => time - times[at])) / DAY_MS;
}
