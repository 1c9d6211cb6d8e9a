import {ApplicationRef, ChangeDetectionStrategy, Component, inject, signal} from '@angular/core';
import {bootstrapApplication} from '@angular/platform-browser';
import {
  A2uiSurface,
  A2uiSurfaceService,
  defineCatalog,
  provideA2ui,
  withCatalog,
} from 'a2ui-renderer';
import {a2aTransport} from 'a2ui-renderer/a2a';
import {agUiTransport} from 'a2ui-renderer/ag-ui';
import {businessCatalog} from 'a2ui-renderer/business';
import {chartComponent} from 'a2ui-renderer/charts';
import {A2uiChatWorkspace, A2uiConversation, canvasComponent} from 'a2ui-renderer/chat';
import {googleMapComponent} from 'a2ui-renderer/maps';
import {A2uiMarkdown, materialCatalog} from 'a2ui-renderer/material';
import {dashboardCatalog} from 'a2ui-renderer/protocol';
import {tableComponent} from 'a2ui-renderer/table';
import {A2uiScriptedAgent} from 'a2ui-renderer/testing';
import * as transport from 'a2ui-renderer/transport';
import type {Host} from './host';

@Component({
  selector: 'app-root',
  imports: [A2uiChatWorkspace, A2uiMarkdown, A2uiSurface],
  providers: [A2uiSurfaceService, A2uiConversation],
  changeDetection: ChangeDetectionStrategy.OnPush,
  styles: `
    a2ui-chat-workspace {
      height: 95vh;
    }
  `,
  template: `
    @if (showsChat()) {
      <a2ui-chat-workspace />
    } @else if (markdown()) {
      <a2ui-markdown [text]="markdown()" />
    } @else {
      @for (surface of ui.surfaces(); track surface.key) {
        <a2ui-surface [surface]="surface" />
      }
    }
  `,
})
class App implements Host {
  readonly app = inject(ApplicationRef);
  readonly ui = inject(A2uiSurfaceService);
  readonly conversation = inject(A2uiConversation);
  readonly agent = new A2uiScriptedAgent();
  readonly transports = {...transport, a2aTransport, agUiTransport};
  readonly showsChat = signal(false);
  readonly markdown = signal('');

  constructor() {
    Object.assign(globalThis, {host: this});
  }
}

const catalog = defineCatalog({
  id: dashboardCatalog.id,
  extends: materialCatalog,
  components: [canvasComponent, chartComponent, googleMapComponent, tableComponent],
});
void bootstrapApplication(App, {
  providers: [provideA2ui(withCatalog(catalog), withCatalog(businessCatalog))],
});
