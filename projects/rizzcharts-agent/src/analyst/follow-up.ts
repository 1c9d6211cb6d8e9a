import {familyOf} from '../query/edit';
import {mostRanked} from '../query/query';
import {is, reads} from './cues';
import type {Meaning} from './phrases';
import {changing, comparing, Question, ranking, type Option} from './question';
import {sentence} from './replies';
import type {Token} from './scanner';

/** Whether a question stands by itself, and so keeps nothing of the one before. */
export function isComplete({text, setting, all, says, keys}: Question): boolean {
  const times = all('time').filter(time => !time.isBase && (time.period ?? time.partOfYear));
  const hasScope = says('name') || times.some(time => !is(time, 'base'));
  const hasSplit = says('split', 'trend');
  const hasSubject = says('measure', 'selling', 'doing', 'total');
  if (hasSubject && hasScope && (hasSplit || reads(text, 'asks'))) return true;
  // After sales by month, "which month was best?" is about those months.
  const isShown = ({key, grain}: Token): unknown =>
    grain ? grain === setting.earlier?.grain : setting.earlier?.by?.includes(key!);
  const ranks = says(...ranking, ...changing);
  const picks = ranks && reads(text, 'picks') && !hasScope && all('split').every(isShown);
  const isShifted = all('time').some(time => !time.isBase && !is(time, 'base')) && !times[0];
  if (reads(text, 'leans') || (picks && says('split')) || isShifted) return false;
  return (
    says('overview', 'outliers') ||
    (hasSubject && (hasScope || hasSplit)) ||
    (hasSplit && (hasScope || !!keys('split')[1] || (ranks && !is(all('split')[0], 'each')))) ||
    (says(...comparing) && !!(all('name')[1] ?? times[1])) ||
    ((hasSubject || ranks) && reads(text, 'ofUs')) ||
    (keys('measure').join() === 'revenue' && !says(...comparing) && reads(text, 'asks'))
  );
}

/** After sales in the West, "Which store was best?" may or may not be about the West. */
export function confirmScope({text, tokens, setting, says, ask}: Question): void {
  const {period, filters, measures} = setting.earlier ?? {};
  const isOwn = says('time', 'measure', 'selling', 'outliers', 'overview', 'doing');
  if (isOwn || reads(text, 'ofUs')) return;
  const isBare = !says('name') && (reads(text, 'picks') || says(...ranking));
  // After profit, "furniture by region" may be about profit too.
  if (!measures && !(isBare && (period ?? filters))) return;
  const follows = [...tokens, {kind: 'followUp', text: '', before: text, after: ''} as const];
  ask('scope', '', [
    [sentence(setting.language, 'sameScope'), new Question(text, follows, setting)],
    [sentence(setting.language, 'newScope'), new Question(text, tokens, {...setting, earlier: {}})],
  ]);
}

/** Puts in the place of "there", "its" and "the second one" the rows that they point to. */
export function settlePointer(asked: Question, token: Token): Question {
  const {all, says, ask, label, setting} = asked;
  const {kind, text, key} = token;
  const next = asked.beside(token, 1, kind === 'those' ? /^( |の| \w+ )$/ : /^[ の]?$/);
  const noun = next?.kind === 'split' && !is(next, 'each') && !is(token, 'alone') && next;
  const question = noun ? asked.with(noun) : asked;
  // In "the top stores and their profit", it points into the question itself.
  const hasOwn = all('name', 'split').some(({before}) => before < token.before);
  const isOwn = hasOwn && !noun && !is(token, 'object') && (kind === 'it' || kind === 'those');
  if (isOwn) return question.with(token);
  const earlier = setting.earlier ?? ask('nothingEarlier');
  const {by, grain, filters = [], order, limit = 0, within, preset} = earlier;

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
  const nth = rows[Number(key) - 1];
  if (key) return nth ? pointAt(nth) : question.with(token, {kind: 'count', key});
  if (kind === 'those' && (rows[0] || !noun || isFixed)) {
    const isCut = (limit && limit < mostRanked) || preset === 'outliers';
    if (!isCut || grain || within || says('all')) return follow;
    return rows[0] && (limit <= rows.length || !rows[49]) ? pointAt(...rows) : ask('which', text);
  }
  // "Make it the top five" is about the view, and "how did it do in May" about its one row.
  const isOfView = !wanted && says('chart', 'count', 'all') && !says('split');
  if (isRanked && limit === 1 && !isOfView) return pointAt(rows[0]);
  if (wanted ? isFixed : !is(token, 'owner') || !rows[0] || (isFixed && !isRanked)) return follow;
  if (isRanked || rows.length === 1) return pointAt(rows[0]);
  const options = rows.map((r): Option => [label({...r, values: [r.value]}), pointAt(r)]);
  return ask('which', noun ? `${text} ${noun.text}` : text, options.slice(0, 5));
}

/** "Remove the online filter" brings the other channels back, where "remove online" drops one. */
export function withoutFilter(question: Question): Question {
  const {all, ask, setting} = question;
  const [word] = all('except', 'exceptThose');
  const named = word && all('name', 'split').filter(token => is(token, 'filter'))[0];
  if (!named) return question;
  const keys = named.names?.map(({dimension}) => dimension) ?? [named.key];
  const filter = setting.earlier?.filters?.find(({dimension}) => keys.includes(dimension));
  const key = filter?.dimension ?? ask('notThat', word.text);
  return question.with(word).with(named, {kind: 'everything', key});
}
