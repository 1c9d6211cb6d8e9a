import {InjectionToken} from '@angular/core';
import type {A2uiFeature} from './features';

/** A set of built-in strings: inject it to read them, and pass it to `withLabels` to replace them. */
export type A2uiLabels<Labels> = InjectionToken<Labels>;

// Not a member of the token: `inject` infers no type from a subtype of `InjectionToken`.
const defaultsOf = /* @__PURE__ */ new WeakMap<object, object>();

/** Defines the strings that a set of components shows, with their English defaults. */
export function defineLabels<Labels extends object>(defaults: Labels): A2uiLabels<Labels> {
  const token = new InjectionToken<Labels>('A2UI labels', {factory: () => defaults});
  defaultsOf.set(token, defaults);
  return token;
}

/** Replaces built-in strings, such as to translate them. */
export function withLabels<Labels extends object>(
  labels: A2uiLabels<Labels>,
  overrides: NoInfer<Partial<Labels>>,
): A2uiFeature {
  return {providers: [{provide: labels, useValue: {...defaultsOf.get(labels), ...overrides}}]};
}

/** The strings for a component that is not shown, and for a link that does not open. */
export const A2UI_LABELS = /* @__PURE__ */ defineLabels({
  unavailable: 'This part could not be shown.',
  retry: 'Try again',
  linkUnavailable: 'This link cannot be opened.',
});
