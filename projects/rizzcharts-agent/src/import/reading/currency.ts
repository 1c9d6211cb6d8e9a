/** What a sign that several currencies share is taken to mean. */
const likeliest = ['USD', 'EUR', 'GBP', 'JPY'];

/** Finds currencies in a text. The codes of many rare ones are words too, such as ALL and TOP. */
export const currencyWords =
  /\p{Sc}|円|\b(usd|euro?|gbp|jpy|cad|aud|nzd|chf|sek|nok|dkk|pln|czk|huf|inr|cny|hkd|sgd|krw|thb|idr|myr|brl|mxn|zar|ngn|aed)\b/giu;

let byMark: Map<string, string[]> | undefined;

function currenciesByMark(): Map<string, string[]> {
  // Shift_JIS has the yen sign in the place of the backslash.
  const marks = new Map(
    Object.entries({
      ...{円: ['JPY'], '\\': ['JPY'], EURO: ['EUR'], RS: ['INR']},
      ...{US$: ['USD'], AU$: ['AUD'], C$: ['CAD'], S$: ['SGD']},
    }),
  );
  for (const currency of Intl.supportedValuesOf('currency')) {
    const signs = (['symbol', 'narrowSymbol'] as const).flatMap(currencyDisplay =>
      new Intl.NumberFormat('en', {style: 'currency', currency, currencyDisplay})
        .formatToParts(1)
        .filter(part => part.type === 'currency')
        .map(part => part.value.toUpperCase()),
    );
    for (const mark of new Set([currency, ...signs])) {
      marks.set(mark, [...(marks.get(mark) ?? []), currency]);
    }
  }
  // In 5K or P12, a lone letter is far likelier to mean thousands or a code than the kyat.
  for (const letter of 'KLP') marks.delete(letter);
  return marks;
}

/** The currencies that a code or a sign can stand for. */
export function currenciesOf(mark: string): readonly string[] {
  if (!mark || mark.length > 5) return [];
  return (byMark ??= currenciesByMark()).get(mark.normalize('NFKC').toUpperCase()) ?? [];
}

/** What is known of a file's currency. */
export interface CurrencyClues {
  /** The code or sign at each amount of some rows. */
  readonly marks: readonly string[];
  /** That of the sales that the file adds to. */
  readonly stored?: string;
  /** Those that go with the file's language or country, unless that is the dollar. */
  readonly local?: readonly string[];
}

/** The currency that most marks agree on, or several if the user must choose. */
export function likelyCurrencies({marks, stored, local}: CurrencyClues): readonly string[] {
  const counts = new Map<string, number>();
  for (const mark of marks) counts.set(mark, (counts.get(mark) ?? 0) + 1);
  let possible: readonly string[] | undefined;
  for (const [mark] of [...counts].sort((a, b) => b[1] - a[1])) {
    const narrower = currenciesOf(mark).filter(code => possible?.includes(code) ?? true);
    if (narrower.length) possible = narrower;
  }
  const fits = (code: string): boolean => possible?.includes(code) ?? true;
  if (stored && fits(stored) && (possible || !local || local.includes(stored))) return [stored];
  const usual = likeliest.find(fits);
  if (usual && (usual !== 'USD' || !local)) return [usual];
  const offered = [...(local ?? []), ...likeliest, ...(possible ?? [])];
  return [...new Set(offered)].filter(fits).slice(0, 6);
}
