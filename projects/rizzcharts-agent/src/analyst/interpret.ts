import {lengthOf} from '../data/days';
import {querySchema, type Query} from '../query/query';
import {askedBreakdowns, followedBreakdowns, settleBreakdowns} from './asked-breakdowns';
import {askedMeasures} from './asked-measures';
import {askedFilters, settleNames} from './asked-names';
import {askedPeriods, isOneStep, parse} from './asked-periods';
import {askedRanking} from './asked-ranking';
import {reads} from './cues';
import {confirmScope, isComplete, settlePointer, withoutFilter} from './follow-up';
import {withBreakdown, withPreset, withShare, withSides, type Draft} from './implied';
import {Question} from './question';

/** The query that a question asks for. It throws a `QuestionBack` where it would have to guess. */
export function interpret(asked: Question): Query {
  const pointers = asked.all('it', 'there', 'then', 'those', 'row');
  const question = settleBreakdowns(
    settleNames(withoutFilter(pointers.reduce(settlePointer, asked))),
  );
  const {text, tokens, setting, all, says, had, label, ask} = question;
  const missing = all('measure', 'split').find(({key, grain}) => !grain && !had(key!));
  const isWritten = asked.tokens.includes(missing!);
  if (missing) ask('missing', isWritten ? missing.text : label({dimension: missing.key!}));
  if (says('fiscal')) ask('fiscal');
  const pointsBack = says('followUp') || tokens.some(({also}) => also === 'followUp');
  const isNew = isComplete(question);
  if (!isNew && !setting.earlier && (pointsBack || reads(text, 'leans'))) ask('nothingEarlier');
  const earlier = isNew && !pointsBack && !reads(text, 'drills') ? undefined : setting.earlier;
  if (!earlier) confirmScope(question);
  const settled = new Question(text, tokens, {...setting, earlier});
  const steps = [withSides, withShare, withBreakdown, withPreset];
  const draft = steps.reduce((query, step) => step(query, settled), draftOf(settled));
  return finished(draft, settled);
}

function draftOf(question: Question): Draft {
  const {earlier} = question.setting;
  const {period, compare} = askedPeriods(question);
  const asked = askedBreakdowns(question, askedRanking(question, compare));
  const [chart] = question.keys('chart') as Query['chart'][];
  // After "Q2 vs Q3", "in the West" keeps the comparison, but "and Q4?" leaves it.
  const keepsCompare = !period || /^previous|none/.test(earlier?.compare ?? '');
  return {
    ...(earlier ? followedBreakdowns(question, asked) : asked),
    measures: askedMeasures(question),
    filters: askedFilters(question),
    period: period ?? earlier?.period ?? (reads(question.text, 'ever') ? 'all' : undefined),
    compare: compare ?? (keepsCompare ? earlier?.compare : undefined),
    chart: chart ?? (asked.by[0] ? undefined : earlier?.chart),
    hasBase: !!compare || !!period?.includes(','),
  };
}

/** Gives time its grain, drops what is empty, and refuses what no view can hold. */
function finished(draft: Draft, question: Question): Query {
  const {tokens, setting, ask} = question;
  const days = parse(question, draft.period);
  const length = lengthOf(days ?? setting.dataset.days);
  const fitting = setting.earlier?.grain ?? (length < 46 ? 'day' : length < 100 ? 'week' : 'month');
  const [step = fitting, otherStep] = new Set(tokens.flatMap(({grain}) => grain ?? []));
  // "Monthly sales for December" is December's total.
  const isList = draft.period?.includes(',');
  // A list such as "Q1 of each year" is already by year.
  const years = new Set(draft.period?.split(',').map(key => key.slice(0, 4)));
  const isSplit = isList ? step !== 'year' || years.size < 2 : !days || !isOneStep(days, step);
  const splits = draft.by.filter(key => key !== 'time' || isSplit);
  if (!splits[0] && draft.by[0] && draft.order && !isList) ask('period');
  const [by, grain] = [splits.filter(key => key !== 'time'), splits.includes('time') && step];
  const within = splits[1] && draft.within;
  const said = Object.entries({...draft, by, grain, within}).filter(([, v]) => v && String(v));
  const {data} = querySchema.safeParse(Object.fromEntries(said));
  return !data || otherStep || splits[2] || (isList && (grain || by[1])) ? ask('tooMuch') : data;
}
