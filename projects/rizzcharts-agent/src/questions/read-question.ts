import type {Dataset} from '../dataset/dataset';
import type {Choice, Query} from '../query/query';
import {escapeMarkdown} from '../wording/formats';
import {fieldName} from '../wording/names';
import type {Language} from '../wording/wording';
import {interpret, MissingField} from './interpret';
import {normalize} from './phrases';
import {Question, QuestionBack, type Option, type QuestionSetting} from './question';
import {replies} from './replies';
import {Scanner} from './scanner';

export type {QuestionSetting};

/** A query with notes on how it was read, or a reply. Texts are Markdown. */
export type Reading = {query: Query; notes?: string[]} | {say: string; choices?: Choice[]};

const longestQuestion = 500;

/**
 * Reads a question as a query, or asks back. Every word must be accounted for: one that is not
 * might be the very point of the question, and to skip it would be to answer another one.
 */
export function readQuestion(text: string, setting: QuestionSetting): Reading {
  const words = replies[setting.language];
  if (text.length > longestQuestion || normalize(text).length > longestQuestion)
    return {say: words.tooLong(longestQuestion)};
  const {read, tokens, unknown, corrections} = Scanner.of(setting.dataset).scan(text);
  if (unknown.length) {
    return offer(
      words.unknownWords([...new Set(unknown)].slice(0, 4).map(escapeMarkdown)),
      setting,
    );
  }
  const question = new Question(read, tokens, setting);
  const asked = tokens.filter(({concept}) => concept !== 'help' && concept !== 'thanks');
  if (
    asked.every(({concept}) =>
      ['followUp', 'it', 'add', 'more', 'where', 'all'].includes(concept!),
    ) &&
    !(setting.earlier && question.says('all'))
  ) {
    if (question.says('thanks')) return {say: words.thanks};
    return offer(question.says('help') ? words.greeting : words.unclear, setting);
  }
  try {
    const query = interpret(question);
    const parts = tokens.flatMap(({text, names = []}): [string, string][] => {
      const meant = names.filter(({dimension, values}) =>
        query.filters?.some(
          filter => filter.dimension === dimension && filter.values.includes(values[0]),
        ),
      );
      return meant.length && meant.every(({doubt}) => doubt) ? [[text, meant[0].values[0]]] : [];
    });
    const notes = [...corrections, ...parts].map(([typed, meant]) =>
      words.readAs(escapeMarkdown(typed), escapeMarkdown(meant)),
    );
    return notes.length ? {query, notes} : {query};
  } catch (error) {
    if (error instanceof MissingField) return offer(error.message, setting);
    if (!(error instanceof QuestionBack)) throw error;
    const choices = error.options.flatMap(option => choicesOf(option));
    return choices.length ? {say: error.message, choices} : {say: error.message};
  }
}

/** The query of an option. One that raises a second doubt gives a choice for each answer to that. */
function choicesOf(option: Option, isSecond = false): Choice[] {
  if ('query' in option) return [option];
  try {
    return [{label: option.label, query: interpret(option.question)}];
  } catch (error) {
    if (!(error instanceof QuestionBack)) throw error;
    const choices = isSecond
      ? []
      : error.options.slice(0, 3).flatMap(next => choicesOf(next, true));
    return choices.map(({label, query}) => ({label: `${option.label} · ${label}`, query}));
  }
}

/** A reply that goes on to say what can be asked. */
function offer(reply: string, {dataset, language}: QuestionSetting): Reading {
  const {abilities, comma} = replies[language];
  const [measures, dimensions] = [dataset.measures, dataset.dimensions].map(fields =>
    fields
      .slice(0, 12)
      .map(field => escapeMarkdown(fieldName(field, language)))
      .join(comma),
  );
  const examples = suggestedQuestions(dataset, language).map(text => `- ${escapeMarkdown(text)}`);
  return {say: [reply, abilities(measures, dimensions), examples.join('\n')].join('\n\n')};
}

/** The language of a question. "Q2?", "2025" and a bare name from the data have none. */
export function languageOf(text: string, dataset?: Dataset): Language | undefined {
  const start = text.slice(0, longestQuestion / 2);
  const {read, tokens} = dataset
    ? Scanner.of(dataset).scan(start)
    : {read: normalize(start).toLowerCase(), tokens: []};
  const isWritten = (name: string, values: readonly string[]): boolean =>
    /^[ -~]+$/.test(name) || values.some(value => normalize(value).toLowerCase().includes(name));
  const own = tokens
    .filter(({text, names}) => names?.some(({values}) => isWritten(text, values)))
    .reduce((rest, {text}) => rest.replace(text, ' '), read);
  if (/[\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Han}]/u.test(own)) return 'ja';
  return /[a-z]{2}/.test(own.replace(/\b(vs|[ymq]td|yoy|mom|qoq|top(?= ?\d))\b/g, ''))
    ? 'en'
    : undefined;
}

/** Three to five questions that fit the data, and that the analyst can read. */
export function suggestedQuestions(dataset: Dataset, language: Language): string[] {
  const {examples} = replies[language];
  if (dataset.generated) return examples.generated;
  const [first, second = first] = dataset.dimensions
    .filter(({values}) => values.length > 1)
    .map(field => fieldName(field, language));
  const measure = fieldName(dataset.measures[1] ?? dataset.measures[0], language);
  const setting = {dataset, language, today: dataset.days.to};
  // A header can be any text, so a question that holds one is tried first.
  const isRead = (text: string): boolean => {
    const {read, tokens, unknown} = Scanner.of(dataset).scan(text);
    const [choice] = choicesOf({label: '', question: new Question(read, tokens, setting)}, true);
    return !unknown.length && choice?.query.by?.length === 1 && !choice.query.filters;
  };
  const fitted = [
    examples.by(fieldName({key: 'revenue'}, language), first),
    examples.by(measure, second),
  ];
  return [...new Set([examples.plain[0], ...fitted.filter(isRead), ...examples.plain])];
}
