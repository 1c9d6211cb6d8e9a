import type {JsonObject} from 'a2ui-renderer/protocol';
import {z} from 'zod';
import type {Dataset} from '../dataset/dataset';
import {edited, narrowed} from '../query/edit';
import {querySchema, type Query} from '../query/query';
import type {Language} from '../wording/wording';
import {releasedQuery} from './released-query';

/** `open_store` and `change_period` come from views that were stored before `change_query`. */
const viewActions = ['change_query', 'refresh_view', 'open_store', 'change_period'];

/** Contexts hold JSON as text, since a v0.8 action carries no lists or objects. */
function json<Value>(schema: z.ZodType<Value>): z.ZodType<Value> {
  return z.preprocess(value => {
    try {
      return typeof value === 'string' ? JSON.parse(value) : value;
    } catch {
      return value;
    }
  }, schema);
}

const contextSchema = z.object({
  query: json(querySchema),
  /** What was clicked. */
  id: json(z.record(z.string(), z.string())).optional(),
  /** A chip's change. A chart sends a `value` too, which is a number. */
  field: z.string().optional(),
  value: z.string().optional().catch(undefined),
  /** The board's period, in place of the view's own. */
  period: z.string().optional(),
});

const shownSchema = json(z.array(z.object({dimension: z.string(), value: z.string()})));

/** What a follow-up needs to know of a view. */
export interface ViewState {
  readonly query: Query;
  readonly shown?: Readonly<z.infer<typeof shownSchema>>;
}

/** Whether an action is one of a ready-made view, which needs no model to answer. */
export function isViewAction(name: string): boolean {
  return viewActions.includes(name);
}

/** Shows a query. It carries all that its answer needs, whatever the conversation remembers. */
export function queryAction(query: Query, language: Language, more: JsonObject = {}): JsonObject {
  const context = {query: JSON.stringify(query), language, ...more};
  return {event: {name: 'change_query', context}};
}

/** The query that a view's action asks for, if its context is sound. */
export function queryOfAction(
  name: string,
  context: Readonly<Record<string, unknown>>,
  dataset: Dataset,
  today: string,
): Query | undefined {
  if (!('query' in context)) return releasedQuery(name, context);
  const {query, id, field, value, period} = contextSchema.safeParse(context).data ?? {};
  if (!query) return undefined;
  // A period that the user named as the other side belongs to the view's own period.
  const compare = /^(previous_|none)/.test(query.compare ?? '') ? query.compare : undefined;
  const base = period ? {...query, period, compare} : query;
  // The chips of stored views may still say `only:region` for `filter:region`.
  const changed = field ? edited(base, field.replace(/^only:/, 'filter:'), value) : base;
  return querySchema.safeParse(id ? narrowed(base, id, dataset, today) : changed).data;
}

/** Reads what a view holds at `/refresh`, as a client sends it back. */
export function viewStateOf(refresh: unknown): ViewState | undefined {
  const context = json(z.record(z.string(), z.unknown())).safeParse(refresh).data ?? {};
  const query =
    json(querySchema).safeParse(context['query']).data ?? releasedQuery('refresh_view', context);
  return query && {query, shown: shownSchema.safeParse(context['shown']).data};
}
