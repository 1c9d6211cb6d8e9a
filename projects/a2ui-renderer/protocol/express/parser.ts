import type {A2uiLimits} from 'a2ui-renderer/protocol';
import {overLimit, quote} from './engine';
import {
  closingTag,
  isProse,
  Lexer,
  longestToken,
  type Head,
  type LexerListener,
  type TokenKind,
} from './lexer';
import type {Group, Node} from './syntax';

/** What a parser needs from its reader. */
export interface ParserHost {
  readonly limits: A2uiLimits;
  /** The names of the arguments that a component takes. */
  parametersOf(component: string): readonly string[] | undefined;
  /** Counts a value against the limits. */
  count(): void;
  begin(statement: Group): void;
  /** A statement is whole or, if it is still open, was cut off at a fault. */
  finish(statement: Group): void;
  error(cause: string, line: number): void;
}

const closers = {call: ')', check: ')', list: ']', map: '}', statement: ''};
const words = new Map<string, Node>([
  ['true', true],
  ['false', false],
  ['null', null],
]);

/** Builds the statements of one block. After a fault it goes on with the next statement. */
export class Parser implements LexerListener {
  readonly lexer = new Lexer(this);
  /** Whether the closing tag has been read. */
  isClosed = false;

  /** The statement, then the brackets that are open in it. */
  private readonly stack: Group[] = [];
  private expecting: 'value' | 'comma' | 'colon' | 'nextStatement' = 'value';
  /** A token whose meaning depends on the next. */
  private pending?: {kind: 'name' | 'path' | 'check'; text: string; line: number};
  /** A number that is a statement's value, until it is clear that all of it has come. */
  private number?: {value: number; line: number};
  private key?: string;
  private indent = 0;
  private calls = 0;
  private lastLine = 0;

  constructor(private readonly host: ParserHost) {}

  /** Shows the statement that is being written, with the words so far of an open string. */
  peek(show: (statement: Group) => void): void {
    const [statement] = this.stack;
    if (!statement || this.number) return;
    const group = this.addDraft();
    show(statement);
    group?.items.pop();
    group?.keys.pop();
  }

  token(kind: TokenKind, text: string, line: number): void {
    const mark = kind === 'mark' ? text : '';
    if (kind === 'end') return this.end();
    if (mark === ';') return this.endStatement();
    if (this.expecting === 'nextStatement') return;
    if (kind !== 'string' && text.length >= longestToken - 1)
      return this.fail(
        `A name, a path or a number has under ${longestToken - 1} characters.`,
        line,
      );
    if (this.number?.line === line && /^(mark|number|string)$/.test(kind))
      return this.fail('Expected one plain number, such as 1250.5. Text needs quotes.', line);
    if (!this.settle(mark)) this.take(kind, text, line);
    this.lastLine = line;
  }

  head({target, callee}: Head, inString: boolean): boolean {
    if (this.lexer.indent > this.indent) return false;
    const isComponent = !!callee && !!this.host.parametersOf(callee);
    if (inString) return !target || target.startsWith('$/') || isComponent;
    const group = this.stack.at(-1);
    const isArgument =
      target &&
      group?.kind === 'call' &&
      this.expecting === 'value' &&
      !this.pending &&
      (this.host.parametersOf(group.name)?.includes(target) ?? !isComponent);
    if (!isArgument) this.endStatement();
    return !isArgument;
  }

  unclosedString(line: number): void {
    if (this.expecting === 'nextStatement') return;
    if (!this.number) this.addDraft();
    this.fail('A string lacks its closing quote.', line);
  }

  end(): void {
    this.lexer.end();
    this.endStatement();
    this.isClosed = true;
  }

  /** Ends a text that may lack its closing tag. */
  cutOff(): void {
    const {line} = this.lexer;
    if (this.number?.line === line)
      this.fail(`The text stops at a number, which may be cut off. End with ${closingTag}.`, line);
    this.end();
  }

  private endStatement(): void {
    this.settle('');
    const group = this.stack.at(-1);
    if (group?.kind === 'statement') this.fail(`${group.name} = needs a value.`, group.line);
    else if (group)
      this.fail(`Expected ${closers[group.kind]} to close ${describe(group)}.`, group.line);
    this.expecting = 'value';
  }

