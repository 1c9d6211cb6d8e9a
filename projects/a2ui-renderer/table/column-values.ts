import type {Json} from 'a2ui-renderer/protocol';
import {createNumberFormat, readNumber, readText} from 'a2ui-renderer/private';
import type {ColumnType} from './cell-rules';
import type {Column} from './columns';
import {figureOf} from './exact-figures';

const isoDate = /^\d{4}-\d\d-\d\d$/;
const isoDateTime = /^\d{4}-\d\d-\d\dT/;
/** What places a row in a sorted table. */
export type SortKey = string | number | undefined;

/** What writing a cell depends on. */
export interface CellLanguage {
  readonly locale: string;
  readonly yes: string;
  readonly no: string;
}

/**
 * Makes the function that writes a column's values, given the figures among them. A value of another
 * type is shown as it is.
 */
export function valueWriter(
  column: Column,
  figures: Iterable<number | undefined>,
  language: CellLanguage,
): (value: Json) => string {
  const write = typedWriter(column, figures, language);
  const labels = new Map(column.options.map(({value, label}) => [value, label]));
  return value => {
    if (value === null) return '';
    return (labels.size && labels.get(asText(value))) || (write(value) ?? asText(value));
  };
}

/** What a cell is sorted by: text in a column of text, else a number. An empty cell has none. */
export function sortKeyOf(value: Json, type: ColumnType): SortKey {
  if (type === 'text') return (value !== null && asText(value)) || undefined;
  if (type === 'date') return readTime(value);
  return typeof value === 'boolean' ? Number(value) : readNumber(value);
}

function typedWriter(
  {type, currency, rules}: Column,
  figures: Iterable<number | undefined>,
  {locale, yes, no}: CellLanguage,
): (value: Json) => string | undefined {
  if (type === 'text') return readText;
  if (type === 'boolean') return value => (value === true ? yes : value === false ? no : undefined);
  if (type === 'date') return dateWriter(locale);

  // What the user can enter must read the same once the form is locked.
  const format = createNumberFormat(locale, type, figures, currency, !!rules);
  return value => {
    const figure = figureOf(value);
    return figure === undefined ? undefined : format.full(figure);
  };
}

function dateWriter(locale: string): (value: Json) => string | undefined {
  // A date without a time is parsed as UTC, so another zone could show the day before.
  const day = new Intl.DateTimeFormat(locale, {dateStyle: 'medium', timeZone: 'UTC'});
  const moment = new Intl.DateTimeFormat(locale, {dateStyle: 'medium', timeStyle: 'short'});
  return value => {
    const time = readTime(value);
    if (time === undefined) return undefined;
    return (isoDate.test(String(value)) ? day : moment).format(time);
  };
}

function readTime(value: Json): number | undefined {
  const isIso = typeof value === 'string' && (isoDate.test(value) || isoDateTime.test(value));
  const time = isIso ? Date.parse(value) : NaN;
  return Number.isNaN(time) ? undefined : time;
}

function asText(value: Json): string {
  return readText(value) ?? JSON.stringify(value);
}
