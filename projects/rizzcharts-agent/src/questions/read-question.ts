import type {Dataset} from '../dataset/dataset';
import type {Choice, Query} from '../query/query';
import {fieldName} from '../wording/names';
import type {Language} from '../wording/wording';
import {interpret} from './interpret';
import {fold} from './phrases';
import {Question, QuestionBack, type QuestionSetting} from './question';
import {sentence} from './replies';
import {scan} from './scanner';

export type {QuestionSetting};

/** A query with notes on how it was read, or a reply. Texts are Markdown. */
export type Reading = {query: Query; notes?: string[]} | {say: string; choices?: Choice[]};

const longestQuestion = 500;

/**
 * Reads a question as a query, or asks back. Every word must be accounted for: one that is not
 * might be the very point of the question, and to skip it would be to answer another one.
 */
export function readQuestion(typed: string, setting: QuestionSetting): Reading {
  const {dataset, language} = setting;
  if (fold(typed).length > longestQuestion)
    return {say: sentence(language, 'tooLong', `${longestQuestion}`)};
  const {text, tokens, unknown, slips} = scan(typed, dataset);
  const question = new Question(text, tokens, setting);
  const query = attempt(() => {
    if (unknown.length) question.ask('unknown', [...new Set(unknown)].slice(0, 4).join(', '));
    const idle = question.all('help', 'thanks', 'followUp', 'it', 'add', 'more', 'where');
    if (idle.length < tokens.length) return interpret(question);
    return question.ask(
      question.says('thanks') ? 'thanks' : question.says('help') ? 'greeting' : 'unclear',
    );
  });
  if (query instanceof QuestionBack) return replyOf(query, setting);
  const notes = [...slips].map(slip => sentence(language, 'readAs', ...slip));
  return notes.length ? {query, notes} : {query};
}

function attempt(read: () => Query): Query | QuestionBack {
  try {
    return read();
  } catch (error) {
    if (error instanceof QuestionBack) return error;
    throw error;
  }
}

/** A question back with its choices or, where the analyst is at a loss, with what can be asked. */
function replyOf(
  {message, cause, options}: QuestionBack,
  {dataset, language}: QuestionSetting,
): Reading {
  const choices = options.flatMap(([label, settled]) => {
    const query = attempt(() => interpret(settled));
    return query instanceof QuestionBack ? [] : {label, query};
  });
  if (choices.length) return {say: message, choices};
  if (!/unknown|missing|unclear|greeting/.test(String(cause))) return {say: message};
  const fields = [dataset.measures, dataset.dimensions].map(all =>
    all
      .slice(0, 12)
      .map(field => fieldName(field, language))
      .join(', '),
  );
  const examples = suggestedQuestions(dataset, language).map(text => `\n- ${text}`);
  return {say: `${message}\n\n${sentence(language, 'abilities', ...fields)}\n${examples.join('')}`};
}

/** The language of a question. "Q2?", "2025" and a bare name from the data have none. */
export function languageOf(typed: string, dataset?: Dataset): Language | undefined {
  let text = fold(typed).slice(0, longestQuestion);
  for (const {text: name, names} of dataset ? scan(text, dataset).tokens : []) {
    if (names?.some(({values}) => fold(values[0]).includes(name))) text = text.replace(name, ' ');
  }
  if (/[\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Han}]/u.test(text)) return 'ja';
  return /\b(?!(vs|[ymq]td|yoy|mom|qoq)\b|top ?\d)[a-z]{2}/.test(text) ? 'en' : undefined;
}

/** Three or four questions that fit the data, and that the analyst can read. */
export function suggestedQuestions(dataset: Dataset, language: Language): string[] {
  // A header can be any text, so one is used only if it reads as its own dimension.
  const name = dataset.dimensions
    .filter(({values}) => values.length > 1)
    .map(field => [field.key, fieldName(field, language).toLowerCase()])
    .find(
      ([key, name]) => /^[\p{L} ]+$/u.test(name) && scan(name, dataset).tokens[0]?.key === key,
    )![1];
  return sentence(language, dataset.generated ? 'generatedExamples' : 'examples', name).split(
    /\n\s*/,
  );
}
