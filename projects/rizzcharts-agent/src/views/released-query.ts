import {z} from 'zod';
import {querySchema, type Filter, type Query} from '../query/query';

const dimensions = ['region', 'state', 'city', 'store', 'category', 'subcategory'];

type Context = Readonly<Record<string, unknown>>;

/** Clients send a picker's choice as a list, as a map keyed by position, or alone. */
const choice = z.union([
  z.string(),
  z.array(z.string()).transform(values => values.at(0)),
  z.record(z.string(), z.string()).transform(values => Object.values(values).at(0)),
]);

/** The query behind an action of a view that version 0.1 left in a conversation or on the board. */
export function releasedQuery(name: string, context: Context): Query | undefined {
  const {by = 'store', order, measure, limit, step = 'month', chart, id} = context;
  const sides = z.array(z.record(z.string(), z.unknown())).safeParse(context['sides']).data ?? [];
  const periods = new Set(sides.flatMap(side => side['period'] ?? []));
  const [size, growth] = order === 'bottom' ? ['lowest', 'least'] : ['highest', 'most'];
  const ranking = measure === 'growth' ? `${growth}_growth` : order && size;
  const reports: Record<string, object> = {
    get_overview: {preset: 'overview'},
    get_store_detail: {preset: 'overview'},
    get_store_sales: {preset: 'outliers'},
    get_sales_data: {
      by: [context['category'] || context['subcategory'] ? 'subcategory' : 'category'],
    },
    get_revenue_trend: {grain: step},
    get_ranking: {by: [by], order: ranking, limit: limit ?? (order && 10)},
    get_comparison: {
      by: filtersOf(sides).map(({dimension}) => dimension),
      ...(periods.size > 0 && {period: [...periods].join(',')}),
    },
  };
  const tool =
    {open_store: 'get_store_detail', change_period: 'get_sales_data'}[name] ??
    String(context['tool']);
  if (!Object.hasOwn(reports, tool)) return undefined;
  return querySchema.safeParse({
    period: choice.safeParse(context['period']).data,
    filters: filtersOf([{...context, ...(name === 'open_store' && {store: id})}, ...sides]),
    chart,
    ...reports[tool],
  }).data;
}

function filtersOf(contexts: readonly Context[]): Filter[] {
  return dimensions.flatMap(dimension => {
    const values = contexts.flatMap(context => context[dimension] || []).map(String);
    return values.some(value => value !== 'all') ? {dimension, values} : [];
  });
}
