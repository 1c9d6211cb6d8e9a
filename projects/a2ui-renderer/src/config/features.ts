import {
  InjectionToken,
  makeEnvironmentProviders,
  type EnvironmentProviders,
  type Provider,
} from '@angular/core';
import type {A2uiAction, A2uiLimits, Catalog} from 'a2ui-renderer/protocol';
import type {A2uiSurfaceRef} from '../surface-ref';
import type {A2uiTool} from '../tool';

/** An option for `provideA2ui`. */
export interface A2uiFeature {
  readonly providers: Provider[];
}

/**
 * Sees each action before it is sent. It returns the action, changed or not, to send it, or `null`
 * to keep it from the agent. It runs in an injection context.
 */
export type A2uiActionInterceptor = (
  action: A2uiAction,
  surface: A2uiSurfaceRef,
) => A2uiAction | null | Promise<A2uiAction | null>;

export const CATALOGS = new InjectionToken<readonly Catalog[]>('A2UI catalogs');
export const TOOLS = new InjectionToken<readonly (readonly A2uiTool[])[]>('A2UI tools');
export const LIMITS = new InjectionToken<Partial<A2uiLimits>>('A2UI limits');
export const TRUSTED_URLS = new InjectionToken<readonly (readonly string[])[]>('A2UI trusted URLs');
export const REFUSES_AGENT_STYLES = new InjectionToken<boolean>('A2UI refuses agent styles');
export const INTERCEPTORS = new InjectionToken<readonly A2uiActionInterceptor[]>(
  'A2UI interceptors',
);
export const DRAFT_TESTS = new InjectionToken<readonly ((action: A2uiAction) => boolean)[]>(
  'A2UI draft tests',
);

/**
 * Sets up the renderer for an app or a route.
 *
 * ```ts
 * bootstrapApplication(App, {providers: [provideA2ui(withCatalog(materialCatalog))]});
 * ```
 */
export function provideA2ui(...features: A2uiFeature[]): EnvironmentProviders {
  return makeEnvironmentProviders(features.map(feature => feature.providers));
}

/** Registers a catalog. Use it once for each catalog. */
export function withCatalog(catalog: Catalog): A2uiFeature {
  return {providers: [{provide: CATALOGS, useValue: catalog, multi: true}]};
}

/** Lets agents call these tools, which `defineTool` makes. */
export function withTools(...tools: A2uiTool[]): A2uiFeature {
  return {providers: [{provide: TOOLS, useValue: tools, multi: true}]};
}

/**
 * Lets media load without a click from under these URLs, such as `https://cdn.example.com/photos/`
 * or `/assets/`. An agent can put a user's data in a URL, so list only places that you control.
 */
export function withTrustedUrls(...prefixes: string[]): A2uiFeature {
  return {providers: [{provide: TRUSTED_URLS, useValue: prefixes, multi: true}]};
}

/** Changes some of the limits on what an agent can send. */
export function withLimits(limits: Partial<A2uiLimits>): A2uiFeature {
  return {providers: [{provide: LIMITS, useValue: limits}]};
}

/** Keeps the host's theme on every surface, whatever colour or font an agent asks for. */
export function withoutAgentStyles(): A2uiFeature {
  return {providers: [{provide: REFUSES_AGENT_STYLES, useValue: true}]};
}

/** Confirms, logs, changes or handles actions before they go. Several run in the order given. */
export function withActionInterceptor(interceptor: A2uiActionInterceptor): A2uiFeature {
  return {providers: [{provide: INTERCEPTORS, useValue: interceptor, multi: true}]};
}

/** Lets the actions that pass a test go even with invalid fields, such as one that saves a draft. */
export function withDraftActions(isDraft: (action: A2uiAction) => boolean): A2uiFeature {
  return {providers: [{provide: DRAFT_TESTS, useValue: isDraft, multi: true}]};
}
