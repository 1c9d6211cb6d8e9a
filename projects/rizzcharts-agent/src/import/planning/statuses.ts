import type {Treatment} from '../preview';
import type {Column} from '../reading/column';
import {wordsOf} from '../words/headers';
import {statusHeaders, statusIs, statusMeaning} from '../words/statuses';
import type {Figures} from './figures';

/** A `refunded` row is left out, unless its own figures say how much went back. */
export type Handling = Treatment | 'refunded';

/** What becomes of the rows with each value of a status column. */
export function planStatus(figures: Figures, column: Column): Map<string, Handling> {
  const {table, choices, layout, roles, figure} = figures;
  const header = wordsOf(column.name);
  const isKind = statusHeaders.kind.test(header);
  const hasPlainSales = isKind && column.values.some(value => statusIs('plain_sale', value));
  const isNegative = (row: readonly string[]): boolean =>
    (['amount', 'quantity', 'price'] as const).some(role => (figure(row, role) ?? 0n) < 0n);
  const negatives = table.sample.filter(isNegative);

  const decide = (value: string): Handling | undefined => {
    const rows = table.sample.filter(row => row[column.index] === value);
    const meaning = statusMeaning(value);
    // Of the seller's own spending, no row would count anyway.
    if (layout.hasSpending && !meaning && rows.length && rows.every(isNegative)) return 'count';
    switch (meaning) {
      case 'sale':
        return hasPlainSales && !statusIs('like_sale', value) ? undefined : 'count';
      case 'no_sale':
        return 'leave_out';
      case 'cancelled':
        // A negative row may be what cancels another.
        return rows.length && rows.every(isNegative) ? undefined : 'leave_out';
      case 'refunded':
        if (isKind) return 'subtract';
        // Where refunds have rows of their own, leaving the sale out would take it off twice.
        return !roles.one('refund') && negatives.length && !rows.every(isNegative)
          ? undefined
          : 'refunded';
      case 'partly_refunded':
        return isKind ? 'subtract' : roles.one('refund') || roles.isNet ? 'count' : undefined;
      default:
        return isKind || statusHeaders.state.test(header) ? undefined : 'count';
    }
  };

  const given = new Map(Object.entries(choices.treatments ?? {}));
  const usual = new Map(Object.entries(layout.treatments ?? {}));
  return new Map(
    // A column with more values than these is no status, whatever was chosen.
    column.values.slice(0, 100).map(value => {
      const handling = given.get(value) ?? usual.get(value.toLowerCase()) ?? decide(value);
      if (!handling) {
        const options = (['count', 'subtract', 'leave_out'] as const).map(name => ({
          name,
          choices: {treatments: {[value]: name}},
        }));
        figures.questions.push({code: 'status', column: column.name, value, options});
      }
      return [value, handling ?? 'count'];
    }),
  );
}
