const mostCells = 5000;
const longestCell = 4000;
const charactersPerPage = 20_000;
const charactersPerCell = 50;

/** The rows on a page: as many as the agent asked for, unless the table is very wide. */
export function rowsPerPage(pageSize: number, columnCount: number): number {
  return Math.min(pageSize, Math.floor(mostCells / columnCount));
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
