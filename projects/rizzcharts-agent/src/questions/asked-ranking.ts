import {lengthOf} from '../data/days';
import {mostRanked, type Query} from '../query/query';
import {is, reads} from './cues';
import {between, ranking, type Question} from './question';

/** Which end of a ranking comes first, by size or by growth, and how long it is. */
export function askedRanking(question: Question, compare?: string): Pick<Query, 'order' | 'limit'> {
  const {text, setting, all, says, keys} = question;
  const [[top], [bottom], [count, otherCount]] = [
    all('top'),
    all('bottom'),
    keys('count').map(Number),
  ];
  const areJoined = top && bottom && /\b(and|or|vs|but)\b|[,&/と・、]/.test(between(top, bottom));
  const hasBothEnds = areJoined || (says('growth') && says('decline'));
  const isDouble =
    otherCount || reads(text, 'ranksTwice') || (hasBothEnds && (count || keys('measure')[1]));
  if (isDouble || count < 1) question.ask('tooMuch');

  const isSameSplit = keys('split').every(key => setting.earlier?.by?.includes(key));
  const earlier = (isSameSplit && setting.earlier?.order) || '';
  // "Top stores and their growth" ranks by size.
  const [change] = all('growth', 'decline').filter(word => !(top ?? bottom) || !is(word, 'aside'));
  const beats = !!compare && (says('more', 'less') || reads(text, 'than'));
  // Who is "underperforming" shows against the year before, where the data has one.
  const hasYearBefore = lengthOf(setting.dataset.days) > 400;
  const judges =
    says('lagging', 'thriving') && hasYearBefore && !keys('measure').some(key => key !== 'revenue');
  const saysGrowth = !!change || beats || judges || reads(text, 'byChange');
  const isResorted = earlier && says('measure') && reads(text, 'sorts');
  if (!saysGrowth && !isResorted && !says(...ranking, 'less')) return {};

  const staysLow = /^(lowest|least)/.test(earlier) && !says('top', 'thriving') && !beats;
  const isLow =
    !hasBothEnds && (staysLow || change?.kind === 'decline' || says('lagging', 'less', 'bottom'));
  const byGrowth = saysGrowth || (earlier.endsWith('growth') && !says('measure', 'selling'));
  const [high, low] = byGrowth
    ? (['most_growth', 'least_growth'] as const)
    : (['highest', 'lowest'] as const);
  return {order: isLow ? low : high, limit: hasBothEnds ? mostRanked : count};
}
