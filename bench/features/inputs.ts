import {
  dashboardCatalog,
  encodeDataUpdate,
  encodeSurface,
  type A2uiVersion,
  type Json,
  type JsonObject,
} from 'a2ui-renderer/protocol';

let seed = 1;

/** The next number from 0 to 1 of a sequence that is the same in every page (Park and Miller's). */
export function random(): number {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed / 2_147_483_647;
}

const syllables = ['ka', 'lo', 'mé', 'ri', 'tan', 'vu', 'shi', 'or', 'ne', 'bel', 'zu', 'pa'];

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({length: count}, (_, index) => make(index));
}

export function words(count: number): string {
  const syllable = (): string => syllables[Math.floor(random() * syllables.length)];
  return times(count, () => times(2 + Math.floor(random() * 3), syllable).join('')).join(' ');
}

export function isoDay(daysAfter2000: number): string {
  return new Date(Date.UTC(2000, 0, 1 + daysAfter2000)).toISOString().slice(0, 10);
}

/** A generated order. */
export function order(index: number): JsonObject {
  return {
    id: `o${index}`,
    name: `Order ${index}`,
    customer: words(2),
    total: Math.round(random() * 1e6) / 100,
    units: Math.ceil(random() * 9),
    day: isoDay(Math.floor(random() * 9000)),
  };
}

export function text(id: string, value: Json): JsonObject {
  return {id, component: 'Text', text: value};
}

/** A list of the orders at `/orders`. */
export const orderList: JsonObject[] = [
  {id: 'root', component: 'List', children: {componentId: 'row', path: '/orders'}},
  {id: 'row', component: 'Row', children: ['name', 'customer', 'total']},
  ...['name', 'customer', 'total'].map(path => text(path, {path})),
];

/** A list with a component of its own for each line. */
export function lines(count: number): JsonObject[] {
  return [
    {id: 'root', component: 'List', children: times(count, index => `line${index}`)},
    ...times(count, index => text(`line${index}`, `${words(4)} line ${index}`)),
  ];
}

/** Columns of at most 20 children around some components, so that none of them waits for the screen. */
export function allAtOnce(components: JsonObject[], id = 'root'): JsonObject[] {
  if (components.length <= 20) {
    return [
      {id, component: 'Column', children: components.map(child => child['id'])},
      ...components,
    ];
  }
  const tenth = components.length / 10;
  const parts = times(10, part =>
    allAtOnce(components.slice(part * tenth, (part + 1) * tenth), `${id}-${part}`),
  );
  return [
    {id, component: 'Column', children: parts.map(([column]) => column['id'])},
    ...parts.flat(),
  ];
}

export function surface(
  components: JsonObject[],
  data?: JsonObject,
  version: A2uiVersion = 'v0.9',
  surfaceId = 's',
): JsonObject[] {
  return encodeSurface({surfaceId, catalog: dashboardCatalog, components, data}, version);
}

export function update(path: string, value: Json, version: A2uiVersion = 'v0.9'): JsonObject[] {
  return encodeDataUpdate({surfaceId: 's', path, value}, version);
}

/** Cuts a text into pieces about as long as a model's tokens. */
export function tokensOf(source: string): string[] {
  return source.match(/[^]{1,4}/g) ?? [];
}
