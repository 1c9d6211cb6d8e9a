import {computed, inject, Injector, runInInjectionContext, signal, untracked} from '@angular/core';
import {A2uiNode} from 'a2ui-renderer';
import {lazyChunk} from 'a2ui-renderer/private';
import {readDateTime, type DateTimeParts} from 'a2ui-renderer/protocol';
import type {Notation} from './notation';
import {writeIso} from './write-iso';

/** One of the two fields. */
export type Part = 'date' | 'time';

/** The texts in the fields, and whether their value takes an offset. */
type Texts = Readonly<Record<Part, string>> & {readonly zoned: boolean};

// It brings Material's date adapter, which an empty field that has not been used does without.
const injectNotations = lazyChunk(() => import('./notations'));

const asDay = (value: string): DateTimeParts | undefined => readDateTime(value, {enableDate: true});

/**
 * Keeps a date field and a time field in step with one ISO 8601 value. Half-typed text stays in the
 * store while the value is empty, and a value is written only when the user changes a text.
 * Create it in an injection context.
 */
export class DateTimeEntry {
  readonly injector = inject(Injector);

  private readonly node = inject(A2uiNode);
  private readonly chunk = injectNotations();
  private readonly isUsed = signal(false);
  private created?: Record<Part, Notation>;

  /** The field whose text the user is still working on. */
  readonly editing = signal<Part | undefined>(undefined);

  /** The code that loads once there is a text, or the user comes to the input. */
  readonly loaded = computed(() =>
    this.isUsed() || this.value() || this.entered() ? this.chunk.read() : undefined,
  );

  readonly notations = computed(() => {
    const code = this.loaded();
    if (code)
      this.created ??= untracked(() => runInInjectionContext(this.injector, code.createNotations));
    return this.created;
  });

  /** The zone to name, while the fields show an agent's midnight on its own day as `formatDate` does. */
  readonly zone = computed(() => (this.entered() ? undefined : asDay(this.value())?.zone));

  private readonly texts = computed(() => this.entered() ?? this.textsOf(this.value()));

  /** The texts as ISO 8601: empty for an empty field, `undefined` for one that cannot be read. */
  readonly parsed = computed(() => this.parse(this.texts()));

  constructor(
    private readonly value: () => string,
    private readonly shows: (part: Part) => boolean,
  ) {}

  /** Gives nothing until it can be written in the user's notation. */
  text(part: Part): string | undefined {
    return this.notations() || this.entered() ? this.texts()[part] : undefined;
  }

  prepare(): void {
    this.isUsed.set(true);
  }

  readonly loadNotation = async (part: Part): Promise<Notation> => {
    this.prepare();
    await this.chunk.load();
    return this.notations()![part];
  };

  /** Reads a value or a bound, as far as the fields show it. */
  read(value: string): DateTimeParts | undefined {
    return readDateTime(value, {enableDate: this.shows('date'), enableTime: this.shows('time')});
  }

  /** Takes a field's new text, and writes the value that results. */
  edit(part: Part, text: string): void {
    // A whole date and time, pasted into the first field, fills both.
    const pastedTime = part === 'date' && this.read(text)?.time;
    this.editing.set(part);
    this.write({
      ...this.texts(),
      ...(pastedTime && {time: this.format('time', pastedTime)}),
      [part]: text,
    });
    if (!this.notations()) this.chunk.use(() => this.entered() && this.write(this.texts()));
  }

  /** Rewrites a text as it was understood, once the user is done with its field. */
  finish(part: Part): void {
    const wasEdited = this.editing() === part && !!this.entered();
    if (this.editing() === part) this.editing.set(undefined);
    const iso = this.parsed()[part];
    // By leaving a date that the agent wrote in another notation, the user accepts this reading.
    if (iso && (wasEdited || !this.read(this.value())))
      this.write({...this.texts(), [part]: this.format(part, iso)});
  }

  format(part: Part, iso: string): string {
    return this.notations()?.[part].format(iso) ?? iso;
  }

  private entered(): Texts | undefined {
    const entered = this.node.enteredText('value');
    return typeof entered === 'object' ? (entered as Texts) : undefined;
  }

  private write(texts: Texts): void {
    const rest = this.otherPart();
    const {date, time} = {...this.parse(texts), ...rest};
    const {zoned} = texts;
    const isUnreadable =
      date === undefined || time === undefined || (this.shows('date') && !date && time);
    const value = isUnreadable ? undefined : writeIso({date, time, zoned});
    this.node.enter('value', texts, value, writeIso({date: '', time: '', zoned, ...rest}));
  }

  /** The part of the value that has no field here, if another input may be showing it. */
  private otherPart(): Partial<Record<Part, string>> | undefined {
    const day = asDay(this.value());
    const part = this.shows('date') ? 'time' : 'date';
    const iso = (part === 'date' ? day : readDateTime(this.value()))?.[part];
    if (!iso || this.shows(part) || !this.node.sharesValue()) return undefined;
    return {[part]: part === 'time' && day!.zone ? '00:00' : iso};
  }

  private textsOf(value: string): Texts {
    const parts = this.read(value);
    // What is not ISO 8601 shows as the agent wrote it.
    if (!parts)
      return {date: '', time: '', [this.shows('date') ? 'date' : 'time']: value, zoned: false};
    const {date, time} = this.zone()
      ? {date: parts.date && asDay(value)!.date, time: parts.time && '00:00'}
      : parts;
    return {date: this.format('date', date), time: this.format('time', time), zoned: parts.zoned};
  }

  private parse(texts: Texts): Record<Part, string | undefined> {
    const parse = (part: Part): string | undefined =>
      texts[part].trim() &&
      (this.read(texts[part])?.[part] || this.notations()?.[part].parse(texts[part]));
    return {date: parse('date'), time: parse('time')};
  }
}
