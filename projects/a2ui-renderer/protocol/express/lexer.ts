/** A `mark` is any other single character, and `end` is the closing tag. */
export type TokenKind = 'name' | 'path' | 'check' | 'number' | 'string' | 'mark' | 'end';

/** The start of a line that looks like that of a statement: `target = callee(`. */
export interface Head {
  readonly target?: string;
  readonly callee?: string;
}

/** Hears of what a lexer finds. */
export interface LexerListener {
  token(kind: TokenKind, text: string, line: number): void;
  /** Gives whether a statement starts here, which also ends a string that lacks its quote. */
  head(head: Head, inString: boolean): boolean;
  unclosedString(line: number): void;
}

/** A string or a comment that is being read. */
interface Quote {
  readonly end: string;
  readonly line: number;
  readonly isRaw: boolean;
  readonly isComment: boolean;
  /** Its whole words so far, and what follows them. */
  words: string;
  rest: string;
}

/** No token but a string is longer. This bounds the work on one that arrives in pieces. */
export const longestToken = 256;
export const closingTag = '</a2ui>';

const tokens: readonly (readonly [TokenKind, RegExp])[] = [
  ['name', /^[\p{XIDS}_@]\p{XIDC}*/u],
  ['path', /^\$[\p{XIDC}/~@.-]*/u],
  ['check', /^\?[\p{XIDS}_]\p{XIDC}*/u],
  ['number', /^-?\d+(\.\d+)?(e[+-]?\d+)?/i],
];
const head =
  /^(?:(?<target>\$[\p{XIDC}/~@.-]*|\p{XIDC}+)[ \t]*=[ \t]*(?:(?<callee>\p{XIDC}+)\()?|(?:surface|deleteSurface)\(|<\/a2ui>)/u;
// Each of these could still become something else. A surrogate is half of a letter.
const unfinishedToken = /^([?$@<]?[\p{XIDC}\p{Cs}/~@.+-]*|r?"{1,2}|`{1,2})$/iu;
const unfinishedHead = /^([$<\p{XIDC}\p{Cs}/~@.-]+[ \t]*(=[ \t]*[\p{XIDC}\p{Cs}]*)?)?$/u;
const unfinishedInQuote = /^(\\(u[\da-fA-F]{0,3})?|\*)$/;

const opening = /^([rR]?("""|"|')|#|\/\/|\/\*|```)/;
const plainInQuote = /[^"'\\*<\n]+/y;
const indentation = /[ \t]*/y;
const escapes: Readonly<Record<string, string>> = {n: '\n', r: '\r', t: '\t'};
const wordEnd = /[\s\u3000-\u9fff\uff00-\uffef]/;

/** Whether text is a name that needs no quotes. */
export function isName(text: string): boolean {
  return isToken('name', text) && !/^(_|true|false|null|@.*)$/.test(text);
}

/** Whether all of a text is one token. */
export function isToken(kind: TokenKind, text: string): boolean {
  const pattern = tokens.find(([candidate]) => candidate === kind)![1];
  return text.length < longestToken && pattern.exec(text)?.[0] === text;
}

/** Whether text has words and is no address, so that a part of it can be shown. */
export function isProse(text: string): boolean {
  return wordEnd.test(text) && !/^(\w+:\S|\/)/.test(text);
}

/** Splits Express into tokens, from text that arrives in any pieces. */
export class Lexer {
  line = 1;
  /** The indentation of the current line. */
  indent = 0;
  private atLineStart = false;
  private quote: Quote | undefined;

  constructor(private readonly listener: LexerListener) {}

  /** The whole words of the string that is being read. */
  get words(): string {
    return this.quote?.words ?? '';
  }

  /** Takes the next piece of text, and gives its length. That is 0 if it needs more text first. */
  step(text: string, index: number, isLast: boolean): number {
    if (this.atLineStart) {
      const blank = matchAt(indentation, text, index).length;
      this.indent += blank;
      if (blank) return this.addToQuote(text.slice(index, index + blank));
    } else if (this.quote) {
      const plain = matchAt(plainInQuote, text, index);
      if (plain) return this.addToQuote(plain);
    }
    const ahead = text.slice(index, index + longestToken);
    const mayGrow = !isLast && ahead.length < longestToken;
    if (this.atLineStart) {
      if (mayGrow && unfinishedHead.test(ahead)) return 0;
      this.atLineStart = false;
      this.readHead(ahead);
    }
    const length = this.quote
      ? this.stepInQuote(this.quote, ahead, mayGrow)
      : this.stepOutside(ahead, mayGrow);
    if (length && ahead[length - 1] === '\n') {
      this.line++;
      this.indent = 0;
      this.atLineStart = true;
    }
    return length;
  }

  /** Ends the text. */
  end(): void {
    if (this.quote && !this.quote.isComment) this.listener.unclosedString(this.quote.line);
    this.quote = undefined;
  }

  private readHead(ahead: string): void {
    const {quote} = this;
    const match = head.exec(ahead);
    if (!match || (quote && quote.end !== '"')) return;
    if (!this.listener.head(match.groups!, !!quote) || !quote) return;
    this.end();
    this.listener.head(match.groups!, false);
  }

  private stepOutside(ahead: string, mayGrow: boolean): number {
    if (/^\s/.test(ahead)) return 1;
    if (mayGrow && unfinishedToken.test(ahead)) return 0;
    const [start, , end] = opening.exec(ahead) ?? [];
    if (start) {
      this.quote = {
        end: end ?? (start === '/*' ? '*/' : '\n'),
        line: this.line,
        isRaw: start !== end,
        isComment: !end,
        words: '',
        rest: '',
      };
      return start.length;
    }
    if (ahead.startsWith(closingTag)) return this.emit('end', closingTag);
    for (const [kind, pattern] of tokens) {
      const match = pattern.exec(ahead);
      if (match) return this.emit(kind, match[0]);
    }
    return this.emit('mark', ahead[0]);
  }

  private stepInQuote(quote: Quote, ahead: string, mayGrow: boolean): number {
    const {end, isRaw, isComment} = quote;
    if (ahead.startsWith(end)) {
      this.quote = undefined;
      if (!isComment) this.listener.token('string', quote.words + quote.rest, quote.line);
      return end.length;
    }
    const mayBeEnd = end.startsWith(ahead) || (isComment && closingTag.startsWith(ahead));
    if (isComment && ahead.startsWith(closingTag)) {
      this.end();
      return this.emit('end', closingTag);
    }
    if (mayGrow && (mayBeEnd || unfinishedInQuote.test(ahead))) return 0;
    if (ahead[0] === '\n' && (end === "'" || (isRaw && end === '"'))) this.end();

    // Any other backslash stands for itself, as in a pattern's `\d`.
    const [escape, letter] = (!isRaw && /^\\([nrt"\\]|u[\da-fA-F]{4})/.exec(ahead)) || [];
    if (!escape) {
      const isQuoted = !isRaw && end === "'" && ahead.startsWith("\\'");
      return Number(isQuoted) + this.addToQuote(ahead[Number(isQuoted)]);
    }
    this.addToQuote(
      letter[0] === 'u'
        ? String.fromCharCode(parseInt(letter.slice(1), 16))
        : (escapes[letter] ?? letter),
    );
    return escape.length;
  }

  private addToQuote(text: string): number {
    const {quote} = this;
    if (!quote || quote.isComment) return text.length;
    let split = text.length;
    while (split && !wordEnd.test(text[split - 1])) split--;
    if (split) quote.words += quote.rest + text.slice(0, split);
    quote.rest = split ? text.slice(split) : quote.rest + text;
    return text.length;
  }

  private emit(kind: TokenKind, text: string): number {
    this.listener.token(kind, text, this.line);
    return text.length;
  }
}

function matchAt(pattern: RegExp, text: string, index: number): string {
  pattern.lastIndex = index;
  return pattern.exec(text)?.[0] ?? '';
}
