import {Component, inject} from '@angular/core';
import {TestBed} from '@angular/core/testing';
import {within} from '@testing-library/dom';
import {userEvent} from '@testing-library/user-event';
import {
  A2uiSurfaceService,
  provideA2ui,
  withCatalog,
  withTools,
  type A2uiTool,
  type A2uiTransport,
} from 'a2ui-renderer';
import {A2uiAnswerActions, A2uiChat, A2uiChatWorkspace, A2uiConversation} from 'a2ui-renderer/chat';
import {materialCatalog} from 'a2ui-renderer/material';
import {until} from '../../transport/test-support/listen';

@Component({
  imports: [A2uiAnswerActions, A2uiChat],
  providers: [A2uiSurfaceService, A2uiConversation],
  template: `
    <a2ui-chat [attachments]="{accept: 'image/*,.txt', maxMegabytes: 1}">
      <h2 a2uiChatHeader>Orders</h2>
      <p a2uiChatFooter>Check each answer.</p>
      <ng-template a2uiAnswerActions let-turn
        ><button>Rate {{ turn.question }}</button></ng-template
      >
    </a2ui-chat>
  `,
})
class PanelHost {
  readonly conversation = inject(A2uiConversation);
}

@Component({
  imports: [A2uiAnswerActions, A2uiChatWorkspace],
  providers: [A2uiSurfaceService, A2uiConversation],
  template: `
    <a2ui-chat-workspace>
      <p a2uiChatFooter>Check each answer.</p>
      <h2 a2uiChatHeader>Orders</h2>
      <ng-template a2uiAnswerActions let-turn
        ><button>Rate {{ turn.question }}</button></ng-template
      >
    </a2ui-chat-workspace>
  `,
})
class WorkspaceHost {
  readonly conversation = inject(A2uiConversation);
}

/** Shows a chat panel or a workspace with its slots filled, on a real transport. */
export function renderPanel(
  transport: A2uiTransport,
  {
    tools = [],
    snapshot,
    workspace,
  }: {tools?: A2uiTool[]; snapshot?: unknown; workspace?: boolean} = {},
) {
  TestBed.resetTestingModule();
  TestBed.configureTestingModule({
    providers: [provideA2ui(withCatalog(materialCatalog), withTools(...tools))],
  });
  const fixture = TestBed.createComponent(workspace ? WorkspaceHost : PanelHost);
  const {conversation} = fixture.componentInstance;
  if (snapshot) conversation.restore(JSON.parse(JSON.stringify(snapshot)));
  conversation.connect(transport);
  fixture.detectChanges();
  const element: HTMLElement = fixture.nativeElement;
  const page = within(element);
  const button = async (name: string) => {
    await until(() => page.queryAllByRole('button', {name}).length);
    return page.getAllByRole('button', {name})[0];
  };
  return {
    conversation,
    element,
    page,
    button,
    click: async (name: string) => userEvent.click(await button(name)),
    shows: (text: string) => until(() => element.textContent!.includes(text)),
    idle: async () => {
      await until(() => !conversation.busy());
      await fixture.whenStable();
    },
  };
}
