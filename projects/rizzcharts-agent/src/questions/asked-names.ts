import type {Filter} from '../query/query';
import {escapeMarkdown} from '../wording/formats';
import type {Name} from './name-index';
import {familyOf, isEach, isPlural, QuestionBack, type Question} from './question';
import type {Token} from './scanner';

const joiner = /&|\/|\b(and|n?or|vs?|versus|against|than|with|to|beat|outs\w+)\b|[とやか対・]|より/;
const listGap = /^ ?(regions?|stores?|店)?,? ?(、|・|&|and|n?or|と|や|(?<=,.?))( the| stores?)? ?$/;
const mostChoices = 8;

/** Leaves each name one meaning, and drops the words that only label it, as in "the West region". */
export function settleNames(question: Question): Question {
  const named = question.tokens.filter(({names}) => names);
  const labels = named.flatMap(token => labelsOf(question, token));
  let settled = question;
  for (const token of named) {
    const {names, concept} = token;
    const name = names!.length === 1 && names![0].doubt < 2 ? names![0] : pick(question, token);
    settled = settled.with(token, {names: [name], concept});
  }
  refuseUnlike(settled.without(...labels));
  return settled.without(...labels);
}

function labelsOf(question: Question, token: Token): Token[] {
  const ranks =
    question.says('top', 'bottom', 'rank') || /\b(which|what) \S+ $/.test(token.before + ' ');
  const isWhole = (key?: string): boolean =>
    token.names!.some(({dimension, doubt}) => dimension === key && !doubt);
  const [before, after] = [question.beside(token, -1, /^ ?(of |#)?$/), question.beside(token, 1)];
  const isKin =
    after?.dimension &&
    token.names!.some(({dimension}) => familyOf(dimension).includes(after.dimension!));
  const isOnly = (key?: string): boolean => token.names!.every(({dimension}) => dimension === key);
  return [
    ...(before && isWhole(before.dimension) && !isEach(before) ? [before] : []),
    ...(isKin &&
    !isEach(after) &&
    (isWhole(after.dimension) ||
      isOnly(after.dimension) ||
      (!isPlural(after) && !ranks && !/^which/.test(question.text)))
      ? [after]
      : []),
  ];
}

/** Chooses by the words around a name. What they leave open is asked. */
function pick(question: Question, token: Token): Name {
  const unique = new Map(
    token.names!.toReversed().map(name => [`${name.dimension} ${name.values}`, name]),
  );
  let names = [...unique.values()].reverse();
  const prefer = (test: (name: Name) => boolean): void => {
    if (names.some(test)) names = names.filter(test);
  };
  const others = question.tokens.filter(other => other.names && other !== token);
  const peers = others.filter(
    other =>
      joiner.test(question.between(token, other)) ||
      (others.length > 1 && listGap.test(question.between(token, other))),
  );
  const holds = (other: Token, key: string): boolean =>
    other.names!.some(({dimension, doubt}) => dimension === key && doubt < 2);
  const labels = labelsOf(question, token);

  prefer(({doubt}) => doubt < 2);
  prefer(({dimension}) => labels.some(label => label.dimension === dimension));
  for (const peer of peers) prefer(({dimension}) => holds(peer, dimension));
  prefer(({doubt}) => !doubt);
  // "Cities in New York" and "Buffalo, New York" are about the state.
  prefer(({dimension}) => !question.tokens.some(other => other.dimension === dimension));
  if (!peers.length && others.some(other => holds(other, 'city') || holds(other, 'store'))) {
    prefer(({dimension}) => dimension === 'state');
  }
  // A store that is named after its city, with no other store of that name.
  const stores = [...unique.values()].filter(({dimension}) => dimension === 'store');
  if (stores.length === 1 && names.includes(stores[0]))
    prefer(({dimension}) => dimension !== 'city');
  const isOneKind = names.every(({dimension}) => dimension === names[0].dimension);
  if (isOneKind) prefer(({values}) => values[0].toLowerCase() === token.text);
  if (names.length === 1 && names[0].doubt < 2) return names[0];

  const option = (name: Name, label = question.labelOf(name)) => ({
    label,
    question: question.with(token, {names: [{...name, doubt: 0}]}),
  });
  const all = {...names[0], values: names.flatMap(({values}) => values)};
  throw new QuestionBack(question.replies.which(escapeMarkdown(token.text)), [
    ...names.slice(0, mostChoices).map(name => option(name)),
    ...(isOneKind && names.length > 1
      ? [option(all, question.replies.allMatches(names.length))]
      : []),
  ]);
}

/** Filters on different dimensions are all applied, which is not what "Chicago vs Texas" asks. */
function refuseUnlike(question: Question): void {
  const named = question.tokens.filter(({names}) => names);
  const excluded = excludedIn(question);
  for (const [index, second] of named.slice(1).entries()) {
    const first = named[index];
    const [[a], [b], gap] = [first.names!, second.names!, question.between(first, second)];
    if (!familyOf(a.dimension).includes(b.dimension) || excluded.includes(second)) continue;
    const isPartOfPlace =
      a.dimension === 'region'
        ? /^( |-| of )?$/.test(gap)
        : b.dimension === 'region' && /^州?の?$/.test(gap);
    if (a.dimension !== b.dimension && isPartOfPlace) {
      const words = escapeMarkdown(first.text + gap + second.text);
      throw new QuestionBack(question.replies.unknownWords([words]));
    }
    const isUnlike =
      a.dimension !== b.dimension ||
      (a.values.length + b.values.length > 2 && question.says('against', 'compare'));
    if (isUnlike && joiner.test(gap) && !excluded.includes(first)) {
      const rest = question.without(
        question.find('against'),
        question.find('compare'),
        question.find('more', 'less'),
      );
      throw new QuestionBack(question.replies.unlike, [
        {label: question.labelOf(a), question: rest.without(second)},
        {label: question.labelOf(b), question: rest.without(first)},
      ]);
    }
  }
}

/** The names that follow "except", or come before 以外. */
function excludedIn(question: Question): Token[] {
  return question.tokens.flatMap(word => {
    if (word.concept !== 'except' && word.concept !== 'exceptThose') return [];
    const step = word.concept === 'except' ? 1 : -1;
    const list: Token[] = [];
    let next = question.beside(word, step, /^.{0,14}$/);
    for (; next?.names; next = question.beside(next, step, listGap)) list.push(next);
    if (!list.length) throw new QuestionBack(question.replies.notThat(escapeMarkdown(word.text)));
    return list;
  });
}

/** The filters that a question with settled names asks for, on top of those that it keeps. */
export function askedFilters(question: Question, earlier: readonly Filter[]): Filter[] {
  const excluded = excludedIn(question);
  const named = question.tokens.filter(({names}) => names);
  const included = named.filter(token => !excluded.includes(token));
  const valuesOf = (tokens: Token[], key: string): string[] =>
    tokens.flatMap(({names}) => (names![0].dimension === key ? names![0].values : []));
  const cleared = [
    ...(question.says('everywhere') ? familyOf('store') : []),
    ...question.tokens.flatMap(token =>
      question.beside(token, -1, /^ ?(the |our |の)?$/)?.concept === 'all' && token.dimension
        ? familyOf(token.dimension)
        : [],
    ),
  ];
  const kept = earlier.filter(
    ({dimension}) => !question.says('everything') && !cleared.includes(dimension),
  );
  const keys = new Set(
    [...kept, ...named.map(({names}) => names![0])].map(({dimension}) => dimension),
  );

  return [...keys].flatMap((dimension): Filter[] => {
    const old = kept.find(filter => filter.dimension === dimension);
    const [wanted, unwanted] = [valuesOf(included, dimension), valuesOf(excluded, dimension)];
    // "And the South?" leaves the earlier place, where "compared to the South" joins it.
    const joins =
      old &&
      (question.says('add') ||
        (wanted.length === 1 &&
          question.says('against', 'compare') &&
          !question.tokens.some(({shift, period, partOfYear}) => shift ?? period ?? partOfYear)));
    const isReplaced = included.some(({names, concept}) =>
      (concept ? [names![0].dimension] : familyOf(names![0].dimension)).includes(dimension),
    );
    const before = old && (joins || !isReplaced) ? old.values : [];
    if (old?.exclude && !(wanted.length && !joins)) {
      const values = [...new Set([...before, ...unwanted])].filter(
        value => !wanted.includes(value),
      );
      return values.length ? [{dimension, values, exclude: true}] : [];
    }
    const values = [...new Set([...before, ...wanted])].filter(value => !unwanted.includes(value));
    if (values.length) return [{dimension, values}];
    return unwanted.length ? [{dimension, values: [...new Set(unwanted)], exclude: true}] : [];
  });
}
