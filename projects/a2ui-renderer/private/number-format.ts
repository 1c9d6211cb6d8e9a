/** How a set of figures is written. A `change` is a percent that always has its sign. */
export type NumberStyle = 'number' | 'currency' | 'percent' | 'change';

/** Writes the figures of one chart or column. */
export interface NumberFormat {
  /** The whole figure, such as $1,234,567.89. */
  full(value: number | Intl.StringNumericLiteral): string;
  /** A short form for where space is scarce, such as $1.23M. */
  compact(value: number, significantDigits?: number): string;
}

/** Whether text has the form of an ISO 4217 code, which is all that `Intl` asks of it. */
export function isCurrencyCode(code: string): boolean {
  return /^[a-z]{3}$/i.test(code);
}

/**
 * Makes a format for some `values`. Money has its minor unit only if one of them needs it, and no
 * symbol if the currency is not understood: a wrong symbol is worse than none. An exact
 * format never rounds a whole figure.
 */
export function createNumberFormat(
  locale: string,
  style: NumberStyle,
  values: Iterable<unknown>,
  currency = 'USD',
  isExact = false,
): NumberFormat {
  const isMoney = style === 'currency' && isCurrencyCode(currency);
  const isPercent = style === 'percent' || style === 'change';
  const unit: Intl.NumberFormatOptions = {
    ...(isMoney && {style: 'currency', currency}),
    ...(isPercent && {style: 'percent'}),
    ...(style === 'change' && {signDisplay: 'exceptZero'}),
  };
  const digits = isMoney ? moneyDigits(values) : isPercent ? percentDigits : plainDigits;
  const full = new Intl.NumberFormat(locale, {...unit, ...(isExact ? everyDigit : digits)});
  const compact = new Map<number, Intl.NumberFormat>();

  return {
    full: value => full.format(value),
    compact: (value, maximumSignificantDigits = 3) => {
      const format =
        compact.get(maximumSignificantDigits) ??
        new Intl.NumberFormat(locale, {...unit, ...wholeCompact, maximumSignificantDigits});
      compact.set(maximumSignificantDigits, format);
      return format.format(value);
    },
  };
}

// Japanese counts in myriads, where three digits would show 2146万 as 2150万.
const wholeCompact: Intl.NumberFormatOptions = {
  notation: 'compact',
  maximumFractionDigits: 0,
  roundingPriority: 'morePrecision',
};

const everyDigit: Intl.NumberFormatOptions = {maximumFractionDigits: 20};

const percentDigits: Intl.NumberFormatOptions = {
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
};

// Two decimals, or more where a small figure would read as zero.
const plainDigits: Intl.NumberFormatOptions = {
  maximumFractionDigits: 2,
  maximumSignificantDigits: 3,
  roundingPriority: 'morePrecision',
};

function moneyDigits(values: Iterable<unknown>): Intl.NumberFormatOptions {
  for (const value of values) if (typeof value === 'number' && !Number.isInteger(value)) return {};
  return {minimumFractionDigits: 0};
}
