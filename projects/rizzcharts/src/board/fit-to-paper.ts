/** The widest answer that is still legible in half a page. */
const halfPageLimit = 640;

/**
 * Tells the print styles how wide a tile's parts are, so that they can scale them. Charts are not
 * drawn again for paper, and a table cannot scroll there.
 */
export function fitToPaper(tile: HTMLElement): void {
  const width = tile.querySelector('a2ui-surface')?.clientWidth;
  if (!width) return;
  tile.style.setProperty('--screen-width', `${width}`);
  let widest = width;
  for (const host of tile.querySelectorAll<HTMLElement>('a2ui-table')) {
    const needed = leastWidthOf(host.querySelector('table'));
    host.style.setProperty('--table-width', `${needed}`);
    widest = Math.max(widest, needed);
  }
  tile.classList.toggle('whole-page', widest > halfPageLimit);
}

function leastWidthOf(table: HTMLElement | null): number {
  if (!table) return 1;
  Object.assign(table.style, {minWidth: '0', width: 'min-content'});
  // The frame around it takes a little.
  const width = table.scrollWidth + 8;
  Object.assign(table.style, {minWidth: '', width: ''});
  return width;
}
