import type {FunctionDefinition} from '../catalog/function-definition';
import {own} from '../json';
import {quote} from '../problem';
import type {SchemaChecker} from '../validation/schema-checker';
import type {A2uiVersion} from '../versions';
import type {Expression} from './expression';

/** A call as a message wrote it, with its arguments decoded. */
export interface WrittenCall {
  readonly args: Readonly<Record<string, Expression>>;
  readonly returnType?: string;
}

/** How a call that can still run departs from its function's definition, if it does. */
export function callDeviation(
  {args, returnType}: WrittenCall,
  definition: FunctionDefinition,
  version: A2uiVersion,
  checkStrictly?: SchemaChecker,
): string | undefined {
  const {name, returns, requiredAny, literals} = definition;
  if (definition.unlisted) return `The catalog does not list the function ${name}.`;
  const returnTypes = [returns, ...(returns === 'validationResult' ? ['boolean'] : [])];
  if (returnType !== undefined && !returnTypes.includes(returnType)) {
    return `${name} returns ${returnTypes.at(-1)}, not ${quote(returnType)}.`;
  }
  if (requiredAny && !requiredAny.some(key => Object.hasOwn(args, key))) {
    return `${name} needs the argument ${requiredAny.map(quote).join(' or ')}.`;
  }
  for (const [key, arg] of Object.entries(args)) {
    const schema = own(definition.args, key);
    if (!schema) return `${name} has no argument ${quote(key)}.`;
    const fault =
      arg.kind === 'literal'
        ? checkStrictly?.(schema, arg.value)
        : literals?.[version]?.includes(key)
          ? 'It must be a literal.'
          : arg.kind === 'array' && shortage(arg.items.length, Number(schema['minItems']));
    if (fault) return `The argument ${quote(key)} of ${name} is wrong. ${fault}`;
  }
  return undefined;
}

function shortage(count: number, least: number): string | undefined {
  return count < least ? `It needs at least ${least} items.` : undefined;
}
