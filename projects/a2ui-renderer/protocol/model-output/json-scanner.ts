import {isMessageKey} from './message-keys';
import type {Slip} from './slip';

/** An object or a list that has been opened. */
export interface Container {
  readonly isList: boolean;
  readonly parent: Container | undefined;
  readonly depth: number;
  /** The offset of the opening bracket. */
  readonly start: number;
  readonly startsLine: boolean;
  /** How many slips came before it. */
  readonly slipsBefore: number;
  /** The start of the key whose value is being read. */
  key: string;
  /** How many values have begun in it. */
  size: number;
}

/** Hears of containers, right after their bracket. */
export interface ContainerListener {
  open(container: Container): void;
  close(container: Container): void;
}

type Between = 'value' | 'key' | 'colon' | 'comma';
type Inside = 'word' | 'string' | 'escape' | 'slash' | 'lineComment' | 'blockComment';

const longestKey = 32;
const wordCharacter = /[\p{L}\p{N}_$.+-]/u;
const jsonWord = /^(true|false|null|-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?)$/;

/**
 * Finds where the objects and lists of one JSON value begin and end, and leaves their contents to
 * `JSON.parse`. Unlike a full parser it notes a bad token and goes on, so that the token can be
 * repaired, or else costs only its component.
 */
export class JsonScanner {
  /** How many characters have been taken. */
  position = 0;
  /** How many line breaks have been taken. */
  line = 0;
  /** The innermost open container. */
  current: Container | undefined;
  /** Whether it has seen a key that sets JSON apart from brackets in prose. */
  sawKey = false;
  slips: Slip[] = [];
  private expecting: Between = 'value';
  private inside: Inside | undefined;
  private previous = '';
  /** Where the latest token began, comments aside, and the line that it ended on. */
  private token = {start: 0, line: 0, lastLine: 0};
  private comment = {start: 0, line: 0};
  private word = '';
  private quote = '';
  private hexDigitsDue = 0;
  private readonly stringSlips = new Map<Slip['kind'], number>();
  private takesBareKeys = false;

  /** Before `firstLooseLine`, only a key in double quotes can begin JSON. */
  constructor(
    private readonly listener: ContainerListener,
    private readonly firstLooseLine: number,
  ) {}

  /** Takes the next character, or returns false if it cannot be part of the value. */
  take(character: string): boolean {
    this.position++;
    if (!this.step(character)) {
      this.position--;
      return false;
    }
    this.previous = character;
    if (character === '\n') this.line++;
    return true;
  }

  /** Whether the next character is the first of its line. */
  get atLineStart(): boolean {
    return this.previous === '\n';
  }

  /** The line that the string being read began on. */
  get openStringLine(): number | undefined {
    return this.inside === 'string' ? this.token.line : undefined;
  }

  /** Why a character was not taken, and on which line the cause lies. */
  explain(character: string): {cause: string; line: number} {
    const {line, lastLine} = this.token;
    if (lastLine > line) return {cause: 'a string has no closing quote', line};
    if (this.expecting === 'comma' && lastLine < this.line && !'}]:'.includes(character))
      return {cause: 'a comma is missing at the end of the line', line};
    return {cause: `unexpected ${JSON.stringify(character)}`, line: this.line};
  }

  private get mayBeLoose(): boolean {
    return this.sawKey || this.line >= this.firstLooseLine;
  }

  private step(character: string): boolean {
    if (!this.inside) return this.stepBetweenTokens(character);
    if (this.inside === 'word') {
      if (wordCharacter.test(character)) this.word += character;
      else this.endWord();
      return this.inside ? true : this.stepBetweenTokens(character);
    }
    // A string or comment that runs into the next message, or the end of the block, was cut off.
    if (this.atLineStart && '{`<'.includes(character)) return false;
    if (this.inside === 'string') this.stepInString(character);
    else if (this.inside === 'escape') this.stepInEscape(character);
    else return this.stepInComment(character);
    return true;
  }

  private stepInString(character: string): void {
    if (this.hexDigitsDue) {
      const isHex = /[\da-f]/i.test(character);
      this.hexDigitsDue = isHex ? this.hexDigitsDue - 1 : 0;
      if (!isHex) this.noteInString('backslash');
    }
    if (character === this.quote) this.endString();
    else if (character === '\\') this.inside = 'escape';
    else if (character < ' ') this.noteInString('control');
    else if (this.expecting === 'colon' && this.current!.key.length < longestKey)
      this.current!.key += character;
  }

