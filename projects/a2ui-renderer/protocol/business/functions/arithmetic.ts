import type {Decimal} from 'decimal.js';
import type {FunctionArguments} from '../../catalog/function-definition';
import {isRecord, own, type Json} from '../../json';
import {quote} from '../../problem';
import {Exact, isEmpty, readDecimal} from './read-decimal';

/** A number holds this many decimal digits exactly. */
const exactDigits = 15;
/** Of the library's own rounding modes. */
const halfAwayFromZero = 4;

/** An emptied field counts as zero. Data that has not arrived gives no result. */
export function add({a, b}: FunctionArguments): number | void {
  if (a !== undefined && b !== undefined) return toNumber(term(a, 'a').plus(term(b, 'b')));
}

/** As `add`. */
export function subtract({a, b}: FunctionArguments): number | void {
  if (a !== undefined && b !== undefined) return toNumber(term(a, 'a').minus(term(b, 'b')));
}

/** An empty factor gives no result. */
export function multiply({a, b, decimals}: FunctionArguments): number | void {
  if (isEmpty(a) || isEmpty(b)) return;
  return toNumber(rounded(term(a, 'a').times(term(b, 'b')), decimals));
}

/** A divisor of zero, which a user types on the way to 0.5, gives no result. */
export function divide({a, b, decimals}: FunctionArguments): number | void {
  if (isEmpty(a) || term(b, 'b').isZero()) return;
  return toNumber(rounded(term(a, 'a').dividedBy(term(b, 'b')), decimals));
}

/** Rounds as a person would: 1.005 becomes 1.01. */
export function round({value, decimals = 0}: FunctionArguments): number | void {
  if (!isEmpty(value)) return toNumber(rounded(term(value, 'value'), decimals));
}

/** Empty cells count as zero. A field that no row has gives no result, since it may be misspelt. */
export function sum({values, field, times, decimals}: FunctionArguments): number | void {
  if (values === undefined) return;
  if (!Array.isArray(values)) throw new Error('"values" must be a list.');
  const rows = values.filter(row => row !== null);
  const cell = (row: Json, name: Json | undefined): Json | undefined =>
    name === undefined ? row : isRecord(row) ? own(row, `${name}`) : undefined;
  const isUnknown = (name: Json | undefined): boolean =>
    rows.length > 0 && rows.every(row => cell(row, name) === undefined);
  if (isUnknown(field) || isUnknown(times)) return;

  let total = new Exact(0);
  for (const row of rows) {
    const amount = term(cell(row, field), `${field ?? 'values'}`);
    const line = times === undefined ? amount : amount.times(term(cell(row, times), `${times}`));
    total = total.plus(rounded(line, decimals));
  }
  return toNumber(total);
}

function term(value: Json | undefined, name: string): Decimal {
  const number = isEmpty(value) ? new Exact(0) : readDecimal(value);
  // The value stays out of the error, which goes to the agent.
  if (!number) throw new Error(`${quote(name)} holds something that is not a number.`);
  return number;
}

function rounded(number: Decimal, decimals: Json | undefined): Decimal {
  if (decimals === undefined) return number;
  const places = decimals as number;
  if (!Number.isInteger(places) || places < 0 || places > exactDigits)
    throw new Error(`"decimals" must be a whole number from 0 to ${exactDigits}.`);
  return number.toDecimalPlaces(places, halfAwayFromZero);
}

function toNumber(number: Decimal): number {
  if (number.abs().greaterThan(Number.MAX_SAFE_INTEGER))
    throw new Error('The result is too large to be exact.');
  // Adding zero turns -0, which would show its sign, into 0.
  return (number.isInteger() ? number : number.toSignificantDigits(exactDigits)).toNumber() + 0;
}
