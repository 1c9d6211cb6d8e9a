import {z} from 'zod';

/** What a query can split time by. */
export const grains = ['day', 'week', 'month', 'quarter', 'year'] as const;

/** One of `grains`. */
export type Grain = (typeof grains)[number];

/** The length of the longest ranking. */
export const mostRanked = 500;

/** A question about the sales, as plain JSON. Every answer, chip, click and tile holds one. */
export const querySchema = z
  .object({
    measures: z.array(z.string()).max(6).describe('The first is ranked. Default: revenue.'),
    by: z.array(z.string()).max(2).describe('Dimensions to break down by; one at most with grain.'),
    grain: z.enum(grains).describe('Breaks down by time.'),
    filters: z
      .array(
        z.strictObject({
          dimension: z.string(),
          values: z.array(z.string()).max(100),
          exclude: z.boolean().optional(),
        }),
      )
      .max(20),
    period: z
      .string()
      .describe(
        '2026, 2026-H1, 2026-Q3, 2026-09, 2026-09-14; a range a..b; a list a,b,c; today, yesterday, this_month, last_month, last_6_months (also day, week, quarter, year); all. Default: the last 12 complete months.',
      ),
    share: z.string().describe('A filtered dimension: gives its share of the measure, per group.'),
    compare: z
      .string()
      .describe('previous_year (default), previous_period, previous_step, none, or a period.'),
    order: z
      .enum(['highest', 'lowest', 'most_growth', 'least_growth', 'most_gain', 'least_gain'])
      .describe('Growth is a rate, gain an amount.'),
    limit: z.number().int().min(1).max(mostRanked),
    only: z.enum(['rose', 'fell', 'lost']).describe('Keeps just those; needs the matching order.'),
    within: z.string().describe('Applies limit within each value of this breakdown, or "time".'),
    preset: z
      .enum(['overview', 'outliers'])
      .describe('A page of several views, or a map of unusual stores.'),
    chart: z.enum(['bar', 'line', 'area', 'pie', 'doughnut', 'table', 'map']).describe('If asked.'),
  })
  .partial();

/** A question about the sales. */
export type Query = z.infer<typeof querySchema>;

/** Takes the ranking off a query that it is spread into. */
export const unranked = {order: undefined, limit: undefined, only: undefined, within: undefined};

/** What the rows of a ranking that are past zero did, where there is a word for that. */
export function sideOf({order = 'highest', measures}: Query): Query['only'] {
  if (order === 'lowest') return measures?.[0] === 'profit' ? 'lost' : undefined;
  return order === 'highest' ? undefined : order.startsWith('most') ? 'rose' : 'fell';
}

/** A query without its empty lists and absent properties. */
export function withoutBlanks(query: Query): Query {
  return Object.fromEntries(Object.entries(query).filter(([, value]) => value && String(value)));
}

/** Keeps or drops the rows that have one of some values. An empty text stands for no value. */
export type Filter = NonNullable<Query['filters']>[number];

/** A query that the user can pick in answer to a question back. */
export interface Choice {
  readonly label: string;
  readonly query: Query;
}

/** A question that the data cannot answer. The message is Markdown, for the user or the model. */
export class Unanswerable extends Error {}
