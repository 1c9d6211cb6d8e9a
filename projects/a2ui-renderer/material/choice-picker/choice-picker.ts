import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  Injector,
  input,
  model,
} from '@angular/core';
import {MatButton} from '@angular/material/button';
import {MatCheckbox} from '@angular/material/checkbox';
import {MatChipListbox, MatChipOption, type MatChipSelectionChange} from '@angular/material/chips';
import {MatFormField} from '@angular/material/form-field';
import {MatRadioButton, MatRadioGroup} from '@angular/material/radio';
import {A2uiNode} from 'a2ui-renderer';
import {
  A2uiFieldControl,
  A2uiFieldMessages,
  A2uiRequiredMark,
  FieldFeedback,
  formFieldDefaults,
} from 'a2ui-renderer/field';
import {shorten} from 'a2ui-renderer/private';
import type {A2uiAccessibility, A2uiFailedCheck} from 'a2ui-renderer/protocol';
import {A2UI_MATERIAL_LABELS} from '../labels';
import {ChoiceWindow, type A2uiChoice} from './choice-window';
import {spellLike} from './spell-like';

/** How many picks the line under a long list names. */
const namedPicks = 5;
/** A whole page of labels is laid out at once. */
const longestLabel = 2000;

/** Radio buttons, checkboxes or chips. A long list scrolls, and always has a filter. */
@Component({
  selector: 'a2ui-choice-picker',
  imports: [
    MatButton,
    MatCheckbox,
    MatChipListbox,
    MatChipOption,
    MatFormField,
    A2uiFieldControl,
    MatRadioButton,
    MatRadioGroup,
    A2uiFieldMessages,
    A2uiRequiredMark,
  ],
  viewProviders: [formFieldDefaults],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {'(focusout)': 'feedback.leave($event)'},
  templateUrl: './choice-picker.html',
  styleUrl: './choice-picker.css',
})
export class A2uiChoicePicker {
  readonly label = input('');
  readonly options = input<readonly A2uiChoice[]>([]);
  readonly value = model<readonly string[]>([]);
  readonly variant = input<'mutuallyExclusive' | 'multipleSelection'>('mutuallyExclusive');
  readonly maxAllowedSelections = input<number>();
  readonly displayStyle = input<'checkbox' | 'chips'>('checkbox');
  readonly filterable = input(false);
  readonly checks = input<readonly A2uiFailedCheck[]>([]);
  readonly accessibility = input<A2uiAccessibility>({});

  protected readonly node = inject(A2uiNode);
  protected readonly labels = inject(A2UI_MATERIAL_LABELS);
  private readonly injector = inject(Injector);

  private readonly labelsByValue = computed(
    () =>
      new Map(
        this.options().map(({value, label}) => [value, shorten(label || value, longestLabel)]),
      ),
  );
  protected readonly choices = computed(() =>
    Array.from(this.labelsByValue(), ([value, label]) => ({value, label})),
  );
  protected readonly window = new ChoiceWindow(this.choices);
  protected readonly feedback = new FieldFeedback(
    this.labels,
    this.checks,
    () => this.value().length > 0,
    () => this.labels.chooseUpTo(this.limit()),
  );

  protected readonly name = computed(
    () => this.accessibility().label || this.label() || this.labels.choicePicker,
  );
  protected readonly limit = computed(() =>
    this.variant() === 'mutuallyExclusive' ? 1 : (this.maxAllowedSelections() ?? Infinity),
  );
  protected readonly isExclusive = computed(() => this.limit() === 1);

  /** The picks that are options here. The value may hold others, from a picker on the same path. */
  protected readonly chosen = computed(() => {
    const known = this.value().filter(value => this.labelsByValue().has(value));
    return new Set(this.isExclusive() ? known.slice(0, 1) : known);
  });
  protected readonly shownValues = computed(() =>
    this.window
      .shown()
      .map(choice => choice.value)
      .filter(value => this.chosen().has(value)),
  );

  /** Names the picks where some may be out of sight. */
  protected readonly summary = computed(() => {
    const {size} = this.chosen();
    if (!size || (!this.window.isLong() && this.shownValues().length === size)) return '';
    const names = [...this.chosen()]
      .slice(0, namedPicks)
      .map(value => this.labelsByValue().get(value) ?? value);
    return this.labels.chosenOptions(names, size - names.length);
  });

  protected isOverLimit({value}: A2uiChoice): boolean {
    return !this.isExclusive() && this.chosen().size >= this.limit() && !this.chosen().has(value);
  }

  protected choose(value: string, isChosen: boolean): void {
    const others = this.value().filter(other => other !== value);
    if (!isChosen) this.write(others);
    else if (this.isExclusive()) this.write([value]);
    else this.write([...(others.length < this.limit() ? others : this.chosen()), value]);
    this.feedback.touch();
  }

  protected toggleChip({source, selected, isUserInput}: MatChipSelectionChange): void {
    if (!isUserInput) return;
    // Like a radio button, the only pick is replaced but never cleared.
    if (this.isExclusive() && !selected) source.select();
    else this.choose(source.value, selected);
  }

  protected growNearEnd(scroller: HTMLElement): void {
    // A list that grew ahead of the Tab key could never be left. The button serves the keyboard.
    if (scroller.querySelector(':focus-visible')) return;
    if (scroller.scrollHeight - scroller.scrollTop < 2 * scroller.clientHeight) this.window.grow();
  }

  protected showMore(scroller: HTMLElement): void {
    const firstNew = this.window.shown().length;
    this.window.grow();
    afterNextRender(
      () => scroller.querySelectorAll<HTMLElement>('input, [role=option]')[firstNew]?.focus(),
      {injector: this.injector},
    );
  }

  private write(picks: string[]): void {
    // A v0.8 data update has no lists, so a plain value there only stands in for one.
    const given = this.node.surface.version === 'v0.8' ? undefined : this.node.givenValue('value');
    const spelled = spellLike(given, picks, this.isExclusive());
    if (spelled === undefined) this.value.set(picks);
    else this.node.enter('value', picks, spelled);
  }
}
