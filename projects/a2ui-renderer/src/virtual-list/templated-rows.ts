import {signal, type TemplateRef, type ViewContainerRef, type WritableSignal} from '@angular/core';
import type {A2uiChild} from 'a2ui-renderer/protocol';
import type {Placement, View} from '../view/arrange-views';

/** What the template of a virtual list's row can read. */
export interface A2uiRowContext {
  readonly $implicit: A2uiChild;
  /** The row's place in the whole list, from 0. */
  readonly index: number;
}

/** A row's view and its context, whose getters read signals so that only that row is redrawn. */
class TemplatedRow implements View, A2uiRowContext {
  placement?: Placement;
  readonly place: WritableSignal<readonly [A2uiChild, number]>;

  constructor(
    private readonly template: TemplateRef<A2uiRowContext>,
    place: readonly [A2uiChild, number],
  ) {
    this.place = signal(place, {equal: (a, b) => a[0] === b[0] && a[1] === b[1]});
  }

  get $implicit(): A2uiChild {
    return this.place()[0];
  }

  get index(): number {
    return this.place()[1];
  }

  create(container: ViewContainerRef, index: number): Placement {
    const view = container.createEmbeddedView(this.template, this, index);
    return {view, element: view.rootNodes[0]};
  }
}

/** Rows drawn from a template, kept by key from one update to the next. */
export class TemplatedRows {
  private rows = new Map<string, TemplatedRow>();

  constructor(private readonly template: TemplateRef<A2uiRowContext>) {}

  viewsFor(children: readonly A2uiChild[], indexes: readonly number[]): View[] {
    const earlier = this.rows;
    this.rows = new Map();
    return children.map((child, position) => {
      const place = [child, indexes[position]] as const;
      const row = earlier.get(child.key) ?? new TemplatedRow(this.template, place);
      row.place.set(place);
      this.rows.set(child.key, row);
      return row;
    });
  }
}
