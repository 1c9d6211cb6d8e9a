/** What a long list must hear of. */
export interface ViewportEvents {
  /** The list moved on the screen, or changed its size. */
  moved(isScroll: boolean): void;
  focused(target: Node): void;
  printing(isPrinting: boolean): void;
}

/** Angular gives up after ten renders in a row, and rows far below their estimate need more. */
const mostChecksInFrame = 5;

/** Watches a list's element, whichever ancestor scrolls it. Create it in a browser only. */
export class ViewportWatcher {
  private readonly stop = new AbortController();
  private readonly resizes: ResizeObserver;
  private readonly intersections: IntersectionObserver;
  private spacers: readonly Element[] = [];
  private checks = 0;

  constructor(
    element: HTMLElement,
    private readonly events: ViewportEvents,
  ) {
    const document = element.ownerDocument;
    const window = document.defaultView!;
    const options = {signal: this.stop.signal, passive: true};
    const onScroll = ({target}: Event): void => {
      if ((target as Node).contains(element)) events.moved(true);
    };
    // Scroll events neither bubble nor leave a shadow root.
    for (const root of new Set([document, element.getRootNode()])) {
      root.addEventListener('scroll', onScroll, {...options, capture: true});
    }
    element.addEventListener('focusin', ({target}) => events.focused(target as Node), options);
    window.addEventListener('resize', () => events.moved(false), options);
    window.addEventListener('beforeprint', () => events.printing(true), options);
    window.addEventListener('afterprint', () => events.printing(false), options);
    window
      .matchMedia('print')
      .addEventListener('change', ({matches}) => events.printing(matches), options);

    this.resizes = new ResizeObserver(() => events.moved(false));
    this.resizes.observe(element);
    this.intersections = new IntersectionObserver(() => events.moved(false));
  }

  /** Has the list measured again: now, or in the next frame if this one has had enough checks. */
  recheck(): void {
    if (++this.checks <= mostChecksInFrame) this.events.moved(false);
    if (this.checks > 1) return;
    requestAnimationFrame(() => {
      const isDue = this.checks > mostChecksInFrame;
      this.checks = 0;
      if (isDue && !this.stop.signal.aborted) this.events.moved(false);
    });
  }

  /** Hears when a spacer comes into view with no scrolling, such as when content above it closes. */
  watchSpacers(spacers: readonly Element[]): void {
    if (
      spacers.length === this.spacers.length &&
      spacers.every((spacer, i) => spacer === this.spacers[i])
    )
      return;
    this.spacers = spacers;
    this.intersections.disconnect();
    for (const spacer of spacers) this.intersections.observe(spacer);
  }

  close(): void {
    this.stop.abort();
    this.resizes.disconnect();
    this.intersections.disconnect();
  }
}

/** Runs work when the browser has nothing else to do, or soon at the latest. Gives a way to cancel. */
export function whenIdle(work: () => void): () => void {
  // Safari has no idle callbacks.
  if (typeof requestIdleCallback !== 'function') {
    const timer = setTimeout(work, 50);
    return () => clearTimeout(timer);
  }
  const request = requestIdleCallback(work, {timeout: 200});
  return () => cancelIdleCallback(request);
}
