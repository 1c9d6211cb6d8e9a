import {lengthOf} from '../data/days';
import {addsUp, time, type Group} from '../query/figures';
import {keyOf} from '../query/period';
import {escapeMarkdown} from '../wording/formats';
import {formatOf} from './charts';
import {changeLabel, changeNote, idOf, labelOf} from './phrases';
import type {Column, Line, Section} from './report';
import {shareOf, type Result} from './result';
import type {Scope} from './scope';

type Cell = (group: Group) => string | number | undefined;

/** A result's figures in full. A column that would be empty is left out. */
export function tableOf(result: Result, scope: Scope, title = scope.words.labels.details): Section {
  const {breakdowns, measures, query, words} = scope;
  const [measure] = measures;
  const type = formatOf(measure);
  const isSingle = measures.length === 1;
  // As digits, so that the column sorts by date.
  const stepCell: Cell = ({step}) =>
    (query.grain === 'week' ? step!.whole.from : keyOf(step!.whole).replace('..', ' – ')) +
    (step!.isPartial ? words.aside(words.labels.partial) : '');
  const showsBefore =
    isSingle &&
    (query.compare || breakdowns[0] === time) &&
    (query.grain || !scope.isPartlyCompared);
  const hasUnlikePeriods = scope.periods.length > 1 && !query.grain && addsUp(measure);
  const change =
    changeLabel(scope) + (measure.format === 'percent' ? words.aside(words.points) : '');

  const candidates: [string, string, Column['type'], Cell | false | '' | undefined][] = [
    ...breakdowns.map((key, index): [string, string, 'text', Cell] => [
      index ? 'name2' : 'name',
      scope.nameOf(key),
      'text',
      key === time ? stepCell : group => labelOf(group, scope, [key]),
    ]),
    ...measures.map((each, index): [string, string, Column['type'], Cell] => [
      index ? `value${index + 1}` : 'value',
      scope.nameOf(each.key),
      formatOf(each),
      ({figures}) => figures[index].value,
    ]),
    [
      'perDay',
      words.labels.perDay,
      type,
      hasUnlikePeriods && (({figures, step}) => figures[0].value! / lengthOf(step!.days)),
    ],
    [
      'share',
      words.labels.share,
      'percent',
      isSingle && !showsBefore && (group => shareOf(group, result, scope)),
    ],
    [
      'before',
      breakdowns[0] === time ? words.labels.before : scope.baselineName,
      type,
      showsBefore && (({figures}) => figures[0].before),
    ],
    [
      'change',
      isSingle ? change : `${scope.nameOf(measure.key)} ${change}`,
      'change',
      ({figures}) => figures[0].change,
    ],
  ];
  const columns = candidates.flatMap(([key, label, type, cell]) =>
    cell && result.groups.some(group => cell(group) !== undefined)
      ? [{key, label, type, cell}]
      : [],
  );
  return {
    kind: 'table',
    name: 'table',
    title,
    columns: columns.map(({cell, ...column}) => column),
    rows: result.groups.map(group => ({
      id: idOf(group),
      ...Object.fromEntries(columns.map(({key, cell}) => [key, cell(group)])),
    })),
    lines: result.groups.map(group => lineOf(group, result, scope)),
  };
}

/** A group's figures in words. */
export function lineOf(group: Group, result: Result, scope: Scope): Line {
  const {measures, format, words} = scope;
  const [first, ...others] = group.figures;
  const share = group.step ? undefined : shareOf(group, result, scope);
  const notes = [
    share !== undefined && words.shareOfTotal(format.percent(share)),
    changeNote(first, measures[0], scope),
    ...others.map(({value}, index) => {
      const measure = measures[index + 1];
      return `${escapeMarkdown(scope.nameOf(measure.key))} ${format.figure(value, measure)}`;
    }),
  ];
  return {
    id: idOf(group),
    label: escapeMarkdown(labelOf(group, scope)),
    value: format.figure(first.value, measures[0]),
    note: notes.filter(Boolean).join(' · '),
  };
}
