import {
  Directive,
  Injector,
  ViewContainerRef,
  effect,
  inject,
  input,
  type DoCheck,
  type OnDestroy,
} from '@angular/core';
import type {A2uiChild} from 'a2ui-renderer/protocol';
import {arrangeViews, type View} from './view/arrange-views';
import type {ChildRef} from './view/child-ref';
import {ChildSlots} from './view/child-slots';

/**
 * Draws a child or a list of children, with no element around them.
 *
 * ```html
 * <ng-container [a2uiOutlet]="children()" />
 * ```
 */
@Directive({selector: '[a2uiOutlet]'})
export class A2uiOutlet implements DoCheck, OnDestroy {
  /** What an input of the kind `prop.child()` or `prop.children()` took, or a part of it. */
  readonly a2uiOutlet = input.required<A2uiChild | readonly A2uiChild[] | undefined>();

  private readonly slots = new ChildSlots(inject(Injector), this.a2uiOutlet);

  constructor() {
    const container = inject(ViewContainerRef);
    let shown: View[] = [];
    effect(() => {
      const given = this.a2uiOutlet() ?? [];
      const children = (Array.isArray(given) ? given : [given]) as ChildRef[];
      shown = arrangeViews(container, shown, this.slots.slotsFor(children));
    });
  }

  ngDoCheck(): void {
    this.slots.check();
  }

  ngOnDestroy(): void {
    this.slots.release();
  }
}
