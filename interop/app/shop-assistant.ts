import {
  ChangeDetectionStrategy,
  Component,
  inject,
  input,
  signal,
  type OnInit,
} from '@angular/core';
import {A2uiSurfaceService, type A2uiTransport} from 'a2ui-renderer';
import {a2aTransport} from 'a2ui-renderer/a2a';
import {agUiTransport} from 'a2ui-renderer/ag-ui';
import {A2uiChat, A2uiConversation} from 'a2ui-renderer/chat';
import {mcpTransport} from 'a2ui-renderer/mcp';
import {httpClientFetch} from 'a2ui-renderer/transport';

/** A chat with the agent at `/agent`, which speaks the protocol that the element names. */
@Component({
  selector: 'shop-assistant',
  imports: [A2uiChat],
  providers: [A2uiSurfaceService, A2uiConversation],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `<a2ui-chat attachments style="height: 100dvh" />`,
})
export class ShopAssistant implements OnInit {
  readonly protocol = input.required<'a2a' | 'ag-ui' | 'mcp'>();

  private readonly conversation = inject(A2uiConversation);
  private readonly options = {
    url: '/agent',
    fetch: httpClientFetch(),
    context: signal({'The order on screen': {id: 'A-1042'}}),
  };

  constructor() {
    inject(A2uiSurfaceService).errors$.subscribe(({message}) => console.error(`A2UI: ${message}`));
  }

  ngOnInit(): void {
    this.conversation.connect(this.createTransport());
  }

  private createTransport(): A2uiTransport {
    switch (this.protocol()) {
      case 'a2a':
        return a2aTransport({...this.options, inlineCatalogs: true});
      case 'ag-ui':
        return agUiTransport(this.options);
      case 'mcp':
        return mcpTransport({
          ...this.options,
          resource: 'a2ui://order',
          allowedTools: ['order', 'price'],
          ask: text => ({name: 'search', arguments: {text}}),
        });
    }
  }
}
