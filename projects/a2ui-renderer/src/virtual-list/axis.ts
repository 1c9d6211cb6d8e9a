/** A list's direction on the screen, in which distances count from the edge where it starts. */
export class Axis {
  /** The space between two rows. */
  readonly gap: number;
  /** The length of the screen. */
  readonly screen: number;
  private readonly backwards: boolean;

  constructor(
    list: HTMLElement,
    private readonly horizontal: boolean,
  ) {
    const window = list.ownerDocument.defaultView!;
    const style = window.getComputedStyle(list);
    this.backwards = horizontal && style.direction === 'rtl';
    this.gap = parseFloat(horizontal ? style.columnGap : style.rowGap) || 0;
    this.screen = horizontal ? window.innerWidth : window.innerHeight;
  }

  startOf(element: Element): number {
    const {top, left, right} = element.getBoundingClientRect();
    if (!this.horizontal) return top;
    return this.backwards ? this.screen - right : left;
  }

  /** The space that a row takes, with its gap. */
  lengthOf(element: Element): number {
    const {width, height} = element.getBoundingClientRect();
    return width || height ? (this.horizontal ? width : height) + this.gap : 0;
  }
}
