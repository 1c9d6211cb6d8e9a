import {ChangeDetectionStrategy, Component, input, ViewEncapsulation} from '@angular/core';
import {A2uiOutlet} from 'a2ui-renderer';
import type {A2uiChild} from 'a2ui-renderer/protocol';

/** Lays out its children side by side. */
@Component({
  selector: 'a2ui-row',
  imports: [A2uiOutlet],
  changeDetection: ChangeDetectionStrategy.OnPush,
  encapsulation: ViewEncapsulation.None,
  styleUrl: './row.scss',
  host: {'[attr.data-justify]': 'justify()', '[attr.data-align]': 'align()'},
  template: `<ng-container [a2uiOutlet]="children()" />`,
})
export class A2uiRow {
  readonly children = input.required<readonly A2uiChild[]>();
  readonly justify = input<string>();
  readonly align = input<string>();
}
