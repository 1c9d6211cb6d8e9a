import {quote} from './import-error';
import type {ImportProgress, ImportResult} from './import-sales';

const STEPS = {reading: 'Reading', merging: 'Matching with stored sales', summing: 'Summing'};

function count(value: number): string {
  return value.toLocaleString('en');
}

/** One line on how far an import is. */
export function describeProgress({step, rows, fraction}: ImportProgress): string {
  const share = step === 'reading' ? ` (${Math.floor(100 * fraction)}%)` : '';
  return `${STEPS[step]}: ${count(rows)} rows${share}`;
}

/** What an import did, with the columns, days and total by which a user can check it. */
export function describeResult(result: ImportResult): string {
  const {rows, added, corrected, totalRows, period, currency, stored} = result;
  const columns = Object.entries(result.columns).map(([field, name]) => `${field}=${quote(name)}`);
  const total = new Intl.NumberFormat('en', {minimumFractionDigits: 2}).format(
    `${stored.cents}e-2` as `${number}`,
  );
  return [
    `Columns: ${columns.join(', ')}`,
    `Read ${count(rows)} sales from ${period.from} to ${period.to}: ${count(added)} new, ` +
      `${count(corrected)} corrected, ${count(rows - added - corrected)} already there.`,
    totalRows && `Rows of totals left out: ${count(totalRows)}.`,
    result.removedGenerated && 'The generated sales were removed.',
    `The database now holds ${count(stored.sales)} sales worth ${total} ${currency}.`,
  ]
    .filter(Boolean)
    .join('\n');
}
