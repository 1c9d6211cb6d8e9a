import type {DayRange, Grouping} from '../data';
import type {Step, Unit} from '../reports/period';
import type {Filters, Query} from '../reports/query';

/** An idea that a question can hold, whichever words express it. */
export type Concept =
  | 'sales'
  | 'total'
  | 'average'
  | 'parts'
  | 'share'
  | 'stores'
  | 'allStores'
  | 'outliers'
  | 'map'
  | 'overTime'
  | 'yearOnYear'
  | 'growth'
  | 'decline'
  | 'overview'
  | 'top'
  | 'bottom'
  | 'compare'
  | 'against'
  | 'range'
  | 'since'
  | 'until'
  | 'ended'
  | 'fiscal'
  | 'followUp'
  | 'everywhere'
  | 'everything'
  | 'help'
  | 'thanks';

/** Whether a question holds any of some concepts. */
export type Says = (...concepts: Concept[]) => boolean;

/** What a phrase says. A phrase that only makes the sentence flow says `{}`. */
export interface Meaning {
  readonly concept?: Concept;
  readonly count?: number;
  readonly by?: Grouping;
  readonly step?: Step;
  readonly chart?: Query['chart'];
  readonly year?: number;
  /** Days such as a quarter's, whose year may be said elsewhere. */
  readonly partOfYear?: (year: number) => DayRange;
  readonly period?: DayRange;
  /** A move from another period. Where there is none, `period` or `year` stands. */
  readonly shift?: {readonly unit: Unit; readonly offset: number};
  readonly place?: Pick<Filters, 'region' | 'state' | 'city' | 'store'>;
  readonly product?: Pick<Filters, 'category' | 'subcategory'>;
  /** The phrase is made of known words, yet asks for something that the analyst cannot do. */
  readonly unsupported?: true;
}

/** A way to say something. */
export interface Phrase {
  readonly pattern: RegExp | string;
  readonly meaning: (...groups: string[]) => Meaning;
}

/** What a question says, and the words of it that no phrase accounts for. */
export interface Scan {
  readonly meanings: readonly Meaning[];
  readonly unknown: readonly string[];
}

const wordCharacter = /[\p{Script=Latin}\d]/u;
const separator = /^[\s\p{P}\p{Extended_Pictographic}\p{M}ー]+$/u;
const word =
  /[\p{Script=Latin}\d][\p{Script=Latin}\d']*|[\p{Script=Katakana}ー]+|\p{Script=Han}+|./suy;

/** Folds case, full-width forms, quotes and spaces, so that phrases need one spelling. */
export function normalize(text: string): string {
  return text.normalize('NFKC').toLowerCase().replace(/[‘’]/g, "'").replace(/\s+/g, ' ').trim();
}

/**
 * Defines phrases by regular expressions with white space between them. In each, `_` stands for
 * an optional space or hyphen.
 */
export function phrases(sources: string, meaning: Meaning | Phrase['meaning']): Phrase[] {
  return sources
    .trim()
    .split(/\s+/)
    .map(source => ({
      // The look-ahead makes `a|an` try on, where the shorter choice would end inside a word.
      pattern: new RegExp(`(?:${source.replaceAll('_', '[ -]?')})(?!(?<=[a-z])[a-z])`, 'uy'),
      meaning: typeof meaning === 'function' ? meaning : () => meaning,
    }));
}

/** Reads a question from left to right, always by the longest phrase; the first one wins a tie. */
export function scan(question: string, known: readonly Phrase[]): Scan {
  const text = normalize(question);
  const meanings: Meaning[] = [];
  const unknown: string[] = [];
  let unknownEnd = -1;
  for (let at = 0; at < text.length;) {
    const longest = longestPhrase(text, at, known);
    const found = longest?.text ?? matchAt(word, text, at)![0];
    if (longest && !longest.meaning.unsupported) {
      meanings.push(longest.meaning);
    } else if (longest || !separator.test(found)) {
      unknown.push(unknownEnd === at ? unknown.pop() + found : found);
      unknownEnd = at + found.length;
    }
    at += found.length;
  }
  return {meanings, unknown};
}

function longestPhrase(
  text: string,
  at: number,
  known: readonly Phrase[],
): {text: string; meaning: Meaning} | undefined {
  let best: {groups: string[]; phrase: Phrase} | undefined;
  for (const phrase of known) {
    const groups = matchAt(phrase.pattern, text, at);
    const longer = groups && groups[0].length > (best?.groups[0].length ?? 0);
    if (longer && !splitsWord(text, at + groups[0].length)) best = {groups, phrase};
  }
  return best && {text: best.groups[0], meaning: best.phrase.meaning(...best.groups.slice(1))};
}

function matchAt(pattern: RegExp | string, text: string, at: number): string[] | null {
  if (typeof pattern === 'string') return text.startsWith(pattern, at) ? [pattern] : null;
  pattern.lastIndex = at;
  return pattern.exec(text);
}

function splitsWord(text: string, at: number): boolean {
  return wordCharacter.test(text[at - 1]) && wordCharacter.test(text[at] ?? '');
}
