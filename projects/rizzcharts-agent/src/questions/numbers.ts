const english = `one two three four five six seven eight nine ten eleven twelve thirteen fourteen
  fifteen sixteen seventeen eighteen nineteen twenty`.split(/\s+/);
const kanji = '一二三四五六七八九';

/** Matches a small number: in digits, in English or in kanji. */
export const numberPattern = `(\\d{1,3}|${english.join('|')}|[${kanji}]?十[${kanji}]?|[${kanji}])`;

/** The value of what `numberPattern` matched. */
export function numberOf(text: string): number {
  const digit = (character: string): number => (character ? kanji.indexOf(character) + 1 : 0);
  if (!text.includes('十')) return english.indexOf(text) + 1 || digit(text) || Number(text);
  const [tens, ones] = text.split('十');
  return 10 * (digit(tens) || 1) + digit(ones);
}

const ordinals = 'first second third fourth fifth 1st 2nd 3rd 4th 5th'.split(' ');

/** Matches "first" to "fifth". */
export const ordinalPattern = `(${ordinals.join('|')})`;

/** The value of what `ordinalPattern` or `numberPattern` matched. */
export function ordinalOf(text: string): number {
  return (ordinals.indexOf(text) % 5) + 1 || numberOf(text);
}
