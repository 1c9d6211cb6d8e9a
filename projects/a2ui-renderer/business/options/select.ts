import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  model,
  signal,
} from '@angular/core';
import {MatError, MatFormField, MatHint, MatLabel} from '@angular/material/form-field';
import {MatOption, MatSelect, MatSelectTrigger} from '@angular/material/select';
import {A2uiNode} from 'a2ui-renderer';
import {FieldFeedback, formFieldDefaults} from 'a2ui-renderer/field';
import {A2UI_MATERIAL_LABELS, A2uiSurfaceTheme} from 'a2ui-renderer/material';
import type {A2uiAccessibility, A2uiFailedCheck, Json} from 'a2ui-renderer/protocol';
import {A2UI_BUSINESS_LABELS} from '../labels';
import {A2uiAutocomplete} from './autocomplete';
import {OptionChoice} from './option-choice';
import {A2uiSelectError} from './select-error';

/** The most options in a drop-down. Nobody finds one among more by scrolling. */
const mostListed = 100;

/** A drop-down for one option. A long list is searched, as in an Autocomplete. */
@Component({
  selector: 'a2ui-select',
  imports: [
    MatError,
    MatFormField,
    MatHint,
    MatLabel,
    MatOption,
    MatSelect,
    MatSelectTrigger,
    A2uiAutocomplete,
    A2uiSelectError,
  ],
  viewProviders: [
    formFieldDefaults,
    {provide: OptionChoice, useFactory: (): OptionChoice => inject(A2uiSelect).choice},
  ],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './select.html',
  styleUrl: './options.scss',
})
export class A2uiSelect {
  readonly label = input('');
  readonly value = model<Json>('');
  readonly options = input<readonly Json[]>([]);
  readonly valueField = input('value');
  readonly labelField = input('label');
  readonly descriptionField = input('description');
  readonly placeholder = input('');
  readonly checks = input<readonly A2uiFailedCheck[]>([]);
  readonly accessibility = input<A2uiAccessibility>({});

  protected readonly node = inject(A2uiNode);
  protected readonly labels = inject(A2UI_BUSINESS_LABELS);
  protected readonly fieldLabels = inject(A2UI_MATERIAL_LABELS);
  protected readonly panelClass = inject(A2uiSurfaceTheme, {optional: true})?.panelClass ?? '';

  protected readonly choice = new OptionChoice(this);
  /** Typed text needs its box, also once the list has shrunk. */
  protected readonly isLong = computed(
    () => this.options().length > mostListed || !!this.node.enteredText('value'),
  );
  protected readonly wasUsed = signal(false);
  protected readonly feedback = new FieldFeedback(
    this.fieldLabels,
    this.checks,
    () => !!this.choice.chosen(),
    () => this.labels.chooseOption,
  );

  /** Material creates options while the list is closed, so one stands for all until it is used. */
  protected readonly shown = computed(() => {
    const [options, chosen] = [this.choice.options(), this.choice.chosen()];
    if (!this.wasUsed()) return chosen ? [chosen] : options.slice(0, 1);
    return !chosen || options.includes(chosen) ? options : [chosen, ...options];
  });
  protected readonly canClear = computed(
    () => this.wasUsed() && !this.feedback.required() && !!this.choice.chosen(),
  );

  protected pick(key: string | undefined): void {
    this.choice.pick(this.shown().find(option => option.key === key));
    this.feedback.touch();
  }
}
