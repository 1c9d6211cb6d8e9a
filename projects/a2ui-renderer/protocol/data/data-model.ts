import type {A2uiLimits} from '../limits';
import {Refusal, overLimit, quote} from '../problem';
import {
  childOf,
  isContainer,
  parseContainer,
  reuseUnchanged,
  type Container,
  type Data,
} from './data';
import {ListCopies} from './list-copies';
import {asIndex, toPointer, type Path, type PathRules, type Segment} from './path';
import {sameOutline} from './shape';

/** Hears of each change to a data model. */
export interface DataListener {
  /** Parts of `after` that did not change are the same objects as in `before`. */
  valueChanged(path: Path, before: Data | undefined, after: Data | undefined): void;
  /** The entries of the container at `path` changed: which there are, their ids or their keys. */
  shapeChanged(path: Path): void;
}

interface TextReading {
  readonly text: string;
  readonly typed?: boolean;
  readonly parsed?: Container;
}

/** The empty items that one message may create by writing past the end of lists. */
const listGap = 10_000;
/** How many messages in a row may use all of `listGap`. After that, each gets a hundredth. */
const gapMessages = 100;

/** One surface's data, changed in place so that a write costs what it touches. */
export class DataModel {
  root: Data = new Map();
  listener?: DataListener;
  readonly listCopies = new ListCopies();
  /** Counts the writes that added or removed an entry. */
  shapeChanges = 0;
  /** Counts all the writes that changed something. */
  changes = 0;

  private emptySlots = 0;
  private recentEmptySlots = 0;
  // Most models never need these, and thousands of weak maps slow the garbage collector down.
  private keyLists?: WeakMap<Container, string[]>;
  private ranks?: WeakMap<Container, Map<string, number>>;
  private readings?: WeakMap<Container, Map<string, TextReading>>;
  private rowFields?: WeakMap<Container, Set<string>>;

  constructor(
    readonly rules: PathRules,
    readonly limits: A2uiLimits,
  ) {}

  /** Starts a new message, which has its own allowance of empty slots. */
  startMessage(): void {
    this.emptySlots = 0;
    this.recentEmptySlots = Math.max(0, this.recentEmptySlots - listGap / gapMessages);
  }

  get(path: Path): Data | undefined {
    return path.length ? childOf(this.containerAt(path, path.length - 1), path.at(-1)!) : this.root;
  }

  /** The list or map at the first `length` steps of a path, also where JSON text describes it. */
  containerAt(path: Path, length = path.length): Container | undefined {
    let container = isContainer(this.root) ? this.root : undefined;
    for (let i = 0; i < length && container; i++) container = this.open(container, path[i]);
    return container;
  }

  /** The list or map that an entry holds or, under loose rules, describes in JSON text. */
  open(parent: Container, segment: Segment): Container | undefined {
    const value = childOf(parent, segment);
    if (isContainer(value)) return value;
    if (typeof value !== 'string' || !this.rules.loose) return undefined;

    let reading = this.readings?.get(parent)?.get(`${segment}`);
    if (reading?.text !== value) {
      reading = {text: value, parsed: parseContainer(value, this.limits)};
      this.remember(parent, segment, reading);
    }
    return reading.parsed;
  }

  /** Notes that the user typed the text at a path, so that it is never parsed. */
  markTyped(path: Path): void {
    const text = this.get(path);
    const parent = this.containerAt(path, path.length - 1);
    if (parent && typeof text === 'string')
      this.remember(parent, path.at(-1)!, {text, typed: true});
  }

  isTyped(path: Path): boolean {
    const parent = this.containerAt(path, path.length - 1);
    const reading = parent && this.readings?.get(parent)?.get(`${path.at(-1)}`);
    return !!reading?.typed && reading.text === this.get(path);
  }

  /** Whether any entry of a list or map has this key. */
  someRowHas(list: Container, key: Segment): boolean {
    let fields = (this.rowFields ??= new WeakMap()).get(list);
    if (!fields) {
      this.rowFields.set(list, (fields = new Set()));
      for (const row of list.values()) {
        if (row instanceof Map) for (const field of row.keys()) fields.add(field);
      }
    }
    return fields.has(`${key}`);
  }

  /** The key of a map's nth entry. */
  keyAt(map: Map<string, Data>, position: number): string | undefined {
    if (position >= map.size) return undefined;
    if (!(this.keyLists ??= new WeakMap()).has(map)) this.keyLists.set(map, [...map.keys()]);
    return this.keyLists.get(map)![position];
  }

  /** Sets a value, which the model then owns, and creates the containers on the way. */
  set(path: Path, value: Data): void {
    if (path.length > this.limits.depth) {
      throw overLimit('The data path is too long', this.limits, 'depth');
    }
    if (!path.length) return this.replaceRoot(value);

    let parent = isContainer(this.root) ? this.root : refuse(path, 'the root is a plain value');
    for (let depth = 1; ; depth++) {
      const child = childOf(parent, path[depth - 1]);
      if (depth === path.length || child === undefined || child === null) {
        return this.put(parent, path.slice(0, depth), this.wrap(value, path, depth));
      }
      parent = isContainer(child) ? child : this.unpack(parent, path, depth);
    }
  }

