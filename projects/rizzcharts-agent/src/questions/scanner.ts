import type {Dataset} from '../dataset/dataset';
import {states} from './aliases';
import {connectives} from './connectives';
import {fieldPhrases} from './field-phrases';
import {NameIndex} from './name-index';
import {longestPhrase, normalize, phrases, type Match, type Meaning, type Phrase} from './phrases';
import {correctionFor} from './spelling';
import {timePhrases} from './time-phrases';
import {vocabulary} from './vocabulary';

/** A phrase of a question that means something, with all the text on either side of it. */
export interface Token extends Meaning {
  readonly text: string;
  readonly before: string;
  readonly after: string;
}

/** What a question says, and the words of it that no phrase accounts for. */
export interface Scan {
  /** The question as it was read: in lower case, and with its slips corrected. */
  readonly read: string;
  readonly tokens: readonly Token[];
  readonly unknown: readonly string[];
  /** The slips that were read as other words. */
  readonly corrections: ReadonlyMap<string, string>;
}

const separator = /^[\s\p{P}\p{Extended_Pictographic}\p{M}ー]+$/u;
const anyWord =
  /^(?:[\p{Script=Latin}\d][\p{Script=Latin}\d']*|[\p{Script=Katakana}ー]+|\p{Script=Han}+|.)/su;
const mostSlips = 4;
// "South Carolina" is not the South, even where the data has no such state.
const stateNames = phrases(states.map(([name]) => name.replace(' ', '_')).join(' '), {
  unsupported: true,
});
const scanners = new WeakMap<Dataset, Scanner>();

/** Cuts questions about one dataset into phrases. */
export class Scanner {
  readonly #names: NameIndex;
  readonly #phrases: readonly Phrase[];

  private constructor(dataset: Dataset) {
    this.#names = new NameIndex(dataset);
    this.#phrases = [
      timePhrases,
      vocabulary,
      fieldPhrases(dataset),
      connectives,
      stateNames,
    ].flat();
  }

  /** The scanner of a dataset, whose names are indexed once. */
  static of(dataset: Dataset): Scanner {
    if (!scanners.has(dataset)) scanners.set(dataset, new Scanner(dataset));
    return scanners.get(dataset)!;
  }

  /** Reads a question, and again with its slips corrected if it has any. */
  scan(question: string): Scan {
    const typed = normalize(question);
    const asTyped = this.#scan(typed);
    const corrections = new Map<string, string>();
    for (const word of asTyped.unknown.slice(0, mostSlips)) {
      const meant = correctionFor(word, this.#names.words);
      if (meant) corrections.set(word, meant);
    }
    const corrected = typed.replace(
      /[a-z]+/gi,
      word => corrections.get(word.toLowerCase()) ?? word,
    );
    return {...(corrections.size ? this.#scan(corrected) : asTyped), corrections};
  }

  /** Goes from left to right, always by the longest phrase or name. */
  #scan(typed: string): Omit<Scan, 'corrections'> {
    const text = typed.toLowerCase();
    const tokens: Token[] = [];
    const unknown: string[] = [];
    let unknownEnd = -1;
    for (let at = 0; at < text.length;) {
      const match = text[at] === ' ' ? null : this.#match(typed, at, tokens.at(-1));
      const found = match?.text ?? anyWord.exec(text.slice(at))![0];
      const end = at + found.length;
      if (match ? match.meaning.unsupported : !separator.test(found)) {
        unknown.push(unknownEnd === at ? unknown.pop() + found : found);
        unknownEnd = end;
      } else if (match && Object.keys(match.meaning).length) {
        tokens.push({
          ...match.meaning,
          text: found,
          before: text.slice(0, at),
          after: text.slice(end),
        });
      }
      at = end;
    }
    return {read: text, tokens, unknown};
  }

  #match(typed: string, at: number, previous: Token | undefined): Match | null {
    const text = typed.toLowerCase();
    const phrase = longestPhrase(text, at, this.#phrases);
    const name = this.#name(text, at);
    if (!name || name.text.length < (phrase?.text.length ?? 0)) return phrase;
    const end = at + name.text.length;
    if (name.text === phrase?.text || separator.test(name.text)) {
      return isNameMeant(name, phrase?.meaning ?? {}, typed, at, previous) ? name : phrase;
    }
    // "In store 5" is not about the channel In store.
    const next = name.text === 'in store' && this.#name(text, end + 1)?.meaning.names;
    return next &&
      next.some(({dimension, doubt}) => dimension === 'store' && !doubt) &&
      typed.slice(end, end + 3) !== ' a '
      ? phrase
      : name;
  }

  #name(text: string, at: number): Match | null {
    return this.#names.find(text, at, word => longestPhrase(word, 0, this.#phrases)?.text === word);
  }
}

/** A name such as `A`, `5` or `?` takes the place of a common word only where the question shows it. */
function isNameMeant(
  name: Match,
  word: Meaning,
  typed: string,
  at: number,
  previous?: Token,
): boolean {
  const end = at + name.text.length;
  const [before, written, after] = [typed.slice(0, at), typed.slice(at, end), typed.slice(end)];
  const names = name.meaning.names!.filter(({doubt}) => !doubt);
  const values = names.flatMap(({values}) => values);
  if (word.unsupported && written.length > 2) return names.length > 0;
  if (/["'「“]$/.test(before) && /^["'」”]/.test(after)) return true;
  const gap = previous ? before.slice(previous.before.length + previous.text.length) : '';
  const isOf = (key?: string): boolean => names.some(({dimension}) => dimension === key);
  const isSpelled = values.some(value => value.toLowerCase() === name.text);
  const isLabelled =
    isOf(previous?.dimension) &&
    (separator.test(written) ? gap === ' ' : /^ ?#?$/.test(gap)) &&
    !/\b(by|per|each|every|which|what|top|best|worst) $/.test(previous!.before);
  const isListed =
    isOf(previous?.names?.[0].dimension) &&
    /^,? ?(and|or|と|、)? ?$/.test(gap) &&
    gap.trim() !== '';
  if (isSpelled && (isLabelled || (isListed && values.includes(written)))) return true;
  if (word.period ?? word.partOfYear ?? word.measure ?? word.count) return false;
  // Capitals tell "A" from "a" and "OR" from "or", unless they start the question or fill it.
  const hasCapital = values.includes(written) ? /^[A-Z]/.test(written) : /^[A-Z]{2}$/.test(written);
  const standsOut = at
    ? /\b[a-z]|[^ -~]/.test(typed) || typed.split(' ').length < 4
    : /^('s| vs?\b| and | or | sales|\W*$|[^ -~])/.test(after);
  if (hasCapital && standsOut && names.length && written !== 'I') return true;
  const isObject = /\b(for|of|in|at|with|from|vs) $/i.test(before) && !word.dimension;
  return isSpelled && isObject && (written.length > 3 || /^\W*$/.test(after));
}
