import type {JsonSchema} from '../json';

/** Says why a value breaks a schema, or nothing if it fits. The reason never quotes the value. */
export type SchemaChecker = (schema: JsonSchema, value: unknown) => string | undefined;
