import {_IdGenerator} from '@angular/cdk/a11y';
import {Platform} from '@angular/cdk/platform';
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  ElementRef,
  inject,
  input,
  LOCALE_ID,
  output,
  signal,
  viewChild,
  ViewContainerRef,
} from '@angular/core';
import type {A2uiCellEdit} from 'a2ui-renderer';
import {A2UI_MATERIAL_LABELS} from 'a2ui-renderer/material';
import {A2uiGlyph, injectNumberReader, lineGlyphs, readText} from 'a2ui-renderer/private';
import type {Json} from 'a2ui-renderer/protocol';
import {CellDate} from './cell-date';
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
  imports: [A2uiGlyph],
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
  protected readonly fieldLabels = inject(A2UI_MATERIAL_LABELS);
  protected readonly calendarGlyph = lineGlyphs.calendar;
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef);
  private readonly slot = viewChild.required('slot', {read: ViewContainerRef});
  private readonly date = new CellDate();
  private readonly locale = inject(LOCALE_ID);
  private readonly reader = injectNumberReader();
  protected readonly errorId = inject(_IdGenerator).getId('a2ui-cell-error-');
  /** Apple's keypad for decimals has no minus sign. */
  protected readonly numberMode = inject(Platform).IOS ? null : 'decimal';
  private readonly isTyping = signal(false);
  protected readonly hasFocus = signal(false);
  private pause?: ReturnType<typeof setTimeout>;

  protected readonly kind = computed(() => {
    const {options, isNumeric, type} = this.column();
    return options.length ? 'choice' : isNumeric ? 'number' : type;
  });
  protected readonly number = computed(() => new CellNumber(this.column(), this.locale));
  protected readonly isRequired = computed(() => this.column().rules?.['required'] === true);

  protected readonly text = computed(() => {
    const [value, typed] = [this.value(), this.edit()?.text];
    // The reader should be there by the first keystroke.
    if (this.kind() === 'number') this.reader.read();
    const notation = this.kind() === 'date' ? this.date.notation() : undefined;
    const day = notation && dayOf(value);
    // At rest, a day that was typed in any form shows as it was understood.
    if (typeof typed === 'string' && (!day || this.hasFocus())) return typed;
    if (day) return notation.format(day);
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

  protected leave(): void {
    // A box also loses focus when it is removed, and that happens while Angular is rendering.
    queueMicrotask(() => this.hasFocus.set(false));
  }

  protected openCalendar(): void {
    this.date.openCalendar({
      container: this.slot(),
      origin: this.host,
      selected: computed(() => dayOf(this.value()) ?? ''),
      disabled: this.disabled,
      pick: day =>
        this.entered.emit({value: this.withTime(day), text: this.date.notation()!.format(day)}),
    });
  }

  private enterDate(control: HTMLInputElement): void {
    const text = control.value;
    const notation = this.date.notation();
    const day = text.trim() && notation?.parse(text);
    this.entered.emit({value: day && this.withTime(day), text});
    if (!notation) this.date.whenReady(() => control.value === text && this.enterDate(control));
  }

  private withTime(day: string): string {
    const given = this.given();
    return day + (dayOf(given) ? `${given}`.slice(day.length) : '');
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
    if (this.kind() !== 'date') return labels.unreadableNumber(this.number().sample);
    const notation = this.date.notation();
    return notation ? this.fieldLabels.unreadableDate(notation.format(notation.sample)) : '';
  }
}
