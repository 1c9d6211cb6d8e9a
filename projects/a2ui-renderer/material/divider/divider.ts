import {ChangeDetectionStrategy, Component, input, ViewEncapsulation} from '@angular/core';
import {MatDivider} from '@angular/material/divider';

/** A line between its neighbours. */
@Component({
  selector: 'a2ui-divider',
  imports: [MatDivider],
  changeDetection: ChangeDetectionStrategy.OnPush,
  encapsulation: ViewEncapsulation.None,
  styles: `
    a2ui-divider {
      display: grid;
      flex: none;
      align-self: stretch;

      --mat-divider-color: var(--mat-sys-outline-variant);
    }
    a2ui-divider > .mat-divider-vertical {
      min-block-size: 1.5em;
    }
  `,
  template: `<mat-divider [vertical]="axis() === 'vertical'" />`,
})
export class A2uiDivider {
  readonly axis = input<'horizontal' | 'vertical'>('horizontal');
}
