import {weekdays, type Dataset} from '../dataset/dataset';
import {valueName} from '../wording/names';
import {aliases, states} from './aliases';
import {normalize, splitsWord, type Match} from './phrases';

/** Values of a dimension that a phrase may name: one, or several as for "weekends". */
export interface Name {
  readonly dimension: string;
  readonly values: readonly string[];
  /** 0 for a whole name, 1 for a telling part of one, 2 for a part that the user must confirm. */
  readonly doubt: number;
}

const longestName = 160;
/** Text that begins and ends with a word, or has none. */
const wholeWords = /^[\p{L}\p{N}](.*[\p{L}\p{M}\p{N}+])?$|^[^\p{L}\p{N} ]+$/u;
const areas = ['city', 'state', 'region', 'country'];
const vagueWords = /^(north|south|east|west|central|new|old|city|town|park|street|end)$/;

/** Finds the values of a dataset in a question, by their whole names or by some of their words. */
export class NameIndex {
  readonly #whole = new Map<string, Name[]>();
  /** The names that hold each word, with spaces around all their words. */
  readonly #byWord = new Map<string, {name: Name; words: string}[]>();

  constructor(dataset: Dataset) {
    for (const {key: dimension, values} of dataset.dimensions) {
      for (const value of values) {
        const name = {dimension, values: [value], doubt: 0};
        for (const spelling of spellings(value, valueName(value, dataset, 'ja'))) {
          this.#add(spelling, [name]);
        }
        const words = wordsOf(normalize(value).toLowerCase());
        const doubt = values.length > 500 || areas.includes(dimension) ? 2 : 1;
        const entry = {name: {...name, doubt}, words: ` ${words.join(' ')} `};
        for (const word of new Set(words)) append(this.#byWord, word, [entry]);
      }
    }
    this.#addAliases();
  }

  /** The words that names are made of. */
  get words(): Iterable<string> {
    return this.#byWord.keys();
  }

  /** The longest name at a place in a text. A part of one cannot begin or end with a common word. */
  find(text: string, at: number, isCommon: (word: string) => boolean): Match | null {
    let best: Match | null = null;
    let isPart = true;
    for (let end = at + 1; end <= Math.min(text.length, at + longestName); end++) {
      const piece = text.slice(at, end);
      if (splitsWord(text, end) || !wholeWords.test(piece)) continue;
      const key = keyOf(piece);
      // Spaces and signs are ignored, but "us a" is not USA.
      const whole =
        key.length > 3 || !/\p{L} \p{L}/u.test(piece) ? (this.#whole.get(key) ?? []) : [];
      const words = wordsOf(piece);
      const parts: Name[] = isPart ? this.#parts(words) : [];
      isPart = parts.length > 0 || /[^ -~]$/.test(piece);
      const isTelling = parts.length && !isCommon(words[0]) && !isCommon(words.at(-1)!);
      const names = [...whole, ...(isTelling || whole.length ? parts : [])];
      if (names.length) best = {text: piece, meaning: {names}};
    }
    return best;
  }

  #parts(words: readonly string[]): Name[] {
    const run = ` ${words.join(' ')} `;
    const holders = this.#byWord.get(words[0])?.filter(entry => entry.words.includes(run)) ?? [];
    return holders.map(({name, words: all}) => {
      const isEnd = all.startsWith(run) || all.endsWith(run);
      const isTelling = words.length > 1 || (isEnd && !vagueWords.test(words[0]));
      return isTelling ? name : {...name, doubt: 2};
    });
  }

  #add(spelling: string, names: readonly Name[]): void {
    append(this.#whole, keyOf(spelling), names);
  }

  #addAliases(): void {
    const whole = (text: string): Name[] => this.#whole.get(keyOf(text)) ?? [];
    for (const group of aliases) {
      const known = group.find(alias => whole(alias).length) ?? group[0];
      const names = [...whole(known), ...this.#parts(wordsOf(known))];
      // "NYC" is never the state.
      const meant = names.filter(({dimension}) => dimension !== 'state');
      for (const alias of group) if (!whole(alias).length) this.#add(alias, meant);
    }
    for (const [full, code, japanese] of states) {
      const state = [...whole(full), ...whole(code)].find(({dimension}) => dimension === 'state');
      if (!state) continue;
      // "LA" is the city, where the data has both.
      const isTaken = whole(code).some(({dimension}) => dimension !== 'state');
      for (const alias of [full, japanese]) this.#add(alias, [state]);
      this.#add(code, [{...state, doubt: isTaken ? 1 : 0}]);
    }
    const days = (from: number, to: number): Name[] => [
      {dimension: 'weekday', values: weekdays.slice(from, to), doubt: 0},
    ];
    for (const word of ['weekend', 'weekends', '週末', '土日']) this.#add(word, days(5, 7));
    for (const word of ['weekday', 'weekdays', '平日']) this.#add(word, days(0, 5));
  }
}

/** A name as written, in Japanese, in the other number, and without an ending such as 店. */
function spellings(value: string, japanese: string): Set<string> {
  const name = normalize(value).toLowerCase();
  const otherNumber = name.endsWith('s') ? name.slice(0, -1) : `${name}s`;
  return new Set([
    name,
    /[a-z]{3}$/.test(name) && name !== 'other' ? otherNumber : name,
    name.replace(/ies$/, 'y'),
    name.replace(/(?<=..)(支?店舗?|[都府県市]|地方)$/, ''),
    normalize(japanese).toLowerCase(),
    weekdays.includes(value) ? japanese.slice(0, 2) : name,
  ]);
}

function keyOf(text: string): string {
  return text.replaceAll('&', 'and').replace(/[^\p{L}\p{M}\p{N}+]/gu, '') || text;
}

function wordsOf(text: string): string[] {
  return text.replaceAll('&', ' and ').match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

function append<Item>(lists: Map<string, Item[]>, key: string, items: readonly Item[]): void {
  if (!lists.has(key)) lists.set(key, []);
  for (const item of items) lists.get(key)!.push(item);
}
