import {
  Directive,
  Injector,
  ViewContainerRef,
  effect,
  inject,
  input,
  untracked,
  type DoCheck,
  type OnDestroy,
} from '@angular/core';
import type {A2uiChild} from 'a2ui-renderer/protocol';
import type {ChildRef} from './view/child-ref';
import {ChildSlot} from './view/child-slot';
import {ViewList} from './view/view-list';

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

  private readonly views = new ViewList(inject(ViewContainerRef), this.a2uiOutlet);

  constructor() {
    const injector = inject(Injector);
    effect(() => {
      const given = this.a2uiOutlet() ?? [];
      const children = (Array.isArray(given) ? given : [given]) as ChildRef[];
      this.views.show(
        untracked(() => this.views.viewsFor(children, child => new ChildSlot(child, injector))),
      );
    });
  }

  ngDoCheck(): void {
    this.views.check();
  }

  ngOnDestroy(): void {
    this.views.release();
  }
}
