import type {CsvRow} from '../file/csv-file';
import type {Table} from '../file/table';
import {isFlag} from '../planning/content';
import {isFigure} from '../planning/figures';
import {numberRoles, type Roles} from '../planning/roles';
import {detached} from './column';

/** How many cells of one kind are enough to judge that kind by. */
const enough = 50;

const mostRows = 10_000;

/** What planning tells apart in a column: a figure, a negative one, or each other text. */
function kindOf(cell: string): string {
  if (!isFigure(cell)) return cell;
  return /[-(−–▲△]/.test(cell) ? '-1' : '1';
}

/**
 * A table's first rows, and the later orders that show what those do not: a year's first discount
 * may come in November, and its first refund in March.
 */
export class Sample {
  readonly rows: (readonly string[])[];
  readonly #watched: {readonly index: number; readonly counts: Map<string, number>}[];
  #lastLine: number;

  constructor(
    private readonly table: Table,
    roles: Roles,
  ) {
    // A column of blanks or zeros has yet to show what it is.
    const columns = new Set([
      ...roles.all('status', ...numberRoles),
      ...table.columns.filter(isFlag),
    ]);
    this.rows = [...table.sample];
    this.#watched = [...columns].map(({index}) => ({index, counts: new Map()}));
    this.#lastLine = table.lastSampled;
    for (const row of this.rows) this.#count(row);
  }

  /** Takes the lines of an order if they show something rare, or if it has only the first ones. */
  offer(lines: readonly CsvRow[]): void {
    if (this.rows.length + lines.length > mostRows) return;
    if (lines[0].line > this.#lastLine && !lines.some(this.#isRare)) return;
    for (const {line, cells} of lines) {
      if (line <= this.#lastLine) continue;
      this.rows.push(this.table.columns.map(column => detached(column.note(cells))));
      this.#count(cells);
      this.#lastLine = line;
    }
  }

  readonly #isRare = ({cells}: CsvRow): boolean =>
    this.#watched.some(({index, counts}) => {
      const cell = cells[index];
      // A column of free text would be rare in every row.
      return cell && counts.size < enough && (counts.get(kindOf(cell)) ?? 0) < enough;
    });

  #count(cells: readonly string[]): void {
    for (const {index, counts} of this.#watched) {
      const kind = detached(kindOf(cells[index] ?? ''));
      counts.set(kind, (counts.get(kind) ?? 0) + 1);
    }
  }
}
