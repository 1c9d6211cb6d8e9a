import {longestName, type A2uiLimits} from '../limits';
import {Refusal, limitRefusal, quote} from '../problem';
import {checkLayout} from './text-layout';

/** What a value adds to a size, besides its characters. */
export const valueSize = 16;
/** Nothing up to this size is counted when it repeats, which keeps ordinary values cheap. */
export const smallSize = 1024;

/** Inline media is decoded once and never laid out, so it weighs less than text when shown. */
const mediaDiscount = 16;
/** Laying out long text takes more than copying it. */
const layoutFactor = 4;
/** Text up to this long is quick to lay out, whatever it holds. */
const harmlessLength = 4096;
const inlineMedia = /^data:(?:image|audio|video)\//i;
const urlProperty = /(?:url|uri|src)$/i;

/** A value's size, as limits count it: its characters, and 16 for each value in it. */
export function sizeOf(value: unknown, isShown = false): number {
  if (typeof value === 'string') {
    if (!isShown || value.length <= smallSize) return valueSize + value.length;
    return value.length * (inlineMedia.test(value) ? 1 / mediaDiscount : layoutFactor);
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

/** Refuses a value with more text in one piece than a browser can lay out. `name` is its property. */
export function checkText(value: unknown, name: string, limits: A2uiLimits): void {
  const harmless = Math.min(harmlessLength, limits.textLength / mediaDiscount);
  if (typeof value === 'string') {
    if (value.length <= harmless || (inlineMedia.test(value) && urlProperty.test(name))) return;
    const most = limits.textLength / (inlineMedia.test(value) ? mediaDiscount : 1);
    if (value.length > most) throw limitRefusal('The text is too long', limits, 'textLength');
    checkLayout(value);
  } else if (Array.isArray(value)) {
    if ((largestItemOf.get(value) ?? Infinity) <= harmless) return;
    for (const item of value) checkText(item, name, limits);
  } else if (typeof value === 'object') {
    for (const key in value) {
      checkText(key, name, limits);
      checkText(value[key as never], key, limits);
    }
  }
}

/** Gives back an id, a key or a path, unless it is far longer than any real one. */
export function checkName(name: string): string {
  if (name.length <= longestName) return name;
  const cause = `An id, a key or a path has at most ${longestName} characters: ${quote(name)}.`;
  throw new Refusal(cause, 'LIMIT_EXCEEDED');
}
