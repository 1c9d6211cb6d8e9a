import {addDays, dayOf, isDay, type Day} from '../../data/days';
import type {DateOrder} from '../preview';

export const dateOrders: readonly DateOrder[] = ['dmy', 'mdy', 'ymd'];

const monthNames = ['en', 'de', 'fr', 'es'].flatMap(language => {
  const names = new Intl.DateTimeFormat(language, {month: 'long', timeZone: 'UTC'});
  return Array.from({length: 12}, (_, month) => names.format(Date.UTC(2000, month)).toLowerCase());
});
const weekday =
  /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? |^\p{L}+\.?, (?=\d)| ?\([月火水木金土日]\)$/u;
const timeOfDay =
  /(?:^|[t_]|,? (?:at )?)(\d\d?):(\d\d)(?::\d\d(?:[.,]\d+)?)? ?(?:([ap])\.?m\.?)? ?(?:z|utc|gmt|uhr|[a-z]{1,3}t)? ?(?:[+-]\d\d?(?::?\d\d)?)? ?(?:\([a-z ]+\)|\[?[a-z]+\/[a-z_/]+\]?)?$/;
const threeParts = /^([a-zà-û]+|\d+)[-/., 年]+([a-zà-û]+|\d+)[-/., 月]+(\d+)[日.]?$/;
const spreadsheetEpoch = '1899-12-30';

/**
 * Splits off the time of day, as `HH:MM` or empty. Seconds are dropped and midnight is no time,
 * since a spreadsheet that saves the file again does the same. The day stays as written, whatever
 * the time zone.
 */
export function splitTime(text: string): {date: string; time: string} {
  const match = text.includes(':') && timeOfDay.exec(text.toLowerCase());
  if (!match) return {date: text, time: ''};
  const [, hour, minute, half] = match;
  const hours = half ? (Number(hour) % 12) + (half === 'p' ? 12 : 0) : Number(hour);
  const time = `${twoDigits(hours)}:${minute}`;
  return {date: text.slice(0, match.index), time: time === '00:00' ? '' : time};
}

/** Reads a date as exports and spreadsheets write it, or gives undefined if it is none. */
export function readDate(text: string, order: DateOrder): Day | undefined {
  if (order === 'was_dmy' || order === 'was_mdy') {
    const day = readDate(text, 'mdy');
    return day && restored(day, order);
  }
  const date = splitTime(text.normalize('NFKC'))
    .date.toLowerCase()
    .replace(weekday, '')
    .replace(/(?<=\d)(st|nd|rd|th|er)\b| de(?= )/g, '')
    .replace(/^(?:令和|r)(\d\d?)/, (_, year) => String(2018 + Number(year)));
  // A spreadsheet's day number, from 1982 to 2064, or Unix time.
  if (/^[3-5]\d{4}([.,]\d+)?$/.test(date)) {
    const day = addDays(spreadsheetEpoch, parseInt(date));
    return order === 'ydm' ? readDate(day, order) : day;
  }
  if (/^1\d{9}(\d{3})?$/.test(date)) return dayOf(Number(date.padEnd(13, '0')));

  const match = threeParts.exec(date) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(date);
  if (!match) return undefined;
  const [, a, b, c] = match;
  if (/^\d{4}$/.test(a) || date.includes('年'))
    return order === 'ydm' ? toDay(a, c, b) : toDay(a, b, c);
  if (/^\D/.test(a)) return toDay(c, a, b);
  if (/^\D/.test(b)) return toDay(c, b, a);
  // The spreadsheet left as text only the dates whose day cannot be a month.
  if (order === 'ydm') return +a > 12 ? toDay(c, b, a) : +b > 12 ? toDay(c, a, b) : undefined;
  return order === 'dmy' ? toDay(c, b, a) : order === 'mdy' ? toDay(c, a, b) : toDay(a, b, c);
}

/**
 * The day that was meant, before a spreadsheet took its first number for the year. One that tries
 * the month first does so only past the 12th, and swaps the day and month of the rest.
 */
function restored(taken: Day, order: 'was_dmy' | 'was_mdy'): Day | undefined {
  const [year, month, day] = taken.split('-');
  const first = year.slice(2);
  if (order === 'was_dmy') return +day > 12 ? toDay(day, month, first) : toDay(year, day, month);
  return +day > 12 && +first <= 12 ? toDay(day, first, month) : taken;
}

export function canBeDate(text: string): boolean {
  return dateOrders.some(order => readDate(text, order));
}

/** Whether a text is a date, and could not as well be a number. */
export function isDate(text: string): boolean {
  return !/^\d+([.,]\d+)?$/.test(text) && canBeDate(text);
}

function toDay(year: string, month: string, day: string): Day | undefined {
  const century = year.length !== 2 ? '' : year >= '80' ? '19' : '20';
  // Sales are in the past, which is what tells 28/01/26 from a date that starts with its year.
  if (century && Number(century + year) > new Date().getFullYear()) return undefined;
  const monthNumber = /^\D{3}/.test(month)
    ? (monthNames.findIndex(name => name.startsWith(month.replace('mrz', 'märz'))) % 12) + 1
    : month;
  const text = `${century}${year}-${twoDigits(monthNumber)}-${twoDigits(day)}`;
  return isDay(text) ? text : undefined;
}

function twoDigits(value: string | number): string {
  return String(value).padStart(2, '0');
}
