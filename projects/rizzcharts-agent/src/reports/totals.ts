import {hasShares, type Group} from '../query/figures';
import {uncompared} from '../query/timeline';
import {escapeMarkdown} from '../wording/formats';
import {amountOf, changeNote} from './phrases';
import type {Headline} from './report';
import type {Scope} from './scope';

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
  const isMet = !scope.baseline || scope.isCompared || scope.steps.some(({compared}) => compared);
  if (isMet || !scope.query.compare) return sentences;
  const noData = words.noComparison(format.days(scope.dataset.days));
  return [...sentences, scope.overlapsBaseline ? words.overlapsBaseline : noData];
}

/** Puts what is said of the first measure right after its total, lest it be read as another's. */
export function withDetails([first, ...others]: string[], details: string[]): string[] {
  return [first, ...details, ...others];
}

/** What part of all sales a filtered total is. */
export async function shareSentence({figures: [{value}]}: Group, scope: Scope): Promise<string> {
  const [measure] = scope.measures;
  if (!scope.filters.length || !hasShares(measure)) return '';
  const steps = scope.periods.map(uncompared);
  const [all] = await scope.groups([], {measures: [measure], filters: [], steps});
  const whole = all.figures[0].value!;
  if (whole <= 0 || value! < 0 || value! > whole) return '';
  return scope.words.shareOfAll(scope.format.percent(value! / whole), amountOf(all, scope));
}
