/** A generated row. */
export interface Item {
  readonly name: string;
  readonly city: string;
  readonly price: string;
}

/** A piece of work, in no renderer's terms. */
export type Step =
  | {readonly kind: 'list'; readonly items: readonly Item[]; readonly withField?: boolean}
  | {readonly kind: 'model'; readonly items: readonly Item[]}
  | {readonly kind: 'cell'; readonly index: number; readonly price: string}
  | {readonly kind: 'empty'}
  | {readonly kind: 'delete'}
  | {readonly kind: 'line'; readonly index: number; readonly text: string}
  | {readonly kind: 'form'};

const cities = ['Lisbon', 'Osaka', 'Denver', 'Nairobi', 'Tallinn'];

export function generateItems(count: number): Item[] {
  return Array.from({length: count}, (_, index) => ({
    name: `Item ${index}`,
    city: cities[index % cities.length],
    price: `$${(index * 37) % 1000}.00`,
  }));
}
