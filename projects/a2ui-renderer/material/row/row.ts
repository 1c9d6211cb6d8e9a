import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  inject,
  input,
  ViewEncapsulation,
} from '@angular/core';
import {A2uiOutlet} from 'a2ui-renderer';
import {lazyChunk} from 'a2ui-renderer/private';
import type {A2uiChild} from 'a2ui-renderer/protocol';

const injectTables = /* @__PURE__ */ lazyChunk(() => import('./watch-tables'));
const amongRows = 'a2ui-column > :is(a2ui-row ~ *, :has(+ a2ui-row)), .a2ui-list-item > *';

/** Lays out its children side by side, in line with those of like Rows above and below it. */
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

  constructor() {
    const row = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    const tables = injectTables();
    afterRenderEffect(() => row.matches(amongRows) && tables.read()?.watchTable(row));
  }
}
