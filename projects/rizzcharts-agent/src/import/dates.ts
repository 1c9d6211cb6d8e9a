import {addDays, isDay, type Day} from '../data/days';
import type {Notation} from './convention';

/** The order of day, month and year in a date that is all numbers. */
export type DateOrder = 'dmy' | 'mdy' | 'ymd';

const MONTHS =
  'january february march april may june july august september october november december'.split(
    ' ',
  );
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? | ?\([月火水木金土日]\)$/;
const TIME =
  /(?:^|t|,? (?:at )?)(\d\d?):(\d\d)(?::\d\d(?:[.,]\d+)?)? ?(?:([ap])\.?m\.?)? ?(?:z|utc|gmt|[a-z]{1,3}t)? ?(?:[+-]\d\d?(?::?\d\d)?)? ?(?:\([a-z ]+\)|\[?[a-z]+\/[a-z_/]+\]?)?$/;
const THREE_PARTS = /^([a-z]+|\d+)[-/., 年]+([a-z]+|\d+)[-/., 月]+(\d+)[日.]?$/;
const SPREADSHEET_EPOCH = '1899-12-30';

/**
 * Splits off the time of day, as `HH:MM` or empty. Seconds are dropped and midnight is no time,
 * since a spreadsheet that saves the file again does the same. The day stays as written, whatever
 * the time zone.
 */
export function splitTime(text: string): {date: string; time: string} {
  const match = text.includes(':') && TIME.exec(text.toLowerCase());
  if (!match) return {date: text, time: ''};
  const [, hour, minute, half] = match;
  const hours = half ? (Number(hour) % 12) + (half === 'p' ? 12 : 0) : Number(hour);
  const time = `${twoDigits(hours)}:${minute}`;
  return {date: text.slice(0, match.index), time: time === '00:00' ? '' : time};
}

/** Dates as exports and spreadsheets write them, without a time of day. */
export const dateNotation: Notation<DateOrder, Day> = {
  noun: 'a date',
  option: '--dates',
  ways: ['dmy', 'mdy', 'ymd'],
  read(text, order) {
    const date = text
      .normalize('NFKC')
      .toLowerCase()
      .replace(WEEKDAY, '')
      .replace(/(?<=\d)(st|nd|rd|th)\b/, '');
    // A spreadsheet's day number, from 1982 to 2064.
    if (/^[3-5]\d{4}([.,]\d+)?$/.test(date)) return addDays(SPREADSHEET_EPOCH, parseInt(date));

    const match = THREE_PARTS.exec(date) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(date);
    if (!match) return undefined;
    const [, a, b, c] = match;
    if (/^\d{4}$/.test(a) || date.includes('年')) return toDay(a, b, c);
    if (/^[a-z]/.test(a)) return toDay(c, a, b);
    if (/^[a-z]/.test(b)) return toDay(c, b, a);
    return order === 'dmy' ? toDay(c, b, a) : order === 'mdy' ? toDay(c, a, b) : toDay(a, b, c);
  },
};

function toDay(year: string, month: string, day: string): Day | undefined {
  // Sales are in the past, which is what tells 28/01/26 from a date that starts with its year.
  if (year.length === 2 && 2000 + Number(year) > new Date().getFullYear()) return undefined;
  const monthNumber = /^[a-z]{3}/.test(month)
    ? MONTHS.findIndex(name => name.startsWith(month)) + 1
    : month;
  const text = `${year.length === 2 ? '20' : ''}${year}-${twoDigits(monthNumber)}-${twoDigits(day)}`;
  return isDay(text) ? text : undefined;
}

function twoDigits(value: string | number): string {
  return String(value).padStart(2, '0');
}
