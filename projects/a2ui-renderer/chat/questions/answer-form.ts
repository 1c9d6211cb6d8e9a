import {isRecord} from 'a2ui-renderer/private';
import type {Json, JsonSchema} from 'a2ui-renderer/protocol';

/** One thing that a question asks for. */
export interface Field {
  /** Its key in the answer. The answer itself has none. */
  readonly key?: string;
  readonly label: string;
  readonly kind: 'text' | 'number' | 'checkbox' | 'choice' | 'json';
  readonly required: boolean;
  readonly choices: readonly {readonly value: Json; readonly label: string}[];
  /** The attributes of a number's control. */
  readonly range?: {readonly step: 1 | 'any'; readonly min?: number; readonly max?: number};
}

/** How a question with a schema is answered. */
export interface AnswerForm {
  readonly fields: readonly Field[];
  /** The yes or no that the buttons give. */
  readonly decision?: Field;
}

const mostFields = 100;
const mostChoices = 1000;

/** The form for a schema, which an agent wrote. What is no plain value is entered as JSON. */
export function formFor(schema: JsonSchema): AnswerForm {
  const members = isRecord(schema.properties) ? Object.entries(schema.properties) : [];
  const required: unknown[] = Array.isArray(schema.required) ? schema.required : [];
  const all =
    members.length && members.length <= mostFields
      ? members.map(([key, member]) => fieldFor(Object(member), required.includes(key), key))
      : [fieldFor(schema, true)];
  const decision = all.find(
    ({kind, key}) => kind === 'checkbox' && (all.length === 1 || key === 'approved'),
  );
  // An approval may offer to take changed arguments, which nobody would type as JSON.
  const fields = all.filter(
    field => field !== decision && (!decision || field.required || field.kind !== 'json'),
  );
  return {fields, decision};
}

/** What a control holds, or nothing if it is empty. Throws if JSON is wanted and it holds none. */
export function valueOf(field: Field, control: HTMLInputElement): Json | undefined {
  if (field.kind === 'checkbox') return control.checked;
  if (!control.value) return undefined;
  if (field.kind === 'choice') return field.choices[+control.value].value;
  if (field.kind === 'number') return control.valueAsNumber;
  return field.kind === 'json' ? (JSON.parse(control.value) as Json) : control.value;
}

/** The answer that the values of a form's fields make. */
export function answerOf(values: readonly (readonly [Field, Json])[]): Json {
  const whole = values.find(([{key}]) => key === undefined);
  return whole ? whole[1] : Object.fromEntries(values.map(([{key}, value]) => [key, value]));
}

/** A value as the user reads it. */
export function wordsFor(value: Json): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}

function fieldFor(given: JsonSchema, required: boolean, key?: string): Field {
  // Pydantic and Zod write an optional value as a choice between it and null.
  const others = Array.isArray(given.anyOf) ? given.anyOf.filter(one => one?.type !== 'null') : [];
  const schema: JsonSchema = others.length === 1 ? {...others[0], ...given} : given;
  const options: readonly Json[] =
    Array.isArray(schema.enum) && schema.enum.length <= mostChoices ? schema.enum : [];
  const choices = options.map(value => ({value, label: wordsFor(value)}));
  const label = [schema['title'], schema.description, key].find(text => typeof text === 'string');
  const kind = choices.length ? 'choice' : kindOf(schema);
  const range = kind === 'number' ? rangeOf(schema) : undefined;
  return {key, label: (label as string | undefined) ?? '', kind, required, choices, range};
}

function rangeOf({type, minimum, maximum}: JsonSchema): Field['range'] {
  const [min, max] = [minimum, maximum].map(end => (typeof end === 'number' ? end : undefined));
  if ([type].flat().includes('number')) return {step: 'any', min, max};
  // A browser counts steps from the minimum.
  return {step: 1, min: min && Math.ceil(min), max};
}

function kindOf(schema: JsonSchema): Field['kind'] {
  const [type = '$ref' in schema ? 'object' : 'string'] = [schema.type]
    .flat()
    .filter(one => one !== 'null');
  if (type === 'boolean') return 'checkbox';
  if (type === 'number' || type === 'integer') return 'number';
  return type === 'string' ? 'text' : 'json';
}
