import {is, reads} from './cues';
import {changing, comparing, familyOf, ranking, type Option, type Question} from './question';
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
  const picks = reads(text, 'picks') && !hasScope && says('split') && all('split').every(isShown);
  const isShifted = all('time').some(time => !time.isBase && !is(time, 'base')) && !times[0];
  if (reads(text, 'leans') || picks || isShifted) return false;
  const ranks = says(...ranking, ...changing);
  return (
    says('overview', 'outliers') ||
    (hasSubject && (hasScope || hasSplit)) ||
    (hasSplit && (hasScope || !!keys('split')[1] || (ranks && !is(all('split')[0], 'each')))) ||
    (says(...comparing) && !!(all('name')[1] ?? times[1])) ||
    ((hasSubject || ranks) && reads(text, 'ofUs')) ||
    (keys('measure').join() === 'revenue' && !says(...comparing) && reads(text, 'asks'))
  );
}

/** Puts in the place of "there", "its" and "the second one" the rows that they point to. */
export function settlePointer(asked: Question, token: Token): Question {
  const {all, says, ask, label, setting} = asked;
  const {kind, text, key} = token;
  const next = asked.beside(token, 1, kind === 'those' ? /^( |の| \w+ )$/ : /^[ の]?$/);
  const noun =
    next?.kind === 'split' && !is(next, 'each') && !is(token, 'owner') && kind !== 'there' && next;
  const question = noun ? asked.with(noun) : asked;
  // In "the top stores and their profit", it points into the question itself.
  const hasOwn = all('name', 'split').some(({before}) => before < token.before);
  if (hasOwn && !noun && !is(token, 'object') && /it|those/.test(kind!))
    return question.with(token);
  const {by, grain, filters, order, limit, within, preset} =
    setting.earlier ?? ask('nothingEarlier');

  const wanted = noun ? [noun.key] : {then: ['time'], there: familyOf('store')}[kind as string];
  const fits = ({dimension}: {dimension: string}): boolean => wanted?.includes(dimension) ?? true;
  const rows = setting.shown?.filter(fits) ?? [];
  const follow = question.with(token, {kind: 'followUp'});
  const pointAt = (picked: typeof rows): Question => {
    const [{dimension}, values] = [picked[0], picked.map(({value}) => value)];
    const name = question.with(token, {
      kind: 'name',
      names: [{dimension, values, doubt: 0}],
      also: 'followUp',
    });
    const time = question.with(token, {kind: 'time', period: () => values[0], also: 'followUp'});
    return dimension === 'time' ? time : name;
  };
  const isRanked = !!order && !within && rows.length > 0;
  const isFixed =
    wanted?.[0] === 'time'
      ? !grain
      : filters?.some(f => fits(f) && !f.exclude && !by?.includes(f.dimension));
  if (key)
    return rows[+key - 1] ? pointAt([rows[+key - 1]]) : question.with(token, {kind: 'count', key});
  if (kind === 'those' && (rows[0] || !noun || isFixed)) {
    const isCut = (limit || preset === 'outliers') && !grain && !within && !says('all');
    return isCut && rows[0] ? pointAt(rows) : follow;
  }
  // "Make it the top five" is about the view, and "how did it do in May" about its one row.
  const isOfView = !wanted && says('chart', 'count', 'all') && !says('split');
  if (isRanked && limit === 1 && !isOfView) return pointAt([rows[0]]);
  if (wanted ? isFixed : !is(token, 'owner') || !rows[0] || (isFixed && !isRanked)) return follow;
  if (isRanked || rows.length === 1) return pointAt([rows[0]]);
  const options = rows.map((row): Option => [label(row.dimension, [row.value]), pointAt([row])]);
  return ask('which', noun ? `${text} ${noun.text}` : text, options.slice(0, 5));
}
