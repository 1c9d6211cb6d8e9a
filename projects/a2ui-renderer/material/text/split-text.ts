/** In most scripts, the time to lay out a paragraph grows with the square of its length. */
export const segmentLength = 4096;

const insideLetter = /^[\udc00-\udfff\u200d\p{M}]/u;
/** How far a split moves to keep a letter whole. */
const longestLetter = 32;

/** Splits a text into segments to lay out one by one: after a line if it can, or else after a word. */
export function splitText(text: string, longest = segmentLength): string[] {
  const segments: string[] = [];
  let start = 0;
  while (text.length - start > longest) {
    const piece = text.slice(start, start + longest + 1);
    const endAfter = (sign: string): number => piece.lastIndexOf(sign, longest - 1) + 1;
    const length = endAfter('\n') || endAfter(' ') || endAfter('。') || endBeforeLetter(piece);
    segments.push(piece.slice(0, length));
    start += length;
  }
  return [...segments, text.slice(start)];
}

function endBeforeLetter(piece: string): number {
  let end = piece.length - 1;
  while (end > piece.length - longestLetter && insideLetter.test(piece[end])) end--;
  return end;
}
