import type {Dataset, Field} from '../dataset/dataset';
import {keyOf, parsePeriod, stepAround} from '../query/period';
import {grains, type Choice, type Query} from '../query/query';
import {Formats} from '../wording/formats';
import {fieldName} from '../wording/names';
import {wordings, type Language} from '../wording/wording';
import {interpret} from './interpret';
import {fold} from './phrases';
import {attempt, Question, QuestionBack, type QuestionSetting} from './question';
import {sentence} from './replies';
import {scan} from './scanner';

/** A query with notes on how it was read, or a reply. Texts are Markdown. */
export type Reading = {query: Query; notes?: string[]} | {say: string; choices?: Choice[]};

const longestQuestion = 500;
const suggestedKeys = ['store', 'category', 'region', 'product', 'channel', 'country', 'state'];

/** Reads a question as a query, or asks back. No word is skipped, since it may be the very point. */
export function readQuestion(typed: string, setting: QuestionSetting): Reading {
  const {dataset, language} = setting;
  const isLong = fold(typed).length > longestQuestion;
  if (isLong) return {say: sentence(language, 'tooLong', `${longestQuestion}`)};
  const {text, tokens, unknown, slips} = scan(typed, dataset);
  const query = attempt(() => queryOf(new Question(text, tokens, setting), [...new Set(unknown)]));
  if (!(query instanceof QuestionBack)) {
    const notes = [...slips].map(slip => sentence(language, 'readAs', ...slip));
    return pastTheData(query, setting) ?? {query, notes};
  }
  const choices = query.options
    .map(([label, settled]) => ({label, query: attempt(() => queryOf(settled))}))
    .filter((choice): choice is Choice => !(choice.query instanceof QuestionBack));
  const isAtALoss = /unknown|missing|unclear|greeting/.test(String(query.cause));
  const isDeclined = setting.earlier && !choices[0] && !/greeting|thanks/.test(String(query.cause));
  const unchanged = isDeclined ? `\n\n${sentence(language, 'unchanged')}` : '';
  return {say: query.message + unchanged + (isAtALoss ? abilities(setting) : ''), choices};
}

/** Of a file that ended earlier, "this year" and "last month" may mean its own last ones. */
function pastTheData(query: Query, setting: QuestionSetting): Reading | undefined {
  const {dataset, today, language, earlier} = setting;
  const unit = grains.find(unit => [`this_${unit}`, `last_${unit}`].includes(query.period!));
  const asked = unit && parsePeriod(query.period!, today);
  if (!asked || asked.from <= dataset.days.to) return undefined;
  const format = new Formats(wordings[language], dataset.currency);
  const choices = [0, -1]
    .map(offset => stepAround(dataset.days.to, unit, offset))
    .filter(({to}) => to >= dataset.days.from)
    .map(days => ({label: format.period(days), query: {...query, period: keyOf(days)}}));
  const say = wordings[language].noSales(format.period(asked), format.days(dataset.days));
  return {say: earlier ? `${say}\n\n${sentence(language, 'unchanged')}` : say, choices};
}

function queryOf(question: Question, unknown: string[] = []): Query {
  const {tokens, all, says, ask} = question;
  if (unknown[0]) ask('unknown', unknown.slice(0, 4).join(', '));
  const idle = all('help', 'thanks', 'followUp', 'it', 'add', 'more', 'where');
  if (idle.length < tokens.length) return interpret(question);
  return ask(says('thanks') ? 'thanks' : says('help') ? 'greeting' : 'unclear');
}

function abilities({dataset, language}: QuestionSetting): string {
  const names = (fields: readonly Field[]): string[] => fields.map(f => fieldName(f, language));
  const lists = [dataset.measures, dataset.dimensions].map(f => names(f.slice(0, 12)).join(', '));
  const examples = suggestedQuestions(dataset, language).map(text => `\n- ${text}`);
  return `\n\n${sentence(language, 'abilities', ...lists)}\n${examples.join('')}`;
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
  const {breakdown, outliers, trend, ranking} = wordings[language].examples;
  if (dataset.generated) return [breakdown, outliers, trend, ranking];
  const nameOf = (field: Field): string => fieldName(field, language).toLowerCase();
  // A header can be any text, so one is used only if it reads as its own dimension. Weekday does.
  const isRead = (field: Field, name = nameOf(field)): boolean =>
    /^[\p{L} ]+$/u.test(name) && scan(`by ${name}`, dataset).tokens[0]?.key === field.key;
  const place = ({key}: Field): number => suggestedKeys.indexOf(key) + 1 || Infinity;
  const [first, second = first] = dataset.dimensions
    .filter(field => field.values[1] && isRead(field))
    .sort((a, b) => place(a) - place(b) || 0);
  const measure = dataset.measures.find(({key}) => key === 'profit') ?? {key: 'revenue'};
  const names = [nameOf(first), fieldName({key: measure.key}, language), nameOf(second)];
  return sentence(language, 'examples', ...names).split('\n');
}
