import type {Day, DayRange} from '../data/days';
import type {Grain, Query} from '../query/query';
import type {Name} from './name-index';
import type {Concept} from './vocabulary';

/** The sorts of phrase. A `split` is a breakdown, and a `row` one of the view on the canvas. */
export type Kind = Concept | 'measure' | 'split' | 'chart' | 'name' | 'time' | 'count' | 'row';

/** What a phrase says. A phrase that only makes the sentence flow says `{}`. */
export interface Meaning {
  readonly kind?: Kind;
  /** A second thing that it says: "cheapest" is a price, and the bottom of a ranking. */
  readonly also?: Concept;
  /** The measure, the chart, the number, or the dimension, which for a grain is `time`. */
  readonly key?: string;
  readonly grain?: Grain;
  readonly names?: readonly Name[];
  readonly period?: (today: Day) => NonNullable<Query['period']>;
  /** Days such as a quarter's, whose year may be said elsewhere. */
  readonly partOfYear?: (year: number) => DayRange;
  /** A move from another period. Where there is none, `period` stands. */
  readonly shift?: {readonly unit: Grain; readonly offset: number};
  /** The period is one to compare with, as in "year over year". */
  readonly isBase?: true;
}

/** A way to say something. */
export type Phrase = {pattern: RegExp; meaning: (...groups: string[]) => Meaning};

/** A phrase or a name, as found in a text. */
export type Match = Meaning & {readonly text: string};

/** Folds full-width forms, accents, quotes and spaces, so that phrases need one spelling. */
export function normalize(text: string): string {
  const plain = text.normalize('NFKD').replace(/(?<=[a-z])\p{M}+/giu, '');
  return plain.normalize('NFC').replace(/[‘’]/g, "'").replace(/\s+/g, ' ').trim();
}

export const fold = (text: string): string => normalize(text).toLowerCase();

/** Phrases from regular expressions with white space between. `_` is an optional space or hyphen. */
export function phrases(sources: string, meaning: Meaning | Phrase['meaning']): Phrase[] {
  return sources.split(/\s+/).map(source => ({
    // The look-ahead makes `a|an` try on, where the shorter choice would end inside a word.
    pattern: new RegExp(`(?:${source.replaceAll('_', '[ -]?')})(?!(?<=[a-z\\d])[a-z\\d])`, 'uy'),
    meaning: typeof meaning === 'function' ? meaning : () => meaning,
  }));
}

/** The longest phrase at a place in a text. The first one wins a tie. */
export function longestPhrase(text: string, at: number, known: readonly Phrase[]): Match {
  let best: Match = {text: ''};
  for (const {pattern, meaning} of known) {
    pattern.lastIndex = at;
    const [found = '', ...groups] = pattern.exec(text) ?? [];
    if (found.length > best.text.length) best = {...meaning(...groups), text: found};
  }
  return best;
}
