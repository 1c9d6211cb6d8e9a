import {ChangeDetectionStrategy, Component, input} from '@angular/core';

/** The key to a colour: a dot, or a piece of line if it has a `dash`. */
@Component({
  selector: 'a2ui-chart-swatch',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {'aria-hidden': 'true'},
  styles: `
    :host {
      display: flex;
      flex: none;
    }

    svg {
      forced-color-adjust: none;
    }
  `,
  template: `
    <svg height="10" [attr.width]="dash() ? 20 : 10" [style.color]="color()">
      @if (dash()) {
        <path d="M0 5h20" stroke="currentColor" stroke-width="3" [attr.stroke-dasharray]="dash()" />
      } @else {
        <path d="M0 5a5 5 0 0 1 10 0A5 5 0 0 1 0 5" fill="currentColor" />
      }
    </svg>
  `,
})
export class A2uiChartSwatch {
  readonly color = input.required<string>();
  readonly dash = input<string>();
}
