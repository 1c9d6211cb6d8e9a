import type {Json, JsonObject} from 'a2ui-renderer/protocol';
import {createNumberFormat, readNumber, readText} from 'a2ui-renderer/visuals';
import {cellOf, type Column, type ColumnType} from './columns';

const isoDate = /^\d{4}-\d\d-\d\d$/;
const isoDateTime = /^\d{4}-\d\d-\d\dT/;

/** What writing a cell depends on. */
export interface CellLanguage {
  readonly locale: string;
  readonly yes: string;
  readonly no: string;
}

/** Makes the function that writes a column's cells. A value of another type is shown as it is. */
export function cellWriter(
  column: Column,
  rows: readonly JsonObject[],
  language: CellLanguage,
): (row: JsonObject) => string {
  const write = typedWriter(column, rows, language);
  return row => {
    const value = cellOf(row, column.key);
    return value === null ? '' : (write(value) ?? asText(value));
  };
}

/** Sorts rows by a column. The sort is stable, and empty cells come last in both directions. */
export function sortRows(
  rows: readonly JsonObject[],
  column: Column,
  descending: boolean,
  locale: string,
): JsonObject[] {
  const cells = rows.map(row => cellOf(row, column.key));
  const ranks =
    column.type === 'text' ? textRanks(cells, locale) : cells.map(cell => rank(cell, column.type));
  const sign = descending ? -1 : 1;
  const keys = Float64Array.from(ranks, value => (value === undefined ? Infinity : sign * value));
  return Array.from(rows.keys())
    .sort((a, b) => keys[a] - keys[b] || a - b)
    .map(index => rows[index]);
}

function typedWriter(
  {key, type, currency}: Column,
  rows: readonly JsonObject[],
  {locale, yes, no}: CellLanguage,
): (value: Json) => string | undefined {
  if (type === 'text') return readText;
  if (type === 'boolean') return value => (value === true ? yes : value === false ? no : undefined);
  if (type === 'date') return dateWriter(locale);

  const values = type === 'currency' ? rows.map(row => readNumber(cellOf(row, key))) : [];
  const format = createNumberFormat(locale, type, values, currency);
  return value => {
    const number = readNumber(value);
    return number === undefined ? undefined : format.full(number);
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

function rank(value: Json, type: ColumnType): number | undefined {
  if (type === 'date') return readTime(value);
  return typeof value === 'boolean' ? Number(value) : readNumber(value);
}

/** Collation is slow, so each distinct text is placed once. */
function textRanks(cells: readonly Json[], locale: string): (number | undefined)[] {
  const texts = cells.map(cell => (cell === null ? '' : asText(cell)));
  const distinct = [...new Set(texts)].sort(new Intl.Collator(locale, {numeric: true}).compare);
  const ranks = new Map(distinct.map((text, index) => [text, index]));
  return texts.map(text => (text ? ranks.get(text) : undefined));
}

function asText(value: Json): string {
  return readText(value) ?? JSON.stringify(value);
}
