import {lengthOf} from '../data/days';
import type {Field} from '../dataset/dataset';
import {stepAround} from '../query/period';
import {querySchema, sideOf, unranked, withoutBlanks, type Query} from '../query/query';
import {askedBreakdowns, followedBreakdowns, settleBreakdowns} from './asked-breakdowns';
import {askedMeasures} from './asked-measures';
import {askedFilters, settleNames} from './asked-names';
import {askedPeriods, askYearStart, isOneStep, parse} from './asked-periods';
import {askedRanking} from './asked-ranking';
import {headerHolds} from './field-phrases';
import {confirmScope, isComplete, withoutFilter} from './follow-up';
import {withBreakdown, withPreset, withShare, withSides, type Draft} from './implied';
import type {Kind} from './phrases';
import {settlePointers} from './pointers';
import {comparing, type Option, type Question} from './question';
import type {Token} from './scanner';
import {refuseUnused} from './unused';

/** The query that a question asks for. It throws a `QuestionBack` where it would have to guess. */
export function interpret(asked: Question): Query {
  const question = settleBreakdowns(settleNames(withoutFilter(settlePointers(asked))));
  const {tokens, setting, all, says, had, ask, reads} = question;
  const missing = all('measure', 'split').find(({key, grain}) => !grain && !had(key!));
  if (missing) askForField(asked, missing);
  if (says('fiscal')) ask('fiscal');
  if (says('half')) askYearStart(asked);
  const pointsBack = says('followUp') || tokens.some(({also}) => also === 'followUp');
  const isNew = isComplete(question);
  const leans = pointsBack || (reads('leans') && !says('measure'));
  if (!isNew && !setting.earlier && leans) ask('nothingEarlier');
  if (!setting.earlier || !isNew || pointsBack || reads('drills')) return queryOf(question);
  return confirmScope(asked, queryOf(question.after()), interpret);
}

/** Data with a column headed "customer age" does have something on customers, so that is offered. */
function askForField(question: Question, missing: Token): never {
  const {tokens, setting, label, ask} = question;
  const key = missing.key!;
  if (!tokens.includes(missing)) return ask('missing', label({dimension: key}));
  const optionsOf = (fields: readonly Field[], kind: Kind): Option[] =>
    fields
      .filter(field => headerHolds(field, key))
      .map(({key}) => [label({dimension: key}), question.with(missing, {kind, key})]);
  const {dimensions, measures} = setting.dataset;
  const options = [...optionsOf(dimensions, 'split'), ...optionsOf(measures, 'measure')];
  return ask(options[0] ? 'which' : 'missing', missing.text, options);
}

function queryOf(asked: Question): Query {
  const {grain, ...periods} = askedPeriods(asked);
  const question = grain ? asked.plus({kind: 'split', key: 'time', grain}, 'by') : asked;
  const steps = [withSides, withShare, withBreakdown, withPreset];
  const draft = steps.reduce((query, step) => step(query, question), draftOf(question, periods));
  return refuseUnused(finished(draft, question), question);
}

function draftOf(question: Question, {period, compare}: Query): Draft {
  const {earlier} = question.setting;
  const ranking = askedRanking(question, compare);
  const asked = askedBreakdowns(question, ranking);
  // After "which stores are down", "in Q3" is still about those that fell, and "show all" is not.
  const widens = question.says('all', 'rank') || (ranking.order && !question.says('count'));
  const [chart] = question.keys('chart') as Query['chart'][];
  // After "Q2 vs Q3", "in the West" keeps the comparison, but "and Q4?" leaves it.
  const keepsCompare = !period || /^previous|none/.test(earlier?.compare ?? '');
  const soFar = compare === 'previous_year' && question.reads('soFar') ? 'this_year' : undefined;
  return {
    ...(earlier ? followedBreakdowns(question, asked) : asked),
    only: ranking.only ?? (widens ? undefined : earlier?.only),
    measures: askedMeasures(question),
    filters: askedFilters(question),
    period: period ?? earlier?.period ?? (question.reads('ever') ? 'all' : soFar),
    compare: compare ?? (keepsCompare ? earlier?.compare : undefined),
    chart: chart ?? (asked.by[0] ? undefined : earlier?.chart),
    hasBase: !!compare || !!period?.includes(','),
  };
}

/** Gives time its grain, drops what is empty, and refuses what no view can hold. */
function finished(draft: Draft, question: Question): Query {
  const {tokens, setting, says, keys, ask} = question;
  const days = parse(question, draft.period);
  const length = lengthOf(days ?? setting.dataset.days);
  const fitting = setting.earlier?.grain ?? (length < 46 ? 'day' : length < 100 ? 'week' : 'month');
  const [step = fitting, otherStep] = new Set(tokens.flatMap(({grain}) => grain ?? []));
  // After December's total, "by month" needs more days than the view has.
  const isShort = days && length <= lengthOf(stepAround(days.from, step)) && !says('time');
  if (isShort && keys('split').includes('time')) return finished({...draft, period: ''}, question);
  const isList = draft.period?.includes(',');
  // "Q1 of each year" is already by year, and "monthly sales for December" is December's total.
  const years = new Set(draft.period?.split(',').map(key => key.slice(0, 4)));
  const isSplit = isList ? step !== 'year' || years.size < 2 : !days || !isOneStep(days, step);
  const by = draft.by.filter(key => key !== 'time');
  const grain = isSplit && draft.by.includes('time') ? step : undefined;
  const count = by.length + Number(!!grain) + Number(!!isList);
  const only = draft.only === sideOf(draft) ? draft.only : undefined;
  // "The top store in 2024 and 2025" is one for each year.
  const isCut = says('top', 'bottom', 'count') && draft.limit && !says(...comparing);
  const perPeriod = isCut || only || draft.within === 'time' ? 'time' : undefined;
  const within = count < 2 ? undefined : isList ? perPeriod : draft.within;
  const query = {...draft, by, grain, only, within};
  // Changes from step to step give a store no one figure to be ranked by.
  const ranks = count && !(count > 1 && draft.compare === 'previous_step');
  const {data} = querySchema.safeParse(withoutBlanks({...query, ...(!ranks && unranked)}));
  return !data || otherStep || count > 2 || (isList && grain) ? ask('tooMuch') : data;
}
