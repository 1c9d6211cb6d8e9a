import type {Coverage} from '../data';
import type {Meaning} from './scanner';

/** "The SoHo store in New York" is one place. */
export function placesIn(
  meanings: readonly Meaning[],
  {stores}: Coverage,
): NonNullable<Meaning['place']>[] {
  return narrowest(
    meanings.flatMap(meaning => meaning.place ?? []),
    ({region, state, city, store}) =>
      stores
        .filter(
          candidate =>
            candidate.region === region ||
            (state && candidate.state === state) ||
            (city && candidate.city === city) ||
            candidate.name === store,
        )
        .map(({name}) => name),
  );
}

/** "Phones in Electronics" is one product. */
export function productsIn(
  meanings: readonly Meaning[],
  {categories}: Coverage,
): NonNullable<Meaning['product']>[] {
  return narrowest(
    meanings.flatMap(meaning => meaning.product ?? []),
    ({category, subcategory}) =>
      category
        ? [category, ...categories.find(({name}) => name === category)!.subcategories]
        : [subcategory!],
  );
}

/** Drops each item that holds all the members of a narrower one. */
function narrowest<Item>(items: readonly Item[], membersOf: (item: Item) => string[]): Item[] {
  const sets = items
    .map(item => ({item, members: new Set(membersOf(item))}))
    .sort((a, b) => a.members.size - b.members.size);
  const kept = sets
    .filter(
      ({members}, index) =>
        !sets
          .slice(0, index)
          .some(narrower => [...narrower.members].every(member => members.has(member))),
    )
    .map(({item}) => item);
  return [...new Set(items)].filter(item => kept.includes(item));
}
