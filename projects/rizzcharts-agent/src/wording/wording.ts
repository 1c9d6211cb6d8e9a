import {english} from './english';
import {japanese} from './japanese';

/** Everything that the agent says in its own words, in one language. */
export type Wording = typeof english;

/** The wording of each language, by its tag. */
export const wordings = {en: english, ja: japanese} as const;

/** A language that the agent has words for. */
export type Language = keyof typeof wordings;

/** The language of a text. "Q2?" has none. */
export function languageOf(text: string): Language | undefined {
  if (/[\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Han}]/u.test(text)) return 'ja';
  return /[a-z]{2}/i.test(text) ? 'en' : undefined;
}
