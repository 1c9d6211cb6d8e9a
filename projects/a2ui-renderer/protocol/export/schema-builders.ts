import type {JsonSchema} from '../json';

/** The schema of any text. */
export const text: JsonSchema = {type: 'string'};

/** The schema of an object that may have other properties too. */
export function open(
  properties: Readonly<Record<string, JsonSchema>>,
  required: readonly string[] = [],
): JsonSchema {
  return {type: 'object', properties, ...(required.length > 0 && {required})};
}

/** The schema of an object that has no other properties. */
export function closed(
  properties: Readonly<Record<string, JsonSchema>>,
  required: readonly string[] = [],
): JsonSchema {
  return {...open(properties, required), additionalProperties: false};
}

/** The schema of a list. */
export function listOf(items: JsonSchema, minItems?: number): JsonSchema {
  return {type: 'array', items, ...(minItems !== undefined && {minItems})};
}

/** A schema with a description, if there is one. */
export function described(schema: JsonSchema, description: string | undefined): JsonSchema {
  return description ? {...schema, description} : schema;
}

/** The schema of a value that matches one of several. With none, it matches nothing. */
export function oneOf(options: readonly JsonSchema[]): JsonSchema {
  return options.length ? {oneOf: options} : {not: {}};
}
