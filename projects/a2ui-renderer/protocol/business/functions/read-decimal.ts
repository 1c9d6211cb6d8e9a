import {Decimal} from 'decimal.js';
import {convert} from '../../data/convert';
import type {Json} from '../../json';

/** Has settings of its own, whatever the app does with the library's. */
export const Exact = Decimal.clone({defaults: true, precision: 40});

/** A finite number, also from the text that a field writes, with all of its digits. */
export function readDecimal(value: Json | undefined): Decimal | undefined {
  if (!Number.isFinite(convert(value, {type: 'number'}))) return undefined;
  return new Exact(typeof value === 'string' ? value.trim() : (value as number));
}

/** Whether a value is missing, or is what an emptied field writes. */
export function isEmpty(value: Json | undefined): boolean {
  return Array.isArray(value) ? !value.length : (value ?? '') === '';
}
