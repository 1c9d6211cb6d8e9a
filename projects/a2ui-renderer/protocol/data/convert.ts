import {foldName} from '../catalog/spelling';
import {isRecord, own, type Json, type JsonSchema} from '../json';
import {parseContainer, setOwn, toJson, type Data} from './data';

type Value = Data | Json | undefined;

const anything: JsonSchema = {};
const decimal = /^\s*[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?\s*$/i;

/** What models write for some of the catalog's choices. A password must never show. */
const choiceSynonyms: Readonly<Record<string, string>> = {
  password: 'obscured',
  multiline: 'longText',
  flexstart: 'start',
  flexend: 'end',
};

/**
 * Copies a value to JSON of the schema's type, where it has one meaning in that type: a number as
 * text, a map as a list. What cannot be converted is left for validation to refuse.
 */
export function convert(
  value: Value,
  schema: JsonSchema = anything,
  parsesText = true,
): Json | undefined {
  if (value === undefined || (value === null && schema.type && schema.type !== 'null'))
    return undefined;

  switch (schema.type) {
    case 'string':
      if (typeof value === 'object') return toJson(value);
      return schema.enum ? toChoice(`${value}`, schema.enum) : `${value}`;
    case 'number':
    case 'integer':
      if (value === '') return undefined;
      return typeof value === 'string' && decimal.test(value) ? Number(value) : toJson(value);
    case 'boolean': {
      const json = toJson(value);
      if (isRecord(json) && typeof json['valid'] === 'boolean') return json['valid'];
      if (typeof json === 'boolean' || typeof json === 'object') return json;
      if (/^(true|1)$/i.test(`${json}`)) return true;
      return /^(false|0)$/i.test(`${json}`) ? false : json === '' ? undefined : json;
    }
    case 'array':
    case 'object': {
      if (value === '') return undefined;
      const opened = (parsesText && typeof value === 'string' && parseContainer(value)) || value;
      return schema.type === 'array' ? toList(opened, schema.items) : toObject(opened, schema);
    }
    default:
      return toJson(value);
  }
}

function toChoice(text: string, choices: readonly Json[]): Json {
  if (choices.includes(text)) return text;
  const folded = foldName(text);
  const synonym = own(choiceSynonyms, folded);
  return choices.find(choice => choice === synonym || foldName(`${choice}`) === folded) ?? text;
}

function toList(value: Value, itemSchema: JsonSchema | undefined): Json {
  if (typeof value !== 'object' || value === null) {
    return itemSchema?.type === 'string' ? [`${value}`] : toJson(value);
  }
  const map = Array.isArray(value) ? undefined : entriesOf(value);
  // Some clients write a selection back in its wire wrapper.
  if (map?.size === 1 && map.has('literalArray'))
    return toList(map.get('literalArray'), itemSchema);

  const items = Array.from(map?.values() ?? (value as Value[]), item => convert(item, itemSchema));
  return keptItems(items, itemSchema);
}

/** A list of the converted items that have a value. */
export function keptItems(items: readonly (Json | undefined)[], itemSchema?: JsonSchema): Json[] {
  // A condition whose data is missing fails. Leaving it out would let `and` pass.
  if (itemSchema?.type === 'boolean') return Array.from(items, item => item ?? false);
  return items.includes(undefined)
    ? items.filter(item => item !== undefined)
    : (items.slice() as Json[]);
}

function toObject(value: Value, schema: JsonSchema): Json {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return toJson(value);
  const object: Record<string, Json> = {};
  for (const [key, item] of entriesOf(value)) {
    const field = own(schema.properties, key);
    if (!field && schema['additionalProperties'] === false) continue;
    const converted = convert(item, field);
    if (converted !== undefined) setOwn(object, key, converted);
  }
  return object;
}

function entriesOf(value: object): Map<string, Value> {
  return value instanceof Map ? value : new Map(Object.entries(value));
}
