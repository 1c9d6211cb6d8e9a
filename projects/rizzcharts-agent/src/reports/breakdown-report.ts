import {addsUp, isByGrowth, rankedBy, time, type Group} from '../query/figures';
import {sideOf} from '../query/query';
import {escapeMarkdown} from '../wording/formats';
import {chartOf} from './charts';
import {mapOf} from './map';
import {amountOf, changeLabel, changeNote, changeOf, labelOf, notesOf} from './phrases';
import type {Findings, Headline, Section} from './report';
import {resultOf, shareOf, shownOf, type Result} from './result';
import type {Scope} from './scope';
import {lineOf, tableOf} from './table';
import {headlinesOf, totalSentences, withDetails} from './totals';

const mostBullets = 10;
const mostShown = 50;

/** A query with one or two breakdowns: its total, a chart, a map if it is of places, and a table. */
export async function breakdownReport(scope: Scope): Promise<Findings> {
  const {query, breakdowns, measures, format, words, isRanking} = scope;
  const result = await resultOf(scope);
  const {total, groups, leaders, ranked, only} = result;
  const isTrend = breakdowns.length === 1 && ranked === time && !!query.grain && !isRanking;

  const wantsMap = breakdowns.length === 1 && (query.chart ? query.chart === 'map' : !isRanking);
  const {map, note} = mapOf(wantsMap ? groups : [], ranked, scope, '', group => {
    const change = changeNote(group.figures[0], measures[0], scope);
    return {description: notesOf([amountOf(group, scope), change])};
  });
  const hasChart =
    query.chart !== 'table' && groups.length > 1 && !(query.chart === 'map' && map.length);
  const chart = hasChart ? [await chartOf(result)] : [];
  const all = only ? leaders[0].pastZero! : leaders[0].among;
  const isCut = !query.limit && !isTrend && !query.within && leaders.length < all;
  const totals = totalSentences(total, scope, isRanking);
  const unranked = ranked === time ? unrankedOf(scope) : '';
  const lead = words.rankingLead(escapeMarkdown(subjectOf(result)), scope.phrase);
  const bullets = listedOf(result).map(group => format.bullet(lineOf(group, result)));
  const list = format.bullets(bullets, mostBullets);
  const tally = tallyOf(result);
  const details = [...(isTrend ? [trendFacts(result), unranked] : [list]), gapOf(result)];

  return {
    subject: subjectOf(result),
    summary: isRanking
      ? [...(query.only ? [tally, lead, list] : [lead, list, tally]), unranked, ...totals]
      : withDetails(totals, details),
    headlines: [...headlinesOf(total, scope), ...leaderHeadlines(result)],
    sections: [
      // A tall chart would push the map off the screen.
      ...(groups.length > mostBullets ? [...map, ...chart] : [...chart, ...map]),
      withParts(tableOf(result), chart[0], scope),
    ],
    footnote: [isCut && words.largestOf(leaders.length, all), note].filter(Boolean).join(' '),
    shown: shownOf(result, query.limit || only ? mostShown : mostBullets),
  };
}

/** The groups for the prose. Of two crossed breakdowns with many pairs, it has the first alone. */
function listedOf({groups, leaders, scope}: Result): readonly Group[] {
  const {query, breakdowns, steps, isRanking} = scope;
  if (query.within || !breakdowns[1] || (!isRanking && groups.length <= mostBullets)) return groups;
  // The whole period has no change from step to step, so the latest whole step stands for it.
  const latest = query.compare === 'previous_step' && steps.findLast(step => !step.isPartial);
  const cells = groups.filter(({step}) => step === latest);
  return latest && cells[0] ? cells : leaders;
}

/** Such as "Profit by region and month", or "Top 5 stores by growth". */
export function subjectOf({leaders, ranked, only, scope}: Result): string {
  const {query, breakdowns, measures, words} = scope;
  const measure = measures.map(({key}) => scope.nameOf(key));
  const others = breakdowns.filter(key => key !== ranked).map(key => scope.nameOf(key));
  if (!scope.isRanking) return words.measuresBy(measure, [scope.nameOf(ranked), ...others]);
  const [name] = measure;
  const by = {value: name, change: words.growthOf(name), gain: words.gainOf(name)};
  return words.ranking({
    isTop: !/lowest|least/.test(query.order ?? ''),
    count: query.within ? query.limit : query.limit && leaders.length,
    of: scope.nameOf(ranked),
    by: only ? name : by[rankedBy(query.order)],
    only,
    [query.within ? 'within' : 'split']: others[0],
  });
}

