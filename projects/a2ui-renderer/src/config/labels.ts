import {InjectionToken} from '@angular/core';
import type {A2uiFeature} from './features';

/** A set of built-in strings: inject it to read them, and pass it to `withLabels` to replace them. */
export interface A2uiLabels<Labels> extends InjectionToken<Labels> {
  readonly defaults: Labels;
}

/** Defines the strings that a set of components shows, with their English defaults. */
export function defineLabels<Labels extends object>(defaults: Labels): A2uiLabels<Labels> {
  return Object.assign(new InjectionToken('A2UI labels', {factory: () => defaults}), {defaults});
}

/** Replaces built-in strings, such as to translate them. */
export function withLabels<Labels extends object>(
  labels: A2uiLabels<Labels>,
  overrides: NoInfer<Partial<Labels>>,
): A2uiFeature {
  return {providers: [{provide: labels, useValue: {...labels.defaults, ...overrides}}]};
}

/** The strings of the placeholder for a component that is not shown. */
export const A2UI_LABELS = /* @__PURE__ */ defineLabels({
  unavailable: 'This part could not be shown.',
  retry: 'Try again',
});
