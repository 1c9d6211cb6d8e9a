import type {Day} from '../data/days';
import type {Dataset} from '../dataset/dataset';
import type {Choice, Query} from '../query/query';
import {fieldName, valueName} from '../wording/names';
import type {Language} from '../wording/wording';
import type {Name} from './name-index';
import type {Meaning} from './phrases';
import {replies, type Replies} from './replies';
import type {Token} from './scanner';
import type {Concept} from './vocabulary';

/** What a question is read against. */
export interface QuestionSetting {
  readonly dataset: Dataset;
  readonly today: Day;
  readonly language: Language;
  /** The query of the view on the canvas. */
  readonly earlier?: Query;
  /** That view's leading rows in order, for "there" and "the second one". A step's dimension is `time`. */
  readonly shown?: readonly {dimension: string; value: string}[];
}

/** One way to read a question: a query, or the question with its doubt settled. */
export type Option = Choice | {readonly label: string; readonly question: Question};

/** Stops the reading of a question, to ask back. The message is Markdown. */
export class QuestionBack extends Error {
  constructor(
    message: string,
    readonly options: readonly Option[] = [],
  ) {
    super(message);
  }
}

/** Dimensions that lie within one another, the widest first. */
export const families = {
  places: ['country', 'region', 'state', 'city', 'store'],
  goods: ['category', 'subcategory', 'product'],
};

/** The dimensions that lie within or around one, with itself. */
export function familyOf(dimension: string): string[] {
  return Object.values(families).find(family => family.includes(dimension)) ?? [dimension];
}

/** A question as its meaningful phrases. Each step of reading settles some, and gives a new one. */
export class Question {
  readonly replies: Replies;

  constructor(
    readonly text: string,
    readonly tokens: readonly Token[],
    readonly setting: QuestionSetting,
  ) {
    this.replies = replies[setting.language];
  }

  /** The first phrase that says one of some concepts. */
  find(...concepts: Concept[]): Token | undefined {
    return this.tokens.find(({concept}) => concepts.includes(concept!));
  }

  says(...concepts: Concept[]): boolean {
    return !!this.find(...concepts);
  }

  /** The phrase `offset` places from another, if the text between them fits a pattern. */
  beside(token: Token, offset: 1 | -1, gap = /^ ?$/): Token | undefined {
    const other = this.tokens[this.tokens.indexOf(token) + offset];
    return other && gap.test(this.between(token, other)) ? other : undefined;
  }

  between(a: Token, b: Token): string {
    const [first, second] = a.before.length < b.before.length ? [a, b] : [b, a];
    return second.before.slice(first.before.length + first.text.length);
  }

  /** This question with another meaning for one phrase. */
  with(token: Token, meaning: Meaning): Question {
    const {text, before, after} = token;
    const tokens = this.tokens.map(old =>
      old === token ? {...meaning, text, before, after} : old,
    );
    return new Question(this.text, tokens, this.setting);
  }

  without(...dropped: (Token | undefined)[]): Question {
    const tokens = this.tokens.filter(token => !dropped.includes(token));
    return new Question(this.text, tokens, this.setting);
  }

  /** The first of some keys that the dataset has a field for. */
  had(...keys: string[]): string | undefined {
    const {measures, dimensions} = this.setting.dataset;
    return keys.find(key => [...measures, ...dimensions].some(field => field.key === key));
  }

  fieldName(key: string): string {
    const {measures, dimensions} = this.setting.dataset;
    const field = [...measures, ...dimensions].find(field => field.key === key);
    return fieldName(field ?? {key}, this.setting.language);
  }

  /** A name with its dimension: "City: New York". */
  labelOf({dimension, values}: Omit<Name, 'doubt'>): string {
    const names = values.map(value =>
      valueName(value, this.setting.dataset, this.setting.language),
    );
    return `${this.fieldName(dimension)}: ${names.join(this.replies.comma)}`;
  }
}

/** Whether a breakdown is asked for in full, as in "by store", "monthly" or 店舗別. */
export function isEach({before, text, after}: Token): boolean {
  return (
    /\b(by|per|each|every)( \S+( \S+)?(,| and| then| &))*( the| individual)? $|各$/.test(before) ||
    /^([と・、×]\S{1,6})?(別|ごと|毎|単位|それぞれ|[あ当]たり|[ -](wise|level))/.test(after) ||
    /ly$|al$|\bby\b|[別次毎各々]|ごと|単位/.test(text)
  );
}

/** Whether a word for a breakdown is an English plural. */
export function isPlural({text}: Token): boolean {
  return /[^s]s$|^days of|people$/.test(text);
}
