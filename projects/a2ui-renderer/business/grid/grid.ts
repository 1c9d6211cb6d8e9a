import {ChangeDetectionStrategy, Component, input, ViewEncapsulation} from '@angular/core';
import {A2uiOutlet, type A2uiChild} from 'a2ui-renderer';

/** Lays out equal tiles in as many columns as fit. */
@Component({
  selector: 'a2ui-grid',
  imports: [A2uiOutlet],
  changeDetection: ChangeDetectionStrategy.OnPush,
  encapsulation: ViewEncapsulation.None,
  styles: `
    a2ui-grid {
      --a2ui-tile-gap: var(--a2ui-gap, 12px);
      /* Less a little, so that rounding never costs a column. */
      --a2ui-tile-share: calc(
        (100% + var(--a2ui-tile-gap)) / var(--a2ui-columns) - var(--a2ui-tile-gap) - 0.1px
      );

      display: grid;
      grid-template-columns: repeat(
        auto-fit,
        minmax(min(100%, max(var(--a2ui-tile), var(--a2ui-tile-share))), 1fr)
      );
      gap: var(--a2ui-tile-gap);
      inline-size: 100%;
      min-inline-size: 0;
    }
    a2ui-grid > * {
      min-inline-size: 0;
    }
  `,
  host: {
    '[style.--a2ui-tile.px]': 'minTileWidth()',
    '[style.--a2ui-columns]': 'maxColumns() ?? 24',
  },
  template: `<ng-container [a2uiOutlet]="children()" />`,
})
export class A2uiGrid {
  readonly children = input<readonly A2uiChild[]>([]);
  readonly minTileWidth = input(140);
  readonly maxColumns = input<number>();
}
