import {ChangeDetectionStrategy, Component} from '@angular/core';

/** The asterisk of a required input that has no `mat-form-field`. It is no part of the label's text. */
@Component({
  selector: 'a2ui-required-mark',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {'aria-hidden': 'true'},
  template: '',
  styles: `
    :host::after {
      content: '*';
      margin-inline-start: 1px;
    }
  `,
})
export class A2uiRequiredMark {}
