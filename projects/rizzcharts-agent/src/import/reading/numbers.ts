import type {DecimalMark} from '../preview';
import {currenciesOf} from './currency';

/** Numbers are whole millionths, so that sums are exact. This is 1. */
export const one = 1_000_000n;
export const cent = one / 100n;

/** Every number stays below a trillion, to fit a DECIMAL(18, 6). */
export const tooLarge = 10n ** 18n;

export const decimalMarks: readonly DecimalMark[] = ['point', 'comma'];

/** What the last digit is worth, by the number of decimal places. */
const millionths = [1e6, 1e5, 1e4, 1e3, 100, 10, 1];

const aroundDigits = /^([^\d.,]*|[a-z]+\. ?-?)([.,]?\d(?:[\d.,' ]*\d)?)(?:e([-+]?\d\d?))?(\D*)$/i;
const spellings = {
  // Groups of two are for lakhs and crores.
  point: /^(\d*|[1-9]\d{0,2}(?:[,' ]\d{2,3})*[,' ]\d{3})(?:\.(\d+))?$/,
  comma: /^(\d*|[1-9]\d{0,2}(?:[.' ]\d{3})+)(?:,(\d+))?$/,
};

/** A number taken apart: `($1,200.50)` is negative, marked `$`, with the digits `1,200.50`. */
interface Parts {
  readonly negative: boolean;
  readonly mark: string;
  readonly digits: string;
  readonly exponent?: string;
}

function split(text: string): Parts | undefined {
  if (/^\d[\d.,]*$/.test(text)) return {negative: false, mark: '', digits: text};
  const plain = text
    .normalize('NFKC')
    .replace(/[−–▲△]/g, '-')
    .replaceAll('’', "'");
  // A spreadsheet's accounting format writes zero as a dash beside the currency's sign.
  const [, before, after] = /^(?:(\p{Sc}) ?-|- ?(\p{Sc}))$/u.exec(plain) ?? [];
  if (before ?? after) return {negative: false, mark: before ?? after, digits: '0'};
  const match = aroundDigits.exec(plain.replace(/^'|^="(.*)"$/, '$1'));
  if (!match) return undefined;
  const around = match[1] + match[4];
  const sign = around.replace(/[^-+()]/g, '');
  const mark = around.replace(/[-+(). ]/g, '');
  if (!['', '+', '-', '()'].includes(sign)) return undefined;
  if (mark && mark !== '%' && !currenciesOf(mark).length) return undefined;
  return {negative: sign === '-' || sign === '()', mark, digits: match[2], exponent: match[3]};
}

/** The currency's sign or code, or the `%`, that a number is written with. */
export function markOf(text: string): string {
  return /[^-\d.,]/.test(text) ? (split(text)?.mark ?? '') : '';
}

/** Reads the usual spelling, such as `-1200.5`, quickly. Gives undefined for any other. */
export function readPlain(text: string, way: DecimalMark): bigint | undefined {
  const mark = way === 'point' ? 46 : 44;
  const first = text.charCodeAt(0) === 45 ? 1 : 0;
  let digits = 0;
  let whole = text.length;
  for (let at = first; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code >= 48 && code <= 57) digits = 10 * digits + code - 48;
    else if (code === mark && whole === text.length && at < whole - 1) whole = at;
    else return undefined;
  }
  const places = Math.max(0, text.length - whole - 1);
  // A double holds 15 digits exactly.
  if (whole === first || whole - first > 9 || places > 6) return undefined;
  return BigInt((first ? -digits : digits) * millionths[places]);
}

/** Reads a number to six decimal places, or gives undefined if it is none in that spelling. */
export function readNumber(text: string, way: DecimalMark): bigint | undefined {
  const plain = readPlain(text, way);
  if (plain !== undefined) return plain;
  const parts = split(text);
  const match = parts && spellings[way].exec(parts.digits);
  if (!match) return undefined;
  const [, whole, fraction = ''] = match;
  if (parts.exponent && /\D/.test(whole)) return undefined;
  // Nobody writes $1,234 for a little over a dollar.
  if (way === 'comma' && fraction.length === 3 && /[$£¥円\\]/.test(parts.mark)) return undefined;
  const places = fraction.length - Number(parts.exponent ?? 0);
  // A spreadsheet that shows 1.2E+05 has thrown the other digits away.
  if (Number(parts.exponent) > 3 && places < 2) return undefined;
  const digits = BigInt(whole.replace(/\D/g, '') + fraction);
  const value = divide(digits * one * 1000n, 10n ** BigInt(places + 3));
  if (value >= tooLarge) return undefined;
  return parts.negative ? -value : value;
}

export function isNumber(text: string): boolean {
  return decimalMarks.some(way => readNumber(text, way) !== undefined);
}

export function abs(value: bigint): bigint {
  return value < 0n ? -value : value;
}

/** Divides to the nearest multiple of `step`, half away from zero. */
export function divide(value: bigint, by: bigint, step = 1n): bigint {
  const size = ((2n * abs(value) + abs(by) * step) / (2n * abs(by) * step)) * step;
  return value < 0n === by < 0n ? size : -size;
}

export function sum(values: readonly (bigint | undefined)[]): bigint {
  return values.reduce<bigint>((total, value) => total + (value ?? 0n), 0n);
}

/** A number as decimal text, such as `-1200.5`. */
export function decimalText(value: bigint): string {
  const digits = String(abs(value)).padStart(7, '0');
  const text = `${digits.slice(0, -6)}.${digits.slice(-6)}`.replace(/\.?0*$/, '');
  return value < 0n ? `-${text}` : text;
}
