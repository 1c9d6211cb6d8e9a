import {z} from 'zod';
import {dateChoices, sharedRoles, singleRoles, type ImportChoices} from './preview';

/** Checks choices that come from outside. */
export const choicesSchema: z.ZodType<ImportChoices> = z
  .strictObject({
    roles: z.record(z.string(), z.enum([...singleRoles, ...sharedRoles])),
    treatments: z.record(z.string(), z.enum(['count', 'subtract', 'leave_out'])),
    fill: z.partialRecord(z.enum(['store', 'category', 'region']), z.string()),
    currency: z.string(),
    dates: z.enum(dateChoices),
    decimal: z.enum(['point', 'comma']),
    unit: z.enum(['cents', 'whole']),
    encoding: z.string(),
    sheet: z.string(),
    discounts: z.enum(['subtract', 'included']),
    amounts: z.enum(['per_line', 'per_order']),
    round: z.boolean(),
    skipBadRows: z.boolean(),
    leaveOutDays: z.array(z.iso.date()),
    replace: z.boolean(),
    separate: z.boolean(),
  })
  .partial();
