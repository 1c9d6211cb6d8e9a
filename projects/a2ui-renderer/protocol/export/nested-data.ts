import {toPointer} from '../data/path';
import type {Json, JsonObject} from '../json';
import {Refusal} from '../problem';

type Container = JsonObject | readonly Json[];

/**
 * The v0.8 messages that put a value at a path. That version has no arrays, no null and only one
 * level of `valueMap`: a list becomes a map keyed by position, and deeper levels follow in messages
 * of their own. Those restate a whole level, since clients differ on whether they keep siblings.
 */
export function nestedDataUpdates(
  surfaceId: string,
  path: string,
  value: Json | undefined,
): JsonObject[] {
  const update = (at: string, contents: JsonObject[]): JsonObject => ({
    dataModelUpdate: {surfaceId, path: at, contents},
  });
  const levels = (at: string, container: Container): JsonObject[] => {
    const entries = entriesOf(container);
    return [
      update(at || '/', entries.map(entry)),
      ...entries.flatMap(([key, member]) =>
        isDeep(member) ? levels(at + toPointer([key]), member as Container) : [],
      ),
    ];
  };
  if (path !== '' && path !== '/') {
    // The key "." replaces the value at the path itself, so nothing is left of a longer list.
    return [
      update(path, [entry(['.', value ?? ''])]),
      ...(isDeep(value) ? levels(path, value as Container) : []),
    ];
  }
  const model = value ?? {};
  if (!isContainer(model)) throw new Refusal('The whole data model must be an object.');
  return levels('', model);
}

function entry([key, value]: readonly [string, Json]): JsonObject {
  if (isContainer(value)) return {key, valueMap: isDeep(value) ? [] : entriesOf(value).map(entry)};
  if (typeof value === 'number') return {key, valueNumber: value};
  return typeof value === 'boolean' ? {key, valueBoolean: value} : {key, valueString: value};
}

/** A null field is left out. A null item becomes empty text, so that the others keep their places. */
function entriesOf(container: Container): [string, Json][] {
  return Array.isArray(container)
    ? container.map((item, index) => [String(index), item ?? ''])
    : Object.entries(container).filter(([, value]) => value !== null && value !== undefined);
}

function isContainer(value: Json | undefined): value is Container {
  return typeof value === 'object' && value !== null;
}

function isDeep(value: Json | undefined): boolean {
  return isContainer(value) && Object.values(value).some(isContainer);
}
