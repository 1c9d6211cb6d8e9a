import type {FunctionArguments, FunctionContext} from '../catalog/function-definition';
import {own} from '../json';
import {Refusal} from '../problem';
import {asText} from './arguments';
import {memoize} from './memoize';
import {readMoment, type Moment} from './moment';

/** Writes one field of a pattern. `width` is how often its letter is repeated. */
type Field = (moment: Moment, width: number, locale: string) => string;

const longestPattern = 256;
const token = /''|'((?:[^']|'')*)'?|([a-zA-Z])\2*/g;

const dateFormatOf = memoize(
  key => new Intl.DateTimeFormat(...(JSON.parse(key) as [string, Intl.DateTimeFormatOptions])),
);

const year: Field = ({clock}, width) =>
  pad(width === 2 ? clock.getUTCFullYear() % 100 : clock.getUTCFullYear(), width);
const day: Field = ({clock}, width) => pad(clock.getUTCDate(), width);
const weekday: Field = ({clock}, width, locale) =>
  clockFormat(locale, {weekday: nameStyle(width)}).format(clock);
const monthAlone: Field = ({clock}, width, locale) =>
  width < 3
    ? pad(clock.getUTCMonth() + 1, width)
    : clockFormat(locale, {month: nameStyle(width)}).format(clock);

const fields: Readonly<Record<string, Field>> = {
  G: ({clock}, width, locale) => part(clockFormat(locale, {era: nameStyle(width)}), clock, 'era'),
  y: year,
  // TR35 means the week's year and the day of the year, but those who write YYYY-MM-DD never do.
  Y: year,
  D: day,
  Q: ({clock}, width) => {
    const quarter = Math.floor(clock.getUTCMonth() / 3) + 1;
    return width < 3 ? pad(quarter, width) : `Q${quarter}`;
  },
  M: (moment, width, locale) => {
    if (width < 3) return monthAlone(moment, width, locale);
    // Some languages inflect a month beside a day. Others number it, with the word in a suffix.
    const format = clockFormat(locale, {month: nameStyle(width), day: 'numeric'});
    const name = part(format, moment.clock, 'month');
    return /^\d+$/.test(name) ? monthAlone(moment, width, locale) : name;
  },
  L: monthAlone,
  d: day,
  E: weekday,
  c: weekday,
  a: ({clock}, _width, locale) =>
    part(clockFormat(locale, {hour: 'numeric', hour12: true}), clock, 'dayPeriod'),
  h: ({clock}, width) => pad(clock.getUTCHours() % 12 || 12, width),
  H: ({clock}, width) => pad(clock.getUTCHours(), width),
  K: ({clock}, width) => pad(clock.getUTCHours() % 12, width),
  k: ({clock}, width) => pad(clock.getUTCHours() || 24, width),
  m: ({clock}, width) => pad(clock.getUTCMinutes(), width),
  s: ({clock}, width) => pad(clock.getUTCSeconds(), width),
  S: ({clock}, width) => pad(clock.getUTCMilliseconds(), 3).padEnd(width, '0').slice(0, width),
  z: ({instant, zone}, width, locale) => {
    const format = dateFormat(locale, {timeZoneName: width < 4 ? 'short' : 'long'});
    return zone ?? part(format, instant, 'timeZoneName');
  },
  Z: (moment, width) => offset(moment, width > 3),
  x: (moment, width) => offset(moment, width % 2 === 1),
  X: (moment, width) => offset(moment, width % 2 === 1).replace(/^\+00:?00/, 'Z'),
};

/** Writes a date by a Unicode TR35 pattern. Text that is no date is shown as it is. */
export function formatDate(args: FunctionArguments, {locale}: FunctionContext): string {
  const pattern = asText(args['format']) || 'yyyy-MM-dd';
  if (pattern.length > longestPattern) {
    throw new Refusal(`A date format has at most ${longestPattern} characters.`, 'LIMIT_EXCEEDED');
  }
  const moment = readMoment(args['value'], true);
  if (!moment) return asText(args['value']);
  if (pattern === 'ISO') return moment.instant.toISOString();
  // An hour that is not on the user's clock must say so.
  const letters = pattern.replace(token, '$2');
  const needsZone = moment.zone && /[hHkK]/.test(letters) && !/[zZxX]/.test(letters);
  return (needsZone ? `${pattern} z` : pattern).replace(
    token,
    (match, quoted?: string, letter?: string) =>
      letter
        ? (own(fields, letter)?.(moment, match.length, locale) ?? match)
        : (quoted ?? match).replaceAll("''", "'"),
  );
}

function pad(number: number, width: number): string {
  return String(number).padStart(width, '0');
}

function nameStyle(width: number): 'short' | 'long' | 'narrow' {
  return width === 4 ? 'long' : width === 5 ? 'narrow' : 'short';
}

function offset({instant, clock}: Moment, withColon: boolean): string {
  const minutes = Math.round(Math.abs(+clock - +instant) / 60_000);
  const sign = clock < instant ? '-' : '+';
  return `${sign}${pad(Math.floor(minutes / 60), 2)}${withColon ? ':' : ''}${pad(minutes % 60, 2)}`;
}

function dateFormat(locale: string, options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  return dateFormatOf(JSON.stringify([locale, options]));
}

/** Names must come from the calendar that the numeric fields count in. */
function clockFormat(locale: string, options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  return dateFormat(locale, {
    ...options,
    timeZone: 'UTC',
    calendar: 'gregory',
    numberingSystem: 'latn',
  });
}

function part(format: Intl.DateTimeFormat, date: Date, type: Intl.DateTimeFormatPartTypes): string {
  return format.formatToParts(date).find(candidate => candidate.type === type)?.value ?? '';
}
