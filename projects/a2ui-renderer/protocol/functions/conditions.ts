import type {FunctionArguments} from '../catalog/function-definition';
import type {Json} from '../json';
import {asNumber, asText, holds} from './arguments';

const longestAddress = 254;
// Neighbouring parts share no character, so the pattern cannot backtrack far.
const address = /^[^\s@<>(),;:"]+@(?:[\p{L}\p{M}\p{N}-]+\.)+[\p{L}\p{M}\p{N}-]{2,}$/u;

/** Whether there is a value: `false` and `0` are values, and empty text and lists are not. */
export function required({value}: FunctionArguments): boolean {
  return Array.isArray(value) ? value.length > 0 : (value ?? '') !== '';
}

/** Whether text has the form of an email address. */
export function email({value}: FunctionArguments): boolean {
  return typeof value === 'string' && value.length <= longestAddress && address.test(value);
}

/** Whether the length of text or of a list is within bounds. */
export function length({value, min, max}: FunctionArguments): boolean {
  return isWithin((Array.isArray(value) ? value : asText(value)).length, min, max);
}

/** Whether a value is a number within bounds. */
export function numeric({value, min, max}: FunctionArguments): boolean {
  const number = asNumber(value);
  return number !== undefined && isWithin(number, min, max);
}

/** Whether every condition holds. */
export function and({values}: FunctionArguments): boolean {
  return Array.isArray(values) && values.every(holds);
}

/** Whether any condition holds. */
export function or({values}: FunctionArguments): boolean {
  return Array.isArray(values) && values.some(holds);
}

/** Whether a condition fails. */
export function not({value}: FunctionArguments): boolean {
  return !holds(value);
}

function isWithin(number: number, min: Json | undefined, max: Json | undefined): boolean {
  return number >= (asNumber(min) ?? -Infinity) && number <= (asNumber(max) ?? Infinity);
}
