import type {ImportRecord} from './contract';
import type {Words} from './words/words';

/** What an import brought, in one line. */
export function factsOf({total, currency, rows, days}: ImportRecord, words: Words): string {
  const {format} = words;
  return [format.money(total, currency), words.rows(rows), days && format.days(days)]
    .filter(Boolean)
    .join(' · ');
}
