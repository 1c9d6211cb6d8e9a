import {z} from 'zod';
import {GROUPINGS} from '../data';
import {steps} from './period';

const name = (description: string): z.ZodOptional<z.ZodString> =>
  z.string().describe(description).optional();

/** What narrows a report. Every report takes all of these. */
export const filtersSchema = z.object({
  period: name(
    'Such as 2026, 2026-H1, 2026-Q3, 2026-09, or a range: 2026-03..2026-05, 2026-09-01..2026-09-15. The default is the last 12 complete months.',
  ),
  region: name('Only this region.'),
  state: name('Only this state.'),
  city: name('Only this city.'),
  store: name('Only the store of this name.'),
  category: name('Only this product category.'),
  subcategory: name('Only this sub-category.'),
});

/** What narrows a report. */
export type Filters = z.infer<typeof filtersSchema>;

/** The length of the longest ranking. */
export const mostRanked = 100;

/** The most things in one comparison. */
export const mostSides = 6;

/** What a report with a chart takes. */
export const chartedSchema = filtersSchema.extend({
  chart: z
    .enum(['bar', 'line', 'area', 'pie', 'doughnut', 'table'])
    .describe('Only if the user asks for a kind of chart.')
    .optional(),
});

/** What a trend takes. */
export const trendSchema = chartedSchema.extend({
  step: z.enum(steps).describe('The default is month.').optional(),
});

/** What a ranking takes. */
export const rankingSchema = chartedSchema.extend({
  by: z.enum(GROUPINGS).describe('What is ranked. The default is store.').optional(),
  order: z.enum(['top', 'bottom']).optional(),
  measure: z.enum(['revenue', 'growth']).describe('Growth is year over year.').optional(),
  limit: z
    .number()
    .int()
    .min(1)
    .max(mostRanked)
    .describe('The default is 10 with an order, and else all.')
    .optional(),
});

/** What a comparison takes. */
export const comparisonSchema = chartedSchema.extend({
  sides: z
    .array(filtersSchema)
    .min(2)
    .max(mostSides)
    .describe(
      'The filter in which each side differs: [{"period": "2026-Q2"}, {"period": "2026-Q3"}].',
    ),
});

/** The input of any report. */
export const querySchema = z
  .object({...trendSchema.shape, ...rankingSchema.shape, ...comparisonSchema.shape})
  .partial();

/** The input of any report. */
export type Query = z.infer<typeof querySchema>;

/** A question that the data cannot answer. The message is for the user or the model. */
export class Unanswerable extends Error {}
