import {signal, type TemplateRef, type ViewContainerRef, type WritableSignal} from '@angular/core';
import type {A2uiChild} from 'a2ui-renderer/protocol';
import type {ChildRef} from '../view/child-ref';
import type {ChildView, Placement} from '../view/view-list';

/** What the template of a virtual list's row can read. */
export interface A2uiRowContext {
  readonly $implicit: A2uiChild;
  /** The row's place in the whole list, from 0. */
  readonly index: number;
  /** Whether the list creates all its rows, and not just those near the screen. */
  readonly eager: boolean;
}

/** A row's view and its context, whose getters read a signal so that only that row is redrawn. */
export class TemplatedRow implements ChildView, A2uiRowContext {
  placement?: Placement;
  private readonly place: WritableSignal<readonly [ChildRef, number]>;

  constructor(
    public child: ChildRef,
    index: number,
    private readonly template: TemplateRef<A2uiRowContext>,
    private readonly isEager: () => boolean,
  ) {
    this.place = signal([child, index], {equal: (a, b) => a[0] === b[0] && a[1] === b[1]});
  }

  get $implicit(): A2uiChild {
    return this.place()[0];
  }

  get index(): number {
    return this.place()[1];
  }

  get eager(): boolean {
    return this.isEager();
  }

  update(child: ChildRef, index: number): void {
    this.place.set([(this.child = child), index]);
  }

  create(container: ViewContainerRef, index: number): Placement {
    const view = container.createEmbeddedView(this.template, this, index);
    view.detectChanges();
    return {view, element: view.rootNodes[0]};
  }
}
