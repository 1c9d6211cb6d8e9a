import {withChoices, type ImportChoices, type Question} from './contract';

/** Something that the user has settled, in a menu or as the answer to a question. */
export interface Correction {
  readonly choices: ImportChoices;
  readonly question?: Question;
}

/** A question with the option that is in force, if it has been answered. */
export interface Asked {
  readonly key: string;
  readonly question: Question;
  readonly answer?: Question['options'][number];
}

/** What the corrections come to. A later one wins. */
export function choicesOf(corrections: readonly Correction[]): ImportChoices {
  return corrections.map(({choices}) => choices).reduce(withChoices, {});
}

/** Takes back the answer to a question. */
export function withoutAnswer(corrections: readonly Correction[], to: Question): Correction[] {
  return corrections.filter(({question}) => !question || keyOf(question) !== keyOf(to));
}

/**
 * The questions to show. An answered one keeps its place, so that the answer can be changed, until a
 * menu overrules it.
 */
export function askedNow(
  shown: readonly Asked[],
  open: readonly Question[],
  corrections: readonly Correction[],
): Asked[] {
  const choices = choicesOf(corrections);
  // Any currency answers that question, not only its options.
  const isSettled = ({code}: Question): boolean => code === 'currency' && !!choices.currency;
  const answered = corrections.flatMap(({question}) => question ?? []);
  const questions = [...shown.map(({question}) => question), ...answered, ...open];
  return [...new Map(questions.map(question => [keyOf(question), question]))]
    .map(([key, question]) => ({
      key,
      question,
      answer: question.options.find(option => holds(option.choices, choices)),
    }))
    .filter(({question, answer}) => answer || open.includes(question) || isSettled(question));
}

function keyOf({code, column, value}: Question): string {
  return JSON.stringify([code, column, value]);
}

function holds(part: unknown, whole: unknown): boolean {
  if (!part || typeof part !== 'object') return part === whole;
  return Object.entries(part).every(([key, value]) => holds(value, Object(whole)[key]));
}
