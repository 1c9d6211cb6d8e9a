import type {Data} from './data';

/** Whether a row was replaced by one with the same id and keys, which leaves its list's shape. */
export function sameOutline(before: Data, after: Data): boolean {
  if (!(before instanceof Map && after instanceof Map)) {
    return (
      !(before instanceof Map || after instanceof Map) && (before === null) === (after === null)
    );
  }
  return (
    before.size === after.size &&
    before.get('id') === after.get('id') &&
    [...before.keys()].every(key => after.has(key))
  );
}

/** Whether a list or a map was replaced by one with the same rows in the same order. */
export function sameShape(before: Data | undefined, after: Data | undefined): boolean {
  const sameRow = (a: Data | undefined, b: Data | undefined): boolean =>
    a === b || (a !== undefined && b !== undefined && sameOutline(a, b));

  if (Array.isArray(before) && Array.isArray(after)) {
    if (before.length !== after.length) return false;
    for (let i = 0; i < after.length; i++) if (!sameRow(before[i], after[i])) return false;
    return true;
  }
  if (!(before instanceof Map && after instanceof Map) || before.size !== after.size) return false;
  const keys = before.keys();
  for (const [key, row] of after) {
    if (keys.next().value !== key || !sameRow(before.get(key), row)) return false;
  }
  return true;
}
