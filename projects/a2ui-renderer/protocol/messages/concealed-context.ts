import {mapValues, type JsonObject} from '../json';
import type {A2uiAction} from './client-message';

// A function under a symbol is copied by a spread, and shows neither in JSON nor in a console.
const concealed = /* @__PURE__ */ Symbol();

type Carrier = A2uiAction & {readonly [concealed]?: () => JsonObject};

/** An action that has dots for these entries of its context, until it is encoded. */
export function concealContext(action: A2uiAction, entries: JsonObject): A2uiAction {
  const context = {...action.context, ...mapValues(entries, () => '••••••')};
  return {...action, context, [concealed]: () => entries} as Carrier;
}

/** An action as the agent gets it. `original` is what it was before an interceptor rebuilt it. */
export function revealContext(action: A2uiAction, original = action): A2uiAction {
  const entries = (original as Carrier)[concealed]?.();
  const {[concealed]: _, ...rest} = action as Carrier;
  return entries ? {...rest, context: {...rest.context, ...entries}} : action;
}
