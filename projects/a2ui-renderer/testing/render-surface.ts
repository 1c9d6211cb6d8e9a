import type {HarnessLoader} from '@angular/cdk/testing';
import {TestbedHarnessEnvironment} from '@angular/cdk/testing/testbed';
import {
  ChangeDetectionStrategy,
  Component,
  inject,
  signal,
  type EnvironmentProviders,
  type Provider,
  type WritableSignal,
} from '@angular/core';
import {TestBed, type ComponentFixture} from '@angular/core/testing';
import {MATERIAL_ANIMATIONS} from '@angular/material/core';
import {
  A2uiSurface,
  A2uiSurfaceService,
  provideA2ui,
  withCatalog,
  type A2uiError,
  type A2uiFeature,
  type Catalog,
} from 'a2ui-renderer';
import {materialCatalog} from 'a2ui-renderer/material';
import {A2uiScriptedAgent} from './scripted-agent';
import {A2uiSurfaceHarness} from './surface-harness';

/** Options of `renderSurface`. */
export interface A2uiRenderOptions {
  /** The default is `materialCatalog`. */
  readonly catalog?: Catalog;
  /** More features for `provideA2ui`. */
  readonly features?: readonly A2uiFeature[];
  /** More providers for the test's module. */
  readonly providers?: readonly (Provider | EnvironmentProviders)[];
  /** An agent with a script. The default only listens. */
  readonly agent?: A2uiScriptedAgent;
}

/** The surfaces that a test shows, and the agent behind them. */
export interface A2uiRendered {
  readonly agent: A2uiScriptedAgent;
  readonly ui: A2uiSurfaceService;
  /** Every error so far. */
  readonly errors: readonly A2uiError[];
  readonly fixture: ComponentFixture<unknown>;
  readonly element: HTMLElement;
  /** Loads harnesses from the whole page, overlays included. */
  readonly loader: HarnessLoader;
  /** Set it to show the surfaces as history. */
  readonly readOnly: WritableSignal<boolean>;
  /** The harness of the first surface, or of the one at an index. */
  getSurface(index?: number): Promise<A2uiSurfaceHarness>;
  /** Has the agent send more messages, and waits until they are shown. */
  send(messages: unknown): Promise<void>;
}

@Component({
  selector: 'a2ui-test-host',
  imports: [A2uiSurface],
  providers: [A2uiSurfaceService],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @for (surface of ui.surfaces(); track surface.key) {
      <a2ui-surface [surface]="surface" [readOnly]="readOnly()" />
    }
  `,
})
class TestHost {
  readonly ui = inject(A2uiSurfaceService);
  readonly readOnly = signal(false);
}

/**
 * Configures `TestBed`, without Material's animations, and shows messages as an app would. Call it
 * once in a test.
 *
 * ```ts
 * const {agent, getSurface} = await renderSurface(messages, {catalog: shopCatalog});
 * ```
 */
export function renderSurface(
  messages: unknown,
  options: A2uiRenderOptions = {},
): Promise<A2uiRendered> {
  const {catalog = materialCatalog, features = [], providers = [], agent} = options;
  TestBed.configureTestingModule({
    providers: [
      provideA2ui(withCatalog(catalog), ...features),
      {provide: MATERIAL_ANIMATIONS, useValue: {animationsDisabled: true}},
      providers,
    ],
  });
  return showConversation(messages, agent);
}

/** Shows messages in a new host, with a service of its own. */
export async function showConversation(
  messages: unknown,
  agent = new A2uiScriptedAgent(),
): Promise<A2uiRendered> {
  const fixture = TestBed.createComponent(TestHost);
  fixture.autoDetectChanges();
  const {ui, readOnly} = fixture.componentInstance;
  const errors: A2uiError[] = [];
  ui.errors$.subscribe(error => errors.push(error));
  ui.connect(agent);

  const send = async (more: unknown): Promise<void> => {
    agent.emit(more);
    await fixture.whenStable();
  };
  await send(messages);
  return {
    agent,
    ui,
    errors,
    fixture,
    readOnly,
    send,
    element: fixture.nativeElement as HTMLElement,
    loader: TestbedHarnessEnvironment.documentRootLoader(fixture),
    getSurface: (index = 0) =>
      TestbedHarnessEnvironment.loader(fixture).getHarnessAtIndex(A2uiSurfaceHarness, index),
  };
}
