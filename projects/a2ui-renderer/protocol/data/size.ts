import {longestName} from '../limits';
import {Refusal, quote} from '../problem';

/** What a value adds to a size, besides its characters. */
export const valueSize = 16;
/** A list of at least this many items is long: its readers share one copy of them. */
export const longList = 100;

/** Inline media is decoded once and never laid out, so it weighs less than text when shown. */
const mediaDiscount = 16;

export function isInlineMedia(text: string): boolean {
  return /^data:(?:image|audio|video)\//i.test(text);
}

/**
 * A value's size, as limits count it: its characters, and 16 for each value in it. Where it is
 * shown, a long list counts 16 for each item, since components show those a page at a time.
 */
export function sizeOf(value: unknown, isShown = false): number {
  if (typeof value === 'string')
    return (
      valueSize + Math.ceil(value.length / (isShown && isInlineMedia(value) ? mediaDiscount : 1))
    );
  let size = valueSize;
  if (Array.isArray(value)) {
    if (isShown && value.length >= longList) return value.length * valueSize;
    for (const item of value) size += sizeOf(item, isShown);
  } else if (value instanceof Map) {
    value.forEach((item, key) => (size += key.length + sizeOf(item, isShown)));
  } else if (typeof value === 'object') {
    for (const key in value) size += key.length + sizeOf(value[key as never], isShown);
  }
  return size;
}

/** For a long list, a size that none of its items exceeds, which saves `checkText` from reading it. */
export const largestItemOf: WeakMap<readonly unknown[], number> = /* @__PURE__ */ new WeakMap();

/** Gives back an id, a key or a path, unless it is far longer than any real one. */
export function checkName(name: string): string {
  if (name.length <= longestName) return name;
  const cause = `An id, a key or a path has at most ${longestName} characters: ${quote(name)}.`;
  throw new Refusal(cause, 'LIMIT_EXCEEDED');
}
