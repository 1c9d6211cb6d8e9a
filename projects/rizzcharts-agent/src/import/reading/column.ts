/** Longer text is cut: it is no name that anyone asks about. */
const longestText = 200;

/** How many of a column's values are kept to judge it by. */
const mostValues = 4000;

const mostRemembered = 10_000;

const noValue = /^(#?n\/a|null|nan|-+)$/i;

/** A cell's text, with what the eye cannot tell apart made the same. */
export function tidy(cell = ''): string {
  let text = cell.trim();
  if (/[^ -~]| {2}/.test(text)) {
    text = text
      .normalize()
      .replace(/[\u200b\u200e\u200f\ufeff]/g, '')
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim();
  }
  if (text.length > longestText) return `${text.slice(0, longestText)}…`;
  return text.length < 5 && noValue.test(text) ? '' : text;
}

/** A text of its own. A slice of the file's text would keep all of that text in memory. */
export function detached(text: string): string {
  return Buffer.from(text).toString();
}

/** Remembers a function's results, since most columns repeat a few values, often in runs. */
export function remembering<T>(read: (text: string) => T): (text: string) => T {
  const results = new Map<string, T>();
  const last: {text?: string; result?: T} = {};
  return text => {
    if (text === last.text) return last.result!;
    // Looking up costs more than it saves in a column whose values hardly repeat.
    const isWorthIt = results.size < mostRemembered;
    let result = isWorthIt ? results.get(text) : read(text);
    if (isWorthIt && result === undefined) {
      const copy = detached(text);
      results.set(copy, (result = read(copy)));
    }
    last.text = text;
    return (last.result = result!);
  };
}

/** A column of the file, with the distinct values that have been seen in it. */
export class Column {
  readonly #seen = new Set<string>();

  constructor(
    /** Its header, made unique. */
    readonly name: string,
    readonly index: number,
  ) {}

  get values(): string[] {
    return [...this.#seen];
  }

  /** Whether it has seen enough ordinary values. */
  get isFull(): boolean {
    return this.#seen.size >= mostValues;
  }

  has(text: string): boolean {
    return this.#seen.has(text);
  }

  /** Takes note of its cell in a row, and gives the tidy text. */
  note(cells: readonly string[]): string {
    return this.add(tidy(cells[this.index]));
  }

  /** Takes note of a value. There is always room for some that would change a judgement. */
  add(text: string, surprising = false): string {
    const hasRoom = this.#seen.size < (surprising ? 2 : 1) * mostValues;
    if (text && hasRoom && !this.#seen.has(text)) this.#seen.add(detached(text));
    return text;
  }

  /** Whether at least half of its first values pass a test. */
  mostly(test: (text: string) => boolean): boolean {
    const values = this.values.slice(0, 100);
    return values.length > 0 && values.filter(test).length >= values.length / 2;
  }

  /** Of several ways to read it, those that can read the most values: 13/01 settles 01/02. */
  bestWays<Way>(ways: readonly Way[], read: (text: string, way: Way) => unknown): Way[] {
    const {values} = this;
    const counts = ways.map(way => values.filter(text => read(text, way) !== undefined).length);
    return ways.filter((_, index) => counts[index] === Math.max(...counts));
  }

  /** A value that the ways read differently, if there is one. */
  ambiguous<Way>(
    ways: readonly Way[],
    read: (text: string, way: Way) => unknown,
  ): string | undefined {
    if (ways.length < 2) return undefined;
    return this.values.find(text => {
      const readings = new Set(ways.map(way => read(text, way)));
      readings.delete(undefined);
      return readings.size > 1;
    });
  }
}
