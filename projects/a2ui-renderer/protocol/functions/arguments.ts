import {convert} from '../data/convert';
import {isRecord, type Json} from '../json';

/** A value as text: nothing for missing data, and JSON for lists and objects. */
export function asText(value: Json | undefined): string {
  if (value === undefined || value === null) return '';
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}

/** A finite number, also from the text that a field writes. Empty text is not zero. */
export function asNumber(value: Json | undefined): number | undefined {
  const number = convert(value, {type: 'number'});
  return typeof number === 'number' && Number.isFinite(number) ? number : undefined;
}

/** Whether a condition holds. A validation result counts as its `valid`. */
export function holds(value: Json | undefined): boolean {
  return Boolean(isRecord(value) && 'valid' in value ? value['valid'] : value);
}
