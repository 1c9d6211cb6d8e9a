import {ChangeDetectionStrategy, Component, input, ViewEncapsulation} from '@angular/core';
import {A2uiVirtualList} from 'a2ui-renderer';
import type {A2uiChild} from 'a2ui-renderer/protocol';

/** Lays out its children from top to bottom. */
@Component({
  selector: 'a2ui-column',
  imports: [A2uiVirtualList],
  changeDetection: ChangeDetectionStrategy.OnPush,
  encapsulation: ViewEncapsulation.None,
  styleUrl: './column.scss',
  host: {'[attr.data-justify]': 'justify()', '[attr.data-align]': 'align()'},
  template: `<ng-container [a2uiVirtualList]="children()" />`,
})
export class A2uiColumn {
  readonly children = input.required<readonly A2uiChild[]>();
  readonly justify = input<string>();
  readonly align = input<string>();
}
