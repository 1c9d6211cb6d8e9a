import type {Notation} from './convention';
import {ImportError} from './import-error';

/** The mark between a number's whole part and its fraction. */
export type DecimalMark = 'point' | 'comma';

const AROUND_DIGITS = /^([^\d.,]*|[a-z]+\. ?-?)([.,]?\d(?:[\d.,' ]*\d)?)(?:e([-+]?\d\d?))?(\D*)$/i;
const NUMBERS = {
  // Groups of two are for lakhs and crores.
  point: /^(\d*|[1-9]\d{0,2}(?:[,' ]\d{2,3})*[,' ]\d{3})(?:\.(\d+))?$/,
  comma: /^(\d*|[1-9]\d{0,2}(?:[.' ]\d{3})+)(?:,(\d+))?$/,
};
const MAX_WHOLE_DIGITS = 12;

/** An amount taken apart: `($1,200.50)` is negative, marked `$`, with the digits `1,200.50`. */
interface AmountParts {
  readonly negative: boolean;
  readonly mark: string;
  readonly digits: string;
  readonly exponent?: string;
}

/** Takes an amount apart, if it has the shape of one. */
export function splitAmount(text: string): AmountParts | undefined {
  if (/^\d[\d.,]*$/.test(text)) return {negative: false, mark: '', digits: text};
  const plain = text
    .normalize('NFKC')
    .replace(/[−–▲△]/g, '-')
    .replaceAll('’', "'");
  // A spreadsheet's accounting format writes zero as a dash beside the currency's sign.
  const [, before, after] = /^(?:(\p{Sc}) ?-|- ?(\p{Sc}))$/u.exec(plain) ?? [];
  if (before ?? after) return {negative: false, mark: before ?? after, digits: '0'};
  const match = AROUND_DIGITS.exec(plain.replace(/^'/, ''));
  if (!match) return undefined;
  const around = match[1] + match[4];
  const sign = around.replace(/[^-+()]/g, '');
  if (!['', '+', '-', '()'].includes(sign)) return undefined;
  const mark = around.replace(/[-+(). ]/g, '');
  return {negative: sign === '-' || sign === '()', mark, digits: match[2], exponent: match[3]};
}

/** Amounts of money, read as exact decimal text such as `-1200.5`. */
export const amountNotation: Notation<DecimalMark, string> = {
  noun: 'an amount',
  option: '--decimal',
  ways: ['point', 'comma'],
  read(text, way) {
    const parts = splitAmount(text);
    const match = parts && NUMBERS[way].exec(parts.digits);
    if (!match) return undefined;
    const [, whole, fraction = ''] = match;
    // Nobody writes $1,234 for a little over a dollar.
    if (way === 'comma' && fraction.length === 3 && /[$£¥円]/.test(parts.mark)) return undefined;
    const sign = parts.negative ? '-' : '';
    const digits = whole.replace(/\D/g, '') + fraction;
    const places = fraction.length - Number(parts.exponent ?? 0);
    // A spreadsheet that shows 1.2E+05 has thrown the other digits away.
    if (parts.exponent && places < 2) return undefined;
    const padded = digits.padStart(places + 1, '0');
    return sign + (places ? `${padded.slice(0, -places)}.${padded.slice(-places)}` : padded);
  },
};

/**
 * Decimal text times a quantity, in cents, by integer arithmetic. A fraction of a cent is refused
 * unless `round` is set, or it is only a spreadsheet's binary noise, as in 19.989999999999998.
 */
export function toCents(decimal: string, quantity: number, round: boolean): number {
  // The usual case, in which a double is far too close to round to the wrong cent.
  if (quantity === 1 && /^-?\d{1,9}(\.\d\d?)?$/.test(decimal)) return Math.round(100 * +decimal);
  const negative = decimal.startsWith('-') !== quantity < 0;
  const [whole, fraction = ''] = decimal.replace('-', '').split('.');
  const scale = 10n ** BigInt(Math.max(fraction.length - 2, 0));
  const exact = BigInt(whole + fraction.padEnd(2, '0')) * BigInt(Math.abs(quantity));
  const cents = (exact + scale / 2n) / scale;
  const error = exact - cents * scale;
  if (!round && (error < 0n ? -error : error) * 100_000n > scale) {
    throw new ImportError(
      `${decimal} has a fraction of a cent. Add --round to round each row to the nearest cent.`,
    );
  }
  if (Number(cents) >= 100 * 10 ** MAX_WHOLE_DIGITS) {
    throw new ImportError(`${decimal} is too large: an amount must be below a trillion.`);
  }
  return Number(negative ? -cents : cents);
}
