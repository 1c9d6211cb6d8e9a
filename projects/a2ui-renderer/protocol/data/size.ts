import {longestName} from '../limits';
import {Refusal, quote} from '../problem';

/** What a value adds to a size, besides its characters. */
export const valueSize = 16;
/** Nothing up to this size is counted when it repeats, which keeps ordinary values cheap. */
export const smallSize = 1024;

/** Inline media is decoded once and never laid out, so it weighs less than text when shown. */
const mediaDiscount = 16;
/** Laying out long text takes more than copying it. */
const layoutFactor = 4;
/** The longest text that is small when it is shown. */
export const smallText = smallSize / layoutFactor;

export function isInlineMedia(text: string): boolean {
  return /^data:(?:image|audio|video)\//i.test(text);
}

/** A value's size, as limits count it: its characters, and 16 for each value in it. */
export function sizeOf(value: unknown, isShown = false): number {
  if (typeof value === 'string') {
    if (!isShown || value.length <= smallText) return valueSize + value.length;
    return value.length * (isInlineMedia(value) ? 1 / mediaDiscount : layoutFactor);
  }
  let size = valueSize;
  if (Array.isArray(value)) {
    for (const item of value) size += sizeOf(item, isShown);
  } else if (value instanceof Map) {
    value.forEach((item, key) => (size += key.length + sizeOf(item, isShown)));
  } else if (typeof value === 'object') {
    for (const key in value) size += key.length + sizeOf(value[key as never], isShown);
  }
  return size;
}

/** For a long list, a size that none of its items passes, which saves `checkText` from reading it. */
export const largestItemOf: WeakMap<readonly unknown[], number> = /* @__PURE__ */ new WeakMap();

/** Gives back an id, a key or a path, unless it is far longer than any real one. */
export function checkName(name: string): string {
  if (name.length <= longestName) return name;
  const cause = `An id, a key or a path has at most ${longestName} characters: ${quote(name)}.`;
  throw new Refusal(cause, 'LIMIT_EXCEEDED');
}
