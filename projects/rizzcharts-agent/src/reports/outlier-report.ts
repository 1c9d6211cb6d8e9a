import {placeKeys} from '../query/edit';
import {addsUp, type Group} from '../query/figures';
import {judge, outlierRule, type Judgement, type Standing} from '../query/outliers';
import {Unanswerable} from '../query/query';
import {escapeMarkdown} from '../wording/formats';
import {formatOf} from './charts';
import {mapOf} from './map';
import {amountOf, idOf} from './phrases';
import type {Findings, Line, Section} from './report';
import type {Scope} from './scope';

// Blue and orange stay apart for colour-blind readers. Other pins get no colour, and so recede.
const pinColours = {above: '#1A73E8', below: '#F29900'};

/** A map of the stores, with those far from their baseline highlighted and explained. */
export async function outlierReport(asked: Scope): Promise<Findings> {
  const {dataset, words, format, measures} = asked;
  const [measure] = measures;
  const keys = dataset.dimensions.map(({key}) => key);
  const by = asked.query.by?.[0] ?? placeKeys.findLast(key => keys.includes(key)) ?? keys[0];
  if (!addsUp(measure) || asked.periods.length > 1 || asked.query.grain)
    throw new Unanswerable(words.outliersNeed);
  const scope = withBaseline(asked);
  if (scope.overlapsBaseline) throw new Unanswerable(words.overlapsBaseline);
  const [groups, judgement] = await Promise.all([scope.groups([by]), judgeAll(by, scope)]);
  if (!groups.length) throw new Unanswerable(words.nothingSold(scope.phrase));

  const name = scope.nameOf(by);
  const standing = ({names}: Group): Standing | undefined => judgement?.standings.get(names[by]);
  const outliers = groups
    .filter(group => standing(group)?.outlier)
    .sort((a, b) => Math.abs(standing(b)!.score) - Math.abs(standing(a)!.score));
  const remarks = (group: Group): string[] => remarksOn(group.names[by], scope, judgement);
  const lines = outliers.map((group): Line => ({
    id: idOf(group),
    label: escapeMarkdown(scope.valueName(group.names[by])),
    value: amountOf(group, scope),
    note: remarks(group).join(' · '),
  }));
  // Outliers come last, so that they are drawn on top.
  const inPinOrder = [...groups.filter(group => !standing(group)?.outlier), ...outliers];
  const {map} = mapOf(inPinOrder, by, scope, outliers.length ? words.mapLegend : '', group => {
    const side = standing(group)?.outlier;
    return {
      description: [amountOf(group, scope), ...remarks(group)].join(' · '),
      ...(side && {background: pinColours[side], borderColor: '#FFFFFF', glyphColor: '#FFFFFF'}),
    };
  });
  const table: Section = {
    kind: 'table',
    name: 'table',
    title: words.labels.whyTheyStandOut,
    columns: [
      {key: 'name', label: name, type: 'text'},
      {key: 'value', label: scope.nameOf(measure.key), type: formatOf(measure)},
      {key: 'deviation', label: words.labels.againstBaseline, type: 'change'},
      {key: 'reason', label: words.labels.reason, type: 'text'},
    ],
    rows: outliers.map(group => ({
      id: idOf(group),
      name: scope.valueName(group.names[by]),
      value: group.figures[0].value,
      deviation: standing(group)!.deviation,
      reason: remarks(group)[1],
    })),
    lines,
  };
  const counted = (count: number): string => words.counted(count, escapeMarkdown(name));
  const all = counted(groups.length);
  const basis = words.against(scope.baselineName);
  const least = format.percent(outlierRule.deviation, 0);
  const unjudged = groups.filter(group => !standing(group)).length;
  const count = (side: Standing['outlier']): string =>
    String(outliers.filter(group => standing(group)!.outlier === side).length);

  return {
    subject: words.subjects.outliers(name),
    summary: [
      judgement
        ? words.outliersFound(scope.phrase, outliers.length, all)
        : words.outliersUnknown(scope.phrase, counted(outlierRule.stores)),
      format.bullets(
        lines.map((line, index) => format.bullet({...line, note: remarks(outliers[index])[0]})),
        8,
      ),
      judgement && unjudged > 0 && words.unjudged(unjudged),
      !map.length && placeKeys.includes(by) && !scope.query.chart && words.noMap,
    ],
    headlines: judgement
      ? [
          {label: words.labels.aboveBaseline, value: count('above'), note: words.outOf(all)},
          {label: words.labels.belowBaseline, value: count('below'), note: words.outOf(all)},
          {label: words.labels.typical, value: format.change(judgement.typicalChange), note: basis},
        ]
      : [],
    sections: [...map, ...(outliers.length ? [table] : [])],
    footnote: judgement && words.outlierMethod(scope.baselineName, least, outlierRule.score),
    shown: outliers.map(({names}) => ({dimension: by, value: names[by]})),
  };
}

/** A store's rank among all, and how it stands against its baseline, in words. */
export async function standingOf(store: string, asked: Scope): Promise<string[]> {
  const {words, measures} = asked;
  const scope = withBaseline(asked);
  const [all, judgement] = await Promise.all([
    scope.groups(['store'], {filters: filtersBeyond('store', scope)}),
    addsUp(measures[0]) && scope.periods.length === 1 ? judgeAll('store', scope) : undefined,
  ]);
  const rank = all.findIndex(({names}) => names['store'] === store) + 1;
  if (!rank) return [];
  const stores = words.counted(all[0].among, scope.nameOf('store'));
  const place = words.rank(rank, stores, escapeMarkdown(scope.nameOf(measures[0].key)));
  const standing = judgement?.standings.get(store);
  if (!standing) return [place];
  const verdict = standing.outlier ? words.labels.outlier : words.labels.usual;
  return [place, verdict + words.colon + remarksOn(store, scope, judgement).join(' · ')];
}

/** The year before if the data has all of it, and else the days just before. */
function withBaseline(scope: Scope): Scope {
  const {compare = 'none'} = scope.query;
  const baselines = compare === 'none' ? ['previous_year', 'previous_period'] : [compare];
  const scopes = baselines.map(compare => scope.with({compare}));
  const compared = scopes.filter(each => each.isCompared);
  return compared.find(each => !each.isPartlyCompared) ?? compared[0] ?? scopes[0];
}

/** All stores are compared, whichever places were asked for. */
function filtersBeyond(by: string, {filters}: Scope): Scope['filters'] {
  const own = placeKeys.includes(by) ? placeKeys : [by];
  return filters.filter(({dimension}) => !own.includes(dimension));
}

function judgeAll(by: string, scope: Scope): Promise<Judgement | undefined> {
  const [[measure], [step]] = [scope.measures, scope.periods];
  return judge(scope.reporter.sales, {measure, by, filters: filtersBeyond(by, scope), step});
}

/** How far from its baseline something is and, for an outlier, why. */
function remarksOn(name: string, {words, format}: Scope, judgement?: Judgement): string[] {
  const standing = judgement?.standings.get(name);
  if (!standing || !judgement) return [words.noBaseline];
  const {deviation, change, outlier} = standing;
  const distance = words.fromBaseline(format.percent(Math.abs(deviation)), deviation >= 0);
  const reason = words.reason(format.movement(change), format.change(judgement.typicalChange));
  return outlier ? [distance, reason] : [distance];
}
