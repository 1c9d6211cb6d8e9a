import {agUiTransport} from 'a2ui-renderer/ag-ui';
import {action, create, listen, until, write} from '../transport/test-support/listen';
import type {Reply} from '../transport/test-support/script';
import {eventStream, serve, wait} from '../transport/test-support/serve';

const run = (...events: (object | string)[]) =>
  eventStream({type: 'RUN_STARTED'}, ...events, {type: 'RUN_FINISHED'});
const say = (delta: string, messageId = 'm') => ({type: 'TEXT_MESSAGE_CONTENT', messageId, delta});
const activity = {messageId: 'a', activityType: 'a2ui-surface'};
const content = (content: object, more = {}) => ({
  type: 'ACTIVITY_SNAPSHOT',
  ...activity,
  content,
  ...more,
});
const snapshot = (...a2ui_operations: object[]) => content({a2ui_operations});
const delta = (...patch: object[]) => ({type: 'ACTIVITY_DELTA', ...activity, patch});

async function connect(...replies: Reply[]) {
  const server = await serve(replies);
  return {server, ...listen(agUiTransport(server))};
}

describe('agUiTransport', () => {
  it('shows text and progress, and applies only what a snapshot adds', async () => {
    const link = await connect(
      run(
        say('One'),
        say('.'),
        content({status: 'building'}),
        snapshot(create),
        snapshot(create, write(1)),
        snapshot(create, write(1)),
        say('Two.', 'n'),
      ),
    );
    expect(await link.ask()).toEqual({outcome: 'completed'});
    expect([link.text(), link.messages]).toEqual(['One.\n\nTwo.', [create, write(1)]]);
    expect(link.events).toContain({type: 'progress', text: 'Preparing the view…'});
  });

  it('is offline, and starts no run, if the code that writes catalogs does not load', async () => {
    const server = await serve([run()]);
    const link = listen(agUiTransport({url: server.url, inlineCatalogs: true}));
    link.transport.attach({metadata: () => Promise.reject(new TypeError('Failed to fetch'))});
    expect(await link.ask()).toEqual({
      outcome: 'offline',
      message: 'The agent could not be reached.',
    });
    expect(await server.received()).toEqual([]);
  });

  it('repeats a write that a changed one before it would cover', async () => {
    const [before, after] = [write({a: 1}, '/'), write({a: 2}, '/')];
    const link = await connect(
      run(snapshot(create, before, write(1)), snapshot(create, after, write(1))),
    );
    await link.ask();
    expect(link.messages).toEqual([create, before, write(1), after, write(1)]);
  });

  it('does not create a live surface again for another activity', async () => {
    const link = await connect(
      run(snapshot(create), {...snapshot(create, write(1)), messageId: 'b'}),
    );
    await link.ask();
    expect(link.messages).toEqual([create, write(1)]);
  });

  it('applies deltas, and reports one that does not fit', async () => {
    const empty = content({operations: []}, {replace: false});
    const add = (value: object) => delta({op: 'add', path: '/operations/-', value});
    const link = await connect(
      run(
        empty,
        add(create),
        empty,
        add(write(1)),
        delta({op: 'copy', from: '', path: '/a'}),
        'data: {\n\n',
        delta({op: 'replace', path: '/operations/1/updateDataModel/value', value: 2}),
      ),
    );
    expect(await link.ask()).toEqual({outcome: 'completed'});
    expect(link.messages).toEqual([create, write(1), write(2)]);
    expect(link.errors()).toEqual([
      jasmine.stringContaining('"copy"'),
      jasmine.stringContaining('JSON'),
    ]);
  });

  it('sends an action in a new run, with the conversation and the state so far', async () => {
    const call = (toolCallId: string) => ({
      type: 'TOOL_CALL_CHUNK',
      toolCallId,
      toolCallName: 'f',
      parentMessageId: 'm',
      delta: '{}',
    });
    const link = await connect(
      run(
        say('Hi'),
        call('done'),
        call('unanswered'),
        {type: 'TOOL_CALL_RESULT', messageId: 'r', toolCallId: 'done', content: 'ok'},
        {type: 'STATE_SNAPSHOT', snapshot: {n: 1}},
        {type: 'STATE_DELTA', delta: [{op: 'replace', path: '/n', value: 2}]},
      ),
      run(),
    );
    link.transport.ask('Hello');
    await link.transport.send({version: 'v0.9', error: {code: 'X'}});
    await link.transport.send(action());

    const [first, second] = (await link.server.received()).map(({body}) => body);
    expect([second.threadId, second.state]).toEqual([first.threadId, {n: 2}]);
    expect(second.forwardedProps.a2uiAction).toEqual({userAction: action().action});
    expect(second.messages).toEqual([
      {id: first.messages[0].id, role: 'user', content: 'Hello'},
      {
        id: 'm',
        role: 'assistant',
        content: 'Hi',
        toolCalls: [{id: 'done', type: 'function', function: {name: 'f', arguments: '{}'}}],
      },
      {id: 'r', role: 'tool', toolCallId: 'done', content: 'ok'},
    ]);
  });

  it('takes from a snapshot of the messages only what was not shown', async () => {
    const messages = [
      {id: 'old', role: 'assistant', content: 'Earlier.'},
      {id: 'q', role: 'user', content: 'Hello'},
      {id: 'renamed', role: 'assistant', content: 'One.'},
      {
        id: 'a',
        role: 'activity',
        activityType: 'a2ui-surface',
        content: {a2ui_operations: [create, write(1)]},
      },
      {id: 'new', role: 'assistant', content: 'Two.'},
    ];
    const link = await connect(
      run(say('One.'), snapshot(create), {type: 'MESSAGES_SNAPSHOT', messages}),
    );
    await link.ask();
    expect([link.text(), link.messages]).toEqual(['One.\n\nTwo.', [create, write(1)]]);
  });

  it('keeps the thread over a reload, and skips a replay there too', async () => {
    const link = await connect(run(say('Hi'), snapshot(create)), run(snapshot(create, write(1))));
    await link.ask();
    const transport = agUiTransport(link.server);
    transport.restore(JSON.parse(JSON.stringify(link.transport.save())));
    const restored = listen(transport);
    await restored.ask('More');

    const [first, second] = (await link.server.received()).map(({body}) => body);
    expect(second.threadId).toBe(first.threadId);
    expect(second.messages).toHaveSize(3);
    expect(restored.messages).toEqual([write(1)]);
  });

  it("gives a failed run's message as the reason", async () => {
    const link = await connect(eventStream({type: 'RUN_ERROR', message: 'No model.'}));
    expect(await link.ask()).toEqual({outcome: 'failed', message: 'No model.'});
  });

  it('keeps what arrived before a dropped connection', async () => {
    const link = await connect(run(snapshot(create), wait));
    const outcome = link.ask();
    await until(() => link.messages.length);
    await link.server.drop();
    expect(await outcome).toEqual({
      outcome: 'offline',
      message: jasmine.stringContaining('was lost'),
    });
  });

  for (const status of [401, 500]) {
    it(`reports a ${status}, and holds a retried question once`, async () => {
      const link = await connect({status}, run());
      expect(await link.ask()).toEqual({
        outcome: 'failed',
        message: jasmine.stringContaining(`(${status})`),
      });
      expect(await link.ask()).toEqual({outcome: 'completed'});
      expect((await link.server.received())[1].body.messages).toHaveSize(1);
    });
  }
});
