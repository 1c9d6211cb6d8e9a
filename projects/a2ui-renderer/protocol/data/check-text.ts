import type {Prop} from '../catalog/prop';
import {Refusal} from '../problem';
import {checkName, isInlineMedia, largestItemOf} from './size';

/** Text up to this long is quick to lay out, whatever it holds. */
const harmlessLength = 4096;
const longestLabel = 20_000;
const longestInput = 100_000;
const longestText = 2_000_000;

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
export function checkText(value: unknown, name: string, prop: Prop, component: string): void {
  // A Text splits its paragraphs, and a schema with `maxLength` says that its component copes.
  const stated = component === 'Text' && name === 'text' ? longestText : prop.schema?.['maxLength'];
  const longest = Number(stated ?? (prop.kind === 'model' ? longestInput : longestLabel));

  const check = (part: unknown, key: string): void => {
    if (typeof part === 'string') {
      if (part.length <= harmlessLength || (isInlineMedia(part) && urlProperty.test(key))) return;
      if (part.length > longest)
        throw new Refusal(
          `The text is too long: it has at most ${longest} characters.`,
          'LIMIT_EXCEEDED',
        );
      if (stated === undefined) checkScripts(part);
    } else if (Array.isArray(part)) {
      if ((largestItemOf.get(part) ?? Infinity) <= harmlessLength) return;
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
