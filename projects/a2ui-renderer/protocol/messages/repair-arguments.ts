import type {FunctionDefinition} from '../catalog/function-definition';
import {own} from '../json';
import {quote, type Warn} from '../problem';

/** What models write for a function's main argument. */
const synonyms: Readonly<Record<string, readonly string[]>> = {
  value: ['count', 'amount', 'number', 'date', 'text', 'template'],
  url: ['href'],
};

/** Supplies an absent argument from its synonym, unless the function has one of that name too. */
export function repairArguments<T>(
  given: Readonly<Record<string, T>>,
  definition: FunctionDefinition | undefined,
  warn?: Warn,
): Readonly<Record<string, T>> {
  const name = definition?.required?.find(name => !Object.hasOwn(given, name));
  const key = name && own(synonyms, name)?.find(key => key in given && !(key in definition!.args));
  if (!key) return given;
  warn?.(`${quote(key)} was read as ${quote(name)}.`);
  const {[key]: value, ...rest} = given;
  return {...rest, [name]: value};
}
