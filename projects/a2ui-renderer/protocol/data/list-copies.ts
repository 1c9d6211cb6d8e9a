import type {Json, JsonSchema} from '../json';
import {convert, keptItems} from './convert';
import {childOf, type Container, type Data} from './data';
import {asIndex, type Path, type Segment} from './path';
import {largestItemOf, longList, sizeOf} from './size';

/** The JSON copies of a data model's long lists, so that a write need not convert a whole list. */
export class ListCopies {
  private copies?: WeakMap<Container, ListCopy>;

  /** Like `convert`, for a list or a map that is wanted as a list. */
  read(source: Container, schema: JsonSchema): Json | undefined {
    const size = Array.isArray(source) ? source.length : source.size;
    if (size < longList) return convert(source, schema);
    let copy = (this.copies ??= new WeakMap()).get(source);
    if (!copy || copy.itemSchema !== schema.items) {
      this.copies.set(source, (copy = new ListCopy(source, schema.items)));
    }
    return copy.read();
  }

  /** Call it after each write below the root. */
  written(root: Data, path: Path): void {
    if (!this.copies) return;
    let container = root as Container;
    for (const key of path) {
      const child = childOf(container, key);
      // The entries after one that left a map have all moved.
      if (child === undefined) this.copies.delete(container);
      else this.copies.get(container)?.touch(key);
      container = child as Container;
    }
  }
}

/** One list's items as JSON. Those that no write has touched keep their identity. */
class ListCopy {
  private readonly items: (Json | undefined)[] = [];
  /** Where a map's entries stand. */
  private readonly places = new Map<string, number>();
  private readonly stale = new Set<Segment>();
  private largestItem = 0;

  constructor(
    private readonly source: Container,
    readonly itemSchema: JsonSchema | undefined,
  ) {
    for (const key of source.keys()) this.copy(key);
  }

  touch(key: Segment): void {
    this.stale.add(key);
  }

  read(): Json[] {
    for (const key of this.stale) this.copy(key);
    this.stale.clear();
    const list = keptItems(this.items, this.itemSchema);
    largestItemOf.set(list, this.largestItem);
    return list;
  }

  private copy(key: Segment): void {
    const item = convert(childOf(this.source, key), this.itemSchema);
    this.items[this.placeOf(key)] = item;
    this.largestItem = Math.max(this.largestItem, sizeOf(item));
  }

  private placeOf(key: Segment): number {
    if (Array.isArray(this.source)) return asIndex(key)!;
    if (!this.places.has(`${key}`)) this.places.set(`${key}`, this.places.size);
    return this.places.get(`${key}`)!;
  }
}
