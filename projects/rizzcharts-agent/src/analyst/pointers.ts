import {familyOf} from '../query/edit';
import {mostRanked} from '../query/query';
import {is} from './cues';
import {isComplete} from './follow-up';
import type {Meaning} from './phrases';
import {changing, pointing, ranking, type Option, type Question} from './question';
import type {Token} from './scanner';

/** Puts in the place of "there", "its" and "the second one" the rows that they point to. */
export function settlePointers(asked: Question): Question {
  const kind = asked.setting.earlier?.limit === 1 ? 'it' : 'those';
  const question = impliesRows(asked) ? asked.plus({kind}) : asked;
  return question.all(...pointing).reduce(settlePointer, question);
}

/** After a top five, "what was the margin?", "in total?" and "which grew most?" are about those five. */
function impliesRows(question: Question): boolean {
  const {setting, all, says, reads} = question;
  const {only, limit = only ? Infinity : mostRanked, within, by} = setting.earlier ?? {};
  const isOwn = says(...pointing, 'name', 'time', 'all', 'add') || isComplete(question);
  if (isOwn || within || limit === mostRanked) return false;
  if (reads('inWhich')) return true;
  // After the best month, "by store" is of that month.
  if (says('split'))
    return !by && limit === 1 && all('split').every(t => is(t, 'each') && !t.grain);
  if (!says(...ranking, ...changing)) return says('total') || reads('figure');
  // After those that fell, "which grew?" is about the others.
  if (only && says(...changing)) return false;
  return limit > 1 && reads('who') && says('measure', ...changing);
}

function settlePointer(asked: Question, token: Token): Question {
  const {all, says, ask, label, setting} = asked;
  const {kind, text, key} = token;
  const next = asked.beside(token, 1, kind === 'those' ? /^( |の| \w+ )$/ : /^[ の]?$/);
  const noun = next?.kind === 'split' && !is(next, 'each') && !is(token, 'alone') && next;
  const question = noun ? asked.with(noun) : asked;
  // It points into the question in "the top stores and their profit", not "which items did they buy".
  const isAsked = (word: Token): unknown => setting.earlier && is(word, 'picked');
  const hasOwn = all('name', 'split').some(word => word.before < token.before && !isAsked(word));
  const isOwn = hasOwn && !noun && !is(token, 'object') && (kind === 'it' || kind === 'those');
  if (isOwn) return question.with(token);
  const earlier = setting.earlier ?? ask('nothingEarlier');
  const {
    by,
    grain,
    filters = [],
    order,
    only,
    limit = only ? Infinity : 0,
    within,
    preset,
  } = earlier;

  const wanted = noun ? [noun.key] : {then: ['time'], there: familyOf('store')}[kind as string];
  const fits = ({dimension}: {dimension: string}): boolean => wanted?.includes(dimension) ?? true;
  const rows = setting.shown?.filter(fits) ?? [];
  const follow = question.with(token, {kind: 'followUp'});
  const pointAt = (...picked: typeof rows): Question => {
    const [{dimension, value}, values] = [picked[0], picked.map(row => row.value)];
    const name: Meaning = {kind: 'name', names: [{dimension, values, doubt: 0}]};
    const time: Meaning = {kind: 'time', period: () => value};
    return question.with(token, {...(dimension === 'time' ? time : name), also: 'followUp'});
  };
  const isRanked = !!order && !within && rows.length > 0;
  const hasFilter = filters.some(f => fits(f) && !f.exclude && !by?.includes(f.dimension));
  const isFixed = wanted?.[0] === 'time' ? !grain : hasFilter;
  // Rows come largest first, unless the view ranks from the bottom.
  const isLast = is(token, 'extreme') && is(token, 'low') !== /^l/.test(order ?? '');
  if (isLast) return rows[0] && !limit && !rows[9] ? pointAt(rows.at(-1)!) : ask('which', text);
  const nth = rows[Number(key) - 1];
  if (key) return nth ? pointAt(nth) : question.with(token, {kind: 'count', key});
  const isPlural = kind === 'those' || (kind === 'it' && !noun && limit > 1 && says('total'));
  if (isPlural && (rows[0] || !noun || isFixed)) {
    const isCut = only || (limit && limit < mostRanked) || preset === 'outliers';
    if (!isCut || within || says('all') || (grain && says('chart'))) return follow;
    const areKnown = rows[0] && rows[0].dimension !== 'time' && (limit <= rows.length || !rows[49]);
    return areKnown ? pointAt(...rows) : ask('which', text || asked.text);
  }
  // "Make it the top five" is about the view, and "how did it do in May" about its one row.
  const isOfView = !wanted && says('chart', 'count', 'all') && !says('split');
  if (isRanked && limit === 1 && !isOfView) return pointAt(rows[0]);
  if (wanted ? isFixed : !is(token, 'owner') || !rows[0] || (isFixed && !isRanked)) return follow;
  if (isRanked || rows.length === 1) return pointAt(rows[0]);
  const options = rows.map((r): Option => [label({...r, values: [r.value]}), pointAt(r)]);
  return ask('which', noun ? `${text} ${noun.text}` : text, options.slice(0, 5));
}
