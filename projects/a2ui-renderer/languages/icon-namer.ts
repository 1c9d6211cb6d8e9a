/**
 * Makes Material's label `icon` from the words for some icons. Any other icon goes by its own name,
 * and one without a name by `unnamed`.
 */
export function iconNamer(
  words: Readonly<Record<string, string>>,
  unnamed: string,
): (name: string) => string {
  const fold = (name: string): string => name.replace(/[-_]/g, '').toLowerCase();
  const known = new Map(Object.entries(words).map(([name, word]) => [fold(name), word]));
  return name => known.get(fold(name)) ?? (name.replace(/[-_]/g, ' ') || unnamed);
}
