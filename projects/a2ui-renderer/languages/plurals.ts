/** Makes the function that picks a word's form for a count, in a language that has two forms. */
export function pluralsOf(locale: string): (count: number, one: string, other: string) => string {
  const rules = new Intl.PluralRules(locale);
  return (count, one, other) => (rules.select(count) === 'one' ? one : other);
}
