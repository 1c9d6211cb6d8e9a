import {mostRanked} from '../query/query';
import {escapeMarkdown} from '../wording/formats';
import {isEach, QuestionBack, type Question} from './question';
import type {Token} from './scanner';

/** Settles the words that may be a measure or not: "how many" and "customers". */
export function settleCounts(asked: Question): Question {
  let question = asked;
  const customer = question.tokens.find(({dimension}) => dimension === 'customer');
  if (customer && !isEach(customer)) {
    const isRanked = question.says('top', 'bottom', 'rank') || /^(which|who)/.test(question.text);
    const hasMeasure = question.says('selling') || question.tokens.some(({measure}) => measure);
    const isCounted =
      (question.says('howMany') && !question.tokens.some(({measure}) => measure)) ||
      /\b(most|fewest|more|fewer) $/.test(customer.before) ||
      (!isRanked && !hasMeasure && question.had('customers') && !/list|一覧/.test(question.text));
    const hasOther = question.tokens.some(
      token => token !== customer && token.dimension && !isEach(token),
    );
    if (isCounted) question = question.with(customer, {measure: 'customers'});
    // "Sales to corporate customers" asks for no list of them.
    else if (question.beside(customer, -1, /^[ の]?$/)?.names && (!isRanked || hasOther))
      question = question.without(customer);
  }
  const howMany = question.find('howMany');
  if (!howMany || question.tokens.some(({measure}) => measure && measure !== 'revenue'))
    return question;
  const counted = [question.beside(howMany, 1), question.beside(howMany, -1, /^[のは]?$/)].find(
    token => token?.dimension ?? token?.grain,
  );
  if (
    counted &&
    !(
      counted.dimension === 'product' &&
      question.says('selling') &&
      !/different/.test(question.text)
    )
  ) {
    const list = {
      label: question.replies.list,
      question: question.with(howMany, {count: mostRanked}),
    };
    throw new QuestionBack(question.replies.noCount, [list]);
  }
  return question.without(counted).with(howMany, {measure: 'units'});
}

/** The measures that a question asks for, the one that it ranks by first. */
export function askedMeasures(question: Question, earlier: readonly string[]): readonly string[] {
  const {measures} = question.setting.dataset;
  const refuse = (words: string): never => {
    throw new QuestionBack(question.replies.notThat(escapeMarkdown(words)));
  };
  // "Sales in units" and 売上の利益率 name one measure.
  const neighbour = (token: Token, step: 1 | -1): Token | undefined => {
    const other = question.beside(token, step, /^ ?(in |of |on |の)?$/);
    return other?.measure && other.measure !== token.measure ? other : undefined;
  };
  const tokens = question.tokens.filter(
    token =>
      token.measure &&
      !(token.measure === 'revenue' && (neighbour(token, 1) ?? neighbour(token, -1))),
  );
  for (const token of tokens) {
    const next = question.beside(token, 1, /^ ?(per |\/ ?|an? |for each |あたりの?|当たりの?)?$/);
    if (
      next &&
      tokens.includes(next) &&
      next.measure !== token.measure &&
      !next.concept &&
      !token.concept
    ) {
      refuse(token.text + question.between(token, next) + next.text);
    }
  }
  const isRankedBy = (token: Token): boolean =>
    !!token.concept ||
    /\b(by|most|least|highest|lowest) $/.test(token.before) ||
    /^[順がで]/.test(token.after);
  const said = [...tokens.filter(isRankedBy), ...tokens].map(({measure}) => measure!);
  // "How much did we make on online orders" is about money.
  if (/how much/.test(question.text) && said.length === 1 && said[0] === 'orders')
    said.unshift('revenue');
  const adds = question.says('add') || /^with\b/.test(question.text);
  const keys = said.length ? [...new Set([...(adds ? earlier : []), ...said])] : earlier;

  const average = question.find('average');
  const isMean = (key: string): boolean =>
    measures.some(measure => measure.key === key && ['average', 'ratio'].includes(measure.kind));
  if (
    average &&
    !keys.some(isMean) &&
    !question.tokens.some(token => token.grain && isEach(token))
  ) {
    refuse(average.text);
  }
  if (question.says('share') && keys.length > 1) refuse(question.find('share')!.text);
  return keys;
}
