import type {Day} from '../data/days';
import type {Dataset} from '../dataset/dataset';
import type {Query} from '../query/query';
import {fieldName, valueName} from '../wording/names';
import type {Language} from '../wording/wording';
import {hasCue, type Cue} from './cues';
import type {Name} from './name-index';
import type {Kind, Meaning} from './phrases';
import {sentence, type Reply} from './replies';
import type {Token} from './scanner';

/** What a question is read against. */
export interface QuestionSetting {
  readonly dataset: Dataset;
  readonly today: Day;
  readonly language: Language;
  /** The query of the view on the canvas. */
  readonly earlier?: Query;
  /** That view's leading rows in order, for "there" and "the second one". */
  readonly shown?: readonly {dimension: string; value: string}[];
}

/** One way to read a question: its label, and the question with the doubt settled. */
export type Option = readonly [label: string, settled: Question];

/** Stops the reading of a question, to ask back. Its `cause` is the `Reply`. */
export class QuestionBack extends Error {
  options: readonly Option[] = [];
}

export const changing: Kind[] = ['growth', 'decline', 'change'];
export const comparing: Kind[] = ['against', 'compare', 'more', 'less'];
export const ranking: Kind[] = ['top', 'bottom', 'rank', 'count', 'lagging', 'thriving'];
export const pointing: Kind[] = ['it', 'there', 'then', 'those', 'row'];

/** Takes a step of reading, and gives its question back if it has one. */
export function attempt<Result>(step: () => Result): Result | QuestionBack {
  try {
    return step();
  } catch (error) {
    if (error instanceof QuestionBack) return error;
    throw error;
  }
}

/** The text between two phrases. */
export function between(a: Token, b: Token): string {
  const [first, second] = a.before < b.before ? [a, b] : [b, a];
  return second.before.slice(first.before.length + first.text.length);
}

/** A question as its meaningful phrases. Each step of reading settles some, and gives a new one. */
export class Question {
  constructor(
    readonly text: string,
    readonly tokens: readonly Token[],
    readonly setting: QuestionSetting,
  ) {}

  all = (...kinds: Kind[]): Token[] => this.tokens.filter(({kind}) => kinds.includes(kind!));
  says = (...kinds: Kind[]): boolean => this.all(...kinds).length > 0;
  reads = (...cues: Cue[]): boolean => cues.some(cue => hasCue(this.text, cue));
  keys = (kind: Kind): string[] => [...new Set(this.all(kind).map(({key}) => key!))];

  /** The phrase before or after another, if the text between them fits a pattern. */
  beside = (token: Token, step: number, gap = /^ ?$/): Token | undefined => {
    const other = this.tokens[this.tokens.indexOf(token) + step];
    return other && gap.test(between(token, other)) ? other : undefined;
  };

  /** The first of some keys that the dataset has a field for. */
  had = (...keys: string[]): string | undefined => {
    const {measures, dimensions} = this.setting.dataset;
    return keys.find(key => [...measures, ...dimensions].some(field => field.key === key));
  };

  /** A field, with some of its values: "City: New York". */
  label = ({dimension: key, values = []}: Partial<Name> & Pick<Name, 'dimension'>): string => {
    const {dataset, language} = this.setting;
    const fields = [...dataset.dimensions, ...dataset.measures];
    const name = fieldName(fields.find(field => field.key === key) ?? {key}, language);
    const names = values.slice(0, 3).map(value => valueName(value, dataset, language));
    return values.length ? `${name}: ${names.join(', ')}${values[3] ? '…' : ''}` : name;
  };

  /** Asks back, about some words of the question. */
  ask = (reply: Reply, words = '', options: readonly Option[] = []): never => {
    const error = new QuestionBack(sentence(this.setting.language, reply, words), {cause: reply});
    throw Object.assign(error, {options});
  };

  /** This question with another meaning for one phrase, or without it. */
  with(token: Token, meaning?: Meaning): Question {
    const {text, before, after} = token;
    const settled = meaning ? [{...meaning, text, before, after}] : [];
    const tokens = this.tokens.flatMap(old => (old === token ? settled : old));
    return new Question(this.text, tokens, this.setting);
  }

  /** This question with a phrase that it only implies. `text` carries cues, as "by" does. */
  plus(meaning: Meaning, text = ''): Question {
    const token = {...meaning, text, before: '', after: ` ${this.text}`};
    return new Question(this.text, [...this.tokens, token], this.setting);
  }

  /** This question as asked after another view, or after none. */
  after(earlier?: Query): Question {
    return new Question(this.text, this.tokens, {...this.setting, earlier});
  }
}
