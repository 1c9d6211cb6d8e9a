import {TestbedHarnessEnvironment} from '@angular/cdk/testing/testbed';
import {Component, inject, signal, type EnvironmentProviders, type Provider} from '@angular/core';
import {TestBed} from '@angular/core/testing';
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
import {A2uiScriptedAgent} from 'a2ui-renderer/testing';

@Component({
  imports: [A2uiSurface],
  providers: [A2uiSurfaceService],
  template: `
    @for (surface of ui.surfaces(); track surface.key) {
      <a2ui-surface [surface]="surface" [readOnly]="readOnly()" />
    }
  `,
})
export class SurfaceHost {
  readonly ui = inject(A2uiSurfaceService);
  readonly readOnly = signal(false);
}

export interface RenderOptions {
  catalog?: Catalog;
  features?: A2uiFeature[];
  providers?: (Provider | EnvironmentProviders)[];
  agent?: A2uiScriptedAgent;
}

/** Shows the messages as an app would. Call it once in a spec, and `addConversation` for more. */
export function renderSurface(messages: unknown, options: RenderOptions = {}) {
  const {catalog = materialCatalog, features = [], providers = [], agent} = options;
  TestBed.configureTestingModule({
    providers: [provideA2ui(withCatalog(catalog), ...features), providers],
  });
  return addConversation(messages, agent);
}

export async function addConversation(messages: unknown, agent = new A2uiScriptedAgent()) {
  // TestBed takes earlier fixtures off the page.
  const earlier = [...document.querySelectorAll('body > [id^=root]')];
  const fixture = TestBed.createComponent(SurfaceHost);
  const element: HTMLElement = fixture.nativeElement;
  element.before(...earlier);

  const {ui, readOnly} = fixture.componentInstance;
  const errors: A2uiError[] = [];
  ui.errors$.subscribe(error => errors.push(error));
  ui.connect(agent);

  const send = async (more: unknown) => {
    agent.emit(more);
    await fixture.whenStable();
  };
  await send(messages);
  const loader = TestbedHarnessEnvironment.documentRootLoader(fixture);
  return {agent, loader, element, errors, ui, fixture, readOnly, send};
}
