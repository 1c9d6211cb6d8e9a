import type {A2uiChild} from 'a2ui-renderer/protocol';

/** A run of rows, from `start` up to but not including `end`. */
export interface RowRange {
  readonly start: number;
  readonly end: number;
}

/** The least space that an unseen row is thought to take, which bounds the rows in a window. */
const leastEstimate = 8;
const mostRowsInWindow = 500;

/** The space that each row of a long list takes, gap included: measured, or else estimated. */
export class RowSizes {
  private rows: readonly A2uiChild[] = [];
  /** Negative where a row has not been measured. */
  private sizes = new Float32Array();
  private measured = new Map<string, number>();
  private estimate = 48;

  /** Carries the measurements over to a new list, by the rows' keys. */
  setRows(rows: readonly A2uiChild[]): void {
    if (rows === this.rows) return;
    const {sizes, rows: last} = this;
    this.rows = rows;
    this.sizes = new Float32Array(rows.length).fill(-1);
    if (last.every(({key}, index) => key === rows[index]?.key)) return this.sizes.set(sizes);
    const earlier = this.measured;
    this.measured = new Map();
    rows.forEach(({key}, index) => {
      const size = earlier.get(key);
      if (size !== undefined) this.set(index, size);
    });
  }

  set(index: number, size: number): void {
    this.sizes[index] = size;
    this.measured.set(this.rows[index].key, size);
  }

  /** Takes the mean of these sizes for unseen rows. That moves all rows after an unseen one. */
  estimateFrom(sizes: readonly number[]): void {
    if (!sizes.length) return;
    this.estimate = Math.max(leastEstimate, sizes.reduce((sum, size) => sum + size) / sizes.length);
  }

  /** The space that a run of rows takes. */
  total(start: number, end: number): number {
    let sum = 0;
    for (let index = start; index < end; index++) sum += this.sizeAt(index);
    return sum;
  }

  /** The rows that lie between two distances from the start of the list. */
  between(from: number, to: number): RowRange {
    const {length} = this.sizes;
    let start = 0;
    let offset = 0;
    while (start < length && offset + this.sizeAt(start) < from) offset += this.sizeAt(start++);
    let end = start;
    while (end < length && offset < to && end - start < mostRowsInWindow)
      offset += this.sizeAt(end++);
    return {start, end};
  }

  private sizeAt(index: number): number {
    const size = this.sizes[index];
    return size < 0 ? this.estimate : size;
  }
}
