import {Platform} from '@angular/cdk/platform';
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  LOCALE_ID,
  model,
  signal,
} from '@angular/core';
import {
  MatError,
  MatFormField,
  MatHint,
  MatLabel,
  MatPrefix,
  MatSuffix,
} from '@angular/material/form-field';
import {A2uiNode} from 'a2ui-renderer';
import {
  A2uiFieldControl,
  A2uiFieldText,
  FieldFeedback,
  formFieldDefaults,
} from 'a2ui-renderer/field';
import {A2UI_MATERIAL_LABELS} from 'a2ui-renderer/material';
import {injectNumberReader, writeNumber} from 'a2ui-renderer/private';
import type {A2uiAccessibility, A2uiFailedCheck} from 'a2ui-renderer/protocol';
import {A2UI_BUSINESS_LABELS} from '../labels';
import {NumberNotation} from './number-notation';

/** A field for a number, an amount or a percentage. It is typed in the app's locale. */
@Component({
  selector: 'a2ui-number-field',
  imports: [
    MatError,
    MatFormField,
    MatHint,
    MatLabel,
    MatPrefix,
    MatSuffix,
    A2uiFieldControl,
    A2uiFieldText,
  ],
  viewProviders: [formFieldDefaults],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {'(focusout)': 'feedback.leave($event)'},
  styleUrl: './number-field.scss',
  template: `
    <mat-form-field
      [attr.aria-disabled]="node.readOnly() || null"
      [floatLabel]="notation().prefix ? 'always' : 'auto'"
    >
      @if (label()) {
        <mat-label>{{ label() }}</mat-label>
      }
      @if (notation().prefix; as unit) {
        <span matTextPrefix aria-hidden="true">{{ unit }}</span>
      }
      <input
        a2uiFieldControl
        autocomplete="off"
        [a2uiFieldText]="text()"
        [isRequired]="feedback.required()"
        [isDisabled]="node.readOnly()"
        [invalid]="feedback.errors().length > 0"
        [attr.inputmode]="inputMode()"
        [attr.placeholder]="placeholder() || null"
        [attr.aria-label]="accessibility().label || (label() ? null : labels.number)"
        [attr.aria-description]="description()"
        (typed)="edit($event); feedback.type()"
        (focus)="hasFocus.set(true)"
        (blur)="leave()"
      />
      @if (notation().suffix; as unit) {
        <span matTextSuffix aria-hidden="true">{{ unit }}</span>
      }
      @for (error of feedback.errors(); track error) {
        <mat-error>{{ error }}</mat-error>
      }
      @if (feedback.hint(); as hint) {
        <mat-hint>{{ hint }}</mat-hint>
      }
    </mat-form-field>
  `,
})
export class A2uiNumberField {
  readonly label = input('');
  readonly value = model('');
  readonly format = input<'number' | 'currency' | 'percent'>();
  readonly currency = input<string>();
  readonly min = input<number>();
  readonly max = input<number>();
  readonly decimals = input<number>();
  readonly placeholder = input('');
  readonly checks = input<readonly A2uiFailedCheck[]>([]);
  readonly accessibility = input<A2uiAccessibility>({});

  protected readonly node = inject(A2uiNode);
  protected readonly labels = inject(A2UI_BUSINESS_LABELS);
  private readonly fieldLabels = inject(A2UI_MATERIAL_LABELS);
  private readonly locale = inject(LOCALE_ID);
  private readonly isIos = inject(Platform).IOS;
  private readonly reader = injectNumberReader();

  protected readonly hasFocus = signal(false);
  protected readonly notation = computed(
    () =>
      new NumberNotation(
        this.locale,
        this.format() ?? 'currency',
        this.currency() ?? (this.format() ? 'USD' : ''),
        this.decimals(),
      ),
  );

  /** Groups show only at rest: a digit added to `1,200` would put its mark in the wrong place. */
  protected readonly text = computed(() => {
    // The reader should be there by the first keystroke.
    this.reader.read();
    const entered = this.node.enteredText('value');
    if (typeof entered === 'string' && (this.hasFocus() || !this.value())) return entered;
    return this.notation().write(this.value(), !this.hasFocus());
  });

  protected readonly feedback = new FieldFeedback(
    this.fieldLabels,
    this.checks,
    () => !!this.text(),
    code => this.word(code),
  );
  /** Apple's keypad for decimals has no minus sign. */
  protected readonly inputMode = computed(() =>
    this.isIos && (this.min() ?? -1) < 0 ? null : 'decimal',
  );
  protected readonly description = computed(() => {
    const {prefix, suffix} = this.notation();
    return [prefix, suffix, this.accessibility().description].filter(Boolean).join(' ') || null;
  });

  protected edit(text: string): void {
    const digits = this.digitsOf(text);
    const value = digits ? this.notation().toValue(digits) : undefined;
    this.node.enter('value', text, text.trim() ? value : null, null);
    if (!this.reader.read())
      this.reader.use(() => this.node.enteredText('value') === text && this.edit(text));
  }

  protected leave(): void {
    // A box also loses focus when it is removed, and that happens while Angular is rendering.
    queueMicrotask(() => this.hasFocus.set(false));
  }

  private digitsOf(text: string): string | undefined {
    const code = this.reader.read();
    return code && this.notation().read(text, code.readNumber);
  }

  private word(code: string): string {
    const {labels} = this;
    const notation = this.notation();
    if (code === 'min') return labels.atLeast(notation.withUnit(this.min()!));
    if (code === 'max') return labels.atMost(notation.withUnit(this.max()!));
    if (code === 'decimals') return labels.tooManyDecimals(this.decimals() ?? notation.minorDigits);
    if (this.digitsOf(this.text())) return labels.tooManyDigits;
    const isWhole = this.decimals() === 0;
    return this.fieldLabels.unreadableNumber(writeNumber(isWhole ? '1234' : '1234.5', this.locale));
  }
}
