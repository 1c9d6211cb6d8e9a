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
import {CatalogRegistry, type SurfaceModel} from '../engine';
import {CodeLoader} from './code-loader';
import {ViewQueue} from './view-queue';

/** A count of what is on the page. */
export type Shown = Record<'nodes' | 'size' | 'elements', number>;

/** The app's settings and services, as the store needs them. */
export interface Environment {
  readonly config: SurfaceModel['config'];
  readonly locale: string;
  readonly loader: CodeLoader;
  readonly queue: ViewQueue;
  readonly zone: NgZone;
  readonly tasks: PendingTasks;
  readonly injector: EnvironmentInjector;
  readonly interceptors: readonly A2uiActionInterceptor[];
  readonly draftTests: readonly ((action: A2uiAction) => boolean)[];
  readonly refusesAgentStyles: boolean;
  /** What all of a service's surfaces show together. */
  readonly shown: Shown;
}

export function injectEnvironment(): Environment {
  const catalogs = inject(CATALOGS, {optional: true});
  if (!catalogs) {
    throw new Error(
      'No A2UI catalog is registered. Add provideA2ui(withCatalog(materialCatalog)) to the providers.',
    );
  }
  const limits = {...defaultLimits, ...inject(LIMITS, {optional: true})};
  return {
    config: {catalogs: new CatalogRegistry(catalogs), limits},
    locale: inject(LOCALE_ID),
    loader: inject(CodeLoader),
    queue: new ViewQueue(),
    zone: inject(NgZone),
    tasks: inject(PendingTasks),
    injector: inject(EnvironmentInjector),
    interceptors: inject(INTERCEPTORS, {optional: true}) ?? [],
    draftTests: inject(DRAFT_TESTS, {optional: true}) ?? [],
    refusesAgentStyles: inject(REFUSES_AGENT_STYLES, {optional: true}) ?? false,
    shown: {nodes: 0, size: 0, elements: 0},
  };
}
