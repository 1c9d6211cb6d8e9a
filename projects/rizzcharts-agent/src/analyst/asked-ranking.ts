import {lengthOf} from '../data/days';
import {mostRanked, type Query} from '../query/query';
import {is} from './cues';
import {between, ranking, type Question} from './question';
import type {Token} from './scanner';

/** How a query ranks its rows. */
export type Ranking = Pick<Query, 'order' | 'limit' | 'only'>;

const isLoss = ({key, also}: Partial<Token>): boolean => key === 'profit' && also === 'bottom';

/** Whether a question cuts its ranking short. "Losing money" does not, and "biggest losses" does. */
export function cutsRanking({all}: Question): boolean {
  return all('top', 'bottom', 'count').some(
    word => !isLoss(word) || /most|est|worst/.test(word.text),
  );
}

/** Which end of a ranking comes first, by size or by growth, and how long it is. */
export function askedRanking(question: Question, compare?: string): Ranking {
  const {setting, all, says, keys, reads} = question;
  const [[top], [bottom], [count, otherCount]] = [all('top'), all('bottom'), keys('count')];
  const areJoined = top && bottom && /\b(and|or|vs|but)\b|[,&/と・、]/.test(between(top, bottom));
  const hasBothEnds = areJoined || (says('growth') && says('decline'));
  // "The lowest-selling high-margin products" ranks twice.
  const isCrossed = bottom && !areJoined && is(top, 'high');
  const isDouble = otherCount || isCrossed || (hasBothEnds && (count || keys('measure')[1]));
  if (isDouble || count === '0' || reads('ranksTwice')) question.ask('tooMuch');

  const isSameSplit = keys('split').every(key => setting.earlier?.by?.includes(key));
  const earlier = (isSameSplit && setting.earlier?.order) || '';
  // "Top stores and their growth" ranks by size.
  const [change] = all('growth', 'decline').filter(word => !(top ?? bottom) || !is(word, 'aside'));
  const hasBase = !!(compare ?? (says('name') && setting.earlier?.compare));
  const beats = hasBase && (says('more', 'less') || reads('than', 'performs'));
  // Who is "underperforming" shows against the year before, where the data has one.
  const canGrow = lengthOf(setting.dataset.days) > 400 && /^(revenue)?$/.test(`${keys('measure')}`);
  const judges = says('lagging', 'thriving') && canGrow;
  const saysGrowth = !!change || beats || judges || reads('byChange');
  const isResorted = earlier && says('measure') && reads('sorts');
  if (!saysGrowth && !isResorted && !says(...ranking, 'less')) return {};

  // "And which are up?" turns a ranking round, where "by growth" keeps its end.
  const turns = says('top', 'thriving') || beats || (change && !is(change, 'rate'));
  const staysLow = /^(lowest|least)/.test(earlier) && !turns;
  const isLow = staysLow || change?.kind === 'decline' || says('lagging', 'less', 'bottom');
  const kept =
    !says('measure', 'selling') && (['growth', 'gain'] as const).find(p => earlier.endsWith(p));
  const part = saysGrowth ? partOf(question) : kept;
  const high = part ? (`most_${part}` as const) : 'highest';
  if (hasBothEnds) return {order: high, limit: mostRanked};
  const low = part ? (`least_${part}` as const) : 'lowest';
  const moves = change ? !says('more', 'less') && !is(change, 'rate') : beats && !reads('performs');
  const moved = moves && picksRows(question) ? (isLow ? 'fell' : 'rose') : undefined;
  const only = !part && isLoss(bottom ?? {}) ? 'lost' : moved;
  return {order: isLow ? low : high, limit: Number(count) || undefined, only};
}

/** "Which stores are down" picks some, unlike "growth by store" and "which fell the most". */
function picksRows({all, says, reads}: Question): boolean {
  const isPicked =
    all('split').some(word => !is(word, 'each')) || (reads('who') && !all('name')[1]);
  return isPicked && !says('top', 'bottom', 'rank') && !reads('extent');
}

/** "The biggest increase" is an amount. So is a change in profit, since a loss has no rate of change. */
function partOf({setting, keys, reads}: Question): 'gain' | 'growth' {
  const [measure = setting.earlier?.measures?.[0]] = keys('measure');
  return !reads('rate') && (reads('amount') || measure === 'profit') ? 'gain' : 'growth';
}
