import {childOf, isContainer, type Container, type Data} from './data';
import type {DataModel} from './data-model';
import {findInFlatKeys} from './flat-keys';
import {asIndex, splitKey, type DataPath, type Path, type Segment} from './path';
import type {Row} from './rows';

/** Learns which parts of the data a result depends on. */
export interface Tracker {
  /** The value at a path, with all that lies below it. */
  value(path: Path): void;
  /** Whether there is a value at a path, and which entries it has. */
  shape(path: Path): void;
  /** The size of something that was read or made on the way to the result. */
  count?(size: number): void;
}

/** Where a binding leads, given the data as it is. */
export interface Location {
  readonly path: Path;
  readonly value: Data | undefined;
  /** The lengths of the path at which a map's entry was picked by its position. */
  readonly rowEnds: readonly number[];
}

const none: readonly number[] = [];

/**
 * Finds the place that a binding reads and writes. The tracker learns what decided the way there;
 * the value at the end is for the caller to track.
 */
export function locate(
  model: DataModel,
  binding: DataPath,
  row?: Row,
  tracker?: Tracker,
): Location {
  const base = row && (!binding.absolute || meansRow(model, binding, row, tracker)) ? row.path : [];
  return follow(model, base, binding.segments, true, tracker);
}

/** Finds the place that an agent's update writes. A number never stands for another key there. */
export function locateWrite(model: DataModel, segments: Path): Path {
  return follow(model, [], segments, false).path;
}

function meansRow(model: DataModel, {segments}: DataPath, row: Row, tracker?: Tracker): boolean {
  if (!segments.length) return model.rules.rowFirst;
  const first = segments[0];
  const keys = [first, ...((model.rules.loose && splitKey(first)?.slice(0, 1)) || [])];
  const isIn = (base: Path): boolean =>
    keys.some(key => {
      tracker?.shape([...base, key]);
      const value = model.rules.loose
        ? childOf(model.containerAt(base), key)
        : follow(model, base, [key], true, tracker).value;
      return value !== undefined;
    });

  if (!model.rules.rowFirst) return !isIn([]) && isIn(row.path);
  if (!isIn([]) || isIn(row.path)) return true;
  tracker?.shape(row.list);
  const list = model.containerAt(row.list);
  return !!list && keys.some(key => model.someRowHas(list, key));
}

function follow(
  model: DataModel,
  base: Path,
  segments: Path,
  isBinding: boolean,
  tracker?: Tracker,
): Location {
  if (!model.rules.loose) {
    const path = base.length ? [...base, ...segments] : segments;
    const value = model.get(path);
    if (value !== undefined) return {path, value, rowEnds: none};
    // A row that flat keys spell has its fields in the map that holds those keys.
    const from = model.get(base) === undefined ? 0 : base.length;
    const flat = findInFlatKeys(model, path, from, !isBinding, tracker);
    return {path: flat?.path ?? path, value: flat?.value, rowEnds: none};
  }

  const path: Segment[] = [];
  let rowEnds = none;
  let parent: Container | undefined;
  let value: Data | undefined = model.root;

  const enter = (): Container | undefined => {
    if (isContainer(value)) return value;
    if (typeof value !== 'string' || !parent) return undefined;
    tracker?.value(path);
    return model.open(parent, path.at(-1)!);
  };

  const step = (segment: Segment, exact: boolean, splits: boolean): void => {
    const container = enter();
    if (!exact && childOf(container, segment) === undefined) {
      // Whatever arrives at the first missing step may change the way.
      if (value !== undefined) tracker?.shape([...path, segment]);
      const parts = splits && splitKey(segment);
      if (parts) return parts.forEach(part => step(part, false, false));

      const position = asIndex(segment);
      if (isBinding && position !== undefined && container instanceof Map) {
        tracker?.shape(path);
        const key = model.keyAt(container, position);
        if (key !== undefined) [segment, rowEnds] = [key, [...rowEnds, path.length + 1]];
      }
    }
    path.push(segment);
    [parent, value] = [container, childOf(container, segment)];
  };

  for (const segment of base) step(segment, true, false);
  for (const segment of segments) step(segment, false, true);
  return {path, value, rowEnds};
}
