import {elementOf, type View} from '../view/view-list';

/** Holds a row still while those above it change size, where the browser does not, as in Safari. */
export class ScrollAnchor {
  private held?: {index: number; row: Element; offset: number};

  /** Scrolls by as much as the held row has moved in its list, then picks the next one to hold. */
  hold(list: HTMLElement, shown: readonly [index: number, view: View][]): void {
    if (getComputedStyle(list).overflowAnchor === 'auto') return;
    const page = list.ownerDocument.scrollingElement!;
    let scroller: Element = list;
    while (!scroller.scrollTop && scroller.parentElement) scroller = scroller.parentElement;
    if (!scroller.scrollTop) scroller = page;
    const topOf = (element: Element): number => element.getBoundingClientRect().top;
    const rows = shown.map(([index, view]) => ({index, row: elementOf(view)}));

    const {held} = this;
    if (held && rows.some(({index, row}) => index === held.index && row === held.row)) {
      const moved = topOf(held.row) - topOf(list) - held.offset;
      if (Math.abs(moved) >= 1) scroller.scrollBy({top: moved, behavior: 'instant'});
    }

    const top = scroller === page ? 0 : topOf(scroller);
    const next = rows.find(({row}) => row.getBoundingClientRect().bottom > top);
    const isOnScreen = next && topOf(list) < top && topOf(next.row) < top + scroller.clientHeight;
    this.held = isOnScreen ? {...next, offset: topOf(next.row) - topOf(list)} : undefined;
  }
}
