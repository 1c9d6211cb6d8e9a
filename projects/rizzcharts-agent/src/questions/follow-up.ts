import {escapeMarkdown} from '../wording/formats';
import {isTime} from './asked-periods';
import {families, isEach, QuestionBack, type Question} from './question';
import type {Token} from './scanner';

const mostChoices = 5;

/** Openings and endings that lean on the view that is shown: "by region", "vs last year". */
export const leaning =
  /^((ok|okay|now|then),? )*(by|per|as|only|just|vs|versus|against|compared|with|without|except|excluding)\b|(だけ|のみ|だと|では|にして)[?。]?$/;

/** Whether a question stands by itself, and so keeps nothing of the one before. */
export function isComplete(question: Question): boolean {
  const {tokens, text} = question;
  if (leaning.test(text)) return false;
  const names = tokens.filter(({names}) => names);
  const times = tokens.filter(token => isTime(token) && !token.isBase);
  if (times.length === 1 && !times[0].period && !times[0].partOfYear) return false;
  const compares = question.says('against', 'compare', 'more', 'less');
  const hasScope =
    names.length > 0 ||
    times.length > (compares ? 1 : 0) ||
    (times.length > 0 && /\b(in|for|on) $/.test(times[0].before));
  const splits = tokens.filter(({dimension, grain}) => dimension ?? grain);
  const hasSplit =
    splits.length > 0 || question.says('trend', 'goods', 'where', 'when', 'bestSellers');
  const measures = tokens.flatMap(({measure}) => measure ?? []);
  const hasSubject = measures.length > 0 || question.says('selling', 'doing', 'total');
  const ranks = question.says(
    'top',
    'bottom',
    'growth',
    'decline',
    'lagging',
    'thriving',
    'bestSellers',
  );
  return (
    question.says('overview', 'outliers') ||
    (hasSubject && (hasScope || hasSplit)) ||
    (hasSplit && (hasScope || (ranks && !splits.some(isEach)) || splits.length > 1)) ||
    (compares && (names.length > 1 || times.length > 1)) ||
    (/\b(we|our|my)\b/.test(text) && (hasSubject || ranks) && !/^(can|could) we/.test(text)) ||
    (measures.join() === 'revenue' && !compares && !ranks && /^(what|how)|(売上|額).{3}/.test(text))
  );
}

/** Puts in the place of "there", "its" and "the second one" what they point to. */
export function settlePointers(asked: Question): Question {
  let question = asked;
  for (const token of asked.tokens) {
    const {concept, row} = token;
    if (concept === 'insteadOf' || concept === 'insteadOfThose') {
      const other = question.beside(token, concept === 'insteadOf' ? 1 : -1, /^ ?(the |by |別)?$/);
      if (!other) throw new QuestionBack(question.replies.notThat(token.text));
      question = question.without(other).with(token, {concept: 'followUp'});
    } else if (row ?? ['it', 'there', 'then', 'those'].includes(concept!)) {
      question = settlePointer(question, token);
    }
  }
  return question;
}

function settlePointer(asked: Question, token: Token): Question {
  const {earlier, shown = []} = asked.setting;
  const {concept, text, before, row} = token;
  const next = asked.beside(token, 1, /^( |の|\d+| \w+ )?$/);
  const noun =
    next &&
    (next.dimension ?? next.grain) &&
    !isEach(next) &&
    !/^(its?|their|there|そこ|それ)$/.test(text) &&
    asked.between(token, next).length < (concept === 'those' ? 9 : 2)
      ? next
      : undefined;
  const question = asked.without(noun);
  // In "the top stores and their profit", it points into the question itself.
  const hasOwn = question.tokens
    .slice(0, question.tokens.indexOf(token))
    .some(other => other.names ?? (concept !== 'there' && (other.dimension ?? other.grain)));
  const isObject =
    /\b(for|in|of|at|to|with|vs|against|than) $/.test(before) && !/its|their/.test(text);
  if (
    hasOwn &&
    !noun &&
    !row &&
    !isObject &&
    concept !== 'then' &&
    (concept !== 'there' || !earlier)
  )
    return question.without(token);
  if (!earlier) throw new QuestionBack(question.replies.nothingEarlier);

  const fits = ({dimension}: {dimension: string}): boolean =>
    noun?.dimension
      ? dimension === noun.dimension
      : (noun?.grain ?? concept === 'then')
        ? dimension === 'time'
        : concept !== 'there' || families.places.includes(dimension);
  const rows = shown.filter(fits);
  const pointAt = (picked: typeof rows): Question => {
    const [{dimension}, values] = [picked[0], picked.map(({value}) => value)];
    const names = [{dimension, values, doubt: 0}];
    return question.with(token, {
      concept: 'followUp',
      ...(dimension === 'time' ? {period: () => values.join(',')} : {names}),
    });
  };
  const follow = question.with(token, {concept: 'followUp'});
  const isRanked = !!earlier.order && !earlier.within && rows.length > 0;

  if (row)
    return rows[row - 1]
      ? pointAt([rows[row - 1]])
      : question.with(token, {concept: 'followUp', count: row});
  if (concept === 'those') {
    const isCut =
      earlier.limit && !earlier.within && !question.says('all') && rows[0]?.dimension !== 'time';
    if (
      noun &&
      !earlier.by?.includes(noun.dimension!) &&
      !earlier.filters?.some(fits) &&
      !noun.grain
    )
      return ask();
    return rows.length && (isCut || earlier.preset === 'outliers')
      ? pointAt(rows.slice(0, earlier.limit))
      : follow;
  }
  // "Make it the top five" is about the view, and "how did it do in May" about the one row.
  const isAboutView =
    concept === 'it' &&
    !noun &&
    text !== 'its' &&
    question.tokens.some(
      other => other.chart ?? other.count ?? ['all', 'reverse'].includes(other.concept!),
    ) &&
    !question.tokens.some(other => other.dimension);
  if (isRanked && earlier.limit === 1 && !isAboutView) return pointAt([rows[0]]);
  const needsOne = !!noun || concept === 'there' || /^(its|his|her|th\w+ one)$/.test(text);
  const isFiltered = noun?.grain
    ? !earlier.grain && !!earlier.period
    : earlier.filters?.some(
        filter => fits(filter) && !filter.exclude && !earlier.by?.includes(filter.dimension),
      );
  if (!needsOne || (isFiltered && (noun || concept === 'there' || !isRanked))) return follow;
  if (rows.length === 1 || isRanked) return pointAt([rows[0]]);
  return rows.length || noun || concept === 'there' ? ask() : follow;

  function ask(): never {
    const options = rows.slice(0, mostChoices).map(one => ({
      label: one.dimension === 'time' ? one.value : question.labelOf({...one, values: [one.value]}),
      question: pointAt([one]),
    }));
    const words = noun ? text + asked.between(token, noun) + noun.text : text;
    throw new QuestionBack(question.replies.which(escapeMarkdown(words)), options);
  }
}
