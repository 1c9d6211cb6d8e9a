import {ImportError, quote} from './import-error';

/** Something that files write in one of several ways, such as the order of a date's parts. */
export interface Notation<Way extends string, Value> {
  /** What a value is, for messages: "a date". */
  readonly noun: string;
  /** The command-line option that settles the way. */
  readonly option: string;
  readonly ways: readonly Way[];
  /** The value of a text that is written in one way, or undefined if it cannot be. */
  read(text: string, way: Way): Value | undefined;
}

/** A value that reads differently in the ways that are still possible. */
export class AmbiguousValue extends ImportError {
  constructor(
    message: string,
    /** What later rows may settle. */
    readonly convention: Convention<string, unknown>,
  ) {
    super(message);
  }
}

/**
 * The way that one file writes a notation. Each value rules out the ways in which it makes no
 * sense, so that 13/01 settles how to read 01/02, and nothing is guessed.
 */
export class Convention<Way extends string, Value> {
  private ways: readonly Way[];
  private evidence: string;

  constructor(
    private readonly notation: Notation<Way, Value>,
    /** Finds a row's text in this notation. */
    readonly textIn: (cells: readonly string[]) => string,
    given?: Way,
  ) {
    this.ways = given ? [given] : notation.ways;
    this.evidence = `${notation.option} ${given}`;
  }

  /** Whether only one way is left. */
  get settled(): boolean {
    return this.ways.length === 1;
  }

  /** Learns from a value, and returns its reading in each way that remains. */
  observe(text: string, line: number): Value[] {
    const readings = this.ways.map(way => this.notation.read(text, way));
    if (!readings.includes(undefined)) return readings as Value[];
    const possible = this.ways.filter((_, index) => readings[index] !== undefined);
    if (possible.length) {
      this.ways = possible;
      this.evidence = `${quote(text)} on line ${line}`;
    }
    return readings.filter(reading => reading !== undefined);
  }

  /** The one value that a text can have. Throws an `AmbiguousValue` if it can have several. */
  read(text: string, line: number): Value {
    const {noun, option, ways} = this.notation;
    const readings = this.observe(text, line);
    if (!readings.length) {
      const otherwise = ways.some(way => this.notation.read(text, way) !== undefined);
      throw new ImportError(
        otherwise
          ? `${quote(text)} is not ${noun} written in the same way as ${this.evidence}.`
          : `${quote(text)} is not ${noun}.`,
      );
    }
    if (readings.every(reading => reading === readings[0])) return readings[0];
    const choices = this.ways.map((way, index) => `${option} ${way} for ${readings[index]}`);
    throw new AmbiguousValue(
      `${quote(text)} is ambiguous, and no other row settles it. Add ${choices.join(', or ')}.`,
      this,
    );
  }
}
