const english = `one two three four five six seven eight nine ten eleven twelve thirteen fourteen
  fifteen sixteen seventeen eighteen nineteen twenty`.split(/\s+/);
const ordinals = 'first second third fourth fifth 1st 2nd 3rd 4th 5th'.split(' ');
const kanji = '一二三四五六七八九';

/** Patterns for a small number, in digits, English or kanji, and for "first" to "fifth". */
export const number = `(\\d{1,3}|${english.join('|')}|[${kanji}]?十[${kanji}]?|[${kanji}])`;
export const ordinal = `(${ordinals.join('|')})`;

/** The value of what `number` or `ordinal` matched. */
export function numberOf(text: string): number {
  const digit = (character: string): number => (character ? kanji.indexOf(character) + 1 : 0);
  const [tens, ones] = text.split('十');
  if (ones !== undefined) return 10 * (digit(tens) || 1) + digit(ones);
  return english.indexOf(text) + 1 || (ordinals.indexOf(text) % 5) + 1 || digit(text) || +text;
}