  /** Places the pending token, and gives whether the mark after it was part of that. */
  private settle(mark: string): boolean {
    if (this.number) {
      this.add(this.number.value);
      this.number = undefined;
      this.close();
    }
    if (!this.pending) return false;
    const {kind, text, line} = this.pending;
    const group = this.stack.at(-1);
    this.pending = undefined;
    if (mark === '(' && kind !== 'path') {
      if (!group) this.open('statement', '', line);
      this.open(kind === 'name' ? 'call' : kind, text.replace(/^\?/, ''), line);
    } else if (mark === '=' && !group && kind !== 'check') {
      this.open('statement', text, line);
    } else if (!group) {
      this.fail(`Expected name = value, but found ${quote(text)}.`, line);
    } else if (/[=:]/.test(mark) && kind === 'name' && closers[group.kind] === ')' && !this.key) {
      this.key = text;
    } else {
      if (kind === 'check') this.open(kind, text.slice(1), line);
      else this.add(words.has(text) ? words.get(text)! : {kind, text, line});
      if ((kind === 'check' || group.kind === 'statement') && this.stack.length) this.close();
      return this.expecting === 'nextStatement';
    }
    return true;
  }

  private take(kind: TokenKind, text: string, line: number): void {
    const group = this.stack.at(-1);
    const mark = kind === 'mark' ? text : undefined;
    const found = kind === 'string' ? 'a string' : quote(text);
    if (!group) this.indent = this.lexer.indent;

    if (group && mark === closers[group.kind] && this.key === undefined) {
      this.close();
    } else if (this.expecting === 'comma') {
      if (mark === ',') this.expecting = 'value';
      else {
        const cause = `Expected , or ${closers[group!.kind]} in ${describe(group!)}, but found ${found}.`;
        this.fail(cause, mark ? line : this.lastLine);
      }
    } else if (this.expecting === 'colon') {
      if (mark === ':') this.expecting = 'value';
      else this.fail(`Expected : after the key ${quote(this.key!)}, but found ${found}.`, line);
    } else if (group?.kind === 'map' && this.key === undefined) {
      this.key = text;
      this.expecting = 'colon';
      if (kind !== 'name' && kind !== 'string') this.fail(`Expected a key, not ${found}.`, line);
    } else if (kind === 'name' || kind === 'path' || kind === 'check') {
      this.pending = {kind, text, line};
    } else if (!group) {
      this.fail(`Expected name = value, but found ${found}.`, line);
    } else if (mark === '[' || mark === '{') {
      this.open(mark === '[' ? 'list' : 'map', '', line);
    } else if (mark || (kind === 'number' && !isFinite(Number(text)))) {
      this.fail(`Expected a value, but found ${found}.`, line);
    } else if (kind === 'number' && /^-?0\d/.test(text)) {
      this.fail(`A number has no leading zero. For text, write "${text}".`, line);
    } else if (kind === 'number' && group.kind === 'statement') {
      this.number = {value: Number(text), line};
    } else {
      this.add(kind === 'number' ? Number(text) : text);
      if (group.kind === 'statement') this.close();
    }
  }

  private add(node: Node): void {
    const group = this.stack.at(-1)!;
    this.host.count();
    group.items.push(node);
    group.keys.push(this.key);
    this.key = undefined;
    this.expecting = 'comma';
  }

  private addDraft(): Group | undefined {
    const group = this.stack.at(-1);
    const {words: text, line} = this.lexer;
    const isValue = this.expecting === 'value' && (group?.kind !== 'map' || this.key !== undefined);
    if (!group || !isValue || this.pending || !isProse(text)) return undefined;
    group.items.push({kind: 'draft', text, line});
    group.keys.push(this.key);
    return group;
  }

  private open(kind: Group['kind'], name: string, line: number): void {
    const {stack, host} = this;
    const [statement] = stack;
    if (stack.length > host.limits.depth)
      return this.fail(overLimit('It is nested too deeply', host.limits, 'depth').message, line);
    if (!statement) this.calls = 0;
    const index = kind === 'call' ? this.calls++ : -1;
    const group: Group = {kind, name, line, items: [], keys: [], isOpen: true, statement, index};
    if (statement) this.add(group);
    else host.begin(group);
    stack.push(group);
    this.expecting = 'value';
  }

  private close(): void {
    const group = this.stack.pop()!;
    group.isOpen = false;
    this.expecting = this.stack.length ? 'comma' : 'value';
    if (this.stack.length === 1) this.close();
    else if (!this.stack.length) this.host.finish(group);
  }

  private fail(cause: string, line: number): void {
    const [statement] = this.stack.splice(0);
    this.pending = this.key = this.number = undefined;
    this.expecting = 'nextStatement';
    this.host.error(cause, line);
    if (statement) this.host.finish(statement);
  }
}

function describe({kind, name}: Group): string {
  return name ? `${name}(…)` : `the ${kind}`;
}
