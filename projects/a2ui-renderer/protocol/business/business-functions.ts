import type {FunctionDefinition} from '../catalog/function-definition';
import type * as Bodies from './functions/bodies';

function lazy(
  name: keyof typeof Bodies,
  definition: Omit<FunctionDefinition, 'name'>,
): FunctionDefinition {
  return {name, ...definition, load: async () => (await import('./functions/bodies'))[name]};
}

/** The functions with which a form reacts to its user, with no call to the agent. */
export function businessFunctions(): FunctionDefinition[] {
  const text = {type: 'string'} as const;
  // Not converted to a number on arrival: an emptied field differs from data that has not come.
  const operand = {anyOf: [{type: 'number'}, text]} as const;
  // An empty schema is exported as v0.9's DynamicValue, which has no objects.
  const anything = {
    anyOf: [{type: 'object'}, {type: 'array'}, {type: 'boolean'}, ...operand.anyOf],
  } as const;
  const decimals = {type: 'integer', minimum: 0, maximum: 15} as const;
  const pair = {args: {a: operand, b: operand}, required: ['a', 'b']} as const;
  const comparison = {...pair, returns: 'boolean'} as const;
  const exact = {...pair, returns: 'number'} as const;
  const rounded = {...exact, args: {...pair.args, decimals}} as const;
  const action = {
    returns: 'void',
    requiresUserActivation: true,
    literals: {'v0.9': ['path'], 'v1.0': ['path']},
  } as const;

  return [
    lazy('equals', {
      description: 'Whether two values are the same. A list of one choice equals that choice.',
      ...comparison,
      args: {a: {}, b: {}},
    }),
    lazy('contains', {
      description: 'Whether a list has a value.',
      args: {values: {type: 'array'}, value: {}},
      required: ['values', 'value'],
      returns: 'boolean',
    }),
    lazy('greaterThan', {description: 'a > b, for numbers or ISO 8601 dates.', ...comparison}),
    lazy('greaterThanOrEqual', {description: 'a >= b, for numbers or dates.', ...comparison}),
    lazy('lessThan', {description: 'a < b, for numbers or dates.', ...comparison}),
    lazy('lessThanOrEqual', {description: 'a <= b, for numbers or dates.', ...comparison}),
    lazy('today', {description: "The user's date, as YYYY-MM-DD.", args: {}, returns: 'string'}),
    lazy('daysBetween', {
      description: 'The calendar days from one date to another.',
      args: {start: text, end: text},
      required: ['start', 'end'],
      returns: 'number',
    }),
    lazy('add', {description: 'a + b.', ...exact}),
    lazy('subtract', {description: 'a - b.', ...exact}),
    lazy('multiply', {description: 'a * b. Give decimals for money.', ...rounded}),
    lazy('divide', {description: 'a / b. Give decimals for money.', ...rounded}),
    lazy('round', {
      description: 'Rounds a number, with halves away from zero.',
      args: {value: operand, decimals},
      required: ['value'],
      returns: 'number',
    }),
    lazy('sum', {
      description:
        'Adds up a list of numbers, or one field of its rows. With times, each is first multiplied by that field of its row. Decimals rounds each line.',
      args: {values: {type: 'array'}, field: text, times: text, decimals},
      required: ['values'],
      returns: 'number',
    }),
    lazy('setValue', {
      description: 'Writes a value to a path, such as "/step", as if the user had entered it.',
      args: {path: text, value: anything},
      required: ['path', 'value'],
      ...action,
    }),
    lazy('addRow', {
      description: 'Appends a row to the list at a path, such as "/items".',
      args: {path: text, value: anything},
      required: ['path'],
      ...action,
    }),
    lazy('removeRow', {
      description:
        'Removes the template row that the component is in, or from the list at a path, the row with an id or an index.',
      args: {path: text, id: operand, index: {type: 'integer', minimum: 0}},
      ...action,
    }),
  ];
}
