import {
  ErrorHandler,
  untracked,
  type ComponentRef,
  type ViewContainerRef,
  type ViewRef,
} from '@angular/core';
import type {ChildRef} from './child-ref';
import {keepFocus} from './keep-focus';

/** A view that is in a container, and the one element at its root. */
export interface Placement {
  readonly view: ViewRef;
  readonly element: HTMLElement;
}

/** Something that takes a place in a view container. */
export interface View {
  /** Set while it is in the container. */
  placement?: Placement;
  /** The child that it shows, if any. Such a view waits for its time in the queue. */
  readonly child?: ChildRef;
  create(container: ViewContainerRef, index: number): Placement;
  /** Runs before Angular checks the view. */
  check?(): void;
  /** Runs once the view has been destroyed. */
  release?(): void;
}

export interface ChildView extends View {
  readonly child: ChildRef;
  /** Takes the same child again, whose row may have moved. */
  update(child: ChildRef, index: number): void;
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

/** The views in one outlet's container, kept by key from one update to the next. */
export class ViewList {
  /** The views that are in the container, in its order. */
  readonly placed: View[] = [];

  private childViews: readonly ChildView[] = [];
  private lastChildren?: readonly ChildRef[];
  private lastInput: unknown;
  private isCheckDue = false;

  /** `input` is the outlet's, from which the children come. */
  constructor(
    private readonly container: ViewContainerRef,
    private readonly input: () => unknown,
  ) {}

  /** A view for each child: the one that it had, or a new one. `indexes` are their places in a list. */
  viewsFor(
    children: readonly ChildRef[],
    make: (child: ChildRef, index: number) => ChildView,
    indexes?: readonly number[],
  ): readonly ChildView[] {
    this.lastInput = this.input();
    const {childViews} = this;
    if (children === this.lastChildren) return childViews;
    this.lastChildren = children;
    const earlier = childViews.length ? new Map(childViews.map(v => [v.child.key, v])) : undefined;
    return (this.childViews = children.map((child, position) => {
      const index = indexes?.[position] ?? position;
      const view = earlier?.get(child.key);
      if (view?.child.id !== child.id || view.child.parent !== child.parent)
        return make(child, index);
      earlier!.delete(child.key);
      view.update(child, index);
      return view;
    }));
  }

  /**
   * Changes the container's views to `next`, leaving alone those that stay in order. Where some
   * must wait for a later frame, the reactive caller runs again then.
   */
  show(next: readonly View[]): void {
    const {placed, container} = this;
    if (placed.length) untracked(() => this.removeAllBut(new Set(next)));

    let index = 0;
    let hasTime = true;
    for (const view of next) {
      if (!view.placement) {
        if (view.child && !(hasTime &&= view.child.parent.surfaceView.mayCreate())) continue;
        view.placement = untracked(() => view.create(container, index));
        placed.splice(index, 0, view);
      } else if (placed[index] !== view) {
        // Moving an element costs its focus, so the others move around the one that has it.
        if (!hasFocus(view)) this.move(placed.indexOf(view, index), index);
        else while (placed[index] !== view) this.move(index, placed.length - 1);
      }
      index++;
    }
    if (this.isCheckDue) untracked(() => this.check());
  }

  /** Call it whenever the outlet's own view is checked, which comes before its children are. */
  check(): void {
    // Until `viewsFor` has seen new children, a row that moved would be drawn with another's data.
    this.isCheckDue = this.placed.length > 0 && this.input() !== this.lastInput;
    if (!this.isCheckDue) for (const view of this.placed) view.check?.();
  }

  release(): void {
    for (const view of this.placed) view.release?.();
  }

  private removeAllBut(wanted: ReadonlySet<View>): void {
    const {placed, container} = this;
    if (placed.some(view => !wanted.has(view))) keepFocus(container);
    for (let index = placed.length - 1; index >= 0; index--) {
      if (wanted.has(placed[index])) continue;
      removeView(container, index);
      const [view] = placed.splice(index, 1);
      view.placement = undefined;
      view.release?.();
    }
  }

  private move(from: number, to: number): void {
    const [view] = this.placed.splice(from, 1);
    this.placed.splice(to, 0, view);
    untracked(() => this.container.move(view.placement!.view, to));
  }
}

function hasFocus(view: View): boolean {
  const element = elementOf(view);
  // A server's DOM has no `getRootNode`, and no focus either.
  const focused = (element.getRootNode?.() as Document | undefined)?.activeElement;
  return !!focused && element.contains(focused);
}
