import type {DestroyRef} from '@angular/core';

/**
 * Runs now or, during a click, once it is over. A message that appears between press and release
 * moves the button below it, and the click is lost.
 */
export function afterPress(element: Element, owner: DestroyRef, run: () => void): void {
  const page = element.ownerDocument;
  // An element also loses focus when it is removed, and that happens while Angular is rendering.
  const runIfAlive = (): void => queueMicrotask(() => owner.destroyed || run());
  if (!page.documentElement.matches(':active')) return runIfAlive();

  const listening = new AbortController();
  const release = (): void => {
    listening.abort();
    setTimeout(runIfAlive);
  };
  for (const type of ['mouseup', 'dragend', 'keyup']) {
    page.addEventListener(type, release, {capture: true, signal: listening.signal});
  }
}
