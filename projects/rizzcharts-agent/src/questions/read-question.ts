import type {Day} from '../data/days';
import type {Dataset} from '../dataset/dataset';
import type {Choice, Query} from '../query/query';
import type {Language} from '../wording/wording';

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

/** A query with notes on how it was read, or a reply. Texts are Markdown. */
export type Reading = {query: Query; notes?: string[]} | {say: string; choices?: Choice[]};

/** Reads a question as a query, or asks back. */
export function readQuestion(text: string, {dataset, language}: QuestionSetting): Reading {
  const examples = suggestedQuestions(dataset, language);
  return examples.includes(text) ? {query: {preset: 'overview'}} : {say: examples.join('\n')};
}

/** The language of a question. "Q2?" and a bare name from the data have none. */
export function languageOf(text: string, dataset?: Dataset): Language | undefined {
  if (dataset?.dimensions.some(({values}) => values.includes(text))) return undefined;
  if (/[\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Han}]/u.test(text)) return 'ja';
  return /[a-z]{2}/i.test(text) ? 'en' : undefined;
}

/** A few questions that fit the data. */
export function suggestedQuestions(dataset: Dataset, language: Language): string[] {
  return dataset.rows ? [language === 'ja' ? '概要を見せて' : 'Give me an overview'] : [];
}
