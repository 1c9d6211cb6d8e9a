import {familyOf} from '../query/edit';
import type {Filter} from '../query/query';
import {is} from './cues';
import type {Name} from './name-index';
import {between, comparing, ranking, type Option, type Question} from './question';
import {sentence} from './replies';
import type {Token} from './scanner';

const joiner = /&|\/|\b(and|n?or|vs?|versus|against|than|with|to|beat|outs\w+)\b|[とやか対・]|より/;
const listGap = /^ ?(regions?|stores?|店)?(,|,? ?(、|・|&|and|n?or|と|や))( the| stores?)? ?$/;

/** The dimension of a name, once that is settled. */
export const dimensionOf = ({names}: Token): string => names![0].dimension;

const minus = (a: string[], b: string[]): string[] => [...new Set(a)].filter(x => !b.includes(x));
const kindsOf = ({names}: Token, most = 1): string[] =>
  names!.flatMap(({doubt, dimension}) => (doubt > most ? [] : dimension));

/** Leaves each name one meaning, and drops the words that only label it, as in "the West region". */
export function settleNames(asked: Question): Question {
  let question = asked;
  for (const token of asked.all('name')) {
    for (const word of labelsOf(asked, token)) question = question.with(word);
    question = question.with(token, {...token, names: [pick(asked, token)]});
  }
  const excluded = excludedIn(question);
  const named = question.all('name').filter(token => !excluded.includes(token));
  named.slice(1).forEach((token, index) => refuseUnlike(question, named[index], token));
  return question;
}

