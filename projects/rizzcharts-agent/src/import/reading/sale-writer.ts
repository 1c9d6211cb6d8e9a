import type {Day} from '../../data/days';
import {rawNames, type Fields} from '../planning/fields';
import type {Plan} from '../planning/plan';
import type {ImportChoices} from '../preview';
import {headerWords, wordsOf} from '../words/headers';
import {codeReader, numberReader, reader} from './cells';
import {detached} from './column';
import type {Money} from './money';
import {TsvBuffer} from './tsv-buffer';

const fewNames = 10_000;

/** A row that has been read. */
export interface Sale {
  readonly line: number;
  readonly cells: readonly string[];
  readonly day: Day;
  readonly time: string;
  readonly money: Money;
  /** Set on a cancelled sale, which is staged only to remove it from earlier imports. */
  readonly cancelled: boolean;
  /** The line that has the figures of its order, if it is another. */
  readonly head?: readonly string[];
}

/** What a column of staged sales holds. A `figure` is in millionths. */
export type StagedType = 'text' | 'date' | 'integer' | 'double' | 'figure';

/** The names that earlier imports have, by column. */
export type Spellings = ReadonlyMap<string, readonly string[]>;

/** Writes sales as lines of tab-separated values. No tidy text has a tab or a line break. */
export class SaleWriter {
  readonly columns = new Map<string, StagedType>();
  readonly #spellers = new Map<string, Speller>();
  readonly #lines = new TsvBuffer();
  readonly #writers: ((sale: Sale) => string | number | bigint | undefined)[] = [];

  constructor(plan: Plan, fields: Fields, {fill = {}}: ImportChoices, spellings: Spellings) {
    const {roles} = plan;
    const add = (
      name: string,
      type: StagedType,
      write: (sale: Sale) => string | number | bigint | undefined,
    ): void => {
      this.columns.set(name, type);
      this.#writers.push(write);
    };
    add('_line', 'integer', sale => sale.line);
    add('_cancelled', 'integer', sale => (sale.cancelled ? 1 : 0));
    add('day', 'date', sale => sale.day);
    add('_time', 'text', sale => sale.time);
    add('revenue', 'figure', sale => sale.money.revenue);
    for (const key of fields.derived) add(key, 'figure', sale => sale.money[key]);
    for (const [name, column] of fields.numbers) {
      const read = numberReader(plan, column);
      const isOfOrder =
        ['sum', 'refund', 'deduction'].includes(roles.get(column)!) &&
        !plan.ofLines.includes(column) &&
        !headerWords.ofLine.test(wordsOf(column.name));
      add(name, 'figure', ({cells, head}) =>
        isOfOrder && head?.[column.index] === cells[column.index] ? undefined : read(cells),
      );
    }
    for (const {key} of fields.layout.dimensions) {
      const name = rawNames[key as keyof typeof rawNames] ?? key;
      const speller = new Speller(spellings.get(name) ?? []);
      const {spell} = speller;
      this.#spellers.set(name, speller);
      const blank = spell(fill[key as keyof typeof fill]?.replace(/\s+/g, ' ') ?? '');
      const read = reader(fields.texts.get(name), blank, spell);
      add(name, 'text', sale => read(sale.cells));
    }
    for (const role of ['id', 'order', 'item', 'store_id', 'customer_id'] as const) {
      const column = roles.one(role);
      const read = codeReader(column);
      if (column) add(`_${role}`, 'text', sale => read(sale.cells));
    }
    for (const role of roles.all('lat', 'lng').length === 2 ? (['lat', 'lng'] as const) : []) {
      const read = reader(roles.one(role), '', text => degrees(text, role === 'lat' ? 90 : 180));
      add(`_${role}`, 'double', sale => read(sale.cells));
    }
  }

  /** All names so far, of each dimension that has few. */
  get names(): Map<string, string[]> {
    const all = [...this.#spellers].map(([column, {names}]) => [column, names] as const);
    return new Map(all.filter(([, {length}]) => length > 0 && length < fewNames));
  }

  /** Throws a `Stop` if a figure cannot be read. */
  write(sale: Sale): void {
    this.#lines.startLine();
    for (const write of this.#writers) this.#lines.add(write(sale));
    this.#lines.endLine();
  }

  /** Gives the sales since the last call, which the next sale overwrites. */
  take(): Buffer {
    return this.#lines.take();
  }
}

/** Gives a name as it was first spelled, whatever its case, width or final full stop. */
class Speller {
  readonly #first = new Map<string, string>();

  constructor(known: readonly string[]) {
    known.forEach(this.spell);
  }

  get names(): string[] {
    // As bytes, two names that are cut within a character may become one.
    return [...new Set([...this.#first.values()].filter(Boolean).map(detached))];
  }

  readonly spell = (name: string): string => {
    const key = name
      .normalize('NFKC')
      .toLowerCase()
      .replaceAll('’', "'")
      .replace(/(?<=.)\.$/, '');
    if (!this.#first.has(key) && this.#first.size < 2 * fewNames) this.#first.set(key, name);
    return this.#first.get(key) ?? name;
  };
}

/** A coordinate, or nothing: a sale counts even if it cannot be put on a map. */
function degrees(text: string, limit: number): string {
  const value = Number(text.replace(',', '.').replace(/^−(.+)|^\((.+)\)$|^(.+)-$/, '-$1$2$3'));
  return Math.abs(value) <= limit ? String(value) : '';
}
