import {Refusal} from '../problem';

const mostDirectionChanges = 10_000;
const rightToLeft = '\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc';
const directionMarks = '\\u200f\\u202a-\\u202e\\u2066-\\u2069';
const directionChange = /* @__PURE__ */ new RegExp(
  `[${rightToLeft}][^\\p{L}\\p{N}${rightToLeft}]*(?![${rightToLeft}])[\\p{L}\\p{N}]|[${directionMarks}]`,
  'gu',
);
const pileOfMarks = /(?:^|\P{M})\p{M}{257}/u;

/** Refuses text that takes a browser quadratic time to lay out. */
export function checkLayout(text: string): void {
  if (pileOfMarks.test(text)) {
    throw new Refusal('A letter has more than 256 combining marks.', 'LIMIT_EXCEEDED');
  }
  const changes = text.matchAll(directionChange);
  for (let count = 0; !changes.next().done; count++) {
    if (count < mostDirectionChanges) continue;
    const cause = `The text changes direction more than ${mostDirectionChanges} times.`;
    throw new Refusal(cause, 'LIMIT_EXCEEDED');
  }
}
