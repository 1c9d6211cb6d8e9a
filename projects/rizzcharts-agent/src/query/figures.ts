import {addDays, lengthOf} from '../data/days';
import {fieldOf, weekdays, type Dataset, type Measure, type Sales} from '../dataset/dataset';
import {literal, quoted} from '../dataset/engine';
import {spanOf} from './period';
import type {Filter, Query} from './query';
import type {Step} from './timeline';

/** Stands for the steps of time among a query's breakdowns. */
export const time = 'time';

/** What to work out. */
export interface Request extends Pick<Query, 'order' | 'limit' | 'within'> {
  readonly measures: readonly Measure[];
  /** Keys of dimensions, or `time`. */
  readonly by: readonly string[];
  readonly filters: readonly Filter[];
  /** Narrows the upper figure of a ratio, which makes it a share. */
  readonly part?: Filter;
  /** The days to count. They are added up unless `by` has `time`. */
  readonly steps: readonly Step[];
}

/** One measure of one group. A part is absent where the data cannot give it. */
export interface Figure {
  readonly value?: number;
  /** The value on the days compared with. */
  readonly before?: number;
  /** A fraction of `before`; for a percentage, the difference. */
  readonly change?: number;
  /** The change as an amount, which a figure that was nothing or a loss has too. */
  readonly gain?: number;
}

/** A group of sales. */
export interface Group {
  /** Its value of each dimension in `by`. */
  readonly names: Readonly<Record<string, string>>;
  readonly step?: Step;
  /** One for each measure. */
  readonly figures: readonly Figure[];
  /** The number of groups that the limit chose among. */
  readonly among: number;
  /** How many of those are past zero on the side that comes first, as the losses are for `lowest`. */
  readonly pastZero?: number;
}

const mostGroups = 5000;

/** Whether a measure's parts add up to its whole. */
export function addsUp({kind}: Measure): boolean {
  return kind === 'sum' || kind === 'count';
}

/** Whether a part can be a share of the whole. Shares of a distinct count may overlap. */
export function hasShares({kind}: Measure): boolean {
  return kind !== 'average' && kind !== 'ratio';
}

/** The value of a measure over no rows. */
export function valueOfNothing(measure: Measure): number | undefined {
  return hasShares(measure) ? 0 : undefined;
}

/** The part of a figure that an order ranks by. */
export function rankedBy(order: Query['order'] = 'highest'): 'value' | 'change' | 'gain' {
  return order.endsWith('gain') ? 'gain' : order.endsWith('growth') ? 'change' : 'value';
}

/** Whether an order ranks by change, as a rate or as an amount. */
export function isByGrowth(order: Query['order']): boolean {
  return rankedBy(order) !== 'value';
}

/** Groups, compares and ranks the sales in one SQL statement. */
export async function groupsOf({dataset, engine}: Sales, request: Request): Promise<Group[]> {
  const {measures, by, steps, order = 'highest', limit = mostGroups, within} = request;
  const keys = by.map((_, index) => `k${index}`);
  // Where the comparison covers only some of the days, the change is that of those days.
  const isPartly = steps.some(step => step.isPartlyCompared);
  const sides = (isPartly ? [0, 1, 2] : [0, 1]).flatMap(side => sideSql(side, request, dataset));

  const isCompared = steps.every(step => step.compared);
  const figures = measures.flatMap((measure, index) => {
    const on = (side: number): string => `max(m${index}) filter (side = ${side})`;
    const orNothing = (sql: string): string =>
      `coalesce(${sql}, ${valueOfNothing(measure) ?? null})`;
    const [now, before] = [orNothing(on(isPartly ? 2 : 0)), on(1)];
    const change =
      measure.format === 'percent'
        ? `${now} - ${before}`
        : `if(${before} > 0, ${now} / ${before} - 1, null)`;
    const gain = `${now} - ${isCompared ? orNothing(before) : before}`;
    const parts = {value: orNothing(on(0)), before, change, gain};
    return Object.entries(parts).map(([name, sql]) => `${sql} as ${name}${index}`);
  });
  const rankBy = `${rankedBy(order)}0`;
  const [direction, side] = /highest|most/.test(order) ? ['desc', '>'] : ['asc', '<'];
  const ranking = [`${rankBy} ${direction} nulls last`, ...keys];
  const partition = within ? `partition by k${by.indexOf(within)}` : '';
  const rows = await engine.rows<unknown[]>(
    `with groups as (
       select ${[...keys, ...figures]} from (${sides.join(' union all ')})
       group by all ${by.some(key => key !== time) && !isByGrowth(order) ? 'having min(side) = 0' : ''}
     )
     select *, (count(*) over (${partition}))::integer,
       (count(*) filter (${rankBy} ${side} 0) over (${partition}))::integer from groups
     where ${isByGrowth(order) ? `${rankBy} is not null` : 'true'}
     ${within ? `qualify row_number() over (${partition} order by ${ranking}) <= ${limit}` : ''}
     order by ${ranking} limit ${within ? mostGroups : limit}`,
  );
  return rows.map(row => readGroup(row, request));
}

