import type {Json} from '../json';
import {defaultLimits, type A2uiLimits} from '../limits';
import {checkSize} from '../validation/check-size';
import {asIndex, type Segment} from './path';

/**
 * A value in a data model. Objects are held as maps, which keep integer keys in the order of their
 * arrival and have no prototype for a key to reach.
 */
export type Data = null | boolean | number | string | Container;

/** A list, in which a deleted item leaves a hole, or a map. */
export type Container = (Data | undefined)[] | Map<string, Data>;

export function isContainer(value: unknown): value is Container {
  return value instanceof Map || Array.isArray(value);
}

/** The entry of a list or a map. Anything else has none. */
export function childOf(parent: Data | undefined, segment: Segment): Data | undefined {
  if (parent instanceof Map) return parent.get(`${segment}`);
  return Array.isArray(parent) ? parent[asIndex(segment) ?? -1] : undefined;
}

/** Copies a JSON value into the form that a data model holds. */
export function toData(value: unknown): Data {
  if (typeof value === 'string' || typeof value === 'boolean') return value;
  if (typeof value === 'number') return Number.isFinite(value) ? value : null;
  if (typeof value !== 'object' || value === null) return null;
  if (Array.isArray(value)) return value.map(toData);

  const map = new Map<string, Data>();
  for (const key of Object.keys(value)) {
    const item = (value as Record<string, unknown>)[key];
    if (item !== undefined) map.set(key, toData(item));
  }
  return map;
}

/** Copies data to plain JSON. */
export function toJson(value: Data | Json | undefined): Json {
  if (typeof value !== 'object' || value === null) return value ?? null;
  if (Array.isArray(value)) {
    // `map` would keep the holes, and `Array.from` takes several times as long.
    const list = new Array<Json>(value.length);
    for (let index = 0; index < value.length; index++) list[index] = toJson(value[index]);
    return list;
  }

  const object: Record<string, Json> = {};
  const entries = value instanceof Map ? value : Object.entries(value);
  for (const [key, item] of entries) setOwn(object, key, toJson(item));
  return object;
}

/** Sets a key that an agent chose, without reaching a prototype. */
export function setOwn<T>(object: Record<string, T>, key: string, value: T): void {
  if (key !== '__proto__') object[key] = value;
  else
    Object.defineProperty(object, key, {
      value,
      enumerable: true,
      writable: true,
      configurable: true,
    });
}

/** The list or map that JSON text describes. Other text gives nothing. */
export function parseContainer(
  text: string,
  limits: A2uiLimits = defaultLimits,
): Container | undefined {
  if (!/^\s*[[{]/.test(text)) return undefined;
  try {
    const parsed: unknown = JSON.parse(text);
    checkSize(parsed, limits);
    return toData(parsed) as Container;
  } catch {
    return undefined;
  }
}

/** Gives `next`, with each part that equals its counterpart in `previous` replaced by that part. */
export function reuseUnchanged(previous: Data | undefined, next: Data): Data {
  if (Array.isArray(next) && Array.isArray(previous)) {
    let same = next.length === previous.length;
    for (let i = 0; i < next.length; i++) {
      const item = next[i];
      if (isContainer(item)) next[i] = reuseUnchanged(previous[i], item);
      same &&= next[i] === previous[i];
    }
    return same ? previous : next;
  }
  if (next instanceof Map && previous instanceof Map) {
    let same = next.size === previous.size;
    const previousKeys = previous.keys();
    // This runs for every row of a re-sent model, where `for…of` would allocate a pair for each field.
    next.forEach((item, key) => {
      const old = previous.get(key);
      const kept = isContainer(item) ? reuseUnchanged(old, item) : item;
      if (kept !== item) next.set(key, kept);
      same &&= kept === old && previousKeys.next().value === key;
    });
    return same ? previous : next;
  }
  return next;
}
