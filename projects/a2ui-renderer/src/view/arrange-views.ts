import {ErrorHandler, type ComponentRef, type ViewContainerRef} from '@angular/core';

/** Something that takes a place in a view container. */
export interface View {
  /** Set by `arrangeViews` once it is in the container. */
  ref?: ComponentRef<unknown>;
  create(container: ViewContainerRef, index: number): ComponentRef<unknown>;
}

export function elementOf(view: View): HTMLElement {
  return view.ref!.location.nativeElement;
}

/** Turns a container's views from `current` into `next`, leaving alone those that stay in order. */
export function arrangeViews(
  container: ViewContainerRef,
  current: readonly View[],
  next: readonly View[],
): void {
  const placed = [...current];
  if (placed.length) {
    const wanted = new Set(next);
    for (let index = placed.length - 1; index >= 0; index--) {
      if (wanted.has(placed[index])) continue;
      try {
        container.remove(index);
      } catch (error) {
        // The view is off the page by the time that its component's clean-up throws.
        container.injector.get(ErrorHandler).handleError(error);
      }
      placed.splice(index, 1)[0].ref = undefined;
    }
  }

  const move = (from: number, to: number): void => {
    const [view] = placed.splice(from, 1);
    placed.splice(to, 0, view);
    container.move(view.ref!.hostView, to);
  };

  next.forEach((view, index) => {
    if (!view.ref) {
      view.ref = view.create(container, index);
      placed.splice(index, 0, view);
    } else if (placed[index] !== view) {
      // Moving an element costs its focus, so the others move around the one that has it.
      if (!hasFocus(view)) move(placed.indexOf(view, index), index);
      else while (placed[index] !== view) move(index, placed.length - 1);
    }
  });
}

function hasFocus(view: View): boolean {
  const element = elementOf(view);
  return element.contains((element.getRootNode() as Document).activeElement ?? null);
}
