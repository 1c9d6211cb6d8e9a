// What makes the value of a standard input invalid, apart from the agent's checks.
import type {InputProblem} from '../catalog/component-definition';
import type {FunctionContext} from '../catalog/function-definition';
import {convert} from '../data/convert';
import {readDateTime} from '../functions/moment';

/** An agent may have written a number for people to read, and it is shown and sent as it stands. */
const writtenNumber = /^[-+]?\d[\d.,'\s]*$/;

/** As in HTML, an empty text breaks no pattern. */
export function validateText(
  {value = '', variant = '', validationRegexp: pattern = ''},
  {call}: FunctionContext,
): InputProblem | undefined {
  if (!value) return undefined;
  const isUnreadable =
    variant === 'date'
      ? !readDateTime(value)
      : variant === 'number' &&
        typeof convert(value, {type: 'number'}) !== 'number' &&
        !writtenNumber.test(value);
  if (isUnreadable) return {code: 'unreadable'};
  return pattern && !call('regex', {value, pattern}) ? {code: 'pattern'} : undefined;
}

/** The time of a bound that has a date holds on that day alone. */
export function validateDateTime({
  value = '',
  min = '',
  max = '',
  enableDate = false,
  enableTime = false,
}): InputProblem | undefined {
  if (!value) return undefined;
  const [parts, earliest, latest] = [value, min, max].map(text =>
    readDateTime(text, {enableDate, enableTime}),
  );
  if (!parts || (enableDate && !parts.date)) return {code: 'unreadable'};
  const compare = (bound: typeof earliest): number => {
    const part = (['date', 'time'] as const).find(
      name => bound?.[name] && parts[name] && bound[name] !== parts[name],
    );
    return part ? (parts[part] < bound![part] ? -1 : 1) : 0;
  };
  return outOfRange(compare(earliest) < 0, compare(latest) > 0);
}

/** An empty range disables the slider, so the user could not correct its value. */
export function validateRange({value = NaN, min = 0, max = 0}): InputProblem | undefined {
  return min < max ? outOfRange(value < min, value > max) : undefined;
}

/** Values that are no options here may belong to another picker on the same path. */
export function validateChoices({
  value = [] as readonly string[],
  options = [] as readonly {readonly value: string}[],
  maxAllowedSelections: most = Infinity,
}): InputProblem | undefined {
  if (value.length <= most) return undefined;
  const known = new Set(options.map(option => option.value));
  return outOfRange(false, new Set(value.filter(item => known.has(item))).size > most);
}

function outOfRange(isBelow: boolean, isAbove: boolean): InputProblem | undefined {
  return isBelow ? {code: 'min'} : isAbove ? {code: 'max'} : undefined;
}
