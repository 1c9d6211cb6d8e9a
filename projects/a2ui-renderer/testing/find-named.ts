import {HarnessPredicate, parallel} from '@angular/cdk/testing';

/** The first item with a name. If there is none, the error lists the names that there are. */
export async function findNamed<Item>(
  kind: string,
  name: string | RegExp,
  items: readonly Item[],
  nameOf: (item: Item) => Promise<string | null>,
): Promise<Item> {
  const names = await parallel(() => items.map(nameOf));
  for (const [index, candidate] of names.entries()) {
    if (await HarnessPredicate.stringMatches(candidate, name)) return items[index];
  }
  const quote = (text: unknown): string => (typeof text === 'string' ? `"${text}"` : `${text}`);
  const found = names.map(quote).join(', ') || 'none';
  throw new Error(`No ${kind} is named ${quote(name)}. Found: ${found}.`);
}
