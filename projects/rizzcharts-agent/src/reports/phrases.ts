import type {Measure} from '../dataset/dataset';
import {rankedBy, time, type Figure, type Group} from '../query/figures';
import {keyOf, unitOf} from '../query/period';
import type {Step} from '../query/timeline';
import type {Scope} from './scope';

/** What a group is called, by all the breakdowns that it has or by some. */
export function labelOf(group: Group, scope: Scope, keys = scope.breakdowns): string {
  return keys
    .filter(key => (key === time ? group.step : key in group.names))
    .map(key => (key === time ? stepLabel(group.step!, scope) : scope.valueName(group.names[key])))
    .join(' · ');
}

/** A step's name, which says if the step is not whole. */
export function stepLabel(step: Step, {query, format, words}: Scope, withYear = true): string {
  const name = query.grain
    ? format.step(step.whole.from, query.grain, withYear)
    : format.period(step.whole);
  return step.isPartial ? name + words.aside(words.labels.partial) : name;
}

/** Short remarks on one line. Empty ones are left out. */
export function notesOf(notes: readonly (string | false | undefined)[]): string {
  return notes.filter(Boolean).join(' · ');
}

/** A group's first figure, in full. */
export function amountOf({figures}: Group, {format, measures}: Scope): string {
  return format.figure(figures[0].value, measures[0]);
}

/** What a click on a group narrows to. */
export function idOf({names, step}: Pick<Group, 'names' | 'step'>): string {
  return JSON.stringify({...names, ...(step && {[time]: keyOf(step.days)})});
}

/** A change with what it is measured against, such as "+5.1% YoY". */
export function changeNote(figure: Figure, measure: Measure, scope: Scope): string {
  const change = changeOf(figure, measure, scope);
  return change && scope.words.changeNote(change, changeLabel(scope));
}

/** A change as a rate, or as an amount where the query ranks by that. */
export function changeOf({change, gain}: Figure, measure: Measure, {query, format}: Scope): string {
  if (rankedBy(query.order) === 'gain' && gain !== undefined) return format.gain(gain, measure);
  return change === undefined ? '' : format.change(change, measure);
}

/** What a column of changes is called. */
export function changeLabel(scope: Scope): string {
  const {words} = scope;
  const isYearly = scope.baseline === 'previous_year';
  if (isYearly && (!scope.isPartlyCompared || scope.query.grain)) return words.labels.yearOnYear;
  const isUnit = scope.periods.every(({compared}) => compared && unitOf(compared.before));
  const isNamed = isUnit || isYearly || typeof scope.baseline !== 'string';
  return words.against(isNamed ? scope.baselineName : words.labels.periodBefore);
}
