import {
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  inject,
  input,
  model,
  output,
  signal,
} from '@angular/core';
import {MatAutocomplete, MatAutocompleteTrigger, MatOption} from '@angular/material/autocomplete';
import {MatIconButton} from '@angular/material/button';
import {MatError, MatFormField, MatHint, MatLabel, MatSuffix} from '@angular/material/form-field';
import {A2uiNode} from 'a2ui-renderer';
import {
  A2uiFieldControl,
  A2uiFieldText,
  FieldFeedback,
  formFieldDefaults,
} from 'a2ui-renderer/field';
import {A2UI_MATERIAL_LABELS, A2uiSurfaceTheme} from 'a2ui-renderer/material';
import {A2uiGlyph, reportSkipped} from 'a2ui-renderer/private';
import type {A2uiAccessibility, A2uiFailedCheck, Json} from 'a2ui-renderer/protocol';
import {inputGlyphs} from '../input-glyphs';
import {A2UI_BUSINESS_LABELS} from '../labels';
import {AgentSearch, type Results} from './agent-search';
import {OptionChoice, type Option} from './option-choice';
import {OptionFinder} from './option-finder';

/** How many options the list shows. Typing finds the others. */
const mostShown = 50;

/** A box in which typing finds one option, among those given or through the agent. */
@Component({
  selector: 'a2ui-autocomplete',
  imports: [
    MatAutocomplete,
    MatAutocompleteTrigger,
    MatError,
    MatFormField,
    MatHint,
    MatIconButton,
    MatLabel,
    MatOption,
    MatSuffix,
    A2uiFieldControl,
    A2uiFieldText,
    A2uiGlyph,
  ],
  viewProviders: [formFieldDefaults],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {'(focusout)': 'feedback.leave($event)'},
  templateUrl: './autocomplete.html',
  styleUrl: './options.scss',
})
export class A2uiAutocomplete {
  readonly label = input('');
  readonly value = model<Json>('');
  readonly options = input<readonly Json[]>([]);
  readonly valueField = input('value');
  readonly labelField = input('label');
  readonly descriptionField = input('description');
  readonly placeholder = input('');
  readonly results = input<Results>();
  // eslint-disable-next-line @angular-eslint/no-output-native -- It is the name that agents use.
  readonly search = output<{query: string}>();
  readonly checks = input<readonly A2uiFailedCheck[]>([]);
  readonly accessibility = input<A2uiAccessibility>({});

  protected readonly node = inject(A2uiNode);
  protected readonly labels = inject(A2UI_BUSINESS_LABELS);
  private readonly fieldLabels = inject(A2UI_MATERIAL_LABELS);
  protected readonly panelClass = inject(A2uiSurfaceTheme, {optional: true})?.panelClass ?? '';
  private readonly destroyRef = inject(DestroyRef);
  protected readonly glyphs = inputGlyphs;

  protected readonly hasFocus = signal(false);
  /** Material creates a list's options while it is closed, which a form of many must not pay for. */
  protected readonly wasUsed = signal(false);
  /** Inside a Select, the options and the value are the Select's. */
  private readonly choice = inject(OptionChoice, {optional: true}) ?? new OptionChoice(this);
  /** Text that names no option yet. The value is empty and invalid meanwhile. */
  private readonly typed = computed(() => `${this.node.enteredText('value') ?? ''}`);
  protected readonly text = computed(() => this.typed() || (this.choice.chosen()?.label ?? ''));
  protected readonly query = computed(() => this.typed().trim());

  private readonly asksAgent = computed(() => this.node.declares('search') && !!this.query());
  private readonly agent = new AgentSearch(
    () => (this.asksAgent() && this.wasUsed() ? this.query() : ''),
    this.results,
    query => this.search.emit({query}),
  );
  private readonly answer = computed(() => this.choice.read(this.agent.answer()?.options ?? []));
  private readonly finder = computed(() => new OptionFinder(this.choice.options()));
  private readonly matches = computed(() =>
    this.asksAgent()
      ? [...new Map(this.answer().items.map(option => [option.key, option])).values()]
      : this.finder().find(this.query()),
  );
  protected readonly shown = computed(() =>
    this.wasUsed() ? this.matches().slice(0, mostShown) : [],
  );

  /** The list's last line, which says why there is no more. */
  protected readonly note = computed(() => {
    const {labels} = this;
    const count = this.matches().length;
    if (count) return count > mostShown ? labels.moreOptions(count - mostShown) : '';
    if (this.asksAgent() && !this.agent.answer())
      return this.agent.hasFailed() ? labels.searchFailed : labels.searching;
    if (this.query()) return this.fieldLabels.noMatchingOptions;
    if (this.choice.chosen()) return '';
    return this.node.declares('search') ? labels.typeToSearch : labels.noOptions;
  });

  protected readonly feedback = new FieldFeedback(
    this.fieldLabels,
    // A search is no mistake while it goes on.
    () => (this.typed() && this.hasFocus() && !this.node.held() ? [] : this.checks()),
    () => !!this.text(),
    () => this.labels.chooseOption,
  );
  protected readonly name = computed(
    () => this.accessibility().label || (this.label() ? null : this.fieldLabels.choicePicker),
  );
  protected readonly labelOf = (option: Option | null): string => option?.label ?? '';

  constructor() {
    reportSkipped('results', this.answer);
  }

  protected edit(text: string): void {
    const empty = this.choice.empty();
    this.node.enter('value', text, text.trim() ? undefined : empty, empty);
  }

  protected pick(option: Option): void {
    this.choice.pick(option);
    this.feedback.touch();
  }

  /** Text that is the whole label of one option picks it. */
  protected leave(): void {
    // A box also loses focus when it is removed, and that happens while Angular is rendering.
    queueMicrotask(() => {
      if (this.destroyRef.destroyed) return;
      const query = this.query().toLowerCase();
      const named = query ? this.matches().filter(({label}) => label.toLowerCase() === query) : [];
      if (named.length === 1) this.pick(named[0]);
      this.hasFocus.set(false);
    });
  }
}
