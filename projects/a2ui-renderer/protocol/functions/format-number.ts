import type {FunctionArguments, FunctionContext} from '../catalog/function-definition';
import {Refusal} from '../problem';
import {asNumber, asText} from './arguments';
import {memoize} from './memoize';

const mostDecimals = 20;

const numberFormatOf = memoize(
  key => new Intl.NumberFormat(...(JSON.parse(key) as [string, Intl.NumberFormatOptions])),
);
const pluralRulesOf = memoize(locale => new Intl.PluralRules(locale));

/** Writes a number as the locale does. */
export function formatNumber(args: FunctionArguments, {locale}: FunctionContext): string {
  const value = asNumber(args['value']);
  return value === undefined ? '' : numberFormat(locale, args).format(value);
}

/** Writes an amount of money as the locale does, by default with the currency's own decimals. */
export function formatCurrency(args: FunctionArguments, {locale}: FunctionContext): string {
  const value = asNumber(args['value']);
  const currency = asText(args['currency']);
  if (value === undefined || !currency) return '';
  if (/^[a-z]{3}$/i.test(currency)) {
    return numberFormat(locale, args, {style: 'currency', currency}).format(value);
  }
  // Intl takes ISO 4217 codes alone, so any other name goes where the locale puts a code.
  return numberFormat(locale, args, {style: 'currency', currency: 'USD', currencyDisplay: 'code'})
    .formatToParts(value)
    .map(part => (part.type === 'currency' ? currency : part.value))
    .join('');
}

/** Picks the wording for a count. `zero`, `one` and `two` serve those counts in any language. */
export function pluralize(args: FunctionArguments, {locale}: FunctionContext): string {
  const count = asNumber(args['value']);
  if (count === undefined) return asText(args['other']);
  const exact = args[['zero', 'one', 'two'][count]];
  return asText(exact ?? args[pluralRulesOf(locale).select(count)] ?? args['other']);
}

function numberFormat(
  locale: string,
  args: FunctionArguments,
  style?: Intl.NumberFormatOptions,
): Intl.NumberFormat {
  const decimals = asNumber(args['decimals']);
  if (decimals !== undefined && (decimals < 0 || decimals > mostDecimals)) {
    throw new Refusal(`"decimals" must be from 0 to ${mostDecimals}, but is ${decimals}.`);
  }
  const options: Intl.NumberFormatOptions = {
    ...style,
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
    useGrouping: args['grouping'] === false ? false : undefined,
  };
  return numberFormatOf(JSON.stringify([locale, options]));
}
