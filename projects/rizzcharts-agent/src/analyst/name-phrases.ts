import type {Coverage, Store} from '../data';
import {normalize, type Meaning, type Phrase} from './scanner';

/** Other names for what the data may hold. One counts only where the data has its key. */
const aliases: Readonly<Record<string, string>> = {
  west: 'western,西部,ウエスト',
  midwest: 'mid-west,mid west,midwestern,中西部',
  south: 'southern,南部',
  northeast: 'north-east,north east,northeastern,北東部',
  east: 'eastern,東部',
  north: 'northern,北部',
  'los angeles': 'la,l.a.,ロサンゼルス,ロサンジェルス,ロス',
  'new york': 'nyc,new york city,ニューヨーク',
  'san francisco': 'sf,サンフランシスコ',
  'san diego': 'サンディエゴ',
  'st. louis': 'st louis,saint louis,セントルイス',
  chicago: 'シカゴ',
  seattle: 'シアトル',
  portland: 'ポートランド',
  denver: 'デンバー',
  austin: 'オースティン',
  dallas: 'ダラス',
  houston: 'ヒューストン',
  atlanta: 'アトランタ',
  miami: 'マイアミ',
  boston: 'ボストン',
  'santa monica': 'サンタモニカ',
  'long beach': 'ロングビーチ',
  'beverly hills': 'ビバリーヒルズ',
  hollywood: 'ハリウッド',
  pasadena: 'パサデナ',
  brooklyn: 'ブルックリン',
  downtown: 'ダウンタウン',
  apparel: 'clothing,clothes,fashion,アパレル,衣料品,衣料,衣類,洋服',
  electronics: 'electronic,エレクトロニクス,家電,電子機器,電化製品',
  'home goods': 'homeware,housewares,ホームグッズ,家庭用品,生活雑貨,ホーム用品',
  'health & beauty': 'beauty,ヘルス&ビューティー,ヘルス&ビューティ,健康・美容,健康と美容,美容',
  tops: 'トップス',
  bottoms: 'ボトムス',
  outerwear: 'アウター',
  footwear: 'shoes,靴,シューズ',
  phones: 'phone,smartphones,スマホ,スマートフォン',
  laptops: 'laptop,ノートパソコン,ノートpc',
  tvs: 'tv,televisions,テレビ',
  audio: 'オーディオ',
  furniture: '家具',
  kitchen: 'キッチン用品,キッチン',
  garden: 'ガーデン,園芸',
  skincare: 'skin care,スキンケア',
  makeup: 'メイク用品',
  wellness: 'ウェルネス',
  toys: 'toy,おもちゃ,玩具',
  books: '書籍',
};

/** Shorter first words, such as "Long" or "Santa", do not name a store. */
const lettersToNameAStore = 7;

/** The phrases that name the data's regions, cities, stores and categories. */
export function namePhrases({regions, stores, categories}: Coverage): Phrase[] {
  const inStore = (store: Store): Meaning => ({place: {store: store.name}});
  const cities = [...soleOwners(stores, store => (store.city ? [store.city] : []))];
  return [
    ...stores.flatMap(store => named(store.name, inStore(store))),
    ...regions.flatMap(region => named(region, {place: {region}})),
    ...cities.flatMap(([city, store]) => named(city, store ? inStore(store) : {place: {city}})),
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
      : [key, key.replace(' & ', ' and ')];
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
