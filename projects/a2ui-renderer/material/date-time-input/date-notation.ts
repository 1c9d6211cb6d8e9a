import {NativeDateAdapter} from '@angular/material/core';
import {readDateTime} from 'a2ui-renderer/protocol';
import {digitsIn, lettersIn, Notation} from './notation';
import {isoDate} from './iso-parts';

/** Calendar days: shown in the adapter's format, typed in that order or in ISO 8601's. */
export class DateNotation extends Notation {
  readonly sample = '2033-11-22';

  constructor() {
    super('dateInput');
  }

  parse(text: string): string | undefined {
    return (
      readDateTime(text, {enableDate: true})?.date ||
      this.parseByHost(text) ||
      this.parseParts(text)
    );
  }

  protected toAdapter(iso: string): unknown {
    const [year, month, day] = iso.split('-').map(Number);
    return this.adapter.createDate(year, month - 1, day);
  }

  fromAdapter(date: unknown): string {
    const {adapter} = this;
    return isoDate(adapter.getYear(date), adapter.getMonth(date) + 1, adapter.getDate(date)) ?? '';
  }

  private parseByHost(text: string): string | undefined {
    // The native parser is `Date.parse`: American in any locale, and content with a lone "1".
    if (this.adapter.parse === NativeDateAdapter.prototype.parse) return undefined;
    const date = this.adapter.parse(text, this.formats.parse.dateInput);
    return this.adapter.getValidDateOrNull(date) ? this.fromAdapter(date) : undefined;
  }

  private parseParts(text: string): string | undefined {
    const numbers = digitsIn(text);
    const namedMonth = numbers.length === 2 ? this.monthNamedIn(text) : 0;
    const order = (numbers[0]?.length === 4 ? ['year', 'month', 'day'] : this.order()).filter(
      part => part !== 'month' || !namedMonth,
    );
    if (numbers.length !== order.length) return undefined;

    const [year, month, day] = ['year', 'month', 'day'].map(part => numbers[order.indexOf(part)]);
    if (year.length !== 2 && year.length !== 4) return undefined;
    return isoDate(fullYear(year), namedMonth || +month, +day);
  }

  /** Read off a formatted date, so that it holds for any adapter, format and locale. */
  private order(): string[] {
    const shown = this.format(this.sample);
    const places = {
      year: shown.indexOf('33'),
      month: shown.indexOf('11'),
      day: shown.indexOf('22'),
    };
    return (['year', 'month', 'day'] as const).toSorted((a, b) => places[a] - places[b]);
  }

  /** January is 1; 0 if no month is named. */
  private monthNamedIn(text: string): number {
    const words = text
      .split(/[\s\d,./-]+/)
      .map(lettersIn)
      .filter(Boolean);
    const names = [...this.adapter.getMonthNames('long'), ...this.adapter.getMonthNames('short')];
    return (names.findIndex(name => words.includes(lettersIn(name))) % 12) + 1;
  }
}

/** Two digits name a year from 80 years back to 20 ahead, as in Unicode's date patterns. */
function fullYear(digits: string): number {
  if (digits.length > 2) return +digits;
  const latest = new Date().getFullYear() + 20;
  return latest - ((latest - +digits) % 100);
}
