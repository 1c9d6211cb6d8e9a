import {ChangeDetectionStrategy, Component, computed, inject, input, model} from '@angular/core';
import {A2uiNode} from 'a2ui-renderer';
import {FieldFeedback} from 'a2ui-renderer/field';
import type {A2uiAccessibility, A2uiFailedCheck} from 'a2ui-renderer/protocol';
import {A2UI_MATERIAL_LABELS} from '../labels';
import {DateTimeEntry, type Part} from './date-time-entry';
import {A2uiPickerField} from './picker-field';

/** A date field, a time field or both, with Material's pickers. The value is ISO 8601 text. */
@Component({
  selector: 'a2ui-date-time-input',
  imports: [A2uiPickerField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {'(focusin)': 'entry.prepare()', '(focusout)': 'feedback.leave($event)'},
  template: `
    @for (field of fields(); track field.part) {
      <a2ui-picker-field
        [class]="field.part"
        [kind]="field.part"
        [loadNotation]="entry.loadNotation"
        [text]="entry.text(field.part)"
        [label]="field.label"
        [required]="$first && feedback.required()"
        [ariaLabel]="field.ariaLabel"
        [description]="field.description"
        [min]="bound(min(), field.part)"
        [max]="bound(max(), field.part)"
        [errors]="errors()[field.part]"
        [hint]="($first && feedback.hint()) || (field.part === 'time' && entry.zone()) || ''"
        (textChange)="entry.edit(field.part, $event); feedback.type()"
        (finished)="entry.finish(field.part)"
      />
    }
  `,
  styles: `
    :host {
      display: flex;
      flex-wrap: wrap;
      align-items: start;
      align-content: start;
      gap: 16px 12px;
      min-inline-size: 9rem;
      /* Space for the label, which floats above the outline. */
      margin-block: 2px;
    }
    .date {
      flex: 3 1 160px;
    }
    .time {
      flex: 2 1 140px;
    }
  `,
})
export class A2uiDateTimeInput {
  readonly label = input('');
  readonly value = model('');
  readonly enableDate = input(false);
  readonly enableTime = input(false);
  readonly min = input('');
  readonly max = input('');
  readonly checks = input<readonly A2uiFailedCheck[]>([]);
  readonly accessibility = input<A2uiAccessibility>({});

  private readonly node = inject(A2uiNode);
  private readonly labels = inject(A2UI_MATERIAL_LABELS);
  private readonly parts = computed((): Part[] =>
    this.enableDate() === this.enableTime()
      ? ['date', 'time']
      : [this.enableDate() ? 'date' : 'time'],
  );
  protected readonly entry = new DateTimeEntry(this.value, part => this.parts().includes(part));
  protected readonly feedback = new FieldFeedback(
    this.labels,
    // The other problems show at once, under the field that they concern.
    () => this.checks().filter(({code}) => !code || code === 'pattern'),
    () => !!this.value(),
    () => this.labels.patternMismatch,
  );

  /** The first field takes the agent's names. A second is called "Time", and described by them. */
  protected readonly fields = computed(() => {
    const {label: ariaLabel, description} = this.accessibility();
    const [first, second] = this.parts();
    const clashes = second && this.label().toLowerCase() === this.labels.time.toLowerCase();
    const label = (!clashes && this.label()) || this.labels[first];
    return this.parts().map(part =>
      part === first
        ? {part, label, ariaLabel, description}
        : {part, label: this.labels[part], description: ariaLabel || this.label()},
    );
  });

  protected readonly errors = computed(() => {
    const code = this.checks()[0]?.code;
    const bound = code === 'min' ? this.min() : this.max();
    const [faulty, problem = ''] =
      this.entry.loaded()?.wordProblem(code, bound, this.entry, this.parts()) ?? [];
    const isDue = this.entry.editing() !== faulty || this.node.held();
    const errorsOf = (part: Part): string[] => {
      if (part === faulty && isDue) return [problem];
      return part === this.parts()[0] ? this.feedback.errors() : [];
    };
    return {date: errorsOf('date'), time: errorsOf('time')};
  });

  /** A bound's date, or its time. The time of a bound that has a date holds on that day alone. */
  protected bound(value: string, part: Part): string {
    const bound = this.entry.read(value);
    const applies = part === 'date' || !bound?.date || bound.date === this.entry.parsed().date;
    return bound && applies ? bound[part] : '';
  }
}
