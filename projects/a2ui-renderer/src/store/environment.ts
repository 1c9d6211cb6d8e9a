import {
  EnvironmentInjector,
  Injector,
  LOCALE_ID,
  NgZone,
  PendingTasks,
  inject,
  runInInjectionContext,
  signal,
  untracked,
  type Signal,
} from '@angular/core';
import {defaultLimits, type A2uiAction, type FunctionBody} from 'a2ui-renderer/protocol';
import {
  CATALOGS,
  DRAFT_TESTS,
  INTERCEPTORS,
  LIMITS,
  REFUSES_AGENT_STYLES,
  TOOLS,
  type A2uiActionInterceptor,
} from '../config/features';
import {CatalogRegistry, type SurfaceModel} from '../engine';
import type {A2uiTool} from '../tool';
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
  readonly tools: readonly A2uiTool[];
  /** The injector that provides the service, which may be a component's. */
  readonly scope: Injector;
  /** Makes a function run in the injection context of `scope`. */
  bind(body: FunctionBody): FunctionBody;
  readonly revision: Signal<number>;
  /** Notes that a snapshot would differ. */
  changed(): void;
}

export function injectEnvironment(): Environment {
  const catalogs = inject(CATALOGS, {optional: true});
  if (!catalogs) {
    throw new Error(
      'No A2UI catalog is registered. Add provideA2ui(withCatalog(materialCatalog)) to the providers.',
    );
  }
  const limits = {...defaultLimits, ...inject(LIMITS, {optional: true})};
  const scope = inject(Injector);
  const revision = signal(0);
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
    tools: inject(TOOLS, {optional: true})?.flat() ?? [],
    scope,
    bind: body => (args, context) => runInInjectionContext(scope, () => body(args, context)),
    revision: revision.asReadonly(),
    changed: () => untracked(() => revision.update(count => count + 1)),
  };
}
