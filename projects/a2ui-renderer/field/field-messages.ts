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
  styleUrl: './field-messages.scss',
})
export class A2uiFieldMessages {
  readonly feedback = input.required<FieldFeedback>();
  /** Read out by assistive technology, and not shown. */
  readonly description = input<string>();
  /** For the input's `aria-describedby`. */
  readonly id = `a2ui-messages-${nextId++}`;
}
