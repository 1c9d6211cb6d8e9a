import {ImportError, quote} from './import-error';

/** What a sign that several currencies share is taken to mean, and the default without any. */
const LIKELIEST = ['USD', 'EUR', 'GBP', 'JPY'];

/** The currencies that each code or sign can stand for, in upper case. */
function currenciesByMark(): Map<string, string[]> {
  const marks = new Map([
    ['円', ['JPY']],
    ['US$', ['USD']],
  ]);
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
  // In 5K, it is far likelier to mean thousands than the kyat.
  marks.delete('K');
  return marks;
}

/** Works out a file's one currency from its codes and signs, and refuses a mix. */
export class CurrencyTracker {
  private readonly byMark = currenciesByMark();
  private readonly accepted = new Set(['']);
  private possible: readonly string[] | undefined;
  private evidence = '';

  /** Whether the text is a currency's code or sign. */
  knows(mark: string): boolean {
    return this.byMark.has(mark.toUpperCase());
  }

  /** Takes note of a code or sign, and of where it is for a later message: "on line 7". */
  note(mark: string, where: () => string): void {
    if (this.accepted.has(mark)) return;
    const meanings = this.byMark.get(mark.toUpperCase());
    if (!meanings) throw new ImportError(`${quote(mark)} is not a currency.`);
    const possible = meanings.filter(code => this.possible?.includes(code) ?? true);
    if (!possible.length) {
      throw new ImportError(
        `${quote(mark)} is another currency than ${this.evidence}. Convert the sales to one.`,
      );
    }
    if (possible.length !== this.possible?.length) this.evidence = `${quote(mark)} ${where()}`;
    this.possible = possible;
    this.accepted.add(mark);
  }

  /** The ISO 4217 code. */
  get code(): string {
    const {possible = LIKELIEST} = this;
    const code = possible.length === 1 ? possible[0] : LIKELIEST.find(c => possible.includes(c));
    if (code) return code;
    throw new ImportError(
      `${this.evidence} could be ${possible.join(', ')}. Choose one with --currency.`,
    );
  }
}
