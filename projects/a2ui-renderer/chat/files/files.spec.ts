import {userEvent} from '@testing-library/user-event';
import {a2aTransport} from 'a2ui-renderer/a2a';
import {agUiTransport} from 'a2ui-renderer/ag-ui';
import {httpTransport} from 'a2ui-renderer/transport';
import {action, line, listen} from '../../transport/test-support/listen';
import {eventStream, serve} from '../../transport/test-support/serve';
import {renderPanel} from '../test-support/render-panel';

const note = new File(['hi'], 'Note.TXT', {type: 'text/plain'});

function attach({element}: {element: HTMLElement}, ...files: File[]) {
  return userEvent.upload(element.querySelector<HTMLInputElement>('[type=file]')!, files, {
    applyAccept: false,
  });
}

/** Pastes, drags or drops a file in the message box, and tells whether the chat claimed it. */
function isTaken(type: string, name: string, text?: string) {
  const data = new DataTransfer();
  data.items.add(new File(['hi'], name));
  if (text) data.setData('text', text);
  // Firefox ignores the data that a script gives to a ClipboardEvent.
  const event = Object.assign(new Event(type, {bubbles: true, cancelable: true}), {
    dataTransfer: data,
    clipboardData: data,
  });
  return !document.querySelector('a2ui-chat-composer textarea')!.dispatchEvent(event);
}

