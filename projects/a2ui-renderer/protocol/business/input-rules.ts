// What makes the value of a business input invalid, apart from the agent's checks.
import {validateDateTime} from '../basic/input-rules';
import type {InputProblem} from '../catalog/component-definition';
import {convert} from '../data/convert';
import {readDateTime} from '../functions/moment';
import {isRecord, own, type Json} from '../json';

const minorUnits = /* @__PURE__ */ new Map<string, number | undefined>();

/** A number with too many decimals is refused: rounding would send what the user did not type. */
export function validateNumber({
  value = '',
  format = '',
  currency = undefined as string | undefined,
  decimals = undefined as number | undefined,
  min = -Infinity,
  max = Infinity,
}): InputProblem | undefined {
  if (!value) return undefined;
  const number = convert(value, {type: 'number'});
  if (typeof number !== 'number' || !Number.isFinite(number)) return {code: 'unreadable'};
  if (number < min) return {code: 'min'};
  if (number > max) return {code: 'max'};
  const isMoney = !format || format === 'currency';
  const most =
    decimals ?? (isMoney ? minorUnitOf(currency ?? (format && 'USD')) : undefined) ?? Infinity;
  const shown = decimalsIn(number) - (format === 'percent' ? 2 : 0);
  return shown > most ? {code: 'decimals'} : undefined;
}

/** A value is not judged before there are options, which may be on their way. */
export function validateOption({
  value = '',
  options = [] as readonly Json[],
  valueField = '',
  labelField = '',
}): InputProblem | undefined {
  const isChosen = (option: Json): boolean =>
    `${isRecord(option) ? (own(option, valueField) ?? own(option, labelField)) : option}` === value;
  return value && options.length && !options.some(isChosen) ? {code: 'unknown'} : undefined;
}

export function validateDateRange({
  start = '',
  end = '',
  min = '',
  max = '',
}): InputProblem | undefined {
  if (!start && !end) return undefined;
  const [first, last] = [start, end].map(value => readDateTime(value, {enableDate: true})?.date);
  if (!first || !last) return {code: 'unreadable'};
  if (last < first) return {code: 'order'};
  return [start, end]
    .map(value => validateDateTime({value, min, max, enableDate: true}))
    .find(Boolean);
}

function decimalsIn(number: number): number {
  const [, fraction = '', exponent] = /(?:\.(\d+))?e(.+)/.exec(number.toExponential())!;
  return fraction.length - Number(exponent);
}

function minorUnitOf(currency: string): number | undefined {
  if (!/^[a-z]{3}$/i.test(currency)) return undefined;
  if (!minorUnits.has(currency)) {
    const format = new Intl.NumberFormat('en', {style: 'currency', currency});
    minorUnits.set(currency, format.resolvedOptions().maximumFractionDigits);
  }
  return minorUnits.get(currency);
}
