import {Platform} from '@angular/cdk/platform';
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  inputBinding,
  model,
  untracked,
  viewChild,
  ViewContainerRef,
} from '@angular/core';
import {MatError, MatFormField, MatHint, MatLabel} from '@angular/material/form-field';
import {A2uiNode} from 'a2ui-renderer';
import {
  A2uiFieldControl,
  A2uiFieldText,
  FieldFeedback,
  formFieldDefaults,
} from 'a2ui-renderer/field';
import {lazyChunk} from 'a2ui-renderer/private';
import type {A2uiAccessibility, A2uiFailedCheck} from 'a2ui-renderer/protocol';
import {A2UI_MATERIAL_LABELS} from '../labels';
import {NumberEntry} from './number-entry';

const injectDateInput = lazyChunk(() => import('../date-time-input/date-time-input'));

/** A field for text of any kind. A number is typed in the app's locale. */
@Component({
  selector: 'a2ui-text-field',
  imports: [MatError, MatFormField, MatHint, MatLabel, A2uiFieldControl, A2uiFieldText],
  viewProviders: [formFieldDefaults],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {'(focusout)': 'feedback.leave($event)'},
  templateUrl: './text-field.html',
  styles: `
    :host {
      display: flex;
      flex-direction: column;
      min-inline-size: 5rem;
      /* Space for the label, which floats above the outline. */
      margin-block: 2px;
    }
    /* Kerning Japanese punctuation takes time that grows with the square of a line's length. */
    input,
    textarea {
      text-spacing-trim: space-all;
    }
    textarea {
      field-sizing: content;
      contain: inline-size;
      min-block-size: 3lh;
      max-block-size: 16lh;
    }
  `,
})
export class A2uiTextField {
  readonly label = input('');
  readonly value = model('');
  readonly variant = input<'shortText' | 'longText' | 'number' | 'obscured' | 'date'>('shortText');
  readonly placeholder = input('');
  readonly validationRegexp = input('');
  readonly checks = input<readonly A2uiFailedCheck[]>([]);
  readonly accessibility = input<A2uiAccessibility>({});

  protected readonly node = inject(A2uiNode);
  private readonly labels = inject(A2UI_MATERIAL_LABELS);
  private readonly dateSlot = viewChild('dateSlot', {read: ViewContainerRef});
  private readonly number = new NumberEntry(this.value, () => this.variant() !== 'number');
  private readonly isNumber = computed(
    () => this.variant() === 'number' || typeof this.node.givenValue('value') === 'number',
  );
  /** Apple's keypad for decimals has no minus sign. */
  protected readonly numberMode = inject(Platform).IOS ? null : 'decimal';

  protected readonly text = computed(() => (this.isNumber() ? this.number.text() : this.value()));
  private readonly failures = computed(() => {
    const others = this.checks().filter(({code}) => code !== 'pattern');
    // The agent's own messages say more of a pattern than ours can.
    return others.some(({severity}) => severity === 'error') ? others : this.checks();
  });
  protected readonly feedback = new FieldFeedback(
    this.labels,
    this.failures,
    () => !!this.text(),
    code =>
      code === 'pattern'
        ? this.labels.patternMismatch
        : this.labels.unreadableNumber(this.number.format('1234.5')),
  );
  protected readonly ariaLabel = computed(
    () =>
      this.accessibility().label ||
      (this.label() ? null : this.placeholder() || this.labels.textField),
  );

  constructor() {
    const dateInput = injectDateInput();
    effect(() => {
      const slot = this.dateSlot();
      if (!slot) return;
      const bindings = [
        inputBinding('label', this.label),
        inputBinding('enableDate', () => true),
        inputBinding('checks', this.failures),
        inputBinding('accessibility', this.accessibility),
        inputBinding('value', this.value),
      ];
      untracked(() =>
        dateInput.use(({A2uiDateTimeInput}) => {
          if (slot === this.dateSlot()) slot.createComponent(A2uiDateTimeInput, {bindings});
        }),
      );
    });
  }

  protected write(text: string): void {
    if (this.isNumber()) this.number.edit(text);
    else this.value.set(text);
    this.feedback.type();
  }
}
