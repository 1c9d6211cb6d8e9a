import {isContainer, type Container, type Data} from './data';
import type {DataModel} from './data-model';
import {locate, type Tracker} from './locate';
import {samePath, startsWith, type DataPath, type Path, type Segment} from './path';
import {valueSize} from './size';

const longestId = 1024;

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
  for (const [segment, item] of list.entries()) {
    if (rows.length >= most) break;
    if (item === undefined || item === null) continue;
    const index = typeof segment === 'number' ? segment : rows.length;
    rows.push(new Row(path, segment, index, ids?.[index] ?? `${segment}`, parent));
  }
  return rows;
}

/** An identity for each item of an array, if every item has an `id` of its own. */
export function distinctIds(list: Container): string[] | undefined {
  if (!Array.isArray(list)) return undefined;
  const ids: string[] = [];
  const seen = new Set<Data | undefined>();
  for (let index = 0; index < list.length; index++) {
    const item = list[index];
    if (item === undefined || item === null) continue;
    const id = item instanceof Map ? item.get('id') : undefined;
    const isId = typeof id === 'string' ? id.length <= longestId : typeof id === 'number';
    if (!isId || seen.has(id)) return undefined;
    seen.add(id);
    ids[index] = `${typeof id === 'string' ? '$' : '#'}${id}`;
  }
  return ids;
}
