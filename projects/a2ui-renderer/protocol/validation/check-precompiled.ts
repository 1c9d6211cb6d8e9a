import type {JsonSchema} from '../json';
import {Refusal, quote} from '../problem';
import type {SchemaChecker} from './schema-checker';
import {shapeKeys, shapeValidators, valueValidators} from './validators.generated';
import type {wireShapes} from './wire-shapes';

interface AjvError {
  readonly instancePath: string;
  readonly message: string;
  readonly params: {allowedValues?: unknown[]};
}

/** A function that ajv compiled. */
export interface AjvValidator {
  (value: unknown): boolean;
  errors?: AjvError[] | null;
}

const validators = /* @__PURE__ */ new WeakMap<JsonSchema, AjvValidator>();

/** Names a schema by what it accepts, so that equal schemas share one validator. */
export function schemaKey(schema: JsonSchema): string {
  return JSON.stringify({...schema, default: undefined, description: undefined});
}

/** Checks against a schema of the standard catalog. */
export const checkPrecompiled: SchemaChecker = (schema, value) => {
  let validate = validators.get(schema);
  if (!validate) validators.set(schema, (validate = valueValidators[schemaKey(schema)]));
  return validate(value) ? undefined : explain(validate.errors![0]);
};

/** Refuses a part of a message whose structure is wrong, and warns of keys that it should not have. */
export function checkShape<T>(
  name: keyof typeof wireShapes,
  value: unknown,
  warn: (cause: string) => void,
): T {
  const validate = shapeValidators[name];
  if (!validate(value)) throw new Refusal(`${name} ${explain(validate.errors![0])}.`);
  const known = shapeKeys[name];
  const unknown = known && Object.keys(value as object).find(key => !known.includes(key));
  if (unknown) warn(`${name} has the unknown key ${quote(unknown)}.`);
  return value as T;
}

function explain({instancePath, message, params}: AjvError): string {
  const cause = params.allowedValues
    ? `must be one of ${params.allowedValues.join(', ')}`
    : message;
  return instancePath ? `at ${instancePath} ${cause}` : cause;
}
