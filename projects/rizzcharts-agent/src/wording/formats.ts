import type {DayRange} from '../data';
import {isWholeMonths, ordinalOf, unitOf, type Step} from '../reports/period';
import type {Wording} from './wording';

const numberFormats = new Map<string, Intl.NumberFormat>();
const dateFormats = new Map<string, Intl.DateTimeFormat>();

/** Keeps text from the data or the user from being read as Markdown. */
export function escapeMarkdown(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>~|#]|&(?=#?\w{1,32};)/g, '\\$&');
}

/** Writes figures and dates for a reader of one language. */
export class Formats {
  /** Stands for a figure that cannot be had. */
  readonly none = '–';

  constructor(
    private readonly words: Wording,
    private readonly currency: string,
  ) {}

  /** An amount, without its cents from a thousand up: $1,234,568, but $12.50. */
  money(cents: number): string {
    return this.#number(cents / 100, {
      style: 'currency',
      currency: this.currency,
      maximumFractionDigits: Math.abs(cents) < 100_000 ? undefined : 0,
    });
  }

  /** An amount for a headline: $1.23M. */
  shortMoney(cents: number | undefined): string {
    if (cents === undefined) return this.none;
    return this.#number(cents / 100, {
      style: 'currency',
      currency: this.currency,
      notation: 'compact',
      maximumSignificantDigits: this.words.headlineDigits,
    });
  }

  /** A fraction: 12.5%. */
  percent(fraction: number, digits = 1): string {
    return this.#number(fraction, {style: 'percent', minimumFractionDigits: digits});
  }

  /** A change with its sign: +12.5%. */
  change(fraction: number | undefined): string {
    if (fraction === undefined) return this.none;
    return this.#number(fraction, {
      style: 'percent',
      minimumFractionDigits: 1,
      signDisplay: 'exceptZero',
    });
  }

  /** A change in words: up 12.5%. */
  movement(fraction: number): string {
    return this.words.movement(this.percent(Math.abs(fraction)), fraction >= 0);
  }

  /** The step of a trend that starts on a day: Q3, Mar or Mar 14, with its year or without. */
  step(day: string, step: Step, withYear = true): string {
    const year = day.slice(0, 4);
    if (step === 'year') return this.words.periods.year(year);
    if (step === 'quarter') {
      const ordinal = ordinalOf(day, step);
      return withYear ? this.words.periods.quarter(year, ordinal) : `Q${ordinal}`;
    }
    return this.#dates({
      year: withYear ? 'numeric' : undefined,
      month: 'short',
      day: step === 'month' ? undefined : 'numeric',
    }).format(new Date(day));
  }

  /** A period by its first and last day. */
  days({from, to}: DayRange): string {
    return this.#dates({year: 'numeric', month: 'short', day: 'numeric'}).formatRange(
      new Date(from),
      new Date(to),
    );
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

  /** A name with its amount and a remark, for a list. */
  bullet(name: string, cents: number, remark: string): string {
    const {colon, aside} = this.words;
    return `**${escapeMarkdown(name)}**${colon}${this.money(cents)}${remark && aside(remark)}`;
  }

  /** A Markdown list of at most `limit` items, which says how many it left out. */
  bullets(items: readonly string[], limit = items.length): string {
    const rest = items.length > limit ? [this.words.more(items.length - limit)] : [];
    return [...items.slice(0, limit), ...rest].map(item => `- ${item}`).join('\n');
  }

  #number(value: number, options: Intl.NumberFormatOptions): string {
    return this.#cached(numberFormats, Intl.NumberFormat, options).format(value);
  }

  #dates(options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
    return this.#cached(dateFormats, Intl.DateTimeFormat, {...options, timeZone: 'UTC'});
  }

  /** Making a format costs far more than using one. */
  #cached<Format, Options>(
    cache: Map<string, Format>,
    make: new (locale: string, options: Options) => Format,
    options: Options,
  ): Format {
    const key = JSON.stringify([this.words.locale, options]);
    if (!cache.has(key)) cache.set(key, new make(this.words.locale, options));
    return cache.get(key)!;
  }
}
