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