  delete(path: Path): void {
    if (!path.length) return this.replaceRoot(new Map());
    if (this.get(path) === undefined) return;
    // A write first turns JSON text on the way into containers.
    if (this.rules.loose) this.set(path, null);
    this.put(this.containerAt(path, path.length - 1)!, path, undefined);
  }

  /** Gives the named keys of a map this order among themselves. The others keep their places. */
  order(path: Path, keys: readonly string[]): void {
    const map = this.get(path);
    if (!(map instanceof Map) || keys.length < 2) return;
    const named = new Set(keys.filter(key => map.has(key)));
    if (named.size < 2 || this.isInOrder(map, named)) return;
    const queue = named.values();
    const ordered = [...map.keys()].map(key => (named.has(key) ? queue.next().value! : key));
    this.set(path, new Map(ordered.map(key => [key, map.get(key)!])));
  }

  /** A map's keys are ranked once, below 0, and each later one by the time of its arrival. */
  private isInOrder(map: Map<string, Data>, keys: ReadonlySet<string>): boolean {
    let ranks = (this.ranks ??= new WeakMap()).get(map);
    if (!ranks) {
      ranks = new Map(Array.from(map.keys(), (key, index) => [key, index - map.size]));
      this.ranks.set(map, ranks);
    }
    const order: number[] = Array.from(keys, key => ranks.get(key)!);
    return order.every((rank, index) => !index || order[index - 1] < rank);
  }

  private replaceRoot(value: Data): void {
    const before = this.root;
    this.root = reuseUnchanged(before, value ?? new Map());
    if (this.root === before) return;
    this.changes++;
    this.listener?.valueChanged([], before, this.root);
  }

  private put(parent: Container, path: Path, value: Data | undefined): void {
    const key = path.at(-1)!;
    const before = childOf(parent, key);
    const after = value === undefined ? undefined : reuseUnchanged(before, value);
    if (after === before) return;

    if (Array.isArray(parent)) parent[this.slot(parent, key, path)] = after;
    else if (after === undefined) parent.delete(`${key}`);
    else parent.set(`${key}`, after);
    this.listCopies.written(this.root, path);
    this.readings?.get(parent)?.delete(`${key}`);
    const cameOrWent = before === undefined || after === undefined;
    if (cameOrWent) this.keyLists?.delete(parent);
    this.changes++;
    if (after === undefined) this.ranks?.get(parent)?.delete(`${key}`);
    else if (cameOrWent) this.ranks?.get(parent)?.set(`${key}`, this.changes);

    this.listener?.valueChanged(path, before, after);
    if (cameOrWent || !sameOutline(before, after)) this.reshape(path.slice(0, -1));
    if (path.length > 1 && (cameOrWent || key === 'id')) this.reshape(path.slice(0, -2));
  }

  private reshape(path: Path): void {
    this.shapeChanges++;
    this.rowFields?.delete(this.containerAt(path)!);
    this.listener?.shapeChanged(path);
  }

  /** Builds the containers for the steps of a path from `depth` on, around a value. */
  private wrap(value: Data, path: Path, depth: number): Data {
    for (let i = path.length - 1; i >= depth; i--) {
      const step = path[i];
      if (typeof step === 'number') {
        const list: Data[] = [];
        list[this.slot(list, step, path)] = value;
        value = list;
      } else {
        value = new Map([[step, value]]);
      }
    }
    return value;
  }

  private slot(list: readonly unknown[], step: Segment, path: Path): number {
    const index = asIndex(step) ?? refuse(path, `${quote(`${step}`)} is not a list index`);
    const gap = Math.max(0, index - list.length);
    if (this.emptySlots + gap > listGap || this.recentEmptySlots + gap > listGap * gapMessages) {
      const cause = `The index in ${quote(toPointer(path))} is too far past the end of its list.`;
      throw new Refusal(cause, 'LIMIT_EXCEEDED');
    }
    this.emptySlots += gap;
    this.recentEmptySlots += gap;
    return index;
  }

  /** The first write into JSON text turns it into the value that it describes. */
  private unpack(parent: Container, path: Path, depth: number): Container {
    const place = path.slice(0, depth);
    const parsed =
      this.open(parent, place.at(-1)!) ??
      refuse(path, `${quote(toPointer(place))} holds a plain value, not a list or a map`);
    this.put(parent, place, parsed);
    return parsed;
  }

  private remember(parent: Container, segment: Segment, reading: TextReading): void {
    this.readings ??= new WeakMap();
    const readings = this.readings.get(parent) ?? new Map<string, TextReading>();
    this.readings.set(parent, readings.set(`${segment}`, reading));
  }
}

/** A write is refused where the agent has since put a plain value on the way, and that value wins. */
export function tolerate(write: () => void): void {
  try {
    write();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

function refuse(path: Path, cause: string): never {
  throw new Refusal(`Cannot write to ${quote(toPointer(path))}: ${cause}.`, 'DATA_ERROR');
}
