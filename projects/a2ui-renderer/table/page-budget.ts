import type {Column} from './columns';

const mostCells = 5000;
const optionsPerCell = 5;
export const longestCell = 4000;
const charactersPerPage = 20_000;
const charactersPerCell = 50;

/** The rows on a page: as many as the agent asked for, unless the table is very wide. */
export function rowsPerPage(pageSize: number, columns: readonly Column[]): number {
  const cells = columns.reduce(
    (sum, {rules, options}) => sum + 1 + (rules ? options.length / optionsPerCell : 0),
    0,
  );
  return Math.max(1, Math.min(pageSize, Math.floor(mostCells / cells)));
}

/** The length to shorten a page's longest cells to. Rows may hold whole documents, slow to lay out. */
export function cellLengthFor(cells: readonly string[]): number {
  const budget = charactersPerPage + charactersPerCell * cells.length;
  const total = (most: number): number =>
    cells.reduce((sum, {length}) => sum + Math.min(length, most), 0);
  let most = longestCell;
  while (total(most) > budget) most = Math.floor(most * 0.75);
  return most;
}
