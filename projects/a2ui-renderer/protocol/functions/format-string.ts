import type {FunctionArguments, FunctionContext} from '../catalog/function-definition';
import {mapValues, type Json} from '../json';
import {Refusal} from '../problem';
import {asText} from './arguments';
import {memoize} from './memoize';
import {parseTemplate, type Expression} from './parse-template';

const mostCharacters = 2_000_000;
const partsOf = memoize(parseTemplate, 1_024);

// Templates that call one another share one allowance, or a few could multiply without end.
let nesting = 0;
let spent = 0;

/** Fills the `${…}` expressions of a template. What they give is never read as a template. */
export function formatString({value}: FunctionArguments, context: FunctionContext): string {
  if (nesting++ === 0) spent = 0;
  try {
    return partsOf(spend(asText(value)))
      .map(part => (typeof part === 'string' ? part : spend(asText(evaluate(part, context)))))
      .join('');
  } finally {
    nesting--;
  }
}

function evaluate(expression: Expression, context: FunctionContext): Json | undefined {
  if (typeof expression !== 'object') return expression;
  if ('path' in expression) return context.read(expression.path);
  const args = mapValues(expression.args, argument => {
    const value = evaluate(argument, context);
    spend(asText(value));
    return value;
  });
  return context.call(expression.call, args);
}

function spend(text: string): string {
  spent += text.length;
  if (spent > mostCharacters) {
    const reason = `A template and its values have at most ${mostCharacters} characters together.`;
    throw new Refusal(reason, 'LIMIT_EXCEEDED');
  }
  return text;
}
