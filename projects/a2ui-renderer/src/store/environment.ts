import {EnvironmentInjector, LOCALE_ID, NgZone, PendingTasks, inject} from '@angular/core';
import {defaultLimits, type A2uiAction} from 'a2ui-renderer/protocol';
import {
  CATALOGS,
  DRAFT_TESTS,
  INTERCEPTORS,
  LIMITS,
  REFUSES_AGENT_STYLES,
  type A2uiActionInterceptor,
} from '../config/features';
import {CatalogRegistry, type EngineConfig} from '../engine';
import {CodeLoader} from './code-loader';
import {Pacer} from './pacer';

/** The app's settings and services, as the store needs them. */
export interface Environment {
  readonly config: EngineConfig;
  readonly locale: string;
  readonly loader: CodeLoader;
  readonly pacer: Pacer;
  readonly zone: NgZone;
  readonly tasks: PendingTasks;
  readonly injector: EnvironmentInjector;
  readonly interceptors: readonly A2uiActionInterceptor[];
  readonly draftTests: readonly ((action: A2uiAction) => boolean)[];
  readonly refusesAgentStyles: boolean;
  /** What all of a service's surfaces show together, against the limits of the same names. */
  readonly shown: {nodes: number; repeatedSize: number};
}

export function injectEnvironment(): Environment {
  const catalogs = inject(CATALOGS, {optional: true});
  if (!catalogs) {
    throw new Error(
      'No A2UI catalog is registered. Add provideA2ui(withCatalog(materialCatalog)) to the providers.',
    );
  }
  const limits = {...defaultLimits, ...inject(LIMITS, {optional: true})};
  const shown = {nodes: 0, repeatedSize: 0};
  return {
    config: {catalogs: new CatalogRegistry(catalogs), limits},
    locale: inject(LOCALE_ID),
    loader: inject(CodeLoader),
    pacer: new Pacer(limits, shown),
    zone: inject(NgZone),
    tasks: inject(PendingTasks),
    injector: inject(EnvironmentInjector),
    interceptors: inject(INTERCEPTORS, {optional: true}) ?? [],
    draftTests: inject(DRAFT_TESTS, {optional: true}) ?? [],
    refusesAgentStyles: inject(REFUSES_AGENT_STYLES, {optional: true}) ?? false,
    shown,
  };
}
