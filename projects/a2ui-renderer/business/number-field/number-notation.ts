import {isCurrencyCode, readNumber, writeNumber} from 'a2ui-renderer/private';

/** Reads a number in a locale, and gives its digits as JSON would. */
type Reader = (text: string, locale: string) => string | undefined;

/** Others, such as `1e-30`, would be rounded. */
const plainNumber = /^-?\d+(\.\d{1,20})?$/;
const unitParts = ['currency', 'percentSign'];

/** How one NumberField writes and reads its value. The unit stands beside the box, not in it. */
export class NumberNotation {
  readonly prefix: string;
  readonly suffix: string;
  /** The decimals that every value shows, such as a currency's. */
  readonly minorDigits: number;

  private readonly grouped: Intl.NumberFormat;
  private readonly plain: Intl.NumberFormat;
  /** Some locales have other marks for money than for the plain numbers that are read. */
  private readonly marks: readonly Intl.NumberFormatPart[];
  /** The places by which the point moves to the right when a value is shown. */
  private readonly shift: number;
  private readonly units: readonly string[];

  constructor(
    private readonly locale: string,
    format: string,
    currency: string,
    decimals: number | undefined,
  ) {
    this.shift = format === 'percent' ? 2 : 0;
    const isMoney = format === 'currency' && isCurrencyCode(currency);
    const unit: Intl.NumberFormatOptions = isMoney
      ? {style: 'currency', currency}
      : {style: format === 'percent' ? 'percent' : 'decimal'};
    const usual = new Intl.NumberFormat(locale, unit).resolvedOptions().minimumFractionDigits!;
    this.minorDigits = Math.min(usual, decimals ?? usual);

    // Nothing is rounded, since what shows is what is sent.
    const digits = {minimumFractionDigits: this.minorDigits, maximumFractionDigits: 20};
    const options = {...unit, ...digits, numberingSystem: 'latn'};
    this.grouped = new Intl.NumberFormat(locale, options);
    this.plain = new Intl.NumberFormat(locale, {...options, useGrouping: false});
    this.marks = new Intl.NumberFormat(locale, {numberingSystem: 'latn'})
      .formatToParts(1234567.5)
      .filter(({type}) => type === 'group' || type === 'decimal');

    const parts = this.grouped.formatToParts(1);
    const place = parts.findIndex(({type}) => unitParts.includes(type));
    const symbol = parts[place]?.value ?? '';
    const leads = place < parts.findIndex(({type}) => type === 'integer');
    [this.prefix, this.suffix] = leads ? [symbol, ''] : ['', symbol];
    const name = isMoney ? currency.toUpperCase() : format === 'percent' ? '%' : '';
    this.units = [name, symbol.normalize('NFKC')].filter(Boolean);
  }

  /** The number with its unit, for a message. */
  withUnit(value: number): string {
    return this.grouped.format(value);
  }

  /** The text for the box. A value that is no number stays as it is. */
  write(value: string, hasGroups: boolean): string {
    if (!plainNumber.test(value)) return this.writeOther(value);
    // As text it keeps the digits that a number would lose.
    const parts = (hasGroups ? this.grouped : this.plain).formatToParts(value as `${number}`);
    return parts
      .filter(({type}) => type !== 'literal' && !unitParts.includes(type))
      .map(({type, value: text}) => this.marks.find(mark => mark.type === type)?.value ?? text)
      .join('');
  }

  /** The digits of the value that a text means. The field's own unit may be in the text. */
  read(text: string, readDigits: Reader): string | undefined {
    const typed = text.normalize('NFKC').trim();
    const unit = this.units.find(name => typed.includes(name));
    const [before, ...after] = unit ? typed.split(unit) : [typed];
    const isAtEdge =
      after.length < 2 && !(/\p{Nd}/u.test(before) && /\p{Nd}/u.test(after[0] ?? ''));
    const bare = [before, ...after].map(part => part.trim()).join('');
    return isAtEdge ? readDigits(bare, this.locale) : undefined;
  }

  /** The value for digits that were read, unless a number would lose some of them. */
  toValue(digits: string): number | undefined {
    const [mantissa, exponent = 0] = digits.split('e');
    const significant = (text: string): string => text.replace(/\D/g, '').replace(/^0+|0+$/g, '');
    // Moving the point in the text adds no binary noise, as dividing would.
    const value = Number(`${mantissa}e${+exponent - this.shift}`);
    const kept = significant(value.toExponential().split('e')[0]);
    return kept === significant(mantissa) ? value + 0 : undefined;
  }

  private writeOther(value: string): string {
    const number = readNumber(value);
    if (number === undefined) return value;
    const [mantissa, exponent] = number.toExponential().split('e');
    const shown = Number(`${mantissa}e${+exponent + this.shift}`);
    return writeNumber(`${shown}`, this.locale);
  }
}
