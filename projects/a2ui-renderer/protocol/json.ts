/** Any value that JSON can hold. */
export type Json = null | boolean | number | string | readonly Json[] | JsonObject;

/** A JSON object. */
export interface JsonObject {
  readonly [key: string]: Json;
}

/** A JSON Schema (draft 2020-12) for a resolved value, with no binding wrappers. */
export interface JsonSchema {
  readonly type?: 'string' | 'number' | 'integer' | 'boolean' | 'array' | 'object' | 'null';
  readonly enum?: readonly Json[];
  readonly default?: Json;
  readonly description?: string;
  readonly items?: JsonSchema;
  readonly properties?: Readonly<Record<string, JsonSchema>>;
  readonly required?: readonly string[];
  readonly anyOf?: readonly JsonSchema[];
  readonly [keyword: string]: unknown;
}

/** The TypeScript type of the values that a schema accepts. */
export type SchemaValue<S> = S extends {enum: readonly (infer Value)[]}
  ? Value
  : S extends {anyOf: readonly (infer Option)[]}
    ? SchemaValue<Option>
    : S extends {type: 'string'}
      ? string
      : S extends {type: 'number' | 'integer'}
        ? number
        : S extends {type: 'boolean'}
          ? boolean
          : S extends {type: 'array'}
            ? (S extends {items: infer Item} ? SchemaValue<Item> : Json)[]
            : S extends {type: 'object'; properties: infer Fields}
              ? ObjectValue<Fields, S extends {required: readonly (infer Key)[]} ? Key : never>
              : S extends {type: 'object'}
                ? JsonObject
                : Json;

type ObjectValue<Fields, Required> = {
  [Key in keyof Fields & Required]: SchemaValue<Fields[Key]>;
} & {[Key in Exclude<keyof Fields, Required>]?: SchemaValue<Fields[Key]>};

/** Whether a value is an object and not an array. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Reads a key that an agent chose, without reaching a prototype. */
export function own<T>(
  record: Readonly<Record<string, T>> | undefined,
  key: string,
): T | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

/** Maps a record's values. A key such as `__proto__` stays an ordinary key. */
export function mapValues<T, U>(
  record: Readonly<Record<string, T>>,
  map: (value: T, key: string) => U,
): Record<string, U> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value, key)]));
}

/** Whether two JSON values are equal, whatever the order of their keys. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) {
    return Array.isArray(b) && a.length === b.length && a.every((item, i) => sameJson(item, b[i]));
  }
  if (!isRecord(a) || !isRecord(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every(key => sameJson(a[key], own(b, key)));
}
