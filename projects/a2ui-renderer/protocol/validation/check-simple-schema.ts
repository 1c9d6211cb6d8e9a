import {isRecord, own, type Json, type JsonSchema} from '../json';

/**
 * Checks against the library's own schemas, which keep to the few keywords read here. A full
 * validator would add 5 kB to every page.
 */
export function checkSimpleSchema(schema: JsonSchema, value: unknown): string | undefined {
  const fault = findFault(schema, value);
  return fault && (fault.place ? `at ${fault.place} ${fault.cause}` : fault.cause);
}

interface Fault {
  readonly cause: string;
  readonly place?: string;
}

function findFault(schema: JsonSchema, value: unknown): Fault | undefined {
  const {type, anyOf, items, properties = {}, required} = schema;
  const {minimum, maximum} = schema as {minimum?: number; maximum?: number};
  if (type && !hasType(value, type)) return {cause: `must be ${type}`};
  if (schema.enum && !schema.enum.includes(value as Json))
    return {cause: `must be one of ${schema.enum.join(', ')}`};
  if (anyOf?.every(option => findFault(option, value))) return findFault(anyOf[0], value);

  if (typeof value === 'number') {
    if (maximum !== undefined && value > maximum) return {cause: `must be <= ${maximum}`};
    if (minimum !== undefined && value < minimum) return {cause: `must be >= ${minimum}`};
  } else if (Array.isArray(value) && items) {
    for (const [index, item] of value.entries()) {
      const fault = findFault(items, item);
      if (fault) return inside(index, fault);
    }
  } else if (isRecord(value)) {
    const missing = required?.find(key => own(value, key) === undefined);
    if (missing) return {cause: `must have required property '${missing}'`};
    for (const key in properties) {
      const field = own(value, key);
      const fault = field !== undefined && findFault(properties[key], field);
      if (fault) return inside(key, fault);
    }
  }
  return undefined;
}

function hasType(value: unknown, type: JsonSchema['type']): boolean {
  if (type === 'object') return isRecord(value);
  if (type === 'array') return Array.isArray(value);
  if (type === 'integer') return Number.isInteger(value);
  if (type === 'number') return Number.isFinite(value);
  return typeof value === type;
}

function inside(key: string | number, {cause, place = ''}: Fault): Fault {
  return {cause, place: `/${key}${place}`};
}
