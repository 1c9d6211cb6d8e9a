import {computed, linkedSignal, type WritableSignal} from '@angular/core';
import {DateNotation} from './date-notation';
import {readIso, writeIso, type DateTimeParts} from './iso-value';
import {TimeNotation} from './time-notation';

/** One of the two fields. */
export type Part = 'date' | 'time';

/** The texts in the fields, and the value that they stand for. */
interface Draft extends Readonly<Record<Part, string>> {
  readonly value: string;
  readonly zoned: boolean;
  /** The field whose text the user is still working on. */
  readonly editing?: Part;
}

/**
 * Keeps a date field and a time field in step with one ISO 8601 value. Half-typed text stays in its
 * field while the value is empty, and a value is written only when the user changes a text.
 * Create it in an injection context.
 */
export class DateTimeEntry {
  readonly notations = {date: new DateNotation(), time: new TimeNotation()};

  /** What the user has entered. It lapses when the value changes for another reason. */
  private readonly entered = linkedSignal<string, Draft | undefined>({
    source: () => this.value(),
    computation: (value, previous) =>
      previous?.value?.value === value ? previous.value : undefined,
  });
  private readonly draft = computed(() => this.entered() ?? this.draftOf(this.value()));

  /** The texts as ISO 8601: empty for an empty field, `undefined` for one that cannot be read. */
  readonly parsed = computed(() => this.parse(this.draft()));

  constructor(
    private readonly value: WritableSignal<string>,
    private readonly shows: (part: Part) => boolean,
  ) {}

  text(part: Part): string {
    return this.draft()[part];
  }

  isEditing(part: Part): boolean {
    return this.draft().editing === part;
  }

  /** Reads a value or a bound, as far as the fields show it. */
  read(value: string): DateTimeParts | undefined {
    const parts = readIso(value, {dayOnly: !this.shows('time')});
    return (
      parts && {
        date: this.shows('date') ? parts.date : '',
        time: this.shows('time') ? parts.time : '',
        zoned: parts.zoned,
      }
    );
  }

  /** Takes a field's new text, and writes the value that results. */
  edit(part: Part, text: string): void {
    // A whole date and time, pasted into the first field, fills both.
    const pastedTime = part === 'date' && this.read(text)?.time;
    const draft = {
      ...this.draft(),
      ...(pastedTime && {time: this.notations.time.format(pastedTime)}),
      [part]: text,
      editing: part,
    };
    const value = this.compose(draft);
    this.entered.set({...draft, value});
    this.value.set(value);
  }

  /** Rewrites a text as it was understood, once the user is done with its field. */
  finish(part: Part): void {
    const draft = this.draft();
    if (draft.editing !== part) return;
    const iso = this.parsed()[part];
    const text = iso ? this.notations[part].format(iso) : draft[part];
    this.entered.set({...draft, [part]: text, editing: undefined});
  }

  private draftOf(value: string): Draft {
    const parts = this.read(value);
    // What is not ISO 8601 shows as the agent wrote it.
    if (!parts)
      return {
        date: '',
        time: '',
        [this.shows('date') ? 'date' : 'time']: value,
        value,
        zoned: false,
      };
    const {date, time} = this.notations;
    return {
      date: date.format(parts.date),
      time: time.format(parts.time),
      value,
      zoned: parts.zoned,
    };
  }

  private parse(draft: Draft): Record<Part, string | undefined> {
    const parse = (part: Part): string | undefined =>
      draft[part].trim() &&
      (this.read(draft[part])?.[part] || this.notations[part].parse(draft[part]));
    return {date: parse('date'), time: parse('time')};
  }

  private compose(draft: Draft): string {
    const {date, time} = this.parse(draft);
    if (date === undefined || time === undefined || (this.shows('date') && !date)) return '';
    const midnight = date && this.shows('time') ? '00:00' : '';
    return writeIso({date, time: time || midnight, zoned: draft.zoned});
  }
}
