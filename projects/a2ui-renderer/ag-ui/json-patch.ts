import type {Json} from 'a2ui-renderer/protocol';
import {isRecord, sameJson, setOwn} from './engine';

type Container = Record<string, unknown>;

/** Where a pointer leads. The key of a list's item is an index in the list, or just past it. */
type Place = readonly [parent: Container, key: string];

/**
 * Applies a JSON Patch in place, so that a step costs what it touches, and gives the document.
 * Throws if the patch does not fit, and then leaves the document as it was. Libraries either copy
 * each container on a step's path, or leave a failed patch half applied.
 */
export function applyPatch(document: unknown, patch: unknown): unknown {
  if (!Array.isArray(patch)) throw new Error('A patch is not a list.');
  const top = {'': document};
  const undo: (() => unknown)[] = [];

  const remove = (place: Place): unknown => {
    const value = take(place);
    undo.push(() => put(place, value));
    return value;
  };

  const add = (pointer: unknown, value: unknown, replaces = false): void => {
    const place = find(top, pointer) ?? refuse(`A patch cannot add at ${JSON.stringify(pointer)}.`);
    const [parent, key] = place;
    if (holds(place) && (replaces || !Array.isArray(parent))) {
      const previous = parent[key];
      parent[key] = value;
      undo.push(() => (parent[key] = previous));
    } else {
      put(place, value);
      undo.push(() => take(place));
    }
  };

  try {
    for (const {op, path, from, value} of patch) {
      const place = find(top, op === 'move' ? from : path);
      const found = place && holds(place) ? place : undefined;
      if (op === 'add') {
        add(path, value);
      } else if (op === 'replace') {
        if (found) add(path, value, true);
      } else if (op === 'remove') {
        if (found) remove(found);
      } else if (op === 'move') {
        add(path, remove(found ?? refuse(`A patch cannot move ${JSON.stringify(from)}.`)));
      } else if (op !== 'test') {
        // Each "copy" can double a document, so thirty of them would outgrow any memory.
        refuse(`The patch operation ${JSON.stringify(op)} is not supported.`);
      } else if (!found || !sameJson(found[0][found[1]] as Json, value)) {
        refuse(`A patch's test of ${JSON.stringify(path)} failed.`);
      }
    }
  } catch (error) {
    for (const step of undo.reverse()) step();
    throw error;
  }
  return top[''];
}

/** Follows own keys only, so that no pointer reaches a prototype. */
function find(top: Container, pointer: unknown): Place | undefined {
  if (typeof pointer !== 'string') refuse('A step of a patch needs a path.');
  let place: Place = [top, ''];
  for (const step of pointer.split('/').slice(1)) {
    const parent: unknown = holds(place) && place[0][place[1]];
    let key = step.replaceAll('~1', '/').replaceAll('~0', '~');
    if (Array.isArray(parent)) {
      if (key !== '-' && !/^\d+$/.test(key)) return undefined;
      key = `${Math.min(key === '-' ? Infinity : +key, parent.length)}`;
    } else if (!isRecord(parent)) {
      return undefined;
    }
    place = [parent as Container, key];
  }
  return place;
}

function holds([parent, key]: Place): boolean {
  return Object.hasOwn(parent, key);
}

function put([parent, key]: Place, value: unknown): void {
  if (Array.isArray(parent)) parent.splice(+key, 0, value);
  else setOwn(parent, key, value);
}

function take([parent, key]: Place): unknown {
  const value = parent[key];
  if (Array.isArray(parent)) parent.splice(+key, 1);
  else delete parent[key];
  return value;
}

function refuse(cause: string): never {
  throw new Error(cause);
}
