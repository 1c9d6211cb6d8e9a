import {lengthOf} from '../data/days';
import {fieldOf} from '../dataset/dataset';
import {hasShares} from '../query/figures';
import type {Query} from '../query/query';
import {isOneStep, parse} from './asked-periods';
import {is} from './cues';
import type {Kind} from './phrases';
import {changing, type Question} from './question';
import type {Token} from './scanner';

/** The last step of reading: a phrase that left no mark on the query would be an unanswered part. */
export function refuseUnused(query: Query, question: Question): Query {
  const {tokens, setting, all, says, ask} = question;
  const {measures = ['revenue'], by = [], filters = [], grain, order, preset, compare} = query;
  const kinds = tokens.map(({kind}) => kind);
  const [days, isList] = [parse(question, query.period), query.period?.includes(',')];
  const hasMean = measures.some(key => !hasShares(fieldOf(setting.dataset.measures, key)));
  const hasSides = isList || measures[1] || filters.some(({values}) => values[1]);
  // A side is one value in one period, unlike in "West in Q1 vs South in Q2" or "A and B together vs C".
  const pairsUp = /name,(time,against,name,time|name,total,against)/.test(`${kinds}`);
  const isRanked = order ?? preset === 'outliers';
  const isRate = (compare || says(...changing)) && all('share').every(word => is(word, 'percent'));
  const marks = ({key = '', grain: step}: Token): Partial<Record<Kind, unknown>> => ({
    split: step
      ? grain || isList || (days && isOneStep(days, step))
      : preset || by.includes(key) || filters.some(({dimension}) => dimension === key),
    trend: grain ?? isList,
    top: isRanked || (compare && !by[0]),
    bottom: isRanked || (compare && !by[0]),
    rank: isRanked,
    count: query.limit === Number(key),
    chart: query.chart === key,
    // A total and a dimension's rows state their shares, but steps of time do not.
    share: query.share || by[0] || !(grain || isList) || query.limit! > 1 || isRate,
    // Ratings and rates of discount have a mean, and no sum.
    total: measures.some(key => fieldOf(setting.dataset.measures, key).kind !== 'average'),
    // Only a plain trend states its average step.
    average: hasMean || (grain && !by[0] && !order),
    against: (compare || hasSides || says('compare')) && !pairsUp,
    growth: !days || grain || lengthOf(days) <= 366,
  });
  const unused = tokens.find(token => !{[token.kind!]: true, ...marks(token)}[token.kind!]);
  return unused ? ask('notThat', unused.text) : query;
}
