import type {Json, JsonObject} from 'a2ui-renderer/protocol';
import type {ColumnType} from './cell-rules';
import {sortKeyOf, type SortKey} from './column-values';

/** Up to this many changed rows are put into their places one by one. More are sorted afresh. */
const mostMoves = 64;

/** Keeps rows sorted by a column as they change. The sort is stable, and empty cells come last. */
export class RowOrder {
  private readonly collator: Intl.Collator;
  private rows: readonly JsonObject[] = [];
  private keys: SortKey[] = [];
  private order: number[] = [];

  constructor(
    private readonly column: {readonly type: ColumnType; read(row: JsonObject): Json},
    private readonly descending: boolean,
    locale: string,
  ) {
    this.collator = new Intl.Collator(locale, {numeric: true});
  }

  /** The indexes of the rows, in the order in which they show. */
  of(rows: readonly JsonObject[]): readonly number[] {
    const known = this.rows.length;
    const moved = this.readKeys(rows);
    if (moved.length > mostMoves || rows.length < known) return (this.order = this.sortAll());

    const order = this.order.slice();
    for (const index of moved) if (index < known) order.splice(order.indexOf(index), 1);
    for (const index of moved) order.splice(this.placeOf(index, order), 0, index);
    return (this.order = order);
  }

  /** Takes the rows' keys, and gives the indexes of those that are new or changed. */
  private readKeys(rows: readonly JsonObject[]): number[] {
    const {keys, column} = this;
    const moved: number[] = [];
    for (let index = 0; index < rows.length; index++) {
      if (rows[index] === this.rows[index]) continue;
      const key = sortKeyOf(column.read(rows[index]), column.type);
      if (index >= keys.length || key !== keys[index]) moved.push(index);
      keys[index] = key;
    }
    keys.length = rows.length;
    this.rows = rows;
    return moved;
  }

  private sortAll(): number[] {
    return this.keys.map((_, index) => index).sort((a, b) => this.compare(a, b));
  }

  private placeOf(index: number, order: readonly number[]): number {
    let [low, high] = [0, order.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.compare(order[middle], index) < 0) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private compare(a: number, b: number): number {
    const first = this.keys[a];
    const second = this.keys[b];
    if (first === second) return a - b;
    if (first === undefined || second === undefined) return first === undefined ? 1 : -1;
    const difference =
      typeof first === 'string'
        ? this.collator.compare(first, second as string)
        : first - (second as number);
    return (this.descending ? -difference : difference) || a - b;
  }
}
