import {ChangeDetectionStrategy, Component, input} from '@angular/core';
import type {FieldFeedback} from './field-feedback';

let nextId = 0;

/** Errors and hints for an input that has no `mat-form-field`, drawn as that draws them. */
@Component({
  selector: 'a2ui-field-messages',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {'[id]': 'id', 'aria-live': 'polite'},
  template: `
    @if (description()) {
      <span class="description">{{ description() }}</span>
    }
    @for (error of feedback().errors(); track error) {
      <div class="error">{{ error }}</div>
    }
    @if (feedback().hint(); as hint) {
      <div>{{ hint }}</div>
    }
    <ng-content />
  `,
  styles: `
    :host {
      display: block;
      color: var(--mat-sys-on-surface-variant);
      font-size: var(--mat-sys-body-small-size);
      line-height: var(--mat-sys-body-small-line-height);
      letter-spacing: var(--mat-sys-body-small-tracking);
      overflow-wrap: anywhere;
    }
    .description {
      position: absolute;
      inline-size: 1px;
      block-size: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
    .error {
      color: var(--mat-form-field-error-text-color, var(--mat-sys-error));
    }
  `,
})
export class A2uiFieldMessages {
  readonly feedback = input.required<FieldFeedback>();
  /** Read out by assistive technology, and not shown. */
  readonly description = input<string>();
  /** For the input's `aria-describedby`. */
  readonly id = `a2ui-messages-${nextId++}`;
}
