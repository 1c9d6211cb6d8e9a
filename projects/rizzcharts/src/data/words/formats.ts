/** Writes figures and dates in a language. */
export class Formats {
  constructor(private readonly locale: string) {}

  count(count: number): string {
    return count.toLocaleString(this.locale);
  }

  /** Takes decimal text, which is exact where a number would not be. */
  money(amount: string, currency: string): string {
    const format = new Intl.NumberFormat(this.locale, {style: 'currency', currency});
    return format.format(amount as unknown as number);
  }

  currency(code: string): string {
    return `${code} · ${new Intl.DisplayNames(this.locale, {type: 'currency'}).of(code)}`;
  }

  bytes(bytes: number): string {
    const units = ['byte', 'kilobyte', 'megabyte', 'gigabyte'];
    const power = Math.min(Math.floor(Math.log10(bytes || 1) / 3), units.length - 1);
    return (bytes / 1000 ** power).toLocaleString(this.locale, {
      style: 'unit',
      unit: units[power],
      unitDisplay: power ? 'short' : 'long',
      maximumFractionDigits: 1,
    });
  }

  /** Writes out a `YYYY-MM-DD`. Any other text stays as it is. */
  day(day: string): string {
    return /^\d{4}-\d\d-\d\d$/.test(day) ? this.days({from: day, to: day}) : day;
  }

  days({from, to}: {from: string; to: string}): string {
    const format = new Intl.DateTimeFormat(this.locale, {dateStyle: 'medium', timeZone: 'UTC'});
    return format.formatRange(new Date(from), new Date(to));
  }

  instant(instant: string): string {
    return new Date(instant).toLocaleString(this.locale, {dateStyle: 'medium', timeStyle: 'short'});
  }
}
