import {lengthOf} from '../data/days';
import {mostRanked, type Query} from '../query/query';
import {QuestionBack, type Question} from './question';

/** The order and the length of a ranking, as far as a question names them. */
export type Ranking = Pick<Query, 'order' | 'limit'>;

const opposites = {
  highest: 'lowest',
  lowest: 'highest',
  most_growth: 'least_growth',
  least_growth: 'most_growth',
} as const;

/** Reads which end of a ranking comes first, by size or by growth. What is unsaid stays as `earlier`. */
export function askedRanking(
  question: Question,
  comparesPeriods: boolean,
  earlier?: Query['order'],
): Ranking {
  const {tokens, text} = question;
  const [count, otherCount] = new Set(tokens.flatMap(({count}) => count ?? []));
  const [top, bottom] = [question.find('top'), question.find('bottom')];
  const bothEnds =
    top && bottom && /\b(and|or|vs|but)\b|[,&/と・、]/.test(question.between(top, bottom));
  if (bothEnds && count && !otherCount) {
    const end = (label: string, dropped: typeof top) => ({
      label,
      question: question.without(dropped),
    });
    throw new QuestionBack(question.replies.tooMuch, [
      end(`${top.text} ${count}`, bottom),
      end(`${bottom.text} ${count}`, top),
    ]);
  }
  // "Top stores and their growth" ranks by size.
  const growth = question.find('growth', 'decline');
  const isAside =
    !!(top ?? bottom) &&
    /(\b(and|with)( their| its| yoy)?( \w+)? |と)$/.test(growth?.before ?? '') &&
    !/(most|est|worst) $/.test(growth!.before);
  const isOfRanked =
    /\b(did|have|are|of)( the| our)? (top|biggest|largest|bottom) (?!grow|drop|decl|gain|incr)/.test(
      text,
    ) && growth;
  const measures = new Set(tokens.flatMap(({measure}) => measure ?? []));
  if (
    otherCount ||
    count === 0 ||
    count > mostRanked ||
    (isOfRanked && !isAside) ||
    (bothEnds && measures.size > 1) ||
    (question.says('change') && !growth && /most|biggest|largest|最も|一番/.test(text))
  ) {
    throw new QuestionBack(question.replies.tooMuch);
  }

  const isThan = comparesPeriods && (question.says('more', 'less') || /より/.test(text));
  const judges = question.says('lagging', 'thriving');
  const hasYearBefore =
    lengthOf(question.setting.dataset.days) > 400 && [...measures].every(key => key === 'revenue');
  const saysGrowth =
    (!!growth && !isAside) ||
    isThan ||
    (judges && hasYearBefore) ||
    /by (% )?change|増減率?順/.test(text);
  const isLow =
    question.says('lagging', 'less') ||
    (!!bottom && !bothEnds) ||
    (question.says('decline') && !question.says('growth') && !isAside);
  const isHigh = !!top || question.says('thriving') || isThan;
  const limit =
    bothEnds || (question.says('growth') && question.says('decline')) ? mostRanked : count;

  if (question.says('reverse')) return {order: opposites[earlier ?? 'highest'], limit};
  if (!saysGrowth && !isLow && !isHigh && !count && !question.says('rank', 'bestSellers')) {
    const bySize = earlier === 'least_growth' ? 'lowest' : 'highest';
    return earlier?.endsWith('growth') && /^by |順/.test(text) && measures.size
      ? {order: bySize}
      : {};
  }
  const byGrowth =
    saysGrowth ||
    (!!earlier?.endsWith('growth') && !measures.size && !/largest|smallest/.test(text));
  const wasLow = earlier === 'lowest' || earlier === 'least_growth';
  const order = byGrowth ? 'most_growth' : 'highest';
  return {
    order: isLow || (wasLow && !isHigh && !/grew|伸び[たて]/.test(text)) ? opposites[order] : order,
    limit,
  };
}
