// A long list or table is parsed in two parts: the rows that are finished, and its last two.
import type {MarkdownElement} from './markdown-parser';

/** The start of a list or a table, which is not parsed again. */
export interface FinishedRows {
  /** The block as it was when the rows were set aside. */
  readonly block: MarkdownElement;
  readonly rows: readonly MarkdownElement[];
  /** The lines that make the remaining rows a table. */
  readonly head: string;
}

/** A list needs a paragraph to show whether it is loose, which its later items must follow. */
export function canJoinRows(block: MarkdownElement): boolean {
  return block.tag === 'table' || !!paragraphTag(block);
}

/** Keeps all but the last two rows. `firstLines` are the first two lines of the block. */
export function setRowsAside(block: MarkdownElement, firstLines: string[]): FinishedRows {
  const head = block.tag === 'table' ? `${firstLines.join('\n')}\n` : '';
  return {block, rows: rowsOf(block).slice(0, -2), head};
}

/** The whole block, or nothing if its remaining rows change how the finished ones are drawn. */
export function joinRows(
  {block, rows}: FinishedRows,
  rest: MarkdownElement,
): MarkdownElement | undefined {
  if (rest.tag !== block.tag) return undefined;
  if (block.tag === 'table') {
    const body = {tag: 'tbody', children: [...rows, ...rowsOf(rest)]};
    return {...block, children: [block.children[0], body]};
  }
  const isLoose = paragraphTag(block) === 'p';
  if (!isLoose && paragraphTag(rest) === 'p') return undefined;
  // Items with no paragraph hide a blank line between them.
  if (!isLoose && !paragraphTag(rest)) return undefined;
  return {...block, children: [...rows, ...(isLoose ? rowsOf(rest).map(loosen) : rowsOf(rest))]};
}

function rowsOf(block: MarkdownElement): MarkdownElement[] {
  return elementsOf(block.tag === 'table' ? elementsOf(block)[1] : block);
}

/** `p` in a loose list, and `bdi` in a tight one. */
function paragraphTag(list: MarkdownElement): string | undefined {
  for (const item of rowsOf(list))
    for (const {tag} of elementsOf(item)) if (tag === 'p' || tag === 'bdi') return tag;
  return undefined;
}

function loosen(item: MarkdownElement): MarkdownElement {
  const children = elementsOf(item).map(part => (part.tag === 'bdi' ? {...part, tag: 'p'} : part));
  return {...item, children};
}

/** Lists, their items and tables hold no bare text. */
function elementsOf(element: MarkdownElement): MarkdownElement[] {
  return element.children as MarkdownElement[];
}
