import type {Prop} from '../catalog/prop';
import type {A2uiLimits} from '../limits';
import {Refusal, limitRefusal} from '../problem';
import {checkName, isInlineMedia, largestItemOf} from './size';

/** Text up to this long is quick to lay out, whatever it holds. */
export const harmlessLength = 4096;

const urlProperty = /(?:url|uri|src)$/i;
const pileOfMarks = /(?:^|\P{M})\p{M}{257}/u;
/** Thai, Lao, Myanmar and Khmer, in which a browser finds the words with a dictionary. */
const unspacedScripts = '\\u0e00-\\u0eff\\u1000-\\u109f\\u1780-\\u17ff';
const unspacedRun = /* @__PURE__ */ new RegExp(
  `(?:^|[^${unspacedScripts}])[${unspacedScripts}]{${harmlessLength + 1}}`,
);

/**
 * Refuses a property's value if it holds a text that would hang a browser. In most scripts, the
 * time to lay out a paragraph grows with the square of its length.
 */
export function checkText(value: unknown, name: string, prop: Prop, limits: A2uiLimits): void {
  const limit = prop.long ? 'textLength' : prop.kind === 'model' ? 'inputLength' : 'labelLength';
  const harmless = Math.min(harmlessLength, limits[limit]);

  const check = (part: unknown, key: string): void => {
    if (typeof part === 'string') {
      if (part.length <= harmless || (isInlineMedia(part) && urlProperty.test(key))) return;
      if (part.length > limits[limit]) throw limitRefusal('The text is too long', limits, limit);
      if (!prop.long) checkScripts(part);
    } else if (Array.isArray(part)) {
      if ((largestItemOf.get(part) ?? Infinity) <= harmless) return;
      for (const item of part) check(item, key);
    } else if (typeof part === 'object') {
      for (const field in part) {
        checkName(field);
        check(part[field as never], field);
      }
    }
  };
  check(value, name);
}

function checkScripts(text: string): void {
  if (pileOfMarks.test(text)) {
    throw new Refusal('A letter has more than 256 combining marks.', 'LIMIT_EXCEEDED');
  }
  if (unspacedRun.test(text)) {
    throw new Refusal(`The text runs on for over ${harmlessLength} letters.`, 'LIMIT_EXCEEDED');
  }
}
