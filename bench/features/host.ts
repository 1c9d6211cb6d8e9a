import type {ApplicationRef, WritableSignal} from '@angular/core';
import type {A2uiSurfaceService} from 'a2ui-renderer';
import type {a2aTransport} from 'a2ui-renderer/a2a';
import type {agUiTransport} from 'a2ui-renderer/ag-ui';
import type {A2uiConversation} from 'a2ui-renderer/chat';
import type {A2uiScriptedAgent} from 'a2ui-renderer/testing';
import type * as transport from 'a2ui-renderer/transport';

/** What the page hands to the scenarios: the library's public API, as the page bundled it. */
export interface Host {
  readonly app: ApplicationRef;
  readonly ui: A2uiSurfaceService;
  readonly conversation: A2uiConversation;
  readonly agent: A2uiScriptedAgent;
  readonly transports: typeof transport & {
    readonly a2aTransport: typeof a2aTransport;
    readonly agUiTransport: typeof agUiTransport;
  };
  /** Shows the chat in place of the bare surfaces. */
  readonly showsChat: WritableSignal<boolean>;
  /** The text of an `<a2ui-markdown>` outside any surface. */
  readonly markdown: WritableSignal<string>;
}
