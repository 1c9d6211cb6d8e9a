import {_IdGenerator} from '@angular/cdk/a11y';
import {Platform} from '@angular/cdk/platform';
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  inject,
  input,
  LOCALE_ID,
  output,
  signal,
} from '@angular/core';
import type {A2uiCellEdit} from 'a2ui-renderer';
import {injectNumberReader, readText} from 'a2ui-renderer/private';
import type {Json} from 'a2ui-renderer/protocol';
import {CellNumber} from './cell-number';
import {dayOf, type CellProblem} from './cell-rules';
import {A2UI_TABLE_LABELS} from './labels';
import type {ShownColumn} from './shown-columns';

/** How long typing must rest before a new error shows. */
const typingPauseMs = 600;

/** What the user entered. With a text, no value means that the text cannot be read. */
export interface CellEntry {
  readonly value: Json | undefined;
  readonly text?: string;
}

/** The control of one editable cell. */
@Component({
  selector: 'a2ui-cell-editor',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {'[attr.data-kind]': 'kind()'},
  templateUrl: './cell-editor.html',
  styleUrl: './cell-editor.scss',
})
export class A2uiCellEditor {
  readonly column = input.required<ShownColumn>();
  readonly value = input.required<Json>();
  readonly label = input.required<string>();
  readonly edit = input<A2uiCellEdit>();
  readonly problem = input<CellProblem>();
  /** Whether an empty cell that the user has not visited shows its error too. */
  readonly isHeld = input(false);
  readonly disabled = input(false);
  readonly entered = output<CellEntry>();

  private readonly labels = inject(A2UI_TABLE_LABELS);
  private readonly locale = inject(LOCALE_ID);
  private readonly reader = injectNumberReader();
  protected readonly errorId = inject(_IdGenerator).getId('a2ui-cell-error-');
  /** Apple's keypad for decimals has no minus sign. */
  protected readonly numberMode = inject(Platform).IOS ? null : 'decimal';
  private readonly isTyping = signal(false);
  private pause?: ReturnType<typeof setTimeout>;

  protected readonly kind = computed(() => {
    const {options, isNumeric, type} = this.column();
    return options.length ? 'choice' : isNumeric ? 'number' : type;
  });
  protected readonly number = computed(() => new CellNumber(this.column(), this.locale));
  protected readonly isRequired = computed(() => this.column().rules?.['required'] === true);

  protected readonly text = computed(() => {
    const [value, typed] = [this.value(), this.edit()?.text];
    if (this.kind() === 'date') return dayOf(value) ?? '';
    // The reader should be there by the first keystroke.
    if (this.kind() === 'number') this.reader.read();
    if (typeof typed === 'string') return typed;
    return this.kind() === 'number' ? this.number().write(value) : (readText(value) ?? '');
  });

  /** An agent's value that is none of the options stays on offer. */
  protected readonly options = computed(() => {
    const [{options}, value] = [this.column(), this.text()];
    const isListed = !value || options.some(option => option.value === value);
    const listed = isListed ? options : [{value, label: value}, ...options];
    return value && this.isRequired() ? listed : [{value: '', label: ''}, ...listed];
  });

  protected readonly error = computed(() => {
    const problem = this.problem();
    const isDue = !this.isTyping() && (problem !== 'required' || !!this.edit());
    return problem && (isDue || this.isHeld()) ? this.word(problem) : '';
  });

  constructor() {
    inject(DestroyRef).onDestroy(() => clearTimeout(this.pause));
  }

  protected type(control: HTMLInputElement): void {
    this.isTyping.set(!this.error());
    clearTimeout(this.pause);
    this.pause = setTimeout(() => this.isTyping.set(false), typingPauseMs);
    if (this.kind() === 'number') this.enterNumber(control);
    else if (this.kind() === 'date') this.enterDate(control);
    else this.entered.emit({value: control.value});
  }

  protected choose(text: string): void {
    const value = this.column().isNumeric ? this.number().toValue(text, this.given(), 0) : text;
    this.entered.emit({value});
  }

  /** A date field fires no input event while it goes between empty and half filled. */
  protected leaveDate(control: HTMLInputElement): void {
    if (control.validity.badInput !== !!this.edit()?.unreadable) this.enterDate(control);
  }

  private enterDate({value: day, validity}: HTMLInputElement): void {
    const given = this.given();
    const time = dayOf(given) ? `${given}`.slice('2000-01-01'.length) : '';
    this.entered.emit(
      validity.badInput ? {value: undefined, text: ''} : {value: day && day + time},
    );
  }

  private enterNumber(control: HTMLInputElement): void {
    const text = control.value;
    const code = this.reader.read();
    const number = text.trim() && code?.readNumber(text, this.locale);
    const value = number === undefined ? undefined : this.number().toValue(number, this.given());
    this.entered.emit({value, text});
    if (!code) this.reader.use(() => control.value === text && this.enterNumber(control));
  }

  private given(): Json {
    const edit = this.edit();
    return edit ? (edit.given ?? null) : this.value();
  }

  private word(problem: CellProblem): string {
    const {labels} = this;
    const {rules, writeInFull} = this.column();
    if (problem === 'required') return labels.required;
    if (problem === 'min') return labels.tooLow(writeInFull(rules!['min']));
    if (problem === 'max') return labels.tooHigh(writeInFull(rules!['max']));
    return this.kind() === 'date'
      ? labels.unreadableDate
      : labels.unreadableNumber(this.number().sample);
  }
}
