import type {Coverage, Store} from '../data';
import {aliases, stateSpellings} from './aliases';
import {normalize, type Meaning, type Phrase} from './scanner';

/** Shorter first words, such as "Long" or "Santa", do not name a store. */
const lettersToNameAStore = 7;

/** The phrases that name the data's regions, states, cities, stores and categories. */
export function namePhrases({regions, states, stores, categories}: Coverage): Phrase[] {
  const inStore = (store: Store): Meaning => ({place: {store: store.name}});
  const cities = [...soleOwners(stores, store => (store.city ? [store.city] : []))];
  return [
    ...stores.flatMap(store => named(store.name, inStore(store))),
    ...regions.flatMap(region => named(region, {place: {region}})),
    ...cities.flatMap(([city, store]) => named(city, store ? inStore(store) : {place: {city}})),
    // After the cities, which are what "New York" and "LA" mean.
    ...states.flatMap(state =>
      stateSpellings(normalize(state)).flatMap(name => named(name, {place: {state}})),
    ),
    ...categories.flatMap(({name}) => named(name, {product: {category: name}})),
    ...categories.flatMap(({subcategories}) =>
      subcategories.flatMap(subcategory => named(subcategory, {product: {subcategory}})),
    ),
    ...[...soleOwners(stores, shortNames)].flatMap(([name, store]) =>
      store ? named(name, inStore(store)) : [],
    ),
  ];
}

function named(name: string, meaning: Meaning): Phrase[] {
  const key = normalize(name);
  // "Any other stores?" is not about the category Other.
  const spellings =
    key === 'other'
      ? ['other category', 'category other', 'その他カテゴリ']
      : [key, key.replace(' & ', ' and '), key.replaceAll("'", '')];
  const others = Object.hasOwn(aliases, key) ? aliases[key].split(',') : [];
  return [...new Set([...spellings, ...others])].map(pattern => ({
    pattern,
    meaning: () => meaning,
  }));
}

/** "Santa Monica" for "Santa Monica Branch", and "SoHo" for "New York SoHo". */
function shortNames({name, city}: Store): string[] {
  const words = name.split(' ');
  const starts = words.map((_, index) => words.slice(0, index + 1).join(' '));
  return [
    ...starts.slice(words[0].length < lettersToNameAStore ? 1 : 0, -1),
    ...(city && name.startsWith(`${city} `) ? [name.slice(city.length + 1)] : []),
    ...(/.[店舗]$/.test(name) ? [name.replace(/支?店舗?$/, '')] : []),
  ];
}

/** Each name with its store, or with none where several stores share it. */
function soleOwners(
  stores: readonly Store[],
  namesOf: (store: Store) => string[],
): Map<string, Store | undefined> {
  const owners = new Map<string, Store | undefined>();
  for (const store of stores) {
    for (const name of namesOf(store)) owners.set(name, owners.has(name) ? undefined : store);
  }
  return owners;
}
