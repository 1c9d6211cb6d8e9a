import {weekdays, type Dataset} from '../dataset/dataset';
import {valueName} from '../wording/names';
import {aliases, countries, states} from './aliases';
import {fold, type Match} from './phrases';

/** Values of a dimension that a phrase may name: one, or several as for "weekends". */
export interface Name {
  readonly dimension: string;
  readonly values: readonly string[];
  /** 0 for a whole name, 1 for a telling part of one, 2 for a part that the user must confirm. */
  readonly doubt: number;
}

/** A word that more names than this hold tells nothing, and would make reading slow. */
const mostHolders = 500;
const wordsOrSigns = /^[\p{L}\p{N}](.*[\p{L}\p{M}\p{N}+])?$|^[^\p{L}\p{N} ]+$/u;
const vagueWord = /^(north|south|east|west|central|new|old|city|town|park|street|end)$/;

const groupsIn = (text: string): string[][] => text.split(/\s+/).map(group => group.split(','));
const keyOf = (text: string): string => wordsOf(text).join('') || text;
const wordsOf = (text: string): string[] =>
  text.replaceAll('&', ' and ').match(/[\p{L}\p{M}\p{N}+]+/gu) ?? [];

/** Finds the values of a dataset in a question, by their whole names or by some of their words. */
export class NameIndex {
  /** The names that hold each word, with spaces around their words. */
  readonly byWord = new Map<string, {name: Name; words: string}[]>();
  /** The words of the dimensions that have few values. */
  readonly fewWords: string[] = [];
  readonly #byKey = new Map<string, Name[]>();
  #longest = 0;

  constructor(dataset: Dataset) {
    for (const {key: dimension, values} of dataset.dimensions) {
      // "Virginia" is not West Virginia, and one word says little about thousands of products.
      const doubt = values.length > 500 || /^(city|state|region|country)$/.test(dimension) ? 2 : 1;
      for (const value of values) {
        const name = {dimension, values: [value], doubt: 0};
        const [text, japanese] = [value, valueName(value, dataset, 'ja')].map(fold);
        const otherNumber = text.replace(/(?<=[a-z]{3})(?<!^other)s?$/, s => (s ? '' : 's'));
        const short = japanese.replace(/(?<=..)(支?店舗?|[都府県市]|地方|(?<=曜)日)$/, '');
        new Set([text, japanese, otherNumber, short]).forEach(key => this.#add(key, [name]));
        if (dimension === 'country' && countries.has(value))
          this.#add(countries.get(value)!, [name]);
        const entry = {name: {...name, doubt}, words: ` ${wordsOf(text).join(' ')} `};
        for (const word of new Set(wordsOf(text))) append(this.byWord, word, entry);
        if (!values[100]) this.fewWords.push(...wordsOf(text));
      }
    }
    for (const group of groupsIn(aliases)) {
      const known = group.find(alias => this.#whole(alias).length) ?? group[0];
      const all = [...this.#whole(known), ...this.#parts(wordsOf(known))];
      const names = all.filter(({dimension}) => dimension !== 'state');
      for (const alias of group) if (!this.#whole(alias).length) this.#add(alias, names);
    }
    for (const spellings of groupsIn(states)) {
      const names = spellings.flatMap(spelling => this.#whole(spelling));
      const state = names.filter(({dimension}) => dimension === 'state').slice(0, 1);
      // "LA" is the city, where the data has both.
      for (const alias of spellings) if (alias !== 'la') this.#add(alias, state);
    }
    const days = (values: string[]): Name[] => [{dimension: 'weekday', values, doubt: 0}];
    const [workdays, weekend] = [days(weekdays.slice(0, 5)), days(weekdays.slice(5))];
    for (const word of ['weekend', 'weekends', '週末', '土日']) this.#add(word, weekend);
    for (const word of ['weekday', 'weekdays', '平日']) this.#add(word, workdays);
  }

  /** The longest name at a place in a text. A part of one cannot begin or end with a common word. */
  find(text: string, at: number, isCommon: (word: string) => boolean): Match {
    let best: Match = {text: ''};
    for (let end = at + 1; end <= Math.min(text.length, at + this.#longest); end++) {
      const piece = text.slice(at, end);
      if (/^[a-z\d]{2}/.test(text.slice(end - 1)) || !wordsOrSigns.test(piece)) continue;
      // Spaces and signs are ignored, but "us a" is not USA.
      const whole = piece.length > 4 || !/\p{L} \p{L}/u.test(piece) ? this.#whole(piece) : [];
      const words = wordsOf(piece);
      const parts = this.#parts(words);
      const isTelling = parts.length && !isCommon(words[0]) && !isCommon(words.at(-1)!);
      if (whole[0] || isTelling) best = {kind: 'name', text: piece, names: [...whole, ...parts]};
    }
    return best;
  }

  #parts(words: readonly string[]): Name[] {
    const run = ` ${words.join(' ')} `;
    const lists = words.map(word => this.byWord.get(word) ?? []);
    const [rarest = []] = lists.sort((a, b) => a.length - b.length);
    const holders = rarest[mostHolders] ? [] : rarest.filter(entry => entry.words.includes(run));
    return holders.map(({name, words: all}) => {
      const isEnd = (all.startsWith(run) || all.endsWith(run)) && !vagueWord.test(words[0]);
      return words.length > 1 || isEnd ? name : {...name, doubt: 2};
    });
  }

  #whole(text: string): Name[] {
    return this.#byKey.get(keyOf(text)) ?? [];
  }

  #add(spelling: string, names: readonly Name[]): void {
    this.#longest = Math.max(this.#longest, Math.min(spelling.length + 4, 160));
    for (const name of names) append(this.#byKey, keyOf(spelling), name);
  }
}

function append<Item>(lists: Map<string, Item[]>, key: string, item: Item): void {
  if (!lists.get(key)?.push(item)) lists.set(key, [item]);
}
