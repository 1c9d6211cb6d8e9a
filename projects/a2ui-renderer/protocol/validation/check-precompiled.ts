import {isRecord, type JsonSchema} from '../json';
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

/** Refuses a part of a message whose structure is wrong. Warns of unknown keys, and of what it mends. */
export function checkShape<T>(
  name: keyof typeof wireShapes,
  value: unknown,
  warn: (cause: string) => void,
): T {
  const validate = shapeValidators[name];
  if (!validate(value)) {
    const fault = `${name} ${explain(validate.errors![0])}.`;
    if (!isRecord(value) || !validate((value = mend(value)))) throw new Refusal(fault);
    warn(fault);
  }
  const known = shapeKeys[name];
  const unknown = known && Object.keys(value as object).find(key => !known.includes(key));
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

function explain({instancePath, message, params}: AjvError): string {
  const cause = params.allowedValues
    ? `must be one of ${params.allowedValues.join(', ')}`
    : message;
  return instancePath ? `at ${instancePath} ${cause}` : cause;
}
