import {
  ChangeDetectionStrategy,
  Component,
  input,
  inputBinding,
  signal,
  type ComponentRef,
  type ViewContainerRef,
  type WritableSignal,
} from '@angular/core';
import type {A2uiChild} from 'a2ui-renderer/protocol';
import {A2uiOutlet} from '../outlet';
import type {View} from '../view/arrange-views';

/** Tells assistive technology a row's place in a list whose other rows may not exist. */
@Component({
  // eslint-disable-next-line @angular-eslint/component-selector
  selector: 'div[a2ui-list-item]',
  imports: [A2uiOutlet],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {
    class: 'a2ui-list-item',
    role: 'listitem',
    '[attr.aria-posinset]': 'position()',
    '[attr.aria-setsize]': 'size()',
    // Keeps a numbered list right where earlier rows do not exist.
    '[style.counter-set]': '"list-item " + position()',
  },
  template: `<ng-container [a2uiOutlet]="child()" />`,
})
class ListItem {
  readonly child = input.required<A2uiChild>();
  readonly position = input.required<number>();
  readonly size = input.required<number>();
}

/** Takes the room of rows that do not exist. */
@Component({
  selector: 'a2ui-spacer',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {
    'aria-hidden': 'true',
    '[style.flex]': '"0 0 " + length() + "px"',
    // The browser holds the scroll position by a real row, never by a spacer that will change.
    '[style.overflow-anchor]': '"none"',
    '[style.align-self]': '"stretch"',
  },
  template: '',
})
class Spacer {
  readonly length = input.required<number>();
}

/** A row in a `listitem`. */
export class ListItemView implements View {
  ref?: ComponentRef<unknown>;
  readonly child: WritableSignal<A2uiChild>;
  readonly index = signal(0);

  constructor(
    child: A2uiChild,
    private readonly size: () => number,
  ) {
    this.child = signal(child);
  }

  create(container: ViewContainerRef, index: number): ComponentRef<unknown> {
    const bindings = [
      inputBinding('child', this.child),
      inputBinding('position', () => this.index() + 1),
      inputBinding('size', this.size),
    ];
    return container.createComponent(ListItem, {index, bindings});
  }
}

/** The room for a run of rows. */
export class SpacerView implements View {
  ref?: ComponentRef<unknown>;
  readonly length = signal(0);

  create(container: ViewContainerRef, index: number): ComponentRef<unknown> {
    return container.createComponent(Spacer, {
      index,
      bindings: [inputBinding('length', this.length)],
    });
  }
}
