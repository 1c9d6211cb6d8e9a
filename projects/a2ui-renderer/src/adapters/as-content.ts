import {ChangeDetectionStrategy, Component, input, inputBinding} from '@angular/core';
import type {A2uiChild, ComponentAdapter} from 'a2ui-renderer/protocol';
import {A2uiOutlet} from '../outlet';
import {createAdapter} from './adapter-host';

/** Content is projected once, so children that come and go need an element that stays. */
@Component({
  selector: 'a2ui-content',
  imports: [A2uiOutlet],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: '<ng-container [a2uiOutlet]="children()" />',
  styles: `
    :host {
      display: contents;
    }
  `,
})
export class ProjectedChildren {
  readonly children = input.required<A2uiChild | readonly A2uiChild[] | undefined>();
}

/**
 * Shows a `prop.child()` or `prop.children()` in a class's `<ng-content>`: the one that has this
 * `select`, or else the one that has none.
 *
 * ```ts
 * adapters: [asContent('children'), asContent('actions', '[footer]')]
 * ```
 */
export function asContent<const Name extends string>(
  property: Name,
  select = '*',
): ComponentAdapter<Name> {
  return createAdapter([property], ({container, read, project}) => {
    const bindings = [inputBinding('children', () => read(property))];
    const {location} = container.createComponent(ProjectedChildren, {bindings});
    const element = location.nativeElement as HTMLElement;
    // The class may not be showing its content yet.
    element.remove();
    project(select, element);
  });
}
