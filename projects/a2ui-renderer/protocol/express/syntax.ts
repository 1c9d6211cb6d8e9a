/** A variable, a data path, or the words so far of a string. */
export interface Leaf {
  readonly kind: 'name' | 'path' | 'draft';
  readonly text: string;
  readonly line: number;
}

/** Anything that holds values. A statement holds one, and its name is what stands before `=`. */
export interface Group {
  readonly kind: 'statement' | 'call' | 'check' | 'list' | 'map';
  readonly name: string;
  readonly line: number;
  readonly items: Node[];
  /** The key or the argument's name of each item that has one. */
  readonly keys: (string | undefined)[];
  /** Whether it is still being written, or was cut off. */
  isOpen: boolean;
  readonly statement?: Group;
  /** Counts the calls of a statement. */
  readonly index: number;
}

/** A value as it was written. */
export type Node = string | number | boolean | null | Leaf | Group;

/** Whether a node is of one of these kinds. */
export function is<Kind extends (Leaf | Group)['kind']>(
  node: Node | undefined,
  ...kinds: Kind[]
): node is (Kind extends Leaf['kind'] ? Leaf : Group) & {kind: Kind} {
  return typeof node === 'object' && node !== null && kinds.includes(node.kind as Kind);
}

/** Whether more of a node is to come. */
export function isOpen(node: Node | undefined): boolean {
  return is(node, 'draft') || (is(node, 'call', 'check', 'list', 'map') && node.isOpen);
}

/** The argument of a call that has this name, or else this position. */
export function argumentOf({items, keys}: Group, name: string, position = -1): Node | undefined {
  const index = keys.indexOf(name);
  return index < 0 ? items.filter((_, at) => keys[at] === undefined)[position] : items[index];
}
