import type {FunctionBody, FunctionDefinition} from '../catalog/function-definition';
import type * as Bodies from '../functions/bodies';
import {loadPatternMatcher} from '../functions/load-pattern-matcher';
import {openUrl} from '../functions/open-url';

const text = {type: 'string'} as const;
const number = {type: 'number'} as const;
const count = {type: 'integer', minimum: 0} as const;
const flag = {type: 'boolean'} as const;
const digits = {decimals: number, grouping: flag};
const conditions = {
  args: {values: {type: 'array', items: flag, minItems: 2}},
  required: ['values'],
  returns: 'boolean',
} as const;
const range = {
  required: ['value'],
  requiredAny: ['min', 'max'],
  literals: {'v0.9': ['min', 'max'], 'v1.0': ['min', 'max']},
  returns: 'validationResult',
} as const;

function lazy(
  name: keyof typeof Bodies,
  definition: Omit<FunctionDefinition, 'name'>,
): FunctionDefinition {
  return {name, ...definition, load: async () => (await import('../functions/bodies'))[name]};
}

async function loadRegex(): Promise<FunctionBody> {
  const matches = await loadPatternMatcher();
  return ({value, pattern}) => matches(String(pattern ?? ''), String(value ?? ''));
}

/** The functions of the basic catalog. */
export const basicFunctions: readonly FunctionDefinition[] = [
  lazy('required', {
    description: 'Checks that a value is not missing, empty text or an empty list.',
    args: {value: {}},
    required: ['value'],
    returns: 'validationResult',
  }),
  {
    name: 'regex',
    description: 'Checks that text matches a regular expression.',
    args: {value: text, pattern: text},
    required: ['value', 'pattern'],
    literals: {'v0.9': ['pattern'], 'v1.0': ['pattern']},
    returns: 'validationResult',
    load: loadRegex,
  },
  lazy('length', {
    description: 'Checks the length of text or of a list.',
    args: {value: {anyOf: [text, {type: 'array'}]}, min: count, max: count},
    ...range,
  }),
  lazy('numeric', {
    description: 'Checks that a number is within a range.',
    args: {value: number, min: number, max: number},
    ...range,
  }),
  lazy('email', {
    description: 'Checks that text is an email address.',
    args: {value: text},
    required: ['value'],
    returns: 'validationResult',
  }),
  lazy('formatString', {
    description: "Fills ${/path} and ${fn(arg: /path, other: 'text')} in text. \\${ is a literal.",
    args: {value: text},
    required: ['value'],
    returns: 'string',
  }),
  lazy('formatNumber', {
    description: "Writes a number for the user's locale.",
    args: {value: number, ...digits},
    required: ['value'],
    returns: 'string',
  }),
  lazy('formatCurrency', {
    description: 'Writes an amount in a currency given by its ISO 4217 code.',
    args: {value: number, currency: text, ...digits},
    required: ['value', 'currency'],
    returns: 'string',
  }),
  lazy('formatDate', {
    description: 'Writes an ISO 8601 date by a TR35 pattern, such as "EEEE, MMM d, yyyy h:mm a".',
    args: {value: {}, format: text},
    required: ['value', 'format'],
    returns: 'string',
  }),
  lazy('pluralize', {
    description: 'Picks the wording for a count.',
    args: {value: number, zero: text, one: text, two: text, few: text, many: text, other: text},
    required: ['value', 'other'],
    returns: 'string',
  }),
  // Only the minimal catalog has it, whose ids this catalog answers to.
  lazy('capitalize', {
    description: 'Starts text with a capital.',
    args: {value: text},
    required: ['value'],
    returns: 'string',
    unlisted: true,
  }),
  {
    name: 'openUrl',
    description: 'Opens an http, https, mailto or tel URL.',
    args: {url: {type: 'string', format: 'uri'}},
    required: ['url'],
    literals: {'v0.9': ['url']},
    returns: 'void',
    requiresUserActivation: true,
    // Not lazy: browsers block a window that opens after the click has passed.
    run: openUrl,
  },
  lazy('and', {description: 'Whether all of the values are true.', ...conditions}),
  lazy('or', {description: 'Whether any of the values is true.', ...conditions}),
  lazy('not', {
    description: 'Whether the value is false.',
    args: {value: flag},
    required: ['value'],
    returns: 'boolean',
  }),
];
