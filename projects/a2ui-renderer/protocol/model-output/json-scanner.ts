/** An object or a list that has been opened. */
export interface Container {
  readonly isList: boolean;
  readonly parent: Container | undefined;
  readonly depth: number;
  /** The offset of the opening bracket. */
  readonly start: number;
  readonly startsLine: boolean;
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

type Expecting = 'value' | 'key' | 'colon' | 'comma' | 'word' | 'string' | 'escape' | 'nextLine';

const longestKey = 32;
const wordCharacter = /[\w.+-]/;

/**
 * Finds where the objects and lists of one JSON value begin and end, and leaves their contents to
 * `JSON.parse`. Unlike a full parser it gets past a bad value, which then costs only its component.
 */
export class JsonScanner {
  /** How many characters have been taken. */
  position = 0;
  /** The innermost open container. */
  current: Container | undefined;
  /** Whether a key has begun, which sets JSON apart from brackets in prose. */
  sawKey = false;
  private expecting: Expecting = 'value';
  private inKey = false;
  private previous = '';

  constructor(private readonly listener: ContainerListener) {}

  /** Takes the next character, or returns false if it cannot be part of the value. */
  take(character: string): boolean {
    this.position++;
    if (!this.step(character)) {
      this.position--;
      return false;
    }
    this.previous = character;
    return true;
  }

  /** Whether the next character is the first of its line. */
  get atLineStart(): boolean {
    return this.previous === '\n';
  }

  private step(character: string): boolean {
    switch (this.expecting) {
      case 'string':
        return this.stepInString(character);
      case 'escape':
        this.expecting = character === '\n' ? 'nextLine' : 'string';
        return true;
      case 'nextLine':
        // A string that runs into the next message, or the end of the block, was cut off.
        this.expecting = 'string';
        return !'{`<'.includes(character) && this.stepInString(character);
      case 'word':
        if (wordCharacter.test(character)) return true;
        this.expecting = 'comma';
        return this.stepBetweenValues(character);
      default:
        return this.stepBetweenValues(character);
    }
  }

  private stepInString(character: string): boolean {
    if (character === '"') this.expecting = this.inKey ? 'colon' : 'comma';
    else if (character === '\\') this.expecting = 'escape';
    else if (character === '\n') this.expecting = 'nextLine';
    else if (this.inKey && this.current!.key.length < longestKey) this.current!.key += character;
    return true;
  }

  private stepBetweenValues(character: string): boolean {
    switch (character) {
      case ' ':
      case '\n':
      case '\r':
      case '\t':
        return true;
      case ':':
        return this.advance('colon', 'value');
      case ',':
        return this.advance('comma', this.current?.isList ? 'value' : 'key');
      case '}':
      case ']':
        return this.close(character === ']');
      default:
        return this.expecting === 'key' ? this.beginKey(character) : this.beginValue(character);
    }
  }

  private advance(from: Expecting, to: Expecting): boolean {
    if (this.expecting !== from) return false;
    this.expecting = to;
    return true;
  }

  private beginKey(character: string): boolean {
    if (character !== '"') return false;
    this.current!.key = '';
    this.inKey = this.sawKey = true;
    return this.advance('key', 'string');
  }

  private beginValue(character: string): boolean {
    if (this.expecting !== 'value') return false;
    const parent = this.current;
    // The outermost list holds messages. Anything else is prose, such as a Markdown link.
    if (parent?.isList && !parent.parent && character !== '{') return false;
    if (parent) parent.size++;
    if (character !== '{' && character !== '[') {
      this.inKey = false;
      this.expecting = character === '"' ? 'string' : 'word';
      return character === '"' || wordCharacter.test(character);
    }
    this.current = {
      isList: character === '[',
      parent,
      depth: parent ? parent.depth + 1 : 0,
      start: this.position - 1,
      startsLine: this.atLineStart,
      key: '',
      size: 0,
    };
    this.expecting = character === '[' ? 'value' : 'key';
    this.listener.open(this.current);
    return true;
  }

  private close(isList: boolean): boolean {
    const container = this.current;
    if (container?.isList !== isList) return false;
    this.current = container.parent;
    this.expecting = 'comma';
    this.listener.close(container);
    return true;
  }
}
