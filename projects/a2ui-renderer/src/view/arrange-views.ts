import {
  ErrorHandler,
  untracked,
  type ComponentRef,
  type ViewContainerRef,
  type ViewRef,
} from '@angular/core';
import {keepFocus} from './keep-focus';

/** A view that is in a container, and the one element at its root. */
export interface Placement {
  readonly view: ViewRef;
  readonly element: HTMLElement;
}

/** Something that takes a place in a view container. */
export interface View {
  /** Set by `arrangeViews` while it is in the container. */
  placement?: Placement;
  /** Whether it may be created now. If not, the reactive caller runs again later. */
  mayCreate?(): boolean;
  create(container: ViewContainerRef, index: number): Placement;
}

export function placementOf({hostView, location}: ComponentRef<unknown>): Placement {
  return {view: hostView, element: location.nativeElement};
}

export function elementOf(view: View): HTMLElement {
  return view.placement!.element;
}

export function removeView(container: ViewContainerRef, index: number): void {
  try {
    container.remove(index);
  } catch (error) {
    // The view is off the page by the time that its component's clean-up throws.
    container.injector.get(ErrorHandler).handleError(error);
  }
}

/**
 * Turns a container's views from `current` into `next`, leaving alone those that stay in order.
 * Gives those that are now in it: the others wait for a later frame. Reactive only in that wait.
 */
export function arrangeViews(
  container: ViewContainerRef,
  current: readonly View[],
  next: readonly View[],
): View[] {
  const placed = [...current];
  const wanted = placed.length ? new Set(next) : undefined;
  for (let index = placed.length - 1; index >= 0; index--) {
    if (wanted!.has(placed[index])) continue;
    untracked(() => {
      if (placed.length === current.length) keepFocus(container);
      removeView(container, index);
    });
    placed.splice(index, 1)[0].placement = undefined;
  }

  const move = (from: number, to: number): void => {
    const [view] = placed.splice(from, 1);
    placed.splice(to, 0, view);
    untracked(() => container.move(view.placement!.view, to));
  };

  let index = 0;
  let hasTime = true;
  for (const view of next) {
    if (!view.placement) {
      if (view.mayCreate && !(hasTime &&= view.mayCreate())) continue;
      view.placement = untracked(() => view.create(container, index));
      placed.splice(index, 0, view);
    } else if (placed[index] !== view) {
      // Moving an element costs its focus, so the others move around the one that has it.
      if (!hasFocus(view)) move(placed.indexOf(view, index), index);
      else while (placed[index] !== view) move(index, placed.length - 1);
    }
    index++;
  }
  return placed;
}

function hasFocus(view: View): boolean {
  const element = elementOf(view);
  // A server's DOM has no `getRootNode`, and no focus either.
  const focused = (element.getRootNode?.() as Document | undefined)?.activeElement;
  return !!focused && element.contains(focused);
}
