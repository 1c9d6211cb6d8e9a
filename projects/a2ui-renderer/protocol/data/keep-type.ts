import type {Json} from '../json';
import {convert} from './convert';

/** A number holds this many digits exactly. */
const exactDigits = 15;

/** The number that a text spells, unless a number would lose some of its digits. */
function numberIn(value: Json | undefined): number | undefined {
  const number = typeof value === 'string' ? convert(value, {type: 'number'}) : undefined;
  if (typeof number !== 'number' || !Number.isFinite(number)) return undefined;
  const isExact = `${number}` === value || `${value}`.replace(/\D/g, '').length <= exactDigits;
  return isExact ? number : undefined;
}

/** What to store for input in a place that held a number. Empty text is `null`. */
export function asStoredNumber(entered: Json): Json {
  return entered === '' ? null : (numberIn(entered) ?? entered);
}

/** What to store for input in any other place: a number stays text where it was text. */
export function asStoredText(entered: Json, held: Json | undefined): Json {
  return typeof entered === 'number' && numberIn(held) !== undefined ? `${entered}` : entered;
}
