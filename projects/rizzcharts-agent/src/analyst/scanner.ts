import type {Dataset} from '../dataset/dataset';
import {states} from './aliases';
import {connectives} from './connectives';
import {fieldPhrases} from './field-phrases';
import {NameIndex} from './name-index';
import {longestPhrase, normalize, phrases, type Match, type Phrase} from './phrases';
import {correctionFor} from './spelling';
import {timePhrases} from './time-phrases';
import {vocabulary} from './vocabulary';

/** A phrase of a question that means something, with all the text on either side of it. */
export type Token = Match & {readonly before: string; readonly after: string};

/** A question in lower case, its phrases, the words that none accounts for, and its mended slips. */
type Scan = {text: string; tokens: Token[]; unknown: string[]; slips: Map<string, string>};

const separator = /^[\s\p{P}\p{Extended_Pictographic}\p{M}ー]+$/u;
const anyWord = /^([\p{Script=Latin}\d][\p{Script=Latin}\d']*|[ァ-ヶー]+|\p{Script=Han}+|.)/su;
// "South Carolina" is not the South, even where the data has no such state.
const stateNames = states.replace(/,\S+/g, '');
const otherPhrases = [...phrases(connectives, {}), ...phrases(stateNames, {kind: 'unsupported'})];
const lexicons = new WeakMap<Dataset, {names: NameIndex; known: Phrase[]}>();

/** Cuts a question into phrases from left to right, always by the longest phrase or name. */
export function scan(question: string, dataset: Dataset, slips = new Map<string, string>()): Scan {
  const {names, known} = lexicons.get(dataset) ?? {
    names: new NameIndex(dataset),
    known: [...timePhrases, ...vocabulary, ...fieldPhrases(dataset), ...otherPhrases],
  };
  lexicons.set(dataset, {names, known});
  const mend = (word: string): string => slips.get(word.toLowerCase()) ?? word;
  const typed = normalize(question).replace(/[a-z]+/gi, mend);
  const text = typed.toLowerCase();
  const isCommon = (word: string): boolean => longestPhrase(word, 0, known).text === word;
  const [tokens, unknown]: [Token[], string[]] = [[], []];
  for (let at = 0, unknownEnd = -1; at < text.length;) {
    const [phrase, name] = [longestPhrase(text, at, known), names.find(text, at, isCommon)];
    const match = isNameMeant(name, phrase, typed, at, tokens.at(-1)) ? name : orAsk(phrase, name);
    const found = match.text || anyWord.exec(text.slice(at))![0];
    const token = {...match, before: text.slice(0, at), after: text.slice(at + found.length)};
    if (match.text ? match.kind === 'unsupported' : !separator.test(found)) {
      unknown.push(unknownEnd === at ? unknown.pop() + found : found);
      unknownEnd = at + found.length;
    }
    if (match.also) tokens.push({...token, kind: match.also});
    if (match.kind) tokens.push(token);
    at += found.length;
  }
  if (slips.size) return {text, tokens, unknown, slips};
  for (const word of unknown.slice(0, 4)) {
    // Among thousands of names many a word is one letter from one, as "median" is from Medina.
    const isPlaced = new RegExp(`\\b(in|for|at|of|from|vs) ${word.replace(/\W/g, '')}`).test(text);
    const meant = correctionFor(word, isPlaced ? names.byWord.keys() : names.fewWords);
    if (meant) slips.set(word, meant);
  }
  return slips.size ? scan(question, dataset, slips) : {text, tokens, unknown, slips};
}

/** "Open orders" cannot be read as "orders" where Open is a status, so that is asked. */
function orAsk(word: Match, {text, names = []}: Match): Match {
  const clashes = word.kind || text !== word.text || !text[3] ? [] : names.filter(n => !n.doubt);
  return clashes[0] ? {text, kind: 'name', names: clashes.map(n => ({...n, doubt: 2}))} : word;
}

/** A name such as `A`, `5` or `?` takes the place of a common word only where the question shows it. */
function isNameMeant(name: Match, word: Match, typed: string, at: number, last?: Token): boolean {
  const end = at + name.text.length;
  const [before, written, after] = [typed.slice(0, at), typed.slice(at, end), typed.slice(end)];
  const isSign = separator.test(written);
  // "In store 5" is not about the channel In store.
  if (name.text === 'in store' && /^ #?(\d{1,3}|[A-Z])\b/.test(after)) return false;
  if (name.text !== word.text && !isSign) return name.text.length > word.text.length;
  const names = name.names?.filter(({doubt}) => !doubt) ?? [];
  const value = names.map(({values}) => values[0]).find(value => value.toLowerCase() === name.text);
  if (!names.length) return false;
  if (word.kind === 'unsupported' && written.length > 2) return true;

  const isQuoted = /["'「“]$/.test(before) && /^["'」”]/.test(after);
  const lastKey = last?.key ?? last?.names?.[0].dimension;
  const lead = last?.names ? /^(,|,? and|,? or) $|^[と、]$/ : isSign ? /^ $/ : /^ ?#?$/;
  const isLabelled =
    names.some(({dimension}) => dimension === lastKey) &&
    lead.test(before.slice(last!.before.length + last!.text.length)) &&
    !/\b(by|per|each|every|which|what|top|best|worst) $/.test(last!.before);
  if (isQuoted || (isLabelled && value && (!last!.names || value === written))) return true;
  // "How much did May sell" is about a person.
  if (word.kind === 'time' && value === written && /^( sell| sold|[^ -~])/.test(after)) return true;
  if (isSign || ['time', 'measure', 'count'].includes(word.kind!)) return false;
  // Capitals tell "A" from "a" and "OR" from "or", unless they start the question or fill it.
  const hasCapital = (value === written ? /^(?!I$)[A-Z]/ : /^[A-Z]{2}$/).test(written);
  const isMixed = /\b[a-z]|[^ -~]|^(\S+ ?){1,3}$/.test(typed);
  const standsOut = at ? isMixed : /^('s| vs?\b| and | or | sales|\W*$|[^ -~])/.test(after);
  const isObject = /\b(for|of|in|at|with|from|vs) $/i.test(before) && word.kind !== 'split';
  const isWhole = !!value && (value.length > 3 || /^\W*$/.test(after));
  return (hasCapital && standsOut) || (isObject && isWhole);
}
