import type {JsonObject} from 'a2ui-renderer/protocol';
import type {Report} from '../reports/report';
import type {Language} from '../wording/wording';

/**
 * The actions of the ready-made views. Each carries all that its answer needs, so it works on a
 * view that was pinned long ago, whatever the conversation remembers.
 */
export const viewActions = {
  openStore: 'open_store',
  changePeriod: 'change_period',
  refresh: 'refresh_view',
} as const;

/** Whether an action's name is one of `viewActions`. */
export function isViewAction(name: string): boolean {
  return Object.values<string>(viewActions).includes(name);
}

/** Opens the store whose name is the context's `id`, for the same period and products. */
export function openStoreAction(
  {filters}: Report,
  language: Language,
  id?: JsonObject,
): JsonObject {
  const {period, category, subcategory} = filters;
  const context = {
    period,
    language,
    ...(category && {category}),
    ...(subcategory && {subcategory}),
    ...(id && {id}),
  };
  return {event: {name: viewActions.openStore, context}};
}

/** Shows the same breakdown for the period that the picker holds. */
export function changePeriodAction({filters}: Report, language: Language): JsonObject {
  return {
    event: {
      name: viewActions.changePeriod,
      context: {...filters, language, period: {path: '/period'}},
    },
  };
}
