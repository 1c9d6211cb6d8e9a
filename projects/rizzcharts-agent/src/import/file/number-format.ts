import {currenciesOf} from '../reading/currency';

/** What a workbook's format says of a number: `date`, `%`, a currency's sign or code, or nothing. */
export type NumberFormat = string;

/** The ids of the built-in formats of dates and times, with the East Asian ones. */
const dateFormats = [
  [14, 22],
  [27, 36],
  [45, 47],
  [50, 58],
];

export function numberFormat(id: number, code?: string): NumberFormat {
  if (!code) {
    if (id === 9 || id === 10) return '%';
    return dateFormats.some(([first, last]) => id >= first && id <= last) ? 'date' : '';
  }
  const placeholders = code.replace(/"[^"]*"|[\\_*].|\[[^[\]]*\]|(?<=s)\.0+/gi, '');
  // Programs leave the letters of `0.00 USD` unquoted.
  if (/[dmyhs]/i.test(placeholders) && !/[0#]/.test(placeholders)) return 'date';
  if (placeholders.includes('%')) return '%';
  const literal = code
    .split(';')[0]
    .replace(/\[(?:\$([^[\]-]*))?[^[\]]*\]|[_*]./g, '$1')
    .replace(/["\\\s0#?,.()+-]/g, '');
  return currenciesOf(literal).length ? literal : (/\p{Sc}|円/u.exec(literal)?.[0] ?? '');
}

/** A number as text that can be read in one way only. */
export function numberText(value: number, format: NumberFormat, from1904: boolean): string {
  if (format === 'date') return dateText(value, from1904);
  const shown = format === '%' ? 100 * value : value;
  const digits = String(+shown.toPrecision(15)).replace(/\.\d{3}$/, '$&0');
  return format ? `${digits} ${format}` : digits;
}

function dateText(days: number, from1904: boolean): string {
  const start = from1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
  // 23:59:59.997 must not round to the next day.
  const lastSecond = Math.floor(days + 1e-9) * 86_400 + 86_399;
  const seconds = Math.min(Math.round(days * 86_400), lastSecond);
  const text = new Date(start + seconds * 1000).toJSON() ?? '';
  return text.slice(text < '1905' ? 11 : 0, 19).replace('T00:00:00', '');
}
