import {toData, type Data} from '../data/data';
import {convert} from '../data/convert';
import {checkName} from '../data/size';
import {isRecord, type Json} from '../json';
import {Refusal, quote, type Warn} from '../problem';
import type {Notes} from './dialect';

/** Reads v0.8's typed `{key, value…}` entries. A bad one is reported, and costs only itself. */
export function decodeContents(contents: unknown, notes: Notes): [string, Data][] {
  if (!Array.isArray(contents)) {
    if (!isRecord(contents)) throw new Refusal('valueMap must be a list of entries.');
    notes.warn('Entries must come as a list of {key, value…} objects.');
    if (typeof contents['key'] === 'string' && valueKeyOf(contents))
      return decodeContents([contents], notes);
    return Object.entries(contents).map(([key, value]) => [key, decodeItem(value, notes)]);
  }

  const entries: [string, Data][] = [];
  for (const entry of contents) {
    const key = isRecord(entry) ? entry['key'] : undefined;
    const isKey = typeof key === 'string' || typeof key === 'number';
    try {
      if (!isKey) throw new Refusal('it needs a key.');
      entries.push([checkName(`${key}`), decodeTypedValue(entry, notes)]);
    } catch (error) {
      const name = isKey ? `The data entry ${quote(`${key}`)}` : 'A data entry';
      notes.skip(`${name} was skipped: ${(error as Error).message}`, '/contents');
    }
  }
  return entries;
}

const valueKeys = [
  'valueString',
  'valueNumber',
  'valueBoolean',
  'valueMap',
  'valueArray',
  'valueList',
];

/** The key that holds an entry's value. Some serialisers send the unused ones as `null`. */
export function valueKeyOf(entry: Record<string, unknown>): string | undefined {
  return valueKeys.find(key => entry[key] !== undefined && entry[key] !== null);
}

export function decodeTypedValue(entry: Record<string, unknown>, notes: Notes): Data {
  const valueKey = valueKeyOf(entry);
  const value = entry[valueKey ?? misspeltKeyOf(entry) ?? 'value'];
  switch (valueKey) {
    case 'valueString':
      return scalar(value, 'string', notes.warn);
    case 'valueNumber':
      return scalar(value, 'number', notes.warn);
    case 'valueBoolean':
      return scalar(value, 'boolean', notes.warn);
    case 'valueMap':
      // Entries without keys can only be a list's items.
      if (isKeyless(value)) return decodeList(value, notes);
      return new Map(decodeContents(value, notes));
    case 'valueArray':
    case 'valueList':
      if (!Array.isArray(value)) throw new Refusal(`${valueKey} must be a list.`);
      return decodeList(value, notes);
    default:
      if (value === undefined && !valueKeys.some(key => entry[key] === null)) {
        throw new Refusal('it needs valueString, valueNumber, valueBoolean or valueMap.');
      }
      notes.warn('A data entry needs valueString, valueNumber, valueBoolean or valueMap.');
      return decodeItem(value, notes);
  }
}

/** A key such as `valueInt` or `literalString`. A list under one could be entries or items. */
function misspeltKeyOf(entry: Record<string, unknown>): string | undefined {
  return Object.keys(entry).find(
    key =>
      entry[key] !== null &&
      (/^literal/.test(key) || (/^value./.test(key) && !Array.isArray(entry[key]))),
  );
}

function isKeyless(value: unknown): value is unknown[] {
  return (
    Array.isArray(value) &&
    value.length > 0 &&
    value.every(item => !isRecord(item) || !('key' in item))
  );
}

function decodeList(items: unknown[], notes: Notes): Data {
  notes.warn('v0.8 has no list type: use a valueMap with a key for each item.');
  return items.map(item => decodeItem(item, notes));
}

function decodeItem(item: unknown, notes: Notes): Data {
  return isRecord(item) && valueKeyOf(item) ? decodeTypedValue(item, notes) : toData(item);
}

function scalar(value: unknown, type: 'string' | 'number' | 'boolean', warn: Warn): Data {
  if (typeof value === type) return toData(value);
  const converted = convert(value as Json, {type});
  if (typeof converted !== type) throw new Refusal(`its value must be a ${type}.`);
  warn(`A data entry's value must be a ${type}.`);
  return toData(converted);
}
