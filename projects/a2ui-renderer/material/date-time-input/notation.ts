import {DestroyRef, inject, Injector, signal} from '@angular/core';
import {
  DateAdapter,
  MAT_DATE_FORMATS,
  MAT_DATE_LOCALE,
  MAT_NATIVE_DATE_FORMATS,
  NativeDateAdapter,
  type MatDateFormats,
} from '@angular/material/core';

/**
 * Converts between ISO 8601 text, what the user reads and types, and a date adapter's own type. It
 * uses the host's adapter if its formats cover the input, else the native one in the app's locale.
 * Create it in an injection context.
 */
export abstract class Notation {
  /** A value that shows the notation, for messages. */
  abstract readonly sample: string;
  protected readonly adapter: DateAdapter<unknown>;
  protected readonly formats: MatDateFormats;
  private readonly localeChanges = signal(0);

  constructor(private readonly input: 'dateInput' | 'timeInput') {
    const adapter = inject<DateAdapter<unknown>>(DateAdapter, {optional: true});
    const formats = inject(MAT_DATE_FORMATS, {optional: true});
    [this.adapter, this.formats] =
      adapter && formats?.display[input]
        ? [adapter, formats]
        : [createNativeAdapter(), MAT_NATIVE_DATE_FORMATS];

    const changes = this.adapter.localeChanges.subscribe(() =>
      this.localeChanges.update(n => n + 1),
    );
    inject(DestroyRef).onDestroy(() => changes.unsubscribe());
  }

  /** Reads typed text; `undefined` if it names no date or time. */
  abstract parse(text: string): string | undefined;
  abstract fromAdapter(value: unknown): string;
  protected abstract toAdapter(iso: string): unknown;

  toAdapterOrNull(iso: string): unknown {
    return iso ? this.toAdapter(iso) : null;
  }

  /** Reactive: it follows the adapter's locale. */
  format(iso: string): string {
    this.localeChanges();
    return iso && this.adapter.format(this.toAdapter(iso), this.formats.display[this.input]);
  }

  /** An injector that gives Material's pickers the same adapter. */
  injector(parent: Injector): Injector {
    return Injector.create({
      parent,
      providers: [
        {provide: DateAdapter, useValue: this.adapter},
        {provide: MAT_DATE_FORMATS, useValue: this.formats},
      ],
    });
  }
}

/** The runs of digits in a text. Input methods type them in full width. */
export function digitsIn(text: string): string[] {
  return text.normalize('NFKC').match(/\d+/g) ?? [];
}

/** The letters of a text, in lower case. */
export function lettersIn(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/[^\p{L}\p{M}]/gu, '')
    .toLowerCase();
}

function createNativeAdapter(): DateAdapter<unknown> {
  const adapter = new NativeDateAdapter();
  // Its grid is Gregorian whatever the locale, and what it shows must be readable when typed.
  const options = {calendar: 'gregory', numberingSystem: 'latn'};
  adapter.setLocale(new Intl.Locale(String(inject(MAT_DATE_LOCALE)), options).toString());
  return adapter;
}
