import {overlap} from '../data/days';
import {fieldOf} from '../dataset/dataset';
import {time} from '../query/figures';
import {keyOf, parsePeriod, unitAround} from '../query/period';
import {grains, type Filter} from '../query/query';
import type {Chip, ChipOption} from '../views/query-chips';
import type {Scope} from './scope';

const mostOptions = 40;

/** The query as chips, each with the changes that can be made to it. */
export function chipsOf(scope: Scope): Chip[] {
  const {query, dataset, words, measures} = scope;
  const [labels, filters] = [words.chips, query.filters ?? []];
  const chip = (label: string, text: string, field: string, options: ChipOption[]): Chip => {
    const remove = {label: labels.remove(`${label}${words.colon}${text}`)};
    return {label, text, field, options, remove};
  };
  /** A chip whose removal is another change than its own field without a value, or is none. */
  const removedBy = (change: Partial<ChipOption> | false, {remove, ...made}: Chip): Chip =>
    change ? {...made, remove: {...remove!, ...change}} : made;
  const option = (value: string, label: string, ...chosen: unknown[]): ChipOption => ({
    label,
    value,
    ...(chosen.includes(value) && {selected: true}),
  });

  const used = [...(query.by ?? []), ...(query.grain ? [`${time}:${query.grain}`] : [])];
  const measureOptions = (chosen?: string): ChipOption[] =>
    dataset.measures
      .filter(({key}) => key === chosen || !query.measures?.includes(key))
      .map(({key}) => option(key, scope.nameOf(key), chosen));
  const breakdownOptions = (chosen?: string): ChipOption[] =>
    [
      ...dataset.dimensions.map(({key}) => option(key, scope.nameOf(key), chosen)),
      ...(query.grain && !chosen?.startsWith(`${time}:`) ? [] : grains).map(grain =>
        option(`${time}:${grain}`, words.grains[grain], chosen),
      ),
    ].filter(({value}) => value === chosen || !used.includes(value!));
  const valueOptions = (key: string, chosen: readonly string[] = []): ChipOption[] => {
    const values = [...chosen, ...fieldOf(dataset.dimensions, key).values.slice(0, mostOptions)];
    return [...new Set(values)].map(value => option(value, scope.valueName(value), ...chosen));
  };
  const filterChip = (filter: Filter): Chip => {
    const {dimension, values, exclude} = filter;
    const flip = {label: exclude ? labels.include : labels.exclude, field: `exclude:${dimension}`};
    const field = `${values.length > 1 || exclude ? 'toggle' : 'filter'}:${dimension}`;
    const options = [flip, ...valueOptions(dimension, values)];
    const made = chip(scope.nameOf(dimension), scope.filterName(filter, ''), field, options);
    return removedBy({field: `filter:${dimension}`}, made);
  };

  const compare = query.compare ?? 'previous_year';
  const comparisons = Object.entries(words.comparisons).map(([key, label]) =>
    option(key, label, compare),
  );
  const stepwise =
    words.comparisons[compare === 'previous_step' ? 'previous_period' : 'previous_year'];
  const hasBaseline = scope.steps.some(step => step.compared);
  const baseline = scope.baselineName || (hasBaseline ? stepwise : labels.noData);
  const relative = Object.entries(words.relativePeriods).find(([key]) => key === query.period)?.[1];
  const period = relative ? `${relative} · ${scope.periodName}` : scope.periodName;
  const canRank = !query.preset && scope.breakdowns.length > 0;
  const isRanking = canRank && scope.isRanking;
  const orders = Object.entries(words.leader).map(([key, label]) =>
    option(key, label, isRanking ? (query.order ?? 'highest') : undefined),
  );
  const limits = ['1', '3', '5', '10', '20', '50'].map(count =>
    option(count, count, String(query.limit)),
  );
  const additions: (ChipOption | false)[] = [
    measures.length < 6 && {
      label: labels.measure,
      field: 'measures',
      options: measureOptions().filter(({value}) => value !== measures[0].key),
    },
    scope.breakdowns.length < 2 && {label: labels.by, field: 'by', options: breakdownOptions()},
    {
      label: labels.filter,
      options: dataset.dimensions.map(({key}) => ({
        label: scope.nameOf(key),
        field: `toggle:${key}`,
        options: valueOptions(key, filters.find(({dimension}) => dimension === key)?.values),
      })),
    },
    compare === 'none' && {label: labels.compare, field: 'compare', options: comparisons},
    canRank && !isRanking && {label: labels.order, field: 'order', options: orders},
    canRank && !query.limit && {label: labels.limit, field: 'limit', options: limits},
  ];

  const addable = additions.flatMap(entry => (entry && entry.options?.length ? entry : []));
  const chips = [
    ...measures.map(({key}) => {
      const made = chip(labels.measure, scope.nameOf(key), `measures:${key}`, measureOptions(key));
      return removedBy(query.share ? {field: 'share'} : measures.length > 1 && {}, made);
    }),
    ...used.map(key => chip(labels.by, scope.nameOf(key), `by:${key}`, breakdownOptions(key))),
    ...filters.map(filterChip),
    removedBy(
      query.period !== 'all' && {value: 'all'},
      chip(labels.period, period, 'period', periodOptions(scope)),
    ),
    compare !== 'none' &&
      removedBy({value: 'none'}, chip(labels.compare, baseline, 'compare', comparisons)),
    isRanking && chip(labels.order, words.leader[query.order ?? 'highest'], 'order', orders),
    isRanking &&
      !!query.only &&
      chip(labels.only, words.sides[query.only], 'only', [{label: labels.all}]),
    isRanking && !!query.limit && chip(labels.limit, String(query.limit), 'limit', limits),
    {label: labels.add, field: '', options: addable},
  ];
  return chips.filter(made => !!made);
}

/** The relative periods that have sales, the quarters of the year shown, and the latest years. */
function periodOptions(scope: Scope): ChipOption[] {
  const {words, format, dataset, reporter, query} = scope;
  const year = unitAround(scope.days.from, 'year');
  const named = [
    ...[0, 1, 2, 3].map(offset => unitAround(year.from, 'quarter', offset)),
    ...[0, 1, 2, 3, 4].map(offset => unitAround(dataset.days.to, 'year', -offset)),
  ].map(range => [keyOf(range), format.period(range)]);
  return [...named, ...Object.entries(words.relativePeriods)]
    .filter(([key]) => overlap(parsePeriod(key, reporter.today) ?? dataset.days, dataset.days))
    .map(([value, label]) => ({value, label, ...(value === query.period && {selected: true})}));
}
