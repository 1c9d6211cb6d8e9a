import {lengthOf, type DayRange} from '../data/days';
import type {Measure} from '../dataset/dataset';
import {isWholeMonths, ordinalOf, unitOf} from '../query/period';
import type {Grain} from '../query/query';
import type {Headline} from '../reports/report';
import type {Wording} from './wording';

const formats = new Map<string, unknown>();

/** Keeps text from the data or the user from being read as Markdown. */
export function escapeMarkdown(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>~|#]|&(?=#?\w{1,32};)/g, '\\$&');
}

/** Writes figures and dates for a reader of one language. */
export class Formats {
  constructor(
    private readonly words: Wording,
    private readonly currency: string,
  ) {}

  /** A measure's value, with no fraction from a thousand up: $1,234,568, $12.50, or short, $1.23M. */
  figure(value: number | undefined, {format}: Measure, length?: 'short'): string {
    if (value === undefined) return '–';
    if (format === 'percent') return this.percent(value);
    const size = Math.abs(value);
    return this.#number(value, {
      ...(format === 'money'
        ? {style: 'currency', currency: this.currency}
        : {maximumFractionDigits: 2}),
      ...(length && size >= 100_000
        ? {notation: 'compact', maximumSignificantDigits: this.words.headlineDigits}
        : size >= 1000 && {maximumFractionDigits: 0}),
    });
  }

  /** A fraction: 12.5%. */
  percent(fraction: number, digits = 1): string {
    return this.#number(fraction, {style: 'percent', minimumFractionDigits: digits});
  }

  /** The difference of two figures: $1,200, or of two percentages 1.2 pts. */
  amount(gap: number, measure: Measure): string {
    if (measure.format !== 'percent') return this.figure(gap, measure);
    return `${(100 * gap).toFixed(1)} ${this.words.points}`;
  }

  /** A change with its sign: +12.5%, or for a percentage +1.2 pts. */
  change(fraction: number, measure?: Measure): string {
    const sign = Math.abs(fraction) < 0.0005 ? '' : fraction > 0 ? '+' : '-';
    return sign + this.#size(fraction, measure);
  }

  /** A change as an amount: +$1,200. */
  gain(amount: number, measure: Measure): string {
    if (measure.format === 'percent') return this.change(amount, measure);
    return (amount > 0 ? '+' : '') + this.figure(amount, measure);
  }

  /** A change in words: up 12.5%. */
  movement(fraction: number, measure?: Measure): string {
    if (Math.abs(fraction) < 0.0005) return this.words.unchanged;
    return this.words.movement(this.#size(fraction, measure), fraction >= 0);
  }

  /** The step of a trend that starts on a day: Q3, Mar or Mar 14, with its year or without. */
  step(day: string, step: Grain, withYear = true): string {
    const year = day.slice(0, 4);
    if (step === 'year') return this.words.periods.year(year);
    if (step === 'quarter') {
      const ordinal = ordinalOf(day, step);
      return withYear ? this.words.periods.quarter(year, ordinal) : `Q${ordinal}`;
    }
    const parts = {month: 'short', day: step === 'month' ? undefined : 'numeric'} as const;
    return this.#dates({...parts, year: withYear ? 'numeric' : undefined}).format(new Date(day));
  }

  /** A period by its first and last day, with their weekdays if it is at most a week. */
  days({from, to}: DayRange): string {
    const weekday = lengthOf({from, to}) <= 7 ? 'short' : undefined;
    const dates = this.#dates({weekday, year: 'numeric', month: 'short', day: 'numeric'});
    return dates.formatRange(new Date(from), new Date(to));
  }

  /** A period by its name, if it has one: Q3 2026. */
  period(period: DayRange): string {
    const {from, to} = period;
    const unit = unitOf(period);
    if (unit === 'month')
      return this.#dates({year: 'numeric', month: 'long'}).format(new Date(from));
    if (unit) return this.words.periods[unit](from.slice(0, 4), ordinalOf(from, unit));
    return isWholeMonths(period)
      ? `${this.step(from, 'month')} – ${this.step(to, 'month')}`
      : this.days(period);
  }

  /** A figure in words, as an item of a list. */
  bullet({label, value, note}: Headline): string {
    const {colon, aside} = this.words;
    return `**${label}**${colon}${value}${note && aside(note)}`;
  }

  /** A Markdown list of at most `limit` items. */
  bullets(items: readonly string[], limit = items.length): string {
    return this.some(items, limit)
      .map(item => `- ${item}`)
      .join('\n');
  }

  /** At most `limit` items, and then how many were left out. */
  some(items: readonly string[], limit: number): readonly string[] {
    return items.length > limit + 1
      ? [...items.slice(0, limit), this.words.more(items.length - limit)]
      : items;
  }

  #size(change: number, measure?: Measure): string {
    const size = Math.abs(change);
    return measure?.format === 'percent' ? this.amount(size, measure) : this.percent(size);
  }

  #number(value: number, options: Intl.NumberFormatOptions): string {
    return this.#cached(Intl.NumberFormat, options).format(value);
  }

  #dates(options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
    return this.#cached(Intl.DateTimeFormat, {...options, timeZone: 'UTC'});
  }

  /** Making a format costs far more than using one. */
  #cached<Format, T>(make: new (locale: string, options: T) => Format, options: T): Format {
    const key = JSON.stringify([make.name, this.words.locale, options]);
    if (!formats.has(key)) formats.set(key, new make(this.words.locale, options));
    return formats.get(key) as Format;
  }
}
