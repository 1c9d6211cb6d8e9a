/** In most scripts, the time to lay out a paragraph grows with the square of its length. */
export const passageLength = 4096;

const insideLetter = /^[\udc00-\udfff\u200d\p{M}]/u;
/** How far a cut moves to keep a letter whole. */
const longestLetter = 32;

/** Cuts a text into pieces to lay out one by one: after a line if it can, or else after a word. */
export function splitPassages(text: string, longest = passageLength): string[] {
  const passages: string[] = [];
  let start = 0;
  while (text.length - start > longest) {
    const piece = text.slice(start, start + longest + 1);
    const cutAfter = (sign: string): number => piece.lastIndexOf(sign, longest - 1) + 1;
    const length = cutAfter('\n') || cutAfter(' ') || cutAfter('。') || cutBeforeLetter(piece);
    passages.push(piece.slice(0, length));
    start += length;
  }
  return [...passages, text.slice(start)];
}

function cutBeforeLetter(piece: string): number {
  let end = piece.length - 1;
  while (end > piece.length - longestLetter && insideLetter.test(piece[end])) end--;
  return end;
}
