import {Component, inject, signal} from '@angular/core';
import {TestBed} from '@angular/core/testing';
import {within} from '@testing-library/dom';
import {userEvent} from '@testing-library/user-event';
import {
  A2uiSurfaceService,
  defineCatalog,
  provideA2ui,
  withCatalog,
  type A2uiFeature,
} from 'a2ui-renderer';
import {A2uiChat, A2uiChatWorkspace, A2uiConversation, canvasComponent} from 'a2ui-renderer/chat';
import {materialCatalog} from 'a2ui-renderer/material';
import {A2uiScriptedAgent} from 'a2ui-renderer/testing';

const catalog = defineCatalog({
  id: 'urn:test',
  extends: materialCatalog,
  components: [canvasComponent],
});

/** Begins a turn for each question, and leaves the rest of it to the spec. */
class ManualAgent extends A2uiScriptedAgent {
  context = 'new';

  override ask(text: string) {
    super.ask(text);
    this.event({type: 'turnStart'});
  }
  say(text: string) {
    this.event({type: 'text', text});
  }
  end(outcome: 'completed' | 'cancelled' | 'failed' | 'offline' = 'completed', message?: string) {
    this.event({type: 'turnEnd', outcome, message});
  }
  cancel() {
    this.end('cancelled');
  }
  save() {
    return this.context;
  }
  restore(saved: unknown) {
    this.context = saved as string;
  }
}

@Component({
  imports: [A2uiChat, A2uiChatWorkspace],
  providers: [A2uiSurfaceService, A2uiConversation],
  styles: `
    a2ui-chat,
    a2ui-chat-workspace {
      block-size: 400px;
      inline-size: var(--width, 1000px);
    }
  `,
  template: `
    @if (panelOnly()) {
      <a2ui-chat />
    } @else {
      <a2ui-chat-workspace [suggestions]="['First?', 'Second?']" [readOnly]="readOnly()" />
    }
  `,
})
class ChatHost {
  readonly conversation = inject(A2uiConversation);
  readonly readOnly = signal(false);
  readonly panelOnly = signal(false);
}

/** Shows a workspace, as after a reload if there is a snapshot. */
export async function renderChat(snapshot?: unknown, ...features: A2uiFeature[]) {
  TestBed.resetTestingModule();
  TestBed.configureTestingModule({providers: [provideA2ui(withCatalog(catalog), ...features)]});
  const fixture = TestBed.createComponent(ChatHost);
  const {conversation, readOnly, panelOnly} = fixture.componentInstance;
  const agent = new ManualAgent();
  if (snapshot) conversation.restore(JSON.parse(JSON.stringify(snapshot)));
  conversation.connect(agent);

  const settle = async () => {
    await Promise.resolve();
    await fixture.whenStable();
  };
  await settle();
  const element: HTMLElement = fixture.nativeElement;
  const page = within(element);
  const user = userEvent.setup();
  const type = async (keys: string) => {
    await user.type(page.getByRole('textbox', {name: 'Message'}), keys);
    await settle();
  };
  const click = async (name: string | RegExp) => {
    await user.click(page.getByRole('button', {name}));
    await settle();
  };
  const log = () => page.getByRole('log', {hidden: true});
  const canvas = () => element.querySelector<HTMLElement>('[aria-label=Canvas]')!;
  return {
    agent,
    conversation,
    readOnly,
    panelOnly,
    element,
    page,
    user,
    settle,
    type,
    click,
    log,
    canvas,
  };
}

/** The messages of one surface. */
export function surfaceOf(surfaceId: string, ...components: object[]) {
  return [
    {version: 'v0.9', createSurface: {surfaceId, catalogId: catalog.id}},
    {version: 'v0.9', updateComponents: {surfaceId, components}},
  ];
}

/** A Canvas with a field named "Note". */
export function canvasOf(title: string) {
  return surfaceOf(
    title,
    {id: 'root', component: 'Canvas', title, children: ['note']},
    {id: 'note', component: 'TextField', label: 'Note', value: {path: '/note'}},
  );
}