  private stepInEscape(character: string): void {
    this.inside = 'string';
    if (character === 'u') this.hexDigitsDue = 4;
    else if (character !== this.quote && !'"\\/bfnrt'.includes(character))
      this.noteInString('backslash');
  }

  private noteInString(kind: Slip['kind']): void {
    if (!this.stringSlips.has(kind)) this.stringSlips.set(kind, this.line);
  }

  private endString(): void {
    this.inside = undefined;
    this.token.lastLine = this.line;
    if (!this.stringSlips.size) return;
    for (const [kind, line] of this.stringSlips) this.note(kind, this.position, line);
    this.stringSlips.clear();
  }

  private endWord(): void {
    const {word} = this;
    this.inside = undefined;
    if (this.expecting === 'colon') {
      this.current!.key = word;
      this.note('key', this.position - 1);
    } else if (!jsonWord.test(word)) {
      this.note(/^(True|False|None)$/.test(word) ? 'python' : 'word', this.position - 1);
    }
  }

  private stepInComment(character: string): boolean {
    const {inside, comment, position} = this;
    if (inside === 'slash') {
      this.inside = character === '/' ? 'lineComment' : 'blockComment';
      return character === '/' || character === '*';
    }
    const endsBlock = character === '/' && this.previous === '*' && position - comment.start > 3;
    if (inside === 'lineComment' ? character === '\n' : endsBlock) {
      this.inside = undefined;
      this.slips.push({kind: 'comment', ...comment, end: position});
    }
    return true;
  }

  private stepBetweenTokens(character: string): boolean {
    switch (character) {
      case ' ':
      case '\n':
      case '\r':
      case '\t':
        return true;
      case '/':
        this.inside = 'slash';
        this.comment = {start: this.position - 1, line: this.line};
        return this.mayBeLoose;
      case ':':
        if (this.expecting !== 'colon') return false;
        this.sawKey ||= this.current!.key === 'version' || isMessageKey(this.current!.key);
        return this.beginToken('value');
      case ',':
        return (
          this.expecting === 'comma' && this.beginToken(this.current?.isList ? 'value' : 'key')
        );
      case '}':
      case ']':
        return this.close(character === ']');
      default:
        return this.expecting === 'key' ? this.beginKey(character) : this.beginValue(character);
    }
  }

  private beginToken(next: Between): true {
    this.token = {start: this.position - 1, line: this.line, lastLine: this.line};
    this.expecting = next;
    return true;
  }

  private beginKey(character: string): boolean {
    if (character === '"') this.sawKey = true;
    else if (!this.mayBeLoose) return false;
    else if (character !== "'") {
      // Among quoted keys, a word that begins a line is prose after a message that was cut off.
      if (this.atLineStart && this.sawKey && !this.takesBareKeys) return false;
      this.takesBareKeys = true;
    }
    this.current!.key = '';
    return this.beginText(character, 'colon');
  }

  private beginText(character: string, next: Between): boolean {
    if (character === '"' || character === "'") {
      this.inside = 'string';
      this.quote = character;
      if (character === "'") this.noteInString('quotes');
    } else if (wordCharacter.test(character)) {
      this.inside = 'word';
      this.word = character;
    } else {
      return false;
    }
    return this.beginToken(next);
  }

  private beginValue(character: string): boolean {
    if (this.expecting !== 'value') return false;
    const parent = this.current;
    // The outermost list holds messages. Anything else is prose, such as a Markdown link.
    if (parent?.isList && !parent.parent && character !== '{') return false;
    if (parent) parent.size++;
    if (character !== '{' && character !== '[') return this.beginText(character, 'comma');
    this.current = {
      isList: character === '[',
      parent,
      depth: parent ? parent.depth + 1 : 0,
      start: this.position - 1,
      startsLine: this.atLineStart,
      slipsBefore: this.slips.length,
      key: '',
      size: 0,
    };
    this.beginToken(character === '[' ? 'value' : 'key');
    this.listener.open(this.current);
    return true;
  }

  private close(isList: boolean): boolean {
    const {current: container, expecting} = this;
    if (container?.isList !== isList) return false;
    if (expecting === (isList ? 'value' : 'key')) {
      if (container.size) this.note('comma', this.token.start + 1);
    } else if (expecting !== 'comma') {
      this.note('missing', this.position);
    }
    this.current = container.parent;
    this.beginToken('comma');
    this.listener.close(container);
    return true;
  }

  /** Notes a slip in the latest token. */
  private note(kind: Slip['kind'], end: number, line = this.token.line): void {
    this.slips.push({kind, start: this.token.start, end, line});
  }
}
