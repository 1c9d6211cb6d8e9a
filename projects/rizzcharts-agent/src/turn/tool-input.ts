import {zodSchema, type Schema} from 'ai';
import {z} from 'zod';
import {isRecord} from '../is-record';

/** A tool's schema that takes `""` and `null` as absent: models write them for what they leave out. */
export function toolInput<Input>(schema: z.ZodType<Input>): Schema<Input> {
  return zodSchema(z.preprocess(input => withoutBlanks(input) ?? {}, schema));
}

function withoutBlanks(value: unknown): unknown {
  if (Array.isArray(value)) {
    const items = value.map(withoutBlanks).filter(item => item !== undefined);
    return items.length ? items : undefined;
  }
  if (!isRecord(value)) return value === null || String(value).trim() === '' ? undefined : value;
  const entries = Object.entries(value)
    .map(([key, member]) => [key, withoutBlanks(member)] as const)
    .filter(([, member]) => member !== undefined);
  // A filter that has lost its values is blank too.
  const isBlank = entries.every(([key]) => key === 'dimension' || key === 'exclude');
  return isBlank ? undefined : Object.fromEntries(entries);
}
