import type {Measure} from '../dataset/dataset';
import {hasShares, rankedBy, time, type Figure, type Group} from '../query/figures';
import {keyOf, unitOf} from '../query/period';
import type {Step} from '../query/timeline';
import {escapeMarkdown} from '../wording/formats';
import type {Headline} from './report';
import type {Scope} from './scope';

/** What a group is called, by all the breakdowns that it has or by some. */
export function labelOf(
  group: Group,
  scope: Scope,
  keys: readonly string[] = scope.breakdowns,
): string {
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

/** A headline for each measure of a total. */
export function headlinesOf({figures}: Group, scope: Scope): Headline[] {
  return scope.measures.map((measure, index) => ({
    label: scope.nameOf(measure.key),
    value: scope.format.figure(figures[index].value, measure, 'short'),
    note: changeNote(figures[index], measure, scope),
  }));
}

/** The sentences that state a total, and what it was compared with or why it was not. */
export function totalSentences({figures}: Group, scope: Scope, isOverall = false): string[] {
  const {words, format, measures, periods} = scope;
  const sentences = measures.map((measure, index) => {
    const {value, before, change} = figures[index];
    const name = escapeMarkdown(scope.nameOf(measure.key));
    const subject = index
      ? name
      : words.measureFor(isOverall ? words.overall(name) : name, scope.phrase);
    const total = format.figure(value, measure);
    if (before === undefined) return words.total(subject, total);
    const movement = change === undefined ? '' : format.movement(change, measure);
    const against = words.compared(movement, scope.baselineName, format.figure(before, measure));
    if (!scope.isPartlyCompared) return words.total(subject, total, against);
    const days = periods.map(step => format.days(step.compared?.now ?? step.days));
    return words.total(subject, total) + words.onDays(days.join(words.comma), against);
  });
  const isUnmet =
    scope.baseline && !scope.isCompared && !scope.steps.some(({compared}) => compared);
  return isUnmet && scope.query.compare
    ? [...sentences, words.noComparison(format.days(scope.dataset.days))]
    : sentences;
}

/** What part of all sales a filtered total is. */
export async function shareSentence({figures: [{value}]}: Group, scope: Scope): Promise<string> {
  const [measure] = scope.measures;
  if (!scope.filters.length || !hasShares(measure)) return '';
  const steps = scope.periods.map(({whole, days, isPartial}) => ({whole, days, isPartial}));
  const [all] = await scope.groups([], {measures: [measure], filters: [], steps});
  const whole = all.figures[0].value!;
  return whole > 0 && value! >= 0 && value! <= whole
    ? scope.words.shareOfAll(
        scope.format.percent(value! / whole),
        scope.format.figure(whole, measure),
      )
    : '';
}
