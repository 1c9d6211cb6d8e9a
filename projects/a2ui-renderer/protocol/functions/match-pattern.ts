import {RE2JS} from 're2js';
import {LimitExceeded, quote, Refusal} from '../problem';
import {memoize} from './memoize';

/** One of the expressions that a pattern comes to, and whether the text must match it. */
interface Clause {
  readonly source: string;
  readonly expected: boolean;
}

type Test = (text: string) => boolean;

const longestPattern = 1_000;
const largestProgram = 10_000;
/** Matching takes at most a step for each instruction and character. */
const mostSteps = 20_000_000;
/** A match of up to this many steps always runs. Other work in one task shares `mostSteps`. */
const freeSteps = 5_000;
const stepsToCompileInstruction = 100;

let spentSteps = 0;

const token = /\\.|\[(?:\\.|[^\]\\])*\]|\(\?[=!]|./gs;
/** What `\s` means in JavaScript. RE2 would miss the ideographic space, among others. */
const spaces = String.raw`\s\v\p{Z}\x{FEFF}`;

const testOf = memoize((pattern): Test => {
  spend(freeSteps + pattern.length, pattern);
  try {
    return compile(pattern);
  } catch (error) {
    const reason = `The pattern ${quote(pattern)} is not supported: ${(error as Error).message}.`;
    return () => {
      throw new Refusal(`${reason} Use no backreferences, and lookaheads only at the start.`);
    };
  }
}, 64);

/** Whether a JavaScript pattern matches anywhere in a text, in time linear in the text. */
export function matchPattern(pattern: string, text: string): boolean {
  if (pattern.length > longestPattern) {
    throw new Refusal(`A pattern has at most ${longestPattern} characters.`, 'LIMIT_EXCEEDED');
  }
  return testOf(pattern)(text);
}

function compile(pattern: string): Test {
  const clauses = clausesOf((pattern.match(token) ?? []).map(widenSpaces)).map(clause => ({
    program: RE2JS.compile(RE2JS.translateRegExp(clause.source)),
    expected: clause.expected,
  }));
  const size = clauses.reduce((sum, {program}) => sum + program.programSize(), 0);
  spentSteps += size * stepsToCompileInstruction;
  if (size > largestProgram) throw new Error('it repeats too much');
  return text => {
    spend(size * text.length, pattern);
    return clauses.every(({program, expected}) => program.test(text) === expected);
  };
}

/** Thousands of rows may each match a text that is allowed alone. */
function spend(steps: number, pattern: string): void {
  if (steps <= freeSteps) return;
  if (spentSteps + steps > mostSteps) {
    const message = `The text is too long, or the matches too many, for the pattern ${quote(pattern)}.`;
    throw steps > mostSteps ? new Refusal(message, 'LIMIT_EXCEEDED') : new LimitExceeded(message);
  }
  spentSteps += steps;
  queueMicrotask(() => (spentSteps = 0));
}

/**
 * RE2 has no lookahead. Those that open a pattern, as in `^(?=.*\d)(?!.*\s).{8,}$`, all test the
 * start of the text, so each can run as an expression of its own.
 */
function clausesOf(tokens: readonly string[]): Clause[] {
  const lookaheads: Clause[] = [];
  let start = tokens[0] === '^' ? 1 : 0;
  while (tokens[start] === '(?=' || tokens[start] === '(?!') {
    const end = findAtTopLevel(tokens, ')', start + 1);
    if (end < 0) break;
    const source = `^(?:${tokens.slice(start + 1, end).join('')})`;
    lookaheads.push({source, expected: tokens[start] === '(?='});
    start = end + 1;
  }
  // In `^(?=a)b|c` the lookahead guards one alternative alone. RE2 is left to refuse that.
  return lookaheads.length && findAtTopLevel(tokens, '|', start) < 0
    ? [...lookaheads, {source: `^(?:${tokens.slice(start).join('')})`, expected: true}]
    : [{source: tokens.join(''), expected: true}];
}

function findAtTopLevel(tokens: readonly string[], wanted: string, start: number): number {
  for (let index = start, depth = 0; index < tokens.length; index++) {
    if (depth === 0 && tokens[index] === wanted) return index;
    if (tokens[index].startsWith('(')) depth++;
    if (tokens[index] === ')') depth--;
  }
  return -1;
}

function widenSpaces(piece: string): string {
  if (piece === '\\s') return `[${spaces}]`;
  if (piece === '\\S') return `[^${spaces}]`;
  return piece.replace(/\\./gs, escape => (escape === '\\s' ? spaces : escape));
}
