import {quote, Refusal} from '../problem';

/** A piece of a template: a literal, a data path or a call. */
export type Expression =
  | string
  | number
  | boolean
  | {readonly path: string}
  | {readonly call: string; readonly args: Readonly<Record<string, Expression>>};

const deepestNesting = 100;
const marker = /\\?\$\{/g;
const space = /\s*/y;
const word = /[^\s(){},:'"]*/y;
const numberStart = /^[+-]?\.?\d/;
const number = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const escapes: Readonly<Record<string, string>> = {n: '\n', r: '\r', t: '\t'};
const keywords = new Map<string, Expression>([
  ['true', true],
  ['false', false],
  ['null', ''],
]);

/** Splits the text of `formatString` into literal text and `${…}` expressions, in one pass. */
export function parseTemplate(template: string): Expression[] {
  return new TemplateParser(template).parts();
}

class TemplateParser {
  private position = 0;

  constructor(private readonly text: string) {}

  parts(): Expression[] {
    const parts: Expression[] = [];
    for (;;) {
      marker.lastIndex = this.position;
      const found = marker.exec(this.text);
      parts.push(this.text.slice(this.position, found?.index));
      if (!found) return parts.filter(part => part !== '');
      this.position = marker.lastIndex;
      parts.push(found[0] === '${' ? this.interpolation(1) : '${');
    }
  }

  private interpolation(depth: number): Expression {
    const expression = this.expression(depth);
    this.expect('}', 'to close "${"');
    return expression;
  }

  private expression(depth: number): Expression {
    if (depth > deepestNesting) this.fail(`it nests deeper than ${deepestNesting} levels`);
    if (this.skip('${')) return this.interpolation(depth + 1);
    if (this.skip("'")) return this.string("'");
    if (this.skip('"')) return this.string('"');
    const name = this.take(word);
    if (!name) this.fail('expected a path, a literal or a call');
    if (numberStart.test(name)) return this.number(name);
    if (this.skip('(')) return {call: name, args: this.arguments(depth)};
    return keywords.get(name) ?? {path: name};
  }

  private arguments(depth: number): Record<string, Expression> {
    const entries: [string, Expression][] = [];
    while (!this.skip(')')) {
      const name = this.take(word);
      this.expect(':', 'after the name of an argument');
      entries.push([name, this.expression(depth + 1)]);
      if (this.skip(',')) continue;
      this.expect(')', 'after the arguments');
      break;
    }
    return Object.fromEntries(entries);
  }

  private string(delimiter: string): string {
    const start = this.position;
    while (this.position < this.text.length && this.text[this.position] !== delimiter) {
      this.position += this.text[this.position] === '\\' ? 2 : 1;
    }
    const content = this.text.slice(start, this.position);
    this.expect(delimiter, 'to close the text');
    return content.replace(/\\(.)/gs, (_, character: string) => escapes[character] ?? character);
  }

  private number(literal: string): number {
    if (!number.test(literal)) this.fail(`${quote(literal)} is not a number`);
    if (!Number.isFinite(Number(literal))) this.fail(`${quote(literal)} is out of range`);
    return Number(literal);
  }

  private take(pattern: RegExp): string {
    pattern.lastIndex = this.position;
    const taken = pattern.exec(this.text)?.[0] ?? '';
    this.position += taken.length;
    return taken;
  }

  private skip(expected: string): boolean {
    this.take(space);
    const found = this.text.startsWith(expected, this.position);
    if (found) this.position += expected.length;
    return found;
  }

  private expect(expected: string, purpose: string): void {
    if (!this.skip(expected)) this.fail(`expected ${quote(expected)} ${purpose}`);
  }

  private fail(reason: string): never {
    const place = `character ${this.position + 1}`;
    throw new Refusal(`The template ${quote(this.text)} is invalid at ${place}: ${reason}.`);
  }
}
