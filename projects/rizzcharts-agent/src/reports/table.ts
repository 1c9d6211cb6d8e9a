import {lengthOf} from '../data/days';
import {addsUp, rankedBy, time, type Group} from '../query/figures';
import {keyOf} from '../query/period';
import {escapeMarkdown} from '../wording/formats';
import {formatOf} from './charts';
import {changeLabel, changeNote, idOf, labelOf, notesOf} from './phrases';
import type {Column, Line, Section} from './report';
import {shareOf, type Result} from './result';

type Cell = (group: Group) => string | number | undefined;

/** A result's figures in full. A column that would be empty is left out. */
export function tableOf(result: Result, title = result.scope.words.labels.details): Section {
  const {groups, scope} = result;
  const {breakdowns, measures, query, words} = scope;
  const [[measure], {labels}] = [measures, words];
  const type = formatOf(measure);
  const isSingle = measures.length === 1;
  // As digits, so that the column sorts by date.
  const stepCell: Cell = ({step}) =>
    (query.grain === 'week' ? step!.whole.from : keyOf(step!.whole).replace('..', ' – ')) +
    (step!.isPartial ? words.aside(words.labels.partial) : '');
  const isComparable = query.grain || !scope.isPartlyCompared;
  const showsBefore = isSingle && isComparable && (query.compare || breakdowns[0] === time);
  const change =
    changeLabel(scope) + (measure.format === 'percent' ? words.aside(words.points) : '');

  const columns: (Column & {cell: Cell})[] = [];
  const add = (key: string, label: string, type: Column['type'], cell: Cell): void => {
    if (groups.some(group => cell(group) !== undefined)) columns.push({key, label, type, cell});
  };
  for (const [index, key] of breakdowns.entries()) {
    const cell: Cell = key === time ? stepCell : group => labelOf(group, scope, [key]);
    add(index ? 'name2' : 'name', scope.nameOf(key), 'text', cell);
  }
  for (const [index, each] of measures.entries()) {
    const cell: Cell = ({figures}) => figures[index].value;
    add(index ? `value${index + 1}` : 'value', scope.nameOf(each.key), formatOf(each), cell);
  }
  if (scope.periods.length > 1 && !query.grain && addsUp(measure)) {
    add('perDay', labels.perDay, type, g => g.figures[0].value! / lengthOf(g.step!.days));
  }
  const before = breakdowns[0] === time ? labels.before : scope.baselineName;
  if (showsBefore) add('before', before, type, ({figures}) => figures[0].before);
  else if (isSingle) add('share', labels.share, 'percent', group => shareOf(group, result));
  const name = scope.nameOf(measure.key);
  if (rankedBy(query.order) === 'gain')
    add('gain', words.gainOf(name), type, g => g.figures[0].gain);
  add('change', isSingle ? change : `${name} ${change}`, 'change', g => g.figures[0].change);
  return {
    kind: 'table',
    name: 'table',
    title,
    columns: columns.map(({cell, ...column}) => column),
    rows: groups.map(group => ({
      id: idOf(group),
      ...Object.fromEntries(columns.map(({key, cell}) => [key, cell(group)])),
    })),
    lines: groups.map(group => lineOf(group, result)),
  };
}

/** A group's figures in words. */
export function lineOf(group: Group, result: Result): Line {
  const {scope} = result;
  const {measures, format, words} = scope;
  const [first, ...others] = group.figures.map(({value}, at) => format.figure(value, measures[at]));
  const share = group.step ? undefined : shareOf(group, result);
  const notes = [
    share !== undefined && words.shareOfTotal(format.percent(share)),
    changeNote(group.figures[0], measures[0], scope),
    ...others.map((value, at) => `${escapeMarkdown(scope.nameOf(measures[at + 1].key))} ${value}`),
  ];
  const label = escapeMarkdown(labelOf(group, scope));
  return {id: idOf(group), label, value: first, note: notesOf(notes)};
}
