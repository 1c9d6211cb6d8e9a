import {cellsOf, findTable, rowBeside, weightOf} from './find-table';
import {fitCells, measureCells, releaseCells, widestOf, type Width} from './table-columns';

const watched = new WeakSet<HTMLElement>();
const changed = new Set<HTMLElement>();
const cellWidths = new WeakMap<HTMLElement, Width[]>();
/** What each Row was last fitted to. */
const fitted = new WeakMap<HTMLElement, {columns: Width[]; key: string}>();

const mutations = new MutationObserver(records => {
  for (const {target} of records) {
    const row = (target instanceof Element ? target : target.parentElement)?.closest('a2ui-row');
    if (row) changed.add(row as HTMLElement);
  }
  lineUp();
});

/** Waits for a hidden Row to show, since only then can it be measured. */
const appearances = new IntersectionObserver(entries => {
  for (const {target, isIntersecting} of entries) {
    if (!isIntersecting) continue;
    appearances.unobserve(target);
    refresh(target as HTMLElement);
  }
});

document.fonts.addEventListener('loadingdone', () => {
  for (const row of document.querySelectorAll<HTMLElement>('a2ui-row')) {
    if (cellWidths.has(row)) refresh(row);
  }
});

/** Keeps a Row's cells in line with those of its neighbours, whenever they form a table. */
export function watchTable(row: HTMLElement): void {
  const rows = [
    rowBeside(row, 'previousElementSibling'),
    row,
    rowBeside(row, 'nextElementSibling'),
  ];
  for (const each of rows) if (each && !watched.has(each)) watch(each);
}

function watch(row: HTMLElement): void {
  watched.add(row);
  mutations.observe(row, {
    subtree: true,
    childList: true,
    characterData: true,
    // A weight is in the style.
    attributeFilter: ['data-justify', 'data-look', 'style'],
  });
  refresh(row);
}

function refresh(row: HTMLElement): void {
  if (!changed.size) queueMicrotask(lineUp);
  changed.add(row);
}

/** Measures the Rows that changed, and refits the others only if a column's width did too. */
function lineUp(): void {
  const tables: HTMLElement[][] = [];
  const seen = new Set<HTMLElement>();
  for (const row of changed) {
    if (cellWidths.delete(row)) releaseCells(row);
    if (seen.has(row) || !row.isConnected) continue;
    const table = findTable(row);
    for (const each of table) seen.add(each);
    if (table.length < 2) continue;
    if (row.offsetWidth) tables.push(table);
    else appearances.observe(row);
  }
  changed.clear();

  const unmeasured = new Set(tables.flat().filter(row => !cellWidths.has(row)));
  const widths = measureCells([...unmeasured]);
  [...unmeasured].forEach((row, index) => cellWidths.set(row, widths[index]));
  for (const table of tables) fitTable(table, unmeasured);
  // Those were this module's own changes.
  mutations.takeRecords();
}

function fitTable(table: readonly HTMLElement[], fresh: ReadonlySet<HTMLElement>): void {
  const [first, last] = [table[0], table.at(-1)!];
  const cells = cellsOf(last);
  // The columns of a long list only widen, so that they hold still as Rows come and go.
  const isLong = !!last.closest('a2ui-list, a2ui-column')?.querySelector(':scope > a2ui-spacer');
  const earlier = fitted.get(first)?.columns;
  const kept = isLong && earlier?.length === cells.length ? [earlier] : [];
  const columns = widestOf([...kept, ...table.map(row => cellWidths.get(row)!)]);

  // Where a table is spread out, its last column and its figures line up on their ends.
  const isSpread = last.dataset['justify'] === 'spaceBetween' && !cells.some(weightOf);
  const alignsToEnd = cells.map(
    (cell, index) =>
      isSpread && index > 0 && (index === cells.length - 1 || cell.matches('[data-look~=figure]')),
  );

  const key = JSON.stringify([columns, alignsToEnd]);
  for (const row of table) {
    if (!fresh.has(row) && fitted.get(row)?.key === key) continue;
    fitCells(row, cellWidths.get(row)!, columns, alignsToEnd);
    fitted.set(row, {columns, key});
  }
}
