import {importLimits} from '../preview';
import type {Merge} from './merged-cells';
import {numberText, type NumberFormat} from './number-format';

export type Attributes = Readonly<Partial<Record<string, string>>>;

/** What the sheets of a workbook share. */
export interface Book {
  readonly strings: readonly string[];
  /** That of each style. */
  readonly formats: readonly NumberFormat[];
  /** Whether days count from 1904, as in old Mac versions of Excel. */
  readonly from1904: boolean;
  /** Whether its writer left the formulas to Excel. Some then save 0 as each one's value. */
  readonly needsCalculation: boolean;
}

const lastRow = 1_048_576;

/** The formula of a total below a column, which an import has no need of. */
const columnTotal = /^=?(SUBTOTAL\(|SUM\(\$?([A-Z]+)\$?\d+:\$?\2\$?\d+\)$)/i;

/** Turns the elements of a sheet into CSV, with each row on the line of its number. */
export class SheetWriter {
  /** The most cells in a row. */
  width = 0;
  isWhole = false;
  /** The first row with a formula whose value was not saved. */
  uncalculated?: number;
  readonly merges: Merge[] = [];
  #lines = '';
  #row = 0;
  #cells: string[] = [];
  #column = 0;
  #cell: Attributes = {};
  #formula?: string;

  constructor(private readonly book: Book) {}

  open(name: string, attributes: Attributes): void {
    if (name === 'c') {
      this.#cell = attributes;
      this.#formula = undefined;
      this.#column = columnOf(attributes['r']) || this.#column + 1;
    } else if (name === 'row') {
      const row = Number(attributes['r'] ?? this.#row + 1);
      if (!(row > this.#row && row <= lastRow)) throw new Error(`row ${row} is out of place`);
      this.#lines += '\n'.repeat(row - this.#row - 1);
      this.#row = row;
      this.#cells = [];
      this.#column = 0;
    } else if (name === 'mergeCell') {
      const {ref = ''} = attributes;
      const [first, last] = ref.match(/\d+/g)?.map(Number) ?? [];
      if (last > first) this.merges.push([columnOf(ref) - 1, first, last]);
    }
  }

  close(name: string, value: string): void {
    if (name === 'f') {
      this.#formula = value;
    } else if (name === 'c' && this.#formula !== undefined && this.#lacksResult(value)) {
      if (!columnTotal.test(this.#formula)) this.uncalculated ??= this.#row;
    } else if (name === 'c' && value) {
      const text = this.#textOf(value);
      if (text) this.width = Math.max(this.width, this.#column);
      if (text && this.#column <= importLimits.columns) this.#cells[this.#column - 1] = text;
    } else if (name === 'row') {
      this.#lines += `${this.#cells.join()}\n`;
    } else if (name === 'sheetData') {
      this.isWhole = true;
    }
  }

  /** Gives the lines since the last call. */
  take(): string {
    const lines = this.#lines;
    this.#lines = '';
    return lines;
  }

  #lacksResult(value: string): boolean {
    return value ? value === '0' && this.book.needsCalculation : this.#cell['t'] !== 'str';
  }

  #textOf(value: string): string {
    const {t: type = 'n', s: style = 0} = this.#cell;
    if (type === 'b') return String(isTrue(value));
    if (type === 'n' && Number.isFinite(+value)) {
      return numberText(+value, this.book.formats[+style] ?? '', this.book.from1904);
    }
    const stored = type === 's' ? this.book.strings[+value] : value;
    if (stored === undefined) throw new Error(`row ${this.#row} has lost a text`);
    const text = stored
      .replace(/_x([\dA-F]{4})_/gi, (_, code) => String.fromCharCode(parseInt(code, 16)))
      .replace(/[\r\n]/g, ' ')
      .trim();
    return /[",]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  }
}

/** The column of an address, such as 28 for `AB7`. */
function columnOf(address = ''): number {
  let column = 0;
  for (let at = 0; at < 3 && address.charCodeAt(at) > 64; at++) {
    column = 26 * column + (address.charCodeAt(at) % 32);
  }
  return column;
}

export function isTrue(value?: string): boolean {
  return value === '1' || value === 'true';
}
