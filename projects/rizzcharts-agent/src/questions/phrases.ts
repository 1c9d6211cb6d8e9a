import type {Day, DayRange} from '../data/days';
import type {Grain, Query} from '../query/query';
import type {Name} from './name-index';
import type {Concept} from './vocabulary';

/** What a phrase says. A phrase that only makes the sentence flow says `{}`. */
export interface Meaning {
  readonly concept?: Concept;
  readonly count?: number;
  /** A row of the view on the canvas, from 1. */
  readonly row?: number;
  readonly measure?: string;
  readonly dimension?: string;
  readonly grain?: Grain;
  readonly chart?: Query['chart'];
  /** The values of the data that the phrase may name. */
  readonly names?: readonly Name[];
  /** The key of a period. */
  readonly period?: (today: Day) => string;
  /** Days such as a quarter's, whose year may be said elsewhere. */
  readonly partOfYear?: (year: number) => DayRange;
  /** A move from another period. Where there is none, `period` stands. */
  readonly shift?: {readonly unit: Grain; readonly offset: number};
  /** The period is one to compare with, as in "year over year". */
  readonly isBase?: true;
  /** The phrase is made of known words, yet asks for something that the analyst cannot do. */
  readonly unsupported?: true;
}

/** A way to say something. */
export interface Phrase {
  readonly pattern: RegExp;
  readonly meaning: (...groups: string[]) => Meaning;
}

/** The text that a phrase or a name covers, and what it says. */
export interface Match {
  readonly text: string;
  readonly meaning: Meaning;
}

const wordCharacter = /[\p{Script=Latin}\d]/u;

/** Folds full-width forms, accents, quotes and spaces, so that phrases need one spelling. */
export function normalize(text: string): string {
  const plain = text.normalize('NFKD').replace(/(?<=[a-z])\p{M}+/giu, '');
  return plain.normalize('NFC').replace(/[‘’]/g, "'").replace(/\s+/g, ' ').trim();
}

/**
 * Defines phrases by regular expressions with white space between them. In each, `_` stands for
 * an optional space or hyphen.
 */
export function phrases(sources: string, meaning: Meaning | Phrase['meaning']): Phrase[] {
  return sources.split(/\s+/).map(source => ({
    // The look-ahead makes `a|an` try on, where the shorter choice would end inside a word.
    pattern: new RegExp(`(?:${source.replaceAll('_', '[ -]?')})(?!(?<=[a-z])[a-z])`, 'uy'),
    meaning: typeof meaning === 'function' ? meaning : () => meaning,
  }));
}

/** The phrases of a table that gives the words for each key. */
export function phrasesOf<Key extends string>(
  words: Record<Key, string>,
  meaning: (key: Key) => Meaning,
): Phrase[] {
  return (Object.keys(words) as Key[]).flatMap(key => phrases(words[key], meaning(key)));
}

/** The longest phrase at a place in a text. The first one wins a tie. */
export function longestPhrase(text: string, at: number, known: readonly Phrase[]): Match | null {
  let best: Match | null = null;
  for (const {pattern, meaning} of known) {
    pattern.lastIndex = at;
    const groups = pattern.exec(text);
    if (!groups || groups[0].length <= (best?.text.length ?? 0)) continue;
    if (splitsWord(text, at + groups[0].length)) continue;
    best = {text: groups[0], meaning: meaning(...groups.slice(1))};
  }
  return best;
}

/** Whether a place in a text lies inside a word or a number. */
export function splitsWord(text: string, at: number): boolean {
  return wordCharacter.test(text[at - 1]) && wordCharacter.test(text[at] ?? '');
}
