import type {Day} from '../data/days';
import {amountNotation, splitAmount, toCents, type DecimalMark} from './amounts';
import {fillHint, type Field} from './columns';
import {AmbiguousValue, Convention} from './convention';
import {MISQUOTED, type CsvRow} from './csv-file';
import type {CurrencyTracker} from './currency';
import {dateNotation, splitTime, type DateOrder} from './dates';
import {ImportError, quote} from './import-error';
import {readDataRows, type SalesFile} from './sales-file';

const MAX_CELL_LENGTH = 200;
const MAX_REMEMBERED_DATES = 10_000;
const TOTAL_LABEL =
  /(^(sum|summe|gesamt)|\b(sub-?)?totals?|合計|小計|総計|集計):?$|^(sub-?)?totals? for /i;
const NO_VALUE = /^(n\/a|#n\/a|na|null|none|nan|-)?$/i;

/** How to read values that a file does not settle by itself. */
export interface ValueOptions {
  readonly dates?: DateOrder;
  readonly decimal?: DecimalMark;
  /** Whether to round fractions of a cent, half away from zero, instead of refusing them. */
  readonly round?: boolean;
}

/** A row's values, checked and tidied. Text that the row lacks is empty. */
export interface SaleRow {
  readonly line: number;
  readonly day: Day;
  readonly time: string;
  readonly cents: number;
  readonly store: string;
  readonly region: string;
  readonly state: string;
  readonly city: string;
  readonly lat: number | null;
  readonly lng: number | null;
  readonly category: string;
  readonly subcategory: string;
  readonly id: string;
  readonly order: string;
  readonly item: string;
}

/** Turns the rows of one file into sales. */
export class SaleReader {
  private readonly dates: Convention<DateOrder, Day>;
  private readonly amounts: Convention<DecimalMark, string>;
  private readonly amountField: Field;
  private readonly knownDates = new Map<string, Day>();
  private firstRow: CsvRow | undefined;

  constructor(
    private readonly file: SalesFile,
    private readonly currency: CurrencyTracker,
    private readonly options: ValueOptions,
  ) {
    this.amountField = file.columns.amount === undefined ? 'price' : 'amount';
    const dateIn = (cells: readonly string[]): string => splitTime(this.cell(cells, 'date')).date;
    const amountIn = (cells: readonly string[]): string => this.cell(cells, this.amountField);
    this.dates = new Convention(dateNotation, dateIn, options.dates);
    this.amounts = new Convention(amountNotation, amountIn, options.decimal);
  }

  /** Whether a row sums up others: it says "Total" or "West total", and has no date. */
  isTotal({cells}: CsvRow): boolean {
    const date = this.cell(cells, 'date');
    return (/\d/.test(date) ? [date] : cells).some(cell => TOTAL_LABEL.test(cell.trim()));
  }

  /** Reads a row, or throws an `ImportError` with the cause. */
  read(row: CsvRow): SaleRow {
    this.checkShape(row);
    const {cells, line} = row;
    const {date, time} = splitTime(this.required(cells, 'date'));
    return {
      line,
      day: this.dayOf(date, line),
      time: time || splitTime(this.text(cells, 'time')).time,
      cents: this.centsOf(row),
      store: this.required(cells, 'store'),
      region:
        this.file.columns.region === undefined
          ? (this.file.fill.region ?? '')
          : this.required(cells, 'region'),
      state: this.optional(cells, 'state'),
      city: this.optional(cells, 'city'),
      lat: this.degrees(cells, 'lat', 90),
      lng: this.degrees(cells, 'lng', 180),
      category: this.required(cells, 'category'),
      subcategory: this.optional(cells, 'subcategory'),
      id: this.code(cells, 'id'),
      order: this.code(cells, 'order'),
      item: this.code(cells, 'item'),
    };
  }

  /** Reads ahead until some row settles an ambiguous value, or to the end of the file. */
  async lookAhead({convention}: AmbiguousValue): Promise<void> {
    for await (const {rows} of readDataRows(this.file)) {
      for (const {cells, line} of rows) {
        convention.observe(convention.textIn(cells).slice(0, MAX_CELL_LENGTH), line);
        if (convention.settled) return;
      }
    }
  }

  private checkShape(row: CsvRow): void {
    if (row.misquoted) throw new ImportError(MISQUOTED);
    const first = (this.firstRow ??= row);
    const width = this.file.header.cells.length;
    const {length} = row.cells;
    if (length <= width && first.cells.length <= width) return;
    // Some programs end every row with a delimiter. On one row alone, a value has spilled over.
    if (length === first.cells.length && !row.cells.slice(width).join('').trim()) return;
    const [other, expected] =
      length > width ? ['the header', width] : [`line ${first.line}`, first.cells.length];
    throw new ImportError(
      `the row has ${length} cells, but ${other} has ${expected}. ` +
        `A value that contains ${JSON.stringify(this.file.delimiter)} needs quotes.`,
    );
  }

  private dayOf(date: string, line: number): Day {
    let day = this.knownDates.get(date);
    if (!day) {
      day = this.dates.read(date, line);
      if (this.knownDates.size === MAX_REMEMBERED_DATES) this.knownDates.clear();
      // A copy, since a slice of the file's text would keep all of that text in memory.
      this.knownDates.set(structuredClone(date), day);
    }
    return day;
  }

  private centsOf({cells, line}: CsvRow): number {
    const text = this.required(cells, this.amountField);
    const mark = splitAmount(text)?.mark ?? '';
    if (mark && !this.currency.knows(mark))
      throw new ImportError(`${quote(text)} is not an amount.`);
    const decimal = this.amounts.read(text, line);
    const where = (): string => `on line ${line}`;
    this.currency.note(mark, where);
    this.currency.note(this.text(cells, 'currency'), where);
    const quantity = this.amountField === 'price' ? this.required(cells, 'quantity') : '1';
    if (!/^-?\d{1,9}([.,]00?)?$/.test(quantity)) {
      throw new ImportError(`the quantity ${quote(quantity)} is not a whole number.`);
    }
    return toCents(decimal, parseInt(quantity), this.options.round ?? false);
  }

  private degrees(cells: readonly string[], field: 'lat' | 'lng', limit: number): number | null {
    const text = this.optional(cells, field);
    if (!text) return null;
    const degrees =
      Number(text) ||
      Number(text.replace(',', '.').replace(/^−(.+)|^\((.+)\)$|^(.+)-$/, '-$1$2$3'));
    if (Math.abs(degrees) <= limit) return degrees;
    throw new ImportError(
      `the ${field} ${quote(text)} is not a number from -${limit} to ${limit}.`,
    );
  }

  /** An identifier, without the leading zeros that a spreadsheet would drop. */
  private code(cells: readonly string[], field: Field): string {
    return this.optional(cells, field).replace(/^0+(?=\d+$)/, '');
  }

  private optional(cells: readonly string[], field: Field): string {
    const text = this.text(cells, field);
    return text.length < 5 && NO_VALUE.test(text) ? '' : text;
  }

  private required(cells: readonly string[], field: Field): string {
    const text = this.text(cells, field) || this.file.fill[field];
    if (!text) throw new ImportError(`the ${field} is missing.${fillHint(field)}`);
    return text;
  }

  private text(cells: readonly string[], field: Field): string {
    const text = this.cell(cells, field);
    if (text.length <= MAX_CELL_LENGTH) return text;
    throw new ImportError(`the ${field} is longer than ${MAX_CELL_LENGTH} characters.`);
  }

  /** A cell's text, with what the eye cannot tell apart made the same. */
  private cell(cells: readonly string[], field: Field): string {
    const index = this.file.columns[field];
    const text = index === undefined ? '' : (cells[index] ?? '').trim();
    if (!/[^ -~]| {2}/.test(text)) return text;
    return text
      .normalize()
      .replace(/[\u200b\u200e\u200f\ufeff]/g, '')
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim();
  }
}
