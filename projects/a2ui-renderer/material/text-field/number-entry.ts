import {computed, inject, LOCALE_ID, type WritableSignal} from '@angular/core';
import {A2uiNode} from 'a2ui-renderer';
import {injectNumberReader, writeNumber} from 'a2ui-renderer/private';

/**
 * Keeps a field's text, in the app's locale, in step with a number. The text stays as it was typed.
 * Create it in an injection context.
 */
export class NumberEntry {
  private readonly node = inject(A2uiNode);
  private readonly locale = inject(LOCALE_ID);
  private readonly reader = injectNumberReader();

  readonly text = computed(() => {
    // The reader should be there by the first keystroke.
    this.reader.read();
    const entered = this.node.enteredText('value');
    return typeof entered === 'string' ? entered : this.format(this.value());
  });

  /** `takesCodes` tells whether digits with a leading zero, such as a postcode, stay text. */
  constructor(
    private readonly value: WritableSignal<string>,
    private readonly takesCodes: () => boolean,
  ) {}

  format(number: string): string {
    return writeNumber(number, this.locale);
  }

  edit(text: string): void {
    const code = this.reader.read();
    const number = text.trim() && code?.readNumber(text, this.locale);
    if (this.takesCodes() && /^0\d+$/.test(number ?? '')) this.value.set(text);
    else this.node.enter('value', text, number);
    if (code) return;
    this.reader.use(() => this.node.enteredText('value') === text && this.edit(text));
  }
}
