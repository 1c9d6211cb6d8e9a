import {computed, inject, LOCALE_ID, PendingTasks} from '@angular/core';
import {A2uiNode} from 'a2ui-renderer';
import {injectPartLoader} from '../field/part-loader';
import {LazyChunk} from '../lazy-chunk';

const reader = new LazyChunk(() => import('./read-number'));

/**
 * Keeps a field's text, in the app's locale, in step with a number. The text stays as it was typed.
 * Create it in an injection context.
 */
export class NumberEntry {
  private readonly node = inject(A2uiNode);
  private readonly locale = inject(LOCALE_ID);
  private readonly tasks = inject(PendingTasks);
  private readonly load = injectPartLoader();

  readonly text = computed(() => {
    // The reader should be there by the first keystroke.
    reader.read(this.tasks);
    const entered = this.node.enteredText('value');
    return typeof entered === 'string' ? entered : this.format(this.value());
  });

  constructor(private readonly value: () => string) {}

  /** Writes a number without groups, which a year or a code must not get. Other text stays. */
  format(number: string): string {
    if (!/^[-+]?\d*\.\d*(e[-+]?\d+)?$/i.test(number)) return number;
    const locale = new Intl.Locale(this.locale, {numberingSystem: 'latn'});
    return number.replace('.', (1.5).toLocaleString(locale)[1]);
  }

  edit(text: string): void {
    const code = reader.read(this.tasks);
    this.node.enter('value', text, text.trim() && code?.readNumber(text, this.locale));
    if (code) return;
    this.load(reader.load(), () => this.node.enteredText('value') === text && this.edit(text));
  }
}
