// What a column's values show it to be, where its header is not a known one.
import type {Table} from '../file/table';
import type {Role} from '../preview';
import type {Column} from '../reading/column';
import {currenciesOf, currencyWords} from '../reading/currency';
import {canBeDate, splitTime} from '../reading/dates';
import {isNumber, markOf} from '../reading/numbers';
import {deductionWords, headerWords, meaningsOf, wordsOf} from '../words/headers';
import type {KnownLayout} from '../words/layouts';
import {isPersonal} from '../words/personal';
import {statusHeaders, statusIs, statusMeaning} from '../words/statuses';

/** Whether a header that is not known, such as "Coupon Discount", names a deduction. */
export function isDeduction(
  column: Column,
  role: keyof typeof deductionWords,
  table: Table,
): boolean {
  const header = wordsOf(column.name);
  if (!deductionWords[role].test(header) || headerWords.noDeduction.test(header)) return false;
  const content = roleByContent(column, table);
  return !isFlag(column) && (content === 'sum' || (content === 'average' && role === 'discount'));
}

export function isFlag({values}: Column): boolean {
  return values.every(text => /^[01]$/.test(text));
}

export function isCurrency(column: Column): boolean {
  const {name, values} = column;
  const isKnown = (text: string): boolean => currenciesOf(text).length > 0;
  if (headerWords.currency.test(wordsOf(name))) return column.mostly(isKnown);
  // Codes show it under any header, but ALL or TOP alone may be a word.
  const areCodes = values.every(text => /^[A-Z]{3}$/.test(text) && isKnown(text));
  return areCodes && values.some(text => text.match(currencyWords));
}

export function isStatus(column: Column, {treatments = {}}: KnownLayout): boolean {
  const header = wordsOf(column.name);
  const {values} = column;
  if (values.length > 30 || statusHeaders.other.test(header)) return false;
  const meanings = values.map(statusMeaning).filter(Boolean);
  // Under "Order Status", one of several codes may well mean that the order was cancelled.
  const isCoded = values.length > 1 && /.status$/.test(header);
  if (statusHeaders.state.test(header)) return meanings.length > 0 || isCoded;
  const isKind = statusHeaders.kind.test(header);
  if (isKind && values.some(text => Object.hasOwn(treatments, text.toLowerCase()))) return true;
  if (isKind && values.length > 1 && values.some(text => statusIs('plain_sale', text))) return true;
  if (meanings.every(meaning => meaning === 'sale')) return false;
  if (isKind && meanings.length >= values.length / 2) return true;
  if (meaningsOf(column.name).some(({role}) => role !== 'state')) return false;
  if (values.every(text => statusIs('undoing', text))) return true;
  const undoes = meanings.includes('cancelled') || meanings.includes('refunded');
  return undoes && (statusHeaders.anyState.test(header) || meanings.includes('sale'));
}

export function roleByContent(column: Column, {sample}: Table): Role {
  const header = wordsOf(column.name);
  const {values} = column;
  if (!values.length || headerWords.calendar.test(header)) return 'ignored';
  if (isPersonal(column)) return 'personal';
  // Nobody asks for sales by a second timestamp, or by a code that no two rows share.
  if (column.mostly(text => Boolean(splitTime(text).time))) return 'ignored';
  if (headerWords.identifier.test(header)) {
    const cells = sample.map(row => row[column.index]).filter(Boolean);
    return cells.length > 50 && new Set(cells).size === cells.length ? 'ignored' : 'dimension';
  }
  if (headerWords.label.test(header) || !values.every(isNumber)) return 'dimension';
  if (values.some(text => /^0\d|^\d{11}/.test(text))) return 'dimension';
  if (values.every(text => /^\d{8}$/.test(text) && canBeDate(text))) return 'dimension';
  const isAverage = headerWords.average.test(header.replace(/\d ?%/, ''));
  if (isAverage || markOf(values[0]) === '%') return 'average';
  return isFlag(column) && !headerWords.money.test(header) ? 'dimension' : 'sum';
}
