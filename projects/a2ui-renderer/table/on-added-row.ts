import {DestroyRef, DOCUMENT, effect, inject, untracked} from '@angular/core';

/** How long after a click a new row counts as its result. */
const longestWaitMs = 1000;

/**
 * Calls back when the user has added a row, as opposed to an agent that streams them. Call it in an
 * injection context.
 */
export function onAddedRow(count: () => number, added: () => void): void {
  const page = inject(DOCUMENT);
  let clickedAt = -Infinity;
  const noteClick = (): void => void (clickedAt = performance.now());
  page.addEventListener('click', noteClick, true);
  inject(DestroyRef).onDestroy(() => page.removeEventListener('click', noteClick, true));

  let earlier = Infinity;
  effect(() => {
    const isOneMore = count() === earlier + 1;
    earlier = count();
    if (isOneMore && performance.now() - clickedAt < longestWaitMs) untracked(added);
  });
}
