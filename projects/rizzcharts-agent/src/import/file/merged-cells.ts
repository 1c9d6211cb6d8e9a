import type {Role} from '../preview';
import {isNumber} from '../reading/numbers';
import {meaningsOf} from '../words/headers';
import type {CsvRow} from './csv-file';

/** Cells of one column that are merged, from the first line to the last. */
export type Merge = readonly [index: number, first: number, last: number];

const addsUp: readonly Role[] = ['amount', 'quantity', 'discount', 'refund', 'cost', 'profit'];

/**
 * Gives each row, in order, the values of the merged cells that reach down to it. A figure that
 * adds up stays in its first row, so that it counts once.
 */
export function mergeFiller(header: CsvRow, merges: readonly Merge[]): (row: CsvRow) => void {
  const waiting = merges.filter(([, first]) => first > header.line).sort((a, b) => b[1] - a[1]);
  const repeatsNumbers = header.cells.map(name => {
    const meanings = meaningsOf(name);
    return meanings.length > 0 && !meanings.some(({role}) => addsUp.includes(role));
  });
  const open = new Map<number, {value: string; last: number}>();
  return ({line, cells}) => {
    while (waiting.length && waiting.at(-1)![1] <= line) {
      const [index, first, last] = waiting.pop()!;
      const value = first === line && cells[index];
      if (value && (repeatsNumbers[index] || !isNumber(value))) open.set(index, {value, last});
    }
    for (const [index, {value, last}] of open) {
      if (line > last) {
        open.delete(index);
      } else {
        while (cells.length < index) cells.push('');
        cells[index] = value;
      }
    }
  };
}
