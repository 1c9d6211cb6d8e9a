// How a file writes its numbers and currency, and what goes with its language.
import {ImportError, quote} from '../import-error';
import type {DateOrder, DecimalMark} from '../preview';
import type {Column} from '../reading/column';
import {currenciesOf, currencyWords, likelyCurrencies} from '../reading/currency';
import {decimalMarks, decimalText, markOf, readNumber} from '../reading/numbers';
import {meaningsOf, noteOf, simplify, unitOf, wordsOf, type Language} from '../words/headers';
import {numberRoles, type Roles, type Situation} from './roles';

interface Habits {
  readonly dates?: DateOrder;
  readonly decimal?: DecimalMark;
  readonly currencies?: string[];
}

/** What goes with a language. Nothing goes with English, which is written everywhere. */
const habits: Record<Language | 'other', Habits> = {
  en: {},
  de: {dates: 'dmy', currencies: ['EUR', 'CHF']},
  fr: {dates: 'dmy', currencies: ['EUR', 'CHF', 'CAD']},
  es: {dates: 'dmy', currencies: ['EUR', 'MXN']},
  ja: {dates: 'ymd', decimal: 'point', currencies: ['JPY']},
  other: {currencies: []},
};

/** Those of the headers' language: English, unless a header is known only in another. */
export function habitsOf({table}: Situation): Habits {
  const known = table.columns.map(({name}) => meaningsOf(name)).filter(found => found.length);
  const foreign = known.find(found => found.every(({language}) => language !== 'en'));
  // "Total" is a word of many languages, so it takes an English header of dates beside it.
  const hasDates = table.columns.some(({name}) => /\b(date|time)\b(?! d[eu'])/.test(wordsOf(name)));
  const isEnglish = table.columns
    .filter(({name}) => hasDates || !/^(sub)?total( ?\(.*)?$/.test(wordsOf(name)))
    .flatMap(({name}) => meaningsOf(name))
    .some(({role}) => ['date', 'amount', 'price'].includes(role));
  return habits[foreign?.[0].language ?? (isEnglish ? 'en' : 'other')];
}

/** The decimal mark of each column of numbers. One that does not show its own follows the rest. */
export function planDecimals(situation: Situation, roles: Roles): Map<Column, DecimalMark> {
  const {choices, questions} = situation;
  const columns = numberRoles.flatMap(role => roles.all(role));
  const ways = columns.map(column => column.bestWays(decimalMarks, readNumber));
  const shown = new Set(ways.filter(best => best.length === 1).flat());
  const common =
    choices.decimal ?? (shown.size === 1 ? [...shown][0] : habitsOf(situation).decimal);
  for (const [index, column] of common ? [] : columns.entries()) {
    const value = column.ambiguous(ways[index], readNumber);
    if (!value) continue;
    const options = decimalMarks.map(decimal => ({
      name: decimal,
      reading: decimalText(readNumber(value, decimal)!),
      choices: {decimal},
    }));
    questions.push({code: 'decimal_mark', column: column.name, value, options});
    break;
  }
  const own = ways.map(best => (best.length === 1 ? best[0] : (common ?? 'point')));
  return new Map(columns.map((column, at) => [column, (!at && choices.decimal) || own[at]]));
}

/** The currency, and whether anything in the file or the choices bears it out. */
export function planCurrency(
  situation: Situation,
  roles: Roles,
  stored: string | undefined,
): {currency: string; assumed: boolean} {
  const {table, choices, layout, questions} = situation;
  const amount = roles.one('amount') ?? roles.one('price');
  const noted = marksInHeader(amount?.name ?? '');
  passOverLocalCurrency(situation, roles, noted);
  if (choices.currency) {
    const currency = choices.currency.toUpperCase();
    if (/^[A-Z]{3}$/.test(currency) && currenciesOf(currency)[0]) return {currency, assumed: false};
    throw new ImportError('bad_choice', `${quote(currency)} is no currency.`, {value: currency});
  }
  const cells = (column?: Column): string[] => table.sample.map(row => row[column?.index ?? -1]);
  const marks = [
    ...noted,
    ...cells(roles.one('currency')),
    ...(amount?.values.map(markOf) ?? []),
  ].filter(mark => currenciesOf(mark).length);
  // Many countries have a dollar.
  const assumed = marks.every(mark => mark === '$');
  if (!marks.length && layout.currency) marks.push(layout.currency);

  const usual = habitsOf(situation).currencies ?? currenciesOfPlace(roles, amount);
  const mentioned = currenciesMentioned(situation, roles);
  const local = mentioned.length ? [...mentioned, ...(usual ?? [])] : usual;
  const likely = likelyCurrencies({marks, stored, local});
  if (likely.length > 1) {
    const options = likely.map(currency => ({name: currency, choices: {currency}}));
    questions.push({code: 'currency', column: amount?.name, options});
  }
  return {currency: likely[0], assumed: assumed && likely.length === 1};
}

/** As `Habits` has them, for a file in English whose names or countries speak against the dollar. */
function currenciesOfPlace(roles: Roles, amount?: Column): string[] | undefined {
  const names = roles.all('store', 'category', 'product');
  const hasJapaneseNames =
    names.some(column => column.mostly(text => /[\p{sc=Han}ぁ-ヿ]/u.test(text))) &&
    amount?.values.every(text => !text.includes('.'));
  if (hasJapaneseNames) return habits.ja.currencies;
  const isAmerican = (text: string): boolean => /^(usa?$|unitedstates)/.test(simplify(text));
  const countries = roles.one('country')?.values;
  return countries?.length && !countries.some(isAmerican) ? habits.other.currencies : undefined;
}

/** The signs and codes in a header such as "Total (R$)" or "USD Amount". */
function marksInHeader(header: string): string[] {
  const note = noteOf(header).replace(/^in |\.$/gi, '');
  // These are likelier to be words and units than the signs of rare currencies.
  if (/^(all|top|cup|pen|gel|ft|Q|AR)$/.test(note)) return [];
  const whole = [note, note.match(/[A-Z]{3}$/)?.[0], header.match(/\b[A-Z]{1,2}\$/)?.[0]];
  const found = whole.find(mark => mark && currenciesOf(mark).length);
  return found ? [found] : (wordsOf(header).match(currencyWords) ?? []);
}

/** Beside "Revenue (USD)", a column of other currencies says only what each customer paid in. */
function passOverLocalCurrency({choices}: Situation, roles: Roles, marks: readonly string[]): void {
  const column = roles.one('currency');
  const named = marks.filter(mark => mark !== '$').flatMap(currenciesOf);
  if (!column || !named.length || choices.roles?.[column.name]) return;
  const isOther = (text: string): boolean => !currenciesOf(text).some(c => named.includes(c));
  if (!column.values.some(isOther)) return;
  roles.set(column, 'dimension');
  // What they paid adds up to nothing.
  for (const paid of roles.all('sum', 'average')) {
    const isLocal = /\b(local|original|native|foreign)\b/.test(wordsOf(paid.name));
    if (isLocal && !choices.roles?.[paid.name]) roles.set(paid, 'ignored');
  }
}

/** The unit of all money. Stripe's and Square's APIs give cents, and their dashboards do not. */
export function planUnit(
  {table, choices, questions}: Situation,
  roles: Roles,
  currency: string,
): string {
  if (choices.unit) return choices.unit;
  const amount = roles.one('amount') ?? roles.one('price');
  const isFromApi =
    /money/i.test(amount?.name ?? '') ||
    table.sample[0]?.some(cell => /^(ch|py|pi|in|txn)_\w{14,}$/.test(cell));
  const isDoubtful =
    isFromApi &&
    new Intl.NumberFormat('en', {style: 'currency', currency}).resolvedOptions()
      .maximumFractionDigits === 2 &&
    amount?.values.every(text => /^-?\d+$/.test(text)) &&
    !/cents/i.test(amount.name);
  if (!amount || !isDoubtful) return unitOf(table.titles);
  const options = (['cents', 'whole'] as const).map(unit => ({name: unit, choices: {unit}}));
  questions.push({code: 'unit', column: amount.name, value: amount.values[0], options});
  return 'cents';
}

/** The currencies that titles, headers and other figures speak of, unless the dollar is one. */
function currenciesMentioned({table}: Situation, roles: Roles): string[] {
  const texts = [...table.titles, ...table.columns.map(({name}) => wordsOf(name))];
  const marks = [
    ...(texts.join(' ').match(currencyWords) ?? []),
    ...roles.all(...numberRoles).map(column => markOf(column.values[0] ?? '')),
  ].filter(mark => mark !== '$' && currenciesOf(mark).length);
  const codes = marks.flatMap(mark => likelyCurrencies({marks: [mark]}));
  return codes.includes('USD') ? [] : codes;
}
