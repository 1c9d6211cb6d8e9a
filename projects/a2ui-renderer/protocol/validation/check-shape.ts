import {isRecord, type JsonSchema} from '../json';
import {Refusal, quote} from '../problem';
import {checkSimpleSchema} from './check-simple-schema';
import {wireShapes} from './wire-shapes';

/** Refuses a part of a message whose structure is wrong. Warns of unknown keys, and of what it mends. */
export function checkShape<T>(
  name: keyof typeof wireShapes,
  value: unknown,
  warn: (cause: string) => void,
): T {
  const shape: JsonSchema = wireShapes[name];
  const cause = checkSimpleSchema(shape, value);
  if (cause) {
    const fault = `${name} ${cause}.`;
    if (!isRecord(value) || checkSimpleSchema(shape, (value = mend(value))))
      throw new Refusal(fault);
    warn(fault);
  }
  const known = shape.properties;
  const unknown = known && Object.keys(value as object).find(key => !Object.hasOwn(known, key));
  if (unknown) warn(`${name} has the unknown key ${quote(unknown)}.`);
  return value as T;
}

/** Mends `null` for an absent field, a number for an id, a wrapped path and a lone component. */
function mend(fields: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(fields).flatMap(([key, value]): [string, unknown][] => {
      if (value === null && key !== 'value') return [];
      if (typeof value === 'number' && /^root$|Id$/.test(key)) return [[key, `${value}`]];
      if (!isRecord(value)) return [[key, value]];
      if (key === 'components' && 'id' in value) return [[key, [value]]];
      return [[key, (key === 'path' && value['path']) || value]];
    }),
  );
}
