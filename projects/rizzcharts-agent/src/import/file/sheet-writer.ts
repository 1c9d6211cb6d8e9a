import {importLimits} from '../preview';

export type Attributes = Readonly<Partial<Record<string, string>>>;

/** What the sheets of a workbook share. */
export interface Book {
  readonly strings: readonly string[];
  /** Whether each style shows a number as a date or a time. */
  readonly dateStyles: readonly boolean[];
  /** Whether days count from 1904, as in old Mac versions of Excel. */
  readonly from1904: boolean;
}

const lastRow = 1_048_576;

/** The ids of the built-in formats of dates and times, with the East Asian ones. */
const dateFormats = [
  [14, 22],
  [27, 36],
  [45, 47],
  [50, 58],
];

export function isDateFormat(id: number, code?: string): boolean {
  if (code) return /[dmyhs]/i.test(code.replace(/"[^"]*"|[\\_*].|\[[^[\]]*\]/g, ''));
  return dateFormats.some(([first, last]) => id >= first && id <= last);
}

/** Turns the elements of a sheet into CSV, with each row on the line of its number. */
export class SheetWriter {
  /** The most cells in a row. */
  width = 0;
  isWhole = false;
  #lines = '';
  #row = 0;
  #cells: string[] = [];
  #column = 0;
  #cell: Attributes = {};

  constructor(private readonly book: Book) {}

  open(name: string, attributes: Attributes): void {
    if (name === 'c') {
      this.#cell = attributes;
      this.#column = columnOf(attributes['r']) || this.#column + 1;
    } else if (name === 'row') {
      const row = Number(attributes['r'] ?? this.#row + 1);
      if (!(row > this.#row && row <= lastRow)) throw new Error(`row ${row} is out of place`);
      this.#lines += '\n'.repeat(row - this.#row - 1);
      this.#row = row;
      this.#cells = [];
      this.#column = 0;
    }
  }

  close(name: string, value: string): void {
    if (name === 'c' && value) {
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

  /** A cell as text that can be read in one way only. */
  #textOf(value: string): string {
    const {t: type = 'n', s: style = 0} = this.#cell;
    if (type === 'b') return String(value === '1');
    if (type === 'n' && Number.isFinite(+value)) {
      if (this.book.dateStyles[+style]) return dateText(+value, this.book.from1904);
      return String(+(+value).toPrecision(15)).replace(/\.\d{3}$/, '$&0');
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

function dateText(days: number, from1904: boolean): string {
  const start = from1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
  const text = new Date(start + Math.round(days * 86_400) * 1000).toJSON() ?? '';
  return text.slice(text < '1905' ? 11 : 0, 19).replace('T00:00:00', '');
}
