import {ChangeDetectionStrategy, Component, input, ViewEncapsulation} from '@angular/core';
import {A2uiOutlet, A2uiVirtualList} from 'a2ui-renderer';
import {defaultLimits, type A2uiAccessibility, type A2uiChild} from 'a2ui-renderer/protocol';

/** A list whose items are created as they near the screen. */
@Component({
  selector: 'a2ui-list',
  imports: [A2uiOutlet, A2uiVirtualList],
  changeDetection: ChangeDetectionStrategy.OnPush,
  encapsulation: ViewEncapsulation.None,
  styleUrl: './list.scss',
  host: {
    role: 'list',
    '[attr.aria-label]': 'accessibility().label',
    '[attr.aria-description]': 'accessibility().description',
    '[attr.data-direction]': 'direction()',
    '[attr.data-align]': 'align()',
    '[attr.data-list-style]': 'listStyle()',
    // A keyboard can scroll only what it can focus.
    '[attr.tabindex]': 'direction() === "horizontal" ? 0 : null',
  },
  template: `
    <div
      *a2uiVirtualList="
        children();
        horizontal: direction() === 'horizontal';
        let child;
        let index = index;
        let eager = eager
      "
      class="a2ui-list-item"
      role="listitem"
      [attr.data-far]="eager && index >= nearRows ? '' : null"
      [attr.aria-posinset]="index + 1"
      [attr.aria-setsize]="children().length"
    >
      <ng-container [a2uiOutlet]="child" />
    </div>
  `,
})
export class A2uiList {
  readonly children = input.required<readonly A2uiChild[]>();
  readonly direction = input<'vertical' | 'horizontal'>('vertical');
  readonly align = input<string>();
  readonly listStyle = input<'ordered' | 'unordered' | 'none'>('none');
  readonly accessibility = input<A2uiAccessibility>({});

  protected readonly nearRows = defaultLimits.eagerRows;
}