describe('files in a chat', () => {
  for (const [a2a, rest] of [
    ['1.0', false],
    ['1.0', true],
    ['0.3', false],
    ['0.3', true],
  ] as const) {
    it(`go both ways as bytes on A2A ${a2a} (HTTP+JSON: ${rest})`, async () => {
      const parts = [{raw: btoa('report')}];
      const server = await serve(
        [
          {
            steps: [
              {artifact: 'a', parts},
              {status: 'completed', parts},
            ],
          },
        ],
        {a2a, rest},
      );
      const chat = renderPanel(a2aTransport({url: server.url}));
      await attach(chat, note);
      await chat.button('Remove Note.TXT');
      await chat.click('Send');
      await chat.idle();

      const link = chat.page.getByRole<HTMLAnchorElement>('link', {name: 'File'});
      expect(await (await fetch(link.href)).text()).toBe('report');
      expect(JSON.stringify((await server.received()).at(-1)!.body)).toMatch(
        /"(raw|bytes|fileWithBytes)":"aGk="/,
      );
    });
  }

  it("leave an action's context for parts of their own on A2A", async () => {
    const server = await serve([{steps: [{status: 'completed'}]}], {a2a: '1.0'});
    const pointer = {fileId: 'inline://1', fileName: 'a.txt', mimeType: 'text/plain'};
    const context = {files: [{...pointer, inlineData: 'data:text/plain;base64,aGk='}]};
    await listen(a2aTransport(server)).transport.send({
      ...action(),
      action: {...action().action, context},
    });
    const [data, file] = (await server.received()).at(-1)!.body.params.message.parts;
    expect(data.data.action.context).toEqual({files: [pointer]});
    expect(file).toEqual({
      raw: 'aGk=',
      filename: 'a.txt',
      mediaType: 'text/plain',
      metadata: {fileId: 'inline://1'},
    });
  });

  it('are refused by name if too large or of another type, and the others go on AG-UI', async () => {
    const server = await serve([eventStream({type: 'RUN_FINISHED'})]);
    const chat = renderPanel(agUiTransport(server));
    await attach(
      chat,
      new File([new Uint8Array(2 ** 20 + 1)], 'big.txt'),
      new File([''], 'a.exe'),
      note,
    );
    await chat.button('Remove Note.TXT');
    expect(chat.page.getByRole('alert').textContent).toMatch(/big.txt.*1 MB.*a.exe.*type/);
    await userEvent.type(chat.page.getByRole('textbox'), 'Read it{Enter}');
    await chat.idle();

    expect((await server.received())[0].body.messages[0].content).toEqual([
      {type: 'text', text: 'Read it'},
      {
        type: 'document',
        source: {type: 'data', value: 'aGk=', mimeType: 'text/plain'},
        metadata: {filename: 'Note.TXT'},
      },
    ]);
    expect(chat.conversation.attachments()).toEqual([]);
    const saved = JSON.stringify(chat.conversation.snapshot().transport);
    expect(saved).toContain('Note.TXT');
    expect(saved).not.toContain('aGk=');
  });

  it('can be dropped or pasted, but not as the picture beside copied text', async () => {
    const chat = renderPanel(httpTransport({url: '/unused', load: false}));
    expect(isTaken('paste', 'cells.txt', 'A1')).toBeFalse();
    expect(isTaken('dragover', 'dropped.txt')).toBeTrue();
    expect(isTaken('drop', 'dropped.txt')).toBeTrue();
    expect(isTaken('paste', 'pasted.txt')).toBeTrue();
    await chat.button('Remove dropped.txt');
    await chat.button('Remove pasted.txt');
    expect(chat.conversation.attachments()).toHaveSize(2);
  });

  it("are left to the page's own handlers by a chat without attachments", () => {
    renderPanel(httpTransport({url: '/unused', load: false}), {workspace: true});
    const events = ['dragover', 'drop', 'paste'];
    expect(events.filter(type => isTaken(type, 'sales.csv'))).toEqual([]);
  });

  it('that could run a script are only bytes to the browser', async () => {
    const files = ['text/html', 'image/svg+xml', 'TEXT/XML'].map(type => ({
      name: type,
      url: `data:${type};base64,aGk=`,
    }));
    const server = await serve([{steps: files.map(file => line({file}))}]);
    const chat = renderPanel(httpTransport(server));
    await chat.shows('TEXT/XML');
    await chat.idle();
    expect(chat.page.getAllByRole<HTMLAnchorElement>('link').map(({href}) => href)).toEqual(
      files.map(() => 'data:application/octet-stream;base64,aGk='),
    );
  });

  it('leave an AG-UI thread if the server refuses them', async () => {
    const server = await serve([{status: 413}, eventStream({type: 'RUN_FINISHED'})]);
    const link = listen(agUiTransport(server));
    link.transport.ask('Read it', {files: [{name: 'a', mediaType: 'text/plain', url: 'data:,a'}]});
    await link.ended();
    await link.ask();
    expect((await server.received())[1].body.messages).toEqual([
      jasmine.objectContaining({content: 'Hello'}),
    ]);
  });

  it('go again with a retry, but not from a snapshot, which lacks their bytes', async () => {
    const server = await serve([{status: 500}, {status: 500}]);
    const chat = renderPanel(httpTransport({url: server.url, load: false}));
    const files = [{name: 'a.txt', mediaType: 'text/plain', url: 'data:text/plain;base64,aGk='}];
    chat.conversation.ask('', {files});
    await chat.click('Try again');
    await chat.idle();
    expect((await server.received()).map(({body}) => body.files)).toEqual([files, files]);

    const {conversation, shows} = renderPanel(httpTransport({url: server.url, load: false}), {
      snapshot: chat.conversation.snapshot(),
    });
    await shows('a.txt');
    expect(conversation.canRetry(conversation.turns()[0])).toBeFalse();
  });

  it('load nothing by themselves, and link only to the web', async () => {
    const files = [
      {name: 'a.png', mediaType: 'image/png', url: 'https://example.com/a.png'},
      {name: 'b\u202efdp.exe', url: 'javascript:alert(1)'},
    ];
    const server = await serve([
      {steps: [...files.map(file => line({file})), line({text: 'After.'})]},
    ]);
    const chat = renderPanel(httpTransport(server));
    await chat.shows('After.');
    await chat.idle();
    expect(chat.page.getAllByRole<HTMLAnchorElement>('link').map(({href}) => href)).toEqual([
      files[0].url,
    ]);
    expect(chat.element.querySelector('img')).toBeNull();
    expect(chat.element.textContent).toMatch(/bfdp.exe\s*This file cannot be opened here/);
  });
});

describe("a chat's slots and revision", () => {
  for (const workspace of [false, true]) {
    it(`show a header, a footer, and actions under a finished answer (workspace: ${workspace})`, async () => {
      const server = await serve([{steps: [line({text: 'Hi.'})]}]);
      const chat = renderPanel(httpTransport({url: server.url, load: false}), {workspace});
      chat.conversation.ask('this');
      await chat.button('Rate this');
      expect(chat.element.textContent).toMatch(/^\s*Orders.*Hi\..*Rate this.*Check each answer\./s);
    });
  }

  it('follow the draft', async () => {
    const {conversation, page} = renderPanel(httpTransport({url: '/unused', load: false}));
    const before = conversation.revision();
    await userEvent.type(page.getByRole('textbox'), 'a');
    expect(conversation.revision()).not.toBe(before);
  });
});
