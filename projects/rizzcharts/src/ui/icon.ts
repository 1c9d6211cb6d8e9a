import {ChangeDetectionStrategy, Component, input} from '@angular/core';
import {icons} from './icons.generated';

/** A decorative icon. */
@Component({
  selector: 'rizz-icon',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {'aria-hidden': 'true'},
  styles: `
    :host {
      display: inline-flex;
      flex: none;
      vertical-align: top;
    }
  `,
  template: `
    <svg width="22" height="22" viewBox="0 -960 960 960" fill="currentColor">
      <path [attr.d]="icons[name()]" />
    </svg>
  `,
})
export class Icon {
  readonly name = input.required<keyof typeof icons>();
  protected readonly icons = icons;
}
