import {fieldOf} from '../dataset/dataset';
import {hasShares} from '../query/figures';
import {is} from './cues';
import {between, type Question} from './question';

/** The measures that a question asks for, the one that it ranks by first. None means revenue. */
export function askedMeasures({
  text,
  setting,
  all,
  says,
  beside,
  had,
  ask,
  reads,
}: Question): string[] {
  // "Sales in units" and 売上の利益率 name one measure.
  const tokens = all('measure').filter(token => {
    const near = [1, -1].map(step => beside(token, step, /^ ?(in |of |on |の)?$/));
    return token.key !== 'revenue' || !near.some(t => t?.kind === 'measure' && t.key !== 'revenue');
  });
  for (const token of tokens) {
    const next = beside(token, 1, /^ ?(per |\/ ?|for each |[あ当]たりの?)?$/)!;
    const isRatio = tokens.includes(next) && next.key !== token.key && !token.also;
    if (isRatio) ask('notThat', token.text + between(token, next) + next.text);
  }
  const said = [...tokens.filter(t => t.also ?? is(t, 'ranked')), ...tokens].map(({key}) => key!);
  const earlier = setting.earlier ? (setting.earlier.measures ?? ['revenue']) : [];
  // "The fewest laptops" counts them.
  if (!said[0] && /fewest/.test(text)) said.push(had('units') ?? ask('notThat', 'fewest'));
  // "How much did we make on online orders" is about money, and "who sold most" never about profit.
  const sells =
    !said[0] &&
    says('selling') &&
    earlier[0] !== 'units' &&
    /sold|sell|buy|bought|売|買/.test(text);
  // "The top stores with their margin" are the largest.
  const isAside =
    !setting.earlier && says('top', 'bottom') && is(tokens[0], 'aside') && !tokens[0].also;
  const isMoney = reads('worth') || (reads('howMuch') && said[0] === 'orders');
  if (sells || isAside || (isMoney && /^(orders|units)$/.test(`${said}`))) said.unshift('revenue');
  const keys = [...new Set([...(!said[0] || says('add') ? earlier : []), ...said])];

  const hasMean = keys.some(key => !hasShares(fieldOf(setting.dataset.measures, key)));
  // "Sales by price" asks for a breakdown that a measure cannot give.
  if (/by $/.test(tokens[1]?.before) && !says('split')) ask('notThat', `by ${tokens[1].text}`);
  const share = all('share').find(word => keys[1] || (hasMean && !is(word, 'percent')));
  if (share) ask('notThat', share.text);
  return keys.join() === 'revenue' ? [] : keys;
}
