import {english} from './english';
import {japanese} from './japanese';

/** Everything that the agent says in its own words, in one language. */
export type Wording = typeof english;

/** The wording of each language, by its tag. */
export const wordings = {en: english, ja: japanese} as const;

/** A language that the agent has words for. */
export type Language = keyof typeof wordings;
