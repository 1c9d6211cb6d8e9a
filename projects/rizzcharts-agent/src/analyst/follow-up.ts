import {isDeepStrictEqual} from 'node:util';
import {defaultPeriod, keyOf, parsePeriod} from '../query/period';
import type {Query} from '../query/query';
import {Timeline} from '../query/timeline';
import {is} from './cues';
import {mentionsIn} from './mentions';
import {attempt, changing, comparing, QuestionBack, ranking, type Question} from './question';
import {sentence} from './replies';
import type {Token} from './scanner';

/** Whether a question names a period, apart from one to compare with. */
function hasOwnTime(question: Question): boolean {
  return mentionsIn(question).some(t => !t.isBase && (t.period ?? t.partOfYear) && !is(t, 'base'));
}

/** Whether a question stands by itself, and so keeps nothing of the one before. */
export function isComplete(question: Question): boolean {
  const {setting, all, says, keys, reads} = question;
  const times = mentionsIn(question).filter(t => !t.isBase && (t.period ?? t.partOfYear));
  const hasScope = says('name') || hasOwnTime(question);
  const hasSplit = says('split', 'trend');
  const hasSubject = says('measure', 'selling', 'doing', 'total');
  if (hasSubject && hasScope && (hasSplit || reads('asks'))) return true;
  // After sales by month, "which month was best?" is about those months.
  const isShown = ({key, grain}: Token): unknown =>
    grain ? grain === setting.earlier?.grain : setting.earlier?.by?.includes(key!);
  const ranks = says(...ranking, ...changing);
  const picks = ranks && reads('picks') && !hasScope && all('split').every(isShown);
  const isShifted = all('time').some(time => !time.isBase && !is(time, 'base')) && !times[0];
  if (reads('leans', 'narrows') || (picks && says('split')) || isShifted) return false;
  return (
    says('overview', 'outliers') ||
    (hasSubject && (hasScope || hasSplit)) ||
    (hasSplit && (hasScope || !!keys('split')[1] || (ranks && !is(all('split')[0], 'each')))) ||
    (says(...comparing) && !!(all('name')[1] ?? times[1])) ||
    ((hasSubject || ranks) && reads('ofUs')) ||
    (keys('measure').join() === 'revenue' && !says(...comparing) && reads('asks'))
  );
}

/**
 * After sales in the West, "Which store was best?" may or may not be about the West. So a question
 * that could stand alone is read both ways, and is asked about if the view would change its answer.
 */
export function confirmScope(asked: Question, fresh: Query, read: (q: Question) => Query): Query {
  const {setting, says, keys, ask, reads} = asked;
  const hasTime = hasOwnTime(asked) || (says('time') && says('trend')) || reads('ever');
  const isReport = says('measure') && says('split', 'trend');
  const isWhole = isReport || says('name', 'total');
  if (says('outliers', 'overview') || (hasTime && (isWhole || reads('ofUs')))) return fresh;
  // After the top store, "top products" may be that store's.
  const [row, otherRow] = setting.earlier!.limit ? (setting.shown ?? []) : [];
  const isOwn = !row || says('name') || keys('split').some(k => otherRow ?? k === row.dimension);
  const follows = asked.plus({kind: isOwn ? 'followUp' : otherRow ? 'those' : 'it'});
  // People ask for one report after another, and each answer states its period.
  const scopeOf = (query: Query): unknown[] =>
    hasTime || isReport ? [query.filters] : [query.filters, daysOf(query, asked), query.measures];
  const kept = attempt(() => read(follows));
  const isSame = kept instanceof QuestionBack || isDeepStrictEqual(scopeOf(kept), scopeOf(fresh));
  const keep = [sentence(setting.language, 'sameScope'), follows] as const;
  const drop = [sentence(setting.language, 'newScope'), asked.after()] as const;
  return isSame ? fresh : ask('scope', '', [keep, drop]);
}

/** One key for the same days, whether they are named, relative or the default. */
function daysOf({period, grain}: Query, {setting: {dataset, today}}: Question): string | undefined {
  const {covered} = new Timeline(dataset.days, today);
  const days = period ? parsePeriod(period, today) : defaultPeriod(covered, grain);
  return days ? keyOf(days) : period;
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
