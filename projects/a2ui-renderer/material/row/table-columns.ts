import {cellsOf, isProse, weightOf} from './find-table';

/** The least and the natural width of a cell or a column, in pixels. */
export interface Width {
  readonly least: number;
  readonly natural: number;
}

/** Text that may break anywhere still gets this much. */
const leastProse = 48;
const sizing = ['flex', 'inline-size', 'min-inline-size', 'max-inline-size'];

/** Gives a Row's cells back to the style sheet. */
export function releaseCells(row: HTMLElement): void {
  for (const {style} of cellsOf(row)) {
    for (const name of [...sizing, 'margin-inline', 'text-align']) style.removeProperty(name);
  }
}

/** The widths of each Row's cells. It lays the page out twice, however many Rows there are. */
export function measureCells(rows: readonly HTMLElement[]): Width[][] {
  // A Row that lost height for a moment could move the scroll position.
  const heights = rows.map(row => row.offsetHeight);
  rows.forEach((row, index) => (row.style.blockSize = `${heights[index]}px`));
  const widthsAt = (size: string): number[][] => {
    for (const cell of rows.flatMap(cellsOf)) {
      if (isProse(cell)) setSize(cell, 'none', size, '0', 'none');
      else cell.style.flex = 'none';
    }
    // A bounding box would be off while a dialog scales in.
    return rows.map(row => cellsOf(row).map(cell => parseFloat(getComputedStyle(cell).width) || 0));
  };
  rows.forEach(releaseCells);
  const [least, natural] = [widthsAt('min-content'), widthsAt('max-content')];
  rows.forEach(releaseCells);
  for (const row of rows) row.style.blockSize = '';
  return natural.map((widths, row) =>
    widths.map((width, column) => ({
      least: Math.ceil(Math.max(least[row][column], Math.min(width, leastProse))),
      natural: Math.ceil(width),
    })),
  );
}

/** The widest of each column. */
export function widestOf(rows: readonly (readonly Width[])[]): Width[] {
  return rows.reduce<Width[]>(
    (widest, row) =>
      row.map(({least, natural}, column) => ({
        least: Math.max(least, widest[column]?.least ?? 0),
        natural: Math.max(natural, widest[column]?.natural ?? 0),
      })),
    [],
  );
}

/** Sizes a Row's cells as their columns, so that every Row of a table shares its space alike. */
export function fitCells(
  row: HTMLElement,
  own: readonly Width[],
  columns: readonly Width[],
  alignsToEnd: readonly boolean[],
): void {
  const cells = cellsOf(row);
  const stretches = row.dataset['justify'] === 'stretch';
  cells.forEach((cell, index) => {
    const {least, natural} = columns[index];
    const floor = `min(${least}px, 100%)`;
    if (weightOf(cell)) {
      setSize(cell, '', '', floor, '');
    } else if (isProse(cell)) {
      const fills =
        stretches || (row.dataset['justify'] === 'start' && cell.matches('a2ui-column'));
      // Beside a weight, which takes all that is left, a cell has to ask for its width.
      const flex = cells.some(weightOf) ? `1000 1 ${least}px` : `1 1 ${least}px`;
      setSize(cell, flex, `${natural}px`, floor, fills ? '100%' : `${natural}px`);
    } else {
      const spare = `${natural - own[index].natural}px`;
      cell.style.flex = 'none';
      cell.style.marginInline = alignsToEnd[index] ? `${spare} 0` : `0 ${spare}`;
    }
    cell.style.textAlign = alignsToEnd[index] && isProse(cell) ? 'var(--a2ui-end, end)' : '';
  });
}

function setSize({style}: HTMLElement, ...values: string[]): void {
  sizing.forEach((name, index) => style.setProperty(name, values[index]));
}
