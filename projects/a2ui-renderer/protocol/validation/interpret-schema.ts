import {Validator, type Schema} from '@cfworker/json-schema';
import type {JsonSchema} from '../json';
import type {SchemaChecker} from './schema-checker';

const validators = /* @__PURE__ */ new WeakMap<JsonSchema, Validator>();

/** Checks against an app's own schemas. Compiling them at run time would need `eval`. */
export const interpretSchema: SchemaChecker = (schema, value) => {
  let validator = validators.get(schema);
  if (!validator) {
    // The validator annotates the schema that it is given.
    validator = new Validator(structuredClone(schema) as Schema, '2020-12');
    validators.set(schema, validator);
  }
  const cause = validator.validate(value).errors.at(-1);
  if (!cause) return undefined;
  const place = cause.instanceLocation.slice(1);
  return place ? `at ${place}: ${cause.error}` : cause.error;
};
