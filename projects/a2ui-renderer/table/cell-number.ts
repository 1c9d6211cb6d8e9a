import {isCurrencyCode, readText, writeNumber} from 'a2ui-renderer/private';
import type {Json} from 'a2ui-renderer/protocol';
import type {Column} from './columns';
import {figureOf, shift} from './exact-figures';

/** How a column's figures are typed: in the locale, without groups, and a percent as 15 for 0.15. */
export class CellNumber {
  /** The currency's symbol or the percent sign, and whether it stands before the figure. */
  readonly unit: string;
  readonly isUnitFirst: boolean;
  readonly sample: string;
  private readonly places: number;
  private readonly leastDecimals: number;

  constructor(
    {type, currency = 'USD'}: Column,
    private readonly locale: string,
  ) {
    const isMoney = type === 'currency' && isCurrencyCode(currency);
    this.places = type === 'percent' || type === 'change' ? 2 : 0;
    const format = new Intl.NumberFormat(
      locale,
      isMoney ? {style: 'currency', currency} : {style: this.places ? 'percent' : 'decimal'},
    );
    const parts = format.formatToParts(1);
    const unit = parts.findIndex(({type}) => type === 'currency' || type === 'percentSign');
    this.unit = parts[unit]?.value ?? '';
    this.isUnitFirst = unit < parts.findIndex(({type}) => type === 'integer');
    this.leastDecimals = format.resolvedOptions().minimumFractionDigits ?? 0;
    this.sample = writeNumber('1234.5', locale);
  }

  /** The text for a value, with every digit that it has. */
  write(value: Json): string {
    const figure = figureOf(value);
    if (figure === undefined) return readText(value) ?? '';
    const plain = shift(figure, this.places);
    const [whole, fraction = ''] = plain.split('.');
    const isShort = fraction.length < this.leastDecimals && !plain.includes('e');
    const padded = isShort ? `${whole}.${fraction.padEnd(this.leastDecimals, '0')}` : plain;
    return writeNumber(padded, this.locale);
  }

  /** The value for a number in JSON's notation. It is text where the agent's was, or digits would be lost. */
  toValue(number: string, given: Json, places = this.places): Json {
    const wasText = typeof given === 'string' && figureOf(given) !== undefined;
    if (!number) return wasText ? '' : null;
    const plain = shift(number, -places);
    const isExact = `${Number(plain)}` === plain || plain.replace(/\D/g, '').length <= 15;
    return wasText || !isExact || Number.isNaN(Number(plain)) ? plain : Number(plain);
  }
}
