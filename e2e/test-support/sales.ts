import {
  salesUpTo,
  type Sale,
} from '../../projects/rizzcharts-agent/src/test-support/independent-sums';

let sales: Sale[] | undefined;

/** Sums the generated sales from one month to another, largest first, without the agent's engine. */
export function sumSales(
  by: keyof Sale | 'month' | 'all',
  from: string,
  to: string,
  counts: (sale: Sale) => boolean = () => true,
) {
  const cents = new Map<string, number>();
  for (const sale of (sales ??= salesUpTo(new Date().toISOString().slice(0, 10)))) {
    const month = sale.day.slice(0, 7);
    if (month < from || month > to || !counts(sale)) continue;
    const name = by === 'all' ? by : by === 'month' ? month : String(sale[by]);
    cents.set(name, (cents.get(name) ?? 0) + sale.cents);
  }
  return [...cents]
    .map(([name, sum]) => ({name, dollars: sum / 100}))
    .sort((a, b) => b.dollars - a.dollars);
}

/**
 * The month that lies a number of months before a day's, as `YYYY-MM`. The default is tomorrow,
 * since on a month's last day the data already holds all of that month.
 */
export function monthsAgo(count: number, from = new Date(Date.now() + 86_400_000)) {
  const month = Date.UTC(from.getUTCFullYear(), from.getUTCMonth() - count);
  return new Date(month).toISOString().slice(0, 7);
}

/** Matches an amount as it is shown, with or without its cents. */
export function amount(dollars: number) {
  const spellings = [0, 2].map(digits =>
    dollars.toLocaleString('en-US', {minimumFractionDigits: digits, maximumFractionDigits: digits}),
  );
  return new RegExp(`\\$(${spellings.join('|')})(?![\\d,.]\\d)`);
}
