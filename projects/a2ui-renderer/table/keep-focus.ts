import {afterNextRender, effect, ElementRef, inject, Injector, untracked} from '@angular/core';

/**
 * Gives the focus back to a control whose row has moved, which takes it off the page for a moment.
 * Call it in an injection context.
 */
export function keepFocus(rows: () => unknown): void {
  const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  const injector = inject(Injector);
  effect(() => {
    rows();
    const {ownerDocument: page} = host;
    const focused = page.activeElement as HTMLElement | null;
    if (!focused || !host.contains(focused)) return;
    const restore = (): void => {
      if (page.activeElement !== page.body) return;
      // If the row has gone, the keyboard carries on from the table.
      (focused.isConnected ? focused : host.querySelector<HTMLElement>('.scroller'))?.focus();
    };
    untracked(() => afterNextRender(restore, {injector}));
  });
}