function labelsOf({all, beside, says, keys}: Question, token: Token): Token[] {
  const [before, after] = [beside(token, -1, /^ ?(of |[#"'「])?$/), beside(token, 1)];
  // "The Seattle store" and "corporate customers" ask for no list, as "the best Texas store" does.
  const asksList = says(...ranking) || is(token, 'picked');
  const isLone = !!after && !/s$|店舗/.test(after.text);
  const isKin = familyOf(dimensionOf(token)).includes(after?.key ?? '');
  // "By category for Texas stores" has its breakdown already.
  const isOther = (word: Token): boolean => word !== after && !(asksList && is(word, 'each'));
  const isCustomers = after?.key === 'customer';
  // So has "the top ship mode for corporate customers", but not "top 3 corporate customers".
  const mayBeScope = (isCustomers && !before) || (isKin && is(token, 'whole'));
  const isScope = mayBeScope && all('split', 'trend').some(isOther);
  const isOrders = after?.key === 'orders' && !!keys('measure')[1] && !is(token, 'aside');
  // "Card payments" labels a part of a name, where "Chicago stores" lists a city's.
  const own = [before, after].filter(
    w => w?.key && kindsOf(token, familyOf(w.key)[1] ? 0 : 1).includes(w.key),
  );
  const isIdle = isOrders || isScope || (!asksList && ((isKin && isLone) || isCustomers));
  return (isIdle ? [...own, after] : own).filter(word => !is(word, 'each')) as Token[];
}

/** Chooses by the words around a name. What they leave open is asked. */
function pick(question: Question, token: Token): Name {
  let names = token.names!;
  const prefer = (test: (name: Name) => unknown): void => {
    if (names.some(test)) names = names.filter(test);
  };
  const others = question.all('name').filter(other => other !== token);
  const peers = others.filter(other => others[1] || joiner.test(between(token, other)));
  const hasTown = !peers[0] && others.some(other => /\b(city|store)\b/.test(`${kindsOf(other)}`));
  prefer(({doubt}) => doubt < 2);
  for (const {key} of labelsOf(question, token)) prefer(({dimension}) => dimension === key);
  for (const keys of peers.map(peer => new Set(kindsOf(peer)))) prefer(n => keys.has(n.dimension));
  prefer(({doubt}) => !doubt);
  // "Cities in New York" and "Buffalo, New York" are about the state.
  prefer(({dimension, doubt}) => !doubt && !question.keys('split').includes(dimension));
  prefer(({dimension}) => hasTown && dimension === 'state');
  names = [...new Map(names.map(name => [`${name.dimension} ${name.values}`, name])).values()];
  // A store is often named after its city.
  const stores = new Set(token.names!.flatMap(n => (n.dimension === 'store' ? n.values : [])));
  prefer(n => n.dimension !== 'city' || stores.size > 1 || !kindsOf(token, 0).includes('store'));
  const isOneKind = names.every(({dimension}) => dimension === names[0].dimension);
  prefer(({values}) => isOneKind && values[0].toLowerCase() === token.text);
  if (names.length === 1 && names[0].doubt < 2) return names[0];

  const together = {...names[0], values: names.flatMap(({values}) => values)};
  const offered = [...names.slice(0, 8), ...(isOneKind && names[1] ? [together] : [])];
  const settled = (name: Name): Question => question.with(token, {...token, names: [name]});
  const options = offered.map((n): Option => [question.label(n), settled({...n, doubt: 0})]);
  return question.ask('which', token.text, options);
}

/** All filters apply at once, which is not what "Chicago vs Texas" or "Southern California" asks. */
function refuseUnlike(question: Question, first: Token, second: Token): void {
  const [[a], [b], gap] = [first.names!, second.names!, between(first, second)];
  const isAlike = a.dimension === b.dimension && a.values.length + b.values.length === 2;
  if (isAlike || !(gap === ' or ' || familyOf(a.dimension).includes(b.dimension))) return;
  const isPart = /^region( | of )?[cs]|[ye]州?の?region$/.test(a.dimension + gap + b.dimension);
  if (isPart) question.ask('unknown', first.text + gap + second.text);
  const rest = question.all(...comparing).reduce((left, word) => left.with(word), question);
  const only = (name: Name, other: Token): Option => [question.label(name), rest.with(other)];
  if (!joiner.test(gap)) return;
  const options = [only(a, second), only(b, first)];
  if (a.dimension !== b.dimension) question.ask('unlike', '', options);
  // A row is one value, so weekends against weekdays is best seen day by day.
  const split = rest.with(first).with(second).plus({kind: 'split', key: a.dimension}, 'by');
  question.ask('grouped', '', [
    [sentence(question.setting.language, 'oneByOne'), split],
    ...options,
  ]);
}

/** The names that follow "except", or come before 以外. */
function excludedIn({all, beside, ask}: Question): Token[] {
  return all('except', 'exceptThose').flatMap(word => {
    const step = word.kind === 'except' ? 1 : -1;
    const list = (next?: Token): Token[] =>
      next?.names ? [next, ...list(beside(next, step, listGap))] : [];
    const names = list(beside(word, step, /^.{0,14}$/));
    return names.length ? names : ask('notThat', word.text);
  });
}

/** The filters of a question with settled names, and those of the view before that it keeps. */
export function askedFilters(question: Question): Filter[] {
  const {all, says, keys, setting, ask, reads} = question;
  const excluded = excludedIn(question);
  const included = all('name').filter(token => !excluded.includes(token));
  // "And the South?" leaves the earlier place, where "compared to the South" joins it.
  const joins = says('add') || (says('against', 'compare') && !included[1] && !says('time'));
  const replaced = included.flatMap(n => (n.also ? dimensionOf(n) : familyOf(dimensionOf(n))));
  const kept = (setting.earlier?.filters ?? []).filter(({dimension, values, exclude}) => {
    const family = familyOf(dimension);
    // After one store, "and the top stores?" is no longer about that store.
    const around = family.slice(0, family.indexOf(dimension) + (values[1] ? 0 : 1));
    const isCleared = all('everything').some(({key}) => !key || family.includes(key));
    const isRanked = !exclude && keys('split').some(key => around.includes(key));
    return !isCleared && !isRanked && (joins || !replaced.includes(dimension));
  });
  const dimensions = new Set([...kept.map(old => old.dimension), ...all('name').map(dimensionOf)]);
  return [...dimensions].flatMap((dimension): Filter | [] => {
    const old = kept.find(filter => filter.dimension === dimension);
    const [wanted, unwanted] = [included, excluded].map(tokens =>
      tokens.flatMap(name => (dimensionOf(name) === dimension ? name.names![0].values : [])),
    );
    const before = old?.values ?? [];
    if (wanted[0] && !minus(wanted, unwanted)[0]) ask('which', wanted[0]);
    // "Including online" narrows nothing.
    if (!old && wanted[0] && says('add') && reads('adds')) ask('notThat', all('add')[0].text);
    const values = old?.exclude ? [] : minus([...before, ...wanted], unwanted);
    if (values.length) return {dimension, values};
    const dropped = minus(old?.exclude ? [...before, ...unwanted] : unwanted, wanted);
    return dropped.length ? {dimension, values: dropped, exclude: true} : [];
  });
}
