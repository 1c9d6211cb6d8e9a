import {isCurrencyCode, readNumber} from 'a2ui-renderer/private';
import type {Json, JsonObject} from 'a2ui-renderer/protocol';
import {Decimal} from 'decimal.js';
import {cellOf, type Column} from './columns';

/** Has settings of its own, whatever the app does with the library's. */
const Exact = Decimal.clone({defaults: true, precision: 200});
const decimal = /^-?\d{1,40}(\.\d{1,40})?$/;
/** Whole hundredths up to this many add up exactly as plain numbers. */
const mostHundredths = 1e15;

/** A cell's figure. Text keeps the digits that a number would lose. */
export function figureOf(value: Json): number | Intl.StringNumericLiteral | undefined {
  const isDecimal = typeof value === 'string' && decimal.test(value);
  return isDecimal ? (value as Intl.StringNumericLiteral) : readNumber(value);
}

export function isEmpty(value: Json): boolean {
  return value === null || value === '';
}

/** Makes the function that gives a column's value in a row. */
export function cellReader({
  key,
  factors,
  type,
  currency = 'USD',
}: Column): (row: JsonObject) => Json {
  if (!factors.length) return row => cellOf(row, key);
  // Each line of a bill is rounded, so that the lines on show add up to the total.
  const decimals =
    type === 'currency' && isCurrencyCode(currency)
      ? new Intl.NumberFormat('en', {style: 'currency', currency}).resolvedOptions()
          .maximumFractionDigits
      : undefined;
  const multiply = (row: JsonObject): Json =>
    productOf(
      factors.map(factor => cellOf(row, factor)),
      decimals,
    );
  const known = new WeakMap<JsonObject, Json>();
  return row => {
    if (!known.has(row)) known.set(row, multiply(row));
    return known.get(row)!;
  };
}

/** The exact sum of a column's cells, or nothing if one of them is neither empty nor a figure. */
export function sumOf(
  rows: readonly JsonObject[],
  read: (row: JsonObject) => Json,
): string | undefined {
  let sum = new Exact(0);
  let hundredths = 0;
  for (const row of rows) {
    const value = read(row);
    // Most figures are whole hundredths, which need no slow decimal of their own.
    const scaled = typeof value === 'number' ? Math.round(value * 100) : NaN;
    if (scaled / 100 === value && Math.abs(scaled) + Math.abs(hundredths) < mostHundredths) {
      hundredths += scaled;
    } else if (!isEmpty(value)) {
      const figure = figureOf(value);
      if (figure === undefined) return undefined;
      sum = sum.plus(figure);
    }
  }
  return sum.plus(new Exact(hundredths).div(100)).toFixed();
}

/** Moves a decimal point to the right, exactly. */
export function shift(figure: number | string, places: number): string {
  return places ? new Exact(figure).times(`1e${places}`).toFixed() : `${figure}`;
}

function productOf(values: readonly Json[], decimals: number | undefined): Json {
  if (values.some(isEmpty)) return null;
  const figures = values.map(figureOf);
  if (figures.includes(undefined)) return '—';
  const product = figures.reduce<Decimal>((result, figure) => result.times(figure!), new Exact(1));
  const rounded = product.toDecimalPlaces(decimals ?? 40);
  return rounded.precision() > 15 ? rounded.toFixed() : rounded.toNumber() + 0;
}
