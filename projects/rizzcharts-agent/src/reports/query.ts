import {z} from 'zod';

const name = (description: string): z.ZodOptional<z.ZodString> =>
  z.string().describe(description).optional();

/** What narrows a report. Every report takes all of these. */
export const filtersSchema = z.object({
  period: name(
    'Such as 2026, 2026-H1, 2026-Q3, 2026-09, or a range: 2026-03..2026-05, 2026-09-01..2026-09-15. The default is the last 12 complete months.',
  ),
  region: name('Only this region.'),
  city: name('Only this city.'),
  store: name('Only the store of this name.'),
  category: name('Only this product category.'),
  subcategory: name('Only this sub-category.'),
});

/** What narrows a report. */
export type Filters = z.infer<typeof filtersSchema>;

/** The length of the longest ranking. */
export const mostStores = 100;

/** What a report on stores is about. */
export const storeQuerySchema = filtersSchema.extend({
  focus: z
    .enum(['outliers', 'top', 'bottom', 'regions'])
    .describe(
      'outliers (the default): a map, and the stores far from their baseline. top, bottom: stores by revenue. regions: regions by revenue.',
    )
    .optional(),
  limit: z
    .number()
    .int()
    .min(1)
    .max(mostStores)
    .describe('How many top or bottom stores. The default is 10.')
    .optional(),
});

/** The input of any report. */
export type Query = z.infer<typeof storeQuerySchema>;

/** A question that the data cannot answer. The message is for the user or the model. */
export class Unanswerable extends Error {}
