type Side = 'previousElementSibling' | 'nextElementSibling';

const cells = 'a2ui-text, a2ui-column, a2ui-icon, a2ui-image, a2ui-button, a2ui-check-box';
const stacks = 'a2ui-column, a2ui-list[data-direction="vertical"], .a2ui-list-item';
const between = 'a2ui-divider, a2ui-spacer';

/** The elements that a Row lays out. */
export function cellsOf(row: HTMLElement): HTMLElement[] {
  return [...row.children] as HTMLElement[];
}

/** Whether a cell holds text, and so may wrap. */
export function isProse(cell: HTMLElement): boolean {
  return cell.matches('a2ui-text, a2ui-column');
}

/** The weight that the agent gave a cell, or nothing. */
export function weightOf(cell: HTMLElement): string {
  return cell.style.getPropertyValue('--a2ui-weight');
}

/** A Row and the run of Rows of the same shape around it, from top to bottom. */
export function findTable(row: HTMLElement): HTMLElement[] {
  const shape = shapeOf(row);
  const runTo = (side: Side): HTMLElement[] => {
    const run: HTMLElement[] = [];
    for (let next = rowBeside(row, side); next && shapeOf(next) === shape;) {
      run.push(next);
      next = rowBeside(next, side);
    }
    return run;
  };
  if (!shape) return [row];
  return [...runTo('previousElementSibling').reverse(), row, ...runTo('nextElementSibling')];
}

/** The next Row above or below, through Lists and Columns, if only a Divider lies between. */
export function rowBeside(row: Element, side: Side): HTMLElement | undefined {
  let outer = row;
  while (!outer[side] && outer.parentElement?.matches(stacks)) outer = outer.parentElement;
  if (!outer.parentElement?.matches(stacks)) return undefined;
  let next = outer[side];
  while (next?.matches(stacks)) {
    next = side === 'nextElementSibling' ? next.firstElementChild : next.lastElementChild;
  }
  if (next?.matches(between)) return rowBeside(next, side);
  return next?.matches('a2ui-row') ? (next as HTMLElement) : undefined;
}

/** What the Rows of one table have in common. A Row that needs no lining up has none. */
function shapeOf(row: HTMLElement): string | undefined {
  const all = cellsOf(row);
  const {justify} = row.dataset;
  const weights = all.map(weightOf);
  // A pair stays together if it is centred, at the edges, or a heading with its note.
  const isPlaced =
    all.length < 3 &&
    !weights.some(Boolean) &&
    row.matches(
      '[data-justify=center], [data-justify=end], [data-justify=spaceBetween], :has(> a2ui-text :is(h1, h2, h3))',
    );
  const isTabular =
    all.filter(isProse).length > 1 &&
    all.every(cell => cell.matches(cells)) &&
    !row.querySelector(':scope > a2ui-column > :not(a2ui-text, a2ui-icon)');
  return isTabular && !isPlaced ? `${justify} ${weights}` : undefined;
}