function readGroup(row: unknown[], {measures, by, steps}: Request): Group {
  const step = by.includes(time) ? steps[row[by.indexOf(time)] as number] : undefined;
  const isCompared = (step ? [step] : steps).every(({compared}) => compared);
  const figures = measures.map((measure, index): Figure => {
    const [value, before, change, gain] = row
      .slice(by.length + 4 * index)
      .map(cell => (cell ?? undefined) as number | undefined);
    return isCompared ? {value, before: before ?? valueOfNothing(measure), change, gain} : {value};
  });
  const names = by.flatMap((key, index) => (key === time ? [] : [[key, row[index] ?? '']]));
  const [among, pastZero] = row.slice(-2) as number[];
  return {names: Object.fromEntries(names), step, figures, among, pastZero};
}

/** The figures of each group on its days (side 0), those compared with (1) or those compared (2). */
function sideSql(side: number, request: Request, dataset: Dataset): string | [] {
  const {measures, by, filters, part, steps} = request;
  const ranges = steps.map(({days, compared}) => [days, compared?.before, compared?.now][side]);
  if (!ranges.some(Boolean)) return [];
  const span = spanOf(ranges.flatMap(range => range ?? []));
  const stepOfDay = new Array<number | string>(lengthOf(span)).fill('NULL');
  for (const [index, range] of ranges.entries()) {
    const start = range && lengthOf({from: span.from, to: range.from}) - 1;
    if (range) stepOfDay.fill(index, start, start! + lengthOf(range));
  }
  const step = `('[${stepOfDay}]'::integer[])[day - date '${addDays(span.from, -1)}']`;
  const conditions = [
    `day between '${span.from}' and '${span.to}'`,
    ...(stepOfDay.includes('NULL') ? [`(${step}) is not null`] : []),
    ...filters.map(filterSql),
  ];
  const columns = [
    ...by.map((key, index) => `${key === time ? step : columnSql(key)} as k${index}`),
    ...measures.map((each, at) => `(${measureSql(each, dataset, part)})::double as m${at}`),
  ];
  return `select ${side} as side, ${columns} from sales where ${conditions.join(' and ')} group by all`;
}

function columnSql(key: string): string {
  return key === 'weekday' ? `[${weekdays.map(literal)}][isodow(day)]` : quoted(key);
}

function filterSql({dimension, values, exclude}: Filter): string {
  const column = columnSql(dimension);
  const isListed = `${column} ${exclude ? 'not in' : 'in'} (${values.map(literal)})`;
  return values.includes('') === !exclude ? `(${isListed} or ${column} is null)` : isListed;
}

function measureSql(measure: Measure, dataset: Dataset, part?: Filter): string {
  const other = (key: string): string => measureSql(fieldOf(dataset.measures, key), dataset);
  switch (measure.kind) {
    case 'sum':
      return `sum(${quoted(measure.column)})`;
    case 'average':
      return `avg(${quoted(measure.column)})`;
    case 'distinct':
      return `count(distinct ${quoted(measure.column)})`;
    case 'count':
      return 'count(*)';
    case 'ratio': {
      const [of, per] = [other(measure.of), other(measure.per)];
      return `if(${per} > 0, ${part ? `coalesce(${of} filter (${filterSql(part)}), 0)` : of} / ${per}, null)`;
    }
  }
}
