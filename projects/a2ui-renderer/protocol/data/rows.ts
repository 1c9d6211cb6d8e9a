import {childOf, isContainer, type Container, type Data} from './data';
import type {DataModel} from './data-model';
import {locate, type Tracker} from './locate';
import {samePath, startsWith, type DataPath, type Path, type Segment} from './path';
import {valueSize} from './size';

const longestId = 1024;
// What each list last gave, so that an appended row makes only itself.
const lastRows = /* @__PURE__ */ new WeakMap<Container, Row[]>();
const lastIds = /* @__PURE__ */ new WeakMap<
  Container,
  {values: Data[]; ids: string[]; seen: Set<Data>}
>();

/** One item of a template's list: the scope of the paths inside it. */
export class Row {
  private fullPath?: Path;

  constructor(
    readonly list: Path,
    readonly segment: Segment,
    readonly index: number,
    /** The row's identity in its list: a map key, an `id` or an index. */
    readonly key: string,
    readonly parent: Row | undefined,
  ) {}

  get path(): Path {
    return (this.fullPath ??= [...this.list, this.segment]);
  }

  /** The lengths at which a path names this row or one around it. */
  endsWithin(path: Path): number[] {
    const outer = this.parent?.endsWithin(path) ?? [];
    return startsWith(path, this.path) ? [...outer, this.path.length] : outer;
  }

  /** The row's identity in its surface. */
  get keys(): string[] {
    return [...(this.parent?.keys ?? []), this.key];
  }
}

/** Whether two rows stand for the same item at the same place. */
export function sameRow(a: Row | undefined, b: Row | undefined): boolean {
  if (a === b || !a || !b) return a === b;
  return (
    a.key === b.key &&
    a.index === b.index &&
    a.segment === b.segment &&
    samePath(a.list, b.list) &&
    sameRow(a.parent, b.parent)
  );
}

/** The rows of a template, up to `most`: arrays by index, maps by arrival. */
export function rowsOf(
  model: DataModel,
  binding: DataPath,
  parent?: Row,
  tracker?: Tracker,
  most = Infinity,
): Row[] {
  const {path, value} = locate(model, binding, parent, tracker);
  tracker?.shape(path);
  const list = isContainer(value) ? value : model.containerAt(path);
  const rows: Row[] = [];
  if (!list) return rows;
  tracker?.count?.((Array.isArray(list) ? list.length : list.size) * valueSize);

  // A partial list serves only to count, so it needs no identities.
  const ids = most === Infinity ? distinctIds(list) : undefined;
  const last = lastRows.get(list) ?? [];
  const kept = last[0]?.parent === parent && samePath(last[0]?.list ?? [], path) ? last : [];
  for (const segment of list.keys()) {
    if (rows.length >= most) break;
    if ((childOf(list, segment) ?? null) === null) continue;
    const index = typeof segment === 'number' ? segment : rows.length;
    const key = ids?.[index] ?? `${segment}`;
    const old = kept.at(rows.length);
    const holds = old?.segment === segment && old.key === key;
    rows.push(holds ? old : new Row(path, segment, index, key, parent));
  }
  if (most === Infinity) lastRows.set(list, rows);
  return rows;
}

/** An identity for each item of an array, if every item has an `id` of its own. */
export function distinctIds(list: Container): string[] | undefined {
  if (!Array.isArray(list)) return undefined;
  let last = lastIds.get(list);
  if (!last?.values.every((id, index) => id === idOf(list[index])))
    lastIds.set(list, (last = {values: [], ids: [], seen: new Set()}));
  const {values, ids, seen} = last;
  while (values.length < list.length) {
    const id = idOf(list[values.length]);
    const isId = typeof id === 'string' ? id.length <= longestId : typeof id === 'number';
    if (id !== null && (!isId || seen.has(id))) return undefined;
    if (isId) ids[values.length] = `${typeof id === 'string' ? '$' : '#'}${id}`;
    seen.add(id);
    values.push(id);
  }
  return ids.slice();
}

/** `null` for a gap in the list, and `false` for an item with no id. */
function idOf(item: Data | undefined): Data {
  return (item ?? null) === null ? null : item instanceof Map && (item.get('id') ?? false);
}