/** The groups that can fairly be called the highest or the lowest, highest first. */
function contenders({groups, leaders, scope}: Result): Group[] {
  return (scope.breakdowns[0] === time && scope.breakdowns.length === 1 ? groups : leaders)
    .filter(({step, figures}) => !step?.isPartial && figures[0].value !== undefined)
    .toSorted((a, b) => b.figures[0].value! - a.figures[0].value!);
}

function leaderHeadlines(result: Result): Headline[] {
  const [{scope}, {order, within}] = [result, result.scope.query];
  const {measures, words, format} = scope;
  const leader = scope.isRanking ? result.leaders[0] : contenders(result)[0];
  if (!leader || leader.among < 2 || measures[2]) return [];
  const [figure] = leader.figures;
  const size = format.figure(figure.value, measures[0], 'short');
  const value = isByGrowth(order) ? changeOf(figure, measures[0], scope) : size;
  const note = labelOf(leader, scope, within ? scope.breakdowns : [result.ranked]);
  const first = {label: words.leader[order ?? 'highest'], value, note};
  const share = shareOf(leader, result);
  if (share === undefined || measures[1]) return [first];
  const {itsShare, ofTotal} = words.labels;
  return [first, {label: itsShare, value: format.percent(share), note: ofTotal}];
}

function trendFacts(result: Result): string {
  const {scope} = result;
  const {words, format, measures} = scope;
  const whole = contenders(result);
  const changes = result.groups.flatMap(({figures}) => figures[0].change ?? []);
  const fact = (label: string, group: Group): string =>
    label + words.colon + labelOf(group, scope) + words.aside(amountOf(group, scope));
  const average = whole.reduce((sum, {figures}) => sum + figures[0].value!, 0) / whole.length;
  const facts = whole[1]
    ? [fact(words.leader.highest, whole[0]), fact(words.leader.lowest, whole.at(-1)!)]
    : result.groups.map(group => format.bullet(lineOf(group, result)));
  if (whole[1] && addsUp(measures[0])) {
    const label = words.averagePer(scope.nameOf(time));
    facts.push(label + words.colon + format.figure(average, measures[0]));
  }
  const rises = changes.filter(change => change > 0).length;
  if (changes.length > 1) facts.push(words.ahead(rises, changes.length, changeLabel(scope)));
  return format.bullets(facts);
}

/** What a ranking's rows do not tell: how many of all rose, fell or lost money, or their sum. */
function tallyOf(result: Result): string {
  const {query, measures, words, format} = result.scope;
  const [side, [measure], {leaders}] = [sideOf(query), measures, result];
  const [{pastZero, among}] = leaders;
  if (query.within && (result.only || !query.only)) return '';
  if (side && (side !== 'lost' || addsUp(measure))) return words.tally(pastZero!, among, side);
  if (!addsUp(measure)) return '';
  const value = leaders.reduce((sum, {figures}) => sum + figures[0].value!, 0);
  const share = shareOf({...leaders[0], figures: [{value}]}, result);
  if (!share || !leaders[1] || leaders.length === among) return '';
  return words.together(format.figure(value, measure), format.percent(share));
}

/** A month that the data covers in part may well have the lowest figure, so its absence is told. */
function unrankedOf({steps, words, format}: Scope): string {
  const names = steps.flatMap(step => (step.isPartial ? format.days(step.days) : []));
  return names[0] && steps[names.length] ? words.unranked(names.join(' / ')) : '';
}

/** How far apart two groups are, if they are alike. */
function gapOf(result: Result): string {
  const {scope} = result;
  const {words, format, measures} = scope;
  const pair = contenders(result);
  if (result.groups.length !== 2 || scope.breakdowns.length > 1) return '';
  if (result.ranked === time) return scope.query.grain ? '' : words.perDayNote;
  const [larger, smaller] = pair.map(group => escapeMarkdown(labelOf(group, scope)));
  const gap = pair.length === 2 && pair[0].figures[0].value! - pair[1].figures[0].value!;
  return gap ? words.difference(larger, smaller, format.amount(gap, measures[0])) : '';
}

/** Where a chart's slices open into parts, a client that cannot draw it gets the parts in words. */
function withParts(table: Section, chart: Section | undefined, {format, measures}: Scope): Section {
  const slices = chart && 'chartData' in chart ? chart.chartData : [];
  const lines = table.lines?.map((line, index) => {
    const parts = (slices[index]?.drillDown ?? []).map(
      ({label, value}) => `${escapeMarkdown(label)} ${format.figure(value!, measures[0])}`,
    );
    return {...line, note: notesOf([line.note, ...parts])};
  });
  return {...table, lines};
}
