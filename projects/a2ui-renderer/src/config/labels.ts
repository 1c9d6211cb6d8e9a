import {inject, InjectionToken, type Provider} from '@angular/core';
import {isRecord} from '../engine';
import type {A2uiFeature} from './features';

/** A set of built-in strings: inject it to read them, and pass it to `withLabels` to replace them. */
export type A2uiLabels<Labels> = InjectionToken<Labels>;

/** Strings in one language, by the name of their set. */
export interface A2uiLanguage {
  readonly labels: {readonly [set: string]: object | undefined};
}

interface LabelSet {
  readonly token: InjectionToken<object>;
  readonly name?: string;
  defaults?: object;
  /** What `withLabels` gave. */
  overrides?: InjectionToken<object>;
}

const LANGUAGE = /* @__PURE__ */ new InjectionToken<A2uiLanguage>('A2UI language');

// By token, since `inject` infers no type from a subtype of `InjectionToken`. Also by name, so that
// a language can provide a set without importing the components that it lies with.
const sets = /* @__PURE__ */ new Map<object | string, LabelSet>();

/**
 * Defines the strings that a set of components shows, with their English defaults. A language can
 * translate a set that has a name.
 */
export function defineLabels<Labels extends object>(
  ...definition: [defaults: Labels] | [name: string, defaults: Labels]
): A2uiLabels<Labels> {
  const named = setNamed(definition[1] && (definition[0] as string));
  // A second set of the same name must not replace the strings of the first.
  const set = named.defaults ? setNamed(undefined) : named;
  set.defaults = definition.at(-1) as Labels;
  return set.token as A2uiLabels<Labels>;
}

/** Replaces some built-in strings, in English or in the language of `withLanguage`. */
export function withLabels<Labels extends object>(
  labels: A2uiLabels<Labels>,
  overrides: NoInfer<Partial<Labels>>,
): A2uiFeature {
  const set = sets.get(labels)!;
  set.overrides ??= new InjectionToken('A2UI label overrides');
  return {providers: [{provide: set.overrides, useValue: overrides}, providerOf(set)]};
}

/**
 * Translates the built-in strings. Numbers and dates follow `LOCALE_ID`, which the app provides.
 *
 * ```ts
 * import {de} from 'a2ui-renderer/languages/de';
 * provideA2ui(withCatalog(materialCatalog), withLanguage(de));
 * ```
 */
export function withLanguage(language: A2uiLanguage): A2uiFeature {
  const providers = Object.keys(language.labels).map(name => providerOf(setNamed(name)));
  return {providers: [{provide: LANGUAGE, useValue: language}, ...providers]};
}

/**
 * The strings of some sets that neither `withLanguage` nor `withLabels` replaces, such as
 * `material.close`. Call it in an injection context.
 */
export function missingLabels(...labels: A2uiLabels<object>[]): string[] {
  return labels.flatMap(token => {
    const set = sets.get(token)!;
    const given = merge(replacementsOf(set));
    const missing = Object.keys(set.defaults!).filter(key => !(key in given));
    return missing.map(key => (set.name ? `${set.name}.${key}` : key));
  });
}

function setNamed(name: string | undefined): LabelSet {
  const set: LabelSet = sets.get(name!) ?? {
    name,
    token: new InjectionToken('A2UI labels', {factory: () => set.defaults!}),
  };
  sets.set(set.token, set).set(name ?? set.token, set);
  return set;
}

function providerOf(set: LabelSet): Provider {
  return {provide: set.token, useFactory: () => merge([set.defaults, ...replacementsOf(set)])};
}

function replacementsOf({name, overrides}: LabelSet): (object | null | undefined)[] {
  return [
    name === undefined ? undefined : inject(LANGUAGE, {optional: true})?.labels[name],
    overrides && inject(overrides, {optional: true}),
  ];
}

/** Later strings win, also within a group such as the calendar's. */
function merge(layers: readonly (object | null | undefined)[]): Record<string, unknown> {
  const merged: Record<string, unknown> = {};
  for (const [key, value] of layers.flatMap(layer => Object.entries(layer ?? {}))) {
    const earlier = merged[key];
    if (value !== undefined)
      merged[key] = isRecord(earlier) && isRecord(value) ? {...earlier, ...value} : value;
  }
  return merged;
}

/** The strings for a component that is not shown, and for a link that does not open. */
export const A2UI_LABELS = /* @__PURE__ */ defineLabels('core', {
  unavailable: 'This part could not be shown.',
  retry: 'Try again',
  linkUnavailable: 'This link cannot be opened.',
});
