import type {Filter, Query} from '../../query/query';
import type {Row} from './seeded-sales';

/** The days of the periods that the labels name in words, on 2 January 2027. */
const namedDays: Record<string, string> = {
  today: '2027-01-02',
  yesterday: '2027-01-01',
  this_month: '2027-01',
  this_year: '2027',
  last_month: '2026-12',
  last_quarter: '2026-Q4',
  last_year: '2026',
  last_30_days: '2026-12-03..2027-01-01',
  last_3_months: '2026-Q4',
  all: '2025..2027',
};

/** The period of a question that names none, by its grain. */
const defaultDays = {day: '2026-12-04..2027', year: 'all', week: '', month: '', quarter: ''};

/** A group of sales: its value of each breakdown, and its figure for each measure. */
export interface Expected {
  readonly names: readonly string[];
  readonly figures: readonly number[];
}

function daysOf(period: string): [from: string, to: string] {
  const [first, last] = (namedDays[period] ?? period).split('..');
  if (last) return [daysOf(first)[0], daysOf(last)[1]];
  const [, year, unit, nth] = /^(\d+)-([QH])(\d)$/.exec(first) ?? [];
  const length = unit === 'Q' ? 3 : 6;
  const month = (number: number) => `${year}-${String(number).padStart(2, '0')}`;
  return unit ? [month((+nth - 1) * length + 1), `${month(+nth * length)}~`] : [first, `${first}~`];
}

function stepOf(day: string, grain: Query['grain']): string {
  const date = new Date(day);
  const monday = new Date(+date - ((date.getUTCDay() + 6) % 7) * 864e5).toISOString().slice(0, 10);
  const quarter = `${day.slice(0, 4)}-Q${Math.ceil(+day.slice(5, 7) / 3)}`;
  return {day, week: monday, month: day.slice(0, 7), quarter, year: day.slice(0, 4)}[grain!];
}

function measured(rows: readonly Row[], measure: string): number {
  const sum = (key: string) => rows.reduce((sum, row) => sum + Number(row[key]), 0);
  const distinct = (key: string) => new Set(rows.map(row => row[key])).size;
  const orders = () => ('order' in rows[0] ? distinct('order') : sum('orders'));
  const special: Record<string, () => number> = {
    orders,
    customers: () => distinct('customer'),
    transactions: () => rows.length,
    rating: () => sum('rating') / rows.length,
    margin: () => sum('profit') / sum('revenue'),
    average_order: () => sum('revenue') / orders(),
  };
  return special[measure]?.() ?? sum(measure);
}

function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** Works out the figures of queries in plain JavaScript, with none of the agent's code. */
export function workedOut(rows: readonly Row[]) {
  const byDay = [...groupBy(rows, row => String(row['day']))];
  const weekday = new Intl.DateTimeFormat('en', {weekday: 'long', timeZone: 'UTC'});
  for (const [day, sales] of byDay) {
    const name = weekday.format(new Date(day));
    for (const sale of sales) sale['weekday'] = name;
  }

  return (query: Query): {total: Expected; before?: number; groups: Expected[]} => {
    const {measures = ['revenue'], by = [], grain, filters = [], order, limit, within} = query;
    const periods = (
      query.period ??
      ((order && grain === 'day' ? '' : defaultDays[grain!]) || '2026')
    ).split(',');
    const fits = (row: Row, f: Filter) =>
      f.values.includes(String(row[f.dimension])) !== !!f.exclude;
    const part = filters.find(f => f.dimension === query.share);
    const isKept = (row: Row) => filters.every(f => f === part || fits(row, f));
    const figureOf = (rows: readonly Row[], measure: string) =>
      part
        ? measured(
            rows.filter(row => fits(row, part)),
            measure,
          ) / measured(rows, measure)
        : measured(rows, measure);
    const salesIn = (period: string, yearsBack = 0) => {
      const [from, to] = daysOf(period).map(day => +day.slice(0, 4) - yearsBack + day.slice(4));
      return byDay.flatMap(([day, sales]) =>
        day >= from && day <= to ? sales.filter(isKept) : [],
      );
    };
    const sales = periods.flatMap(period => salesIn(period));
    const isWholeMonths = /^(2026(-(\d\d|[QH]\d))?|last_(month|quarter|year))$/.test(
      periods.join(),
    );
    const hasOwnBase = /^\d/.test(query.compare ?? '');
    const earlier = hasOwnBase ? salesIn(query.compare!) : salesIn(periods[0], 1);

    const listed = (day: string) => periods.find(p => day >= daysOf(p)[0] && day <= daysOf(p)[1]);
    const steps = new Map(byDay.map(([day]) => [day, grain ? stepOf(day, grain) : listed(day)]));
    const keys = [...by, ...(grain || periods[1] ? ['time'] : [])];
    const nameOf = (row: Row, key: string) =>
      key === 'time' ? steps.get(String(row['day']))! : String(row[key]);
    const grouped = (keys: string[]) => {
      const idOf = (row: Row) => keys.map(key => nameOf(row, key)).join('\n');
      const before = groupBy(/growth|gain/.test(order ?? '') ? earlier : [], idOf);
      const groups = [...groupBy(sales, idOf)].map(([id, rows]) => {
        const figures = measures.map(measure => figureOf(rows, measure));
        const base = before.has(id) ? figureOf(before.get(id)!, measures[0]) : 0;
        const size = order?.endsWith('growth') ? figures[0] / base : figures[0] - base;
        return {names: id.split('\n'), figures, size};
      });
      return groups.sort((a, b) => (/lowest|least/.test(order ?? '') ? 1 : -1) * (a.size - b.size));
    };

    let groups = keys.length ? grouped(keys) : [];
    // Sizes are ratios in a ranking by growth, and amounts otherwise.
    const zero = order?.endsWith('growth') ? 1 : 0;
    const fitting = groups.filter(({size}) =>
      query.only === 'rose' ? size > zero && size < Infinity : size < zero,
    );
    if (query.only && fitting[0]) groups = fitting;
    if (within) {
      const each = groupBy(groups, ({names}) => names[keys.indexOf(within)]);
      groups = [...each.values()].flatMap(list => list.slice(0, limit));
    } else if (limit) {
      const leaders = grouped(keys.slice(0, 1)).slice(0, limit);
      groups = groups.filter(({names}) => leaders.some(leader => leader.names[0] === names[0]));
    }
    const isCompared = isWholeMonths && (hasOwnBase || query.compare === 'previous_year');
    return {
      total: {names: [], figures: measures.map(measure => figureOf(sales, measure))},
      before: isCompared ? figureOf(earlier, measures[0]) : undefined,
      groups,
    };
  };
}
