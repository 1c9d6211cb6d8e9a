import {readFileSync} from 'node:fs';
import {grains, querySchema, type Query} from '../../query/query';

/** A conversation, and the query that its last question means or a text that the reply must hold. */
interface Labelled {
  readonly conversation: string;
  readonly questions: readonly string[];
  readonly label: string;
}

/** Reads lines of `question >> follow-up => label` from a file beside this one. */
export function labelledQuestions(name: string): Labelled[] {
  return readFileSync(new URL(`${name}.txt`, import.meta.url), 'utf8')
    .split('\n')
    .filter(line => line && !line.startsWith('#'))
    .map(line => line.split(' => '))
    .map(([conversation, label]) => ({conversation, questions: conversation.split(' >> '), label}));
}

/**
 * The query that a label spells, such as `profit; by store; not region=West|South; 2026-Q3; lowest 3`.
 * The value `#2` is the second of `rows`, those of the view before. `total` is the empty query.
 */
export function queryOf(label: string, rows: readonly string[] = []): Query {
  const query: Query = {};
  for (const term of label.split('; ')) {
    const [word, rest] = term.split(/ (.*)/);
    const [, not, dimension, list] = /^(not )?(\S+)=(.*)/.exec(term) ?? [];
    if (dimension) {
      const values = list.split('|').map(value => (/^#/.test(value) ? rows[+value[1] - 1] : value));
      (query.filters ??= []).push({dimension, values, ...(not && {exclude: true})});
    } else if (term !== 'total') {
      Object.assign(query, fieldsOf(term, word, rest));
    }
  }
  return querySchema.parse(query);
}

function fieldsOf(term: string, word: string, rest?: string): object {
  const {order, chart, preset} = querySchema.shape;
  if (word === 'by') return {by: rest!.split(', ')};
  if (word === 'vs') return {compare: rest};
  if (/^(within|share|only)$/.test(word)) return {[word]: rest};
  if (order.safeParse(word).success) return {order: word, ...(rest && {limit: Number(rest)})};
  if (chart.safeParse(word).success) return {chart: word};
  if (preset.safeParse(word).success) return {preset: word};
  if (grains.some(grain => grain === word)) return {grain: word};
  if (/^(\d|this_|last_|today|yesterday|all$)/.test(term)) return {period: term};
  return {measures: term.split(', ')};
}
