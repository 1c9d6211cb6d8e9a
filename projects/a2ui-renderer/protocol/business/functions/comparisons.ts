import type {FunctionArguments} from '../../catalog/function-definition';
import {readDateTime, readMoment} from '../../functions/moment';
import {sameJson, type Json} from '../../json';
import {isEmpty, readDecimal} from './read-decimal';

type Value = Json | undefined;

const dayMilliseconds = 86_400_000;

/** Whether two values mean the same, in whichever type their inputs wrote them. */
export function equals({a, b}: FunctionArguments): boolean {
  if (isEmpty(a) || isEmpty(b)) return isEmpty(a) && isEmpty(b);
  if (Array.isArray(a) !== Array.isArray(b)) {
    const [list, value] = (Array.isArray(a) ? [a, b] : [b, a]) as [Json[], Json];
    return list.length === 1 && equals({a: list[0], b: value});
  }
  if (typeof a === 'number' || typeof b === 'number') return order(a, b) === 0;
  if (typeof a === 'boolean' || typeof b === 'boolean')
    return typeof a !== 'object' && typeof b !== 'object' && `${a}` === `${b}`;
  // As text, the codes 007 and 7 differ.
  return sameJson(a, b) || orderOfDates(a, b) === 0;
}

/** Whether a list, or a single choice, has a value. */
export function contains({values, value}: FunctionArguments): boolean {
  return !isEmpty(value) && [values].flat().some(item => equals({a: item, b: value}));
}

/** False where the values have no order, as for each comparison. */
export function greaterThan({a, b}: FunctionArguments): boolean {
  return order(a, b) > 0;
}

export function greaterThanOrEqual({a, b}: FunctionArguments): boolean {
  return order(a, b) >= 0;
}

export function lessThan({a, b}: FunctionArguments): boolean {
  return order(a, b) < 0;
}

export function lessThanOrEqual({a, b}: FunctionArguments): boolean {
  return order(a, b) <= 0;
}

/** The date on the user's calendar. */
export function today(): string {
  return readDateTime(new Date().toISOString())!.date;
}

/** Negative if the end comes first. */
export function daysBetween({start, end}: FunctionArguments): number | void {
  const days = dayOf(end) - dayOf(start);
  if (!Number.isNaN(days)) return days;
}

/** Below zero if `a` comes first. NaN unless both are numbers, dates or times. */
function order(a: Value, b: Value): number {
  const [first, second] = [readDecimal(a), readDecimal(b)];
  return first && second ? first.comparedTo(second) : orderOfDates(a, b);
}

/** A date without a time stands for its whole day. */
function orderOfDates(a: Value, b: Value): number {
  if (typeof a !== 'string' || typeof b !== 'string') return NaN;
  const [first, second] = [readDateTime(a), readDateTime(b)];
  if (!first || !second || !first.date !== !second.date) return NaN;
  if (!first.time || !second.time) return dayOf(a) - dayOf(b);
  return readMoment(a, false)!.instant.getTime() - readMoment(b, false)!.instant.getTime();
}

function dayOf(value: Value): number {
  const parts = typeof value === 'string' ? readDateTime(value, {enableDate: true}) : undefined;
  return Date.parse(parts?.date ?? '') / dayMilliseconds;
}
