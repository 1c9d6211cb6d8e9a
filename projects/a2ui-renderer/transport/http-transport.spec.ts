import {httpTransport} from 'a2ui-renderer/transport';
import {action, create, line, listen, until, write} from './test-support/listen';
import {eventStream, serve, wait} from './test-support/serve';

describe('httpTransport', () => {
  const messages = [create, write('売上 📈')];

  for (const [name, reply] of Object.entries({
    JSONL: {steps: messages.map(line)},
    'JSONL as Windows saves it': {
      steps: ['\uFEFF', ...messages.map(m => `${JSON.stringify(m)}\r\n\r\n`)],
    },
    'a JSON list': {type: 'application/json', steps: [JSON.stringify(messages, null, 2)]},
    'server-sent events': eventStream(...messages, 'data: [DONE]\n\n'),
  })) {
    it(`loads ${name}`, async () => {
      const link = listen(httpTransport(await serve([reply])));
      expect(await link.ended()).toEqual({outcome: 'completed'});
      expect(link.messages).toEqual(messages);
      expect(link.errors()).toEqual([]);
      expect(link.transport.state()).toBe('open');
    });
  }

  it('gives out messages as they arrive, and joins a character that is split', async () => {
    const bytes = [...new TextEncoder().encode(messages.map(line).join(''))];
    const server = await serve([{steps: [bytes.slice(0, -6), wait, bytes.slice(-6)]}]);
    const link = listen(httpTransport(server));
    await until(() => link.messages.length === 1);
    await server.proceed();
    await link.ended();
    expect(link.messages).toEqual(messages);
  });

  it('posts questions and actions with fresh headers, and reads the answers in order', async () => {
    const server = await serve([
      {steps: [{progress: 'Reading…'}, {text: 'Here.'}, create].map(line)},
      {steps: [line(write(1))]},
    ]);
    let token = 0;
    const headers = async () => ({Authorization: `Bearer ${++token}`});
    const link = listen(httpTransport({url: server.url, load: false, headers}));
    await link.ask('Sales?');
    await link.transport.send(action());

    expect(link.events.slice(0, 3)).toEqual([
      {type: 'turnStart'},
      {type: 'progress', text: 'Reading…'},
      {type: 'text', text: 'Here.'},
    ]);
    expect(link.messages).toEqual([create, write(1)]);
    expect(
      (await server.received()).map(({headers, body}) => [headers['authorization'], body]),
    ).toEqual([
      ['Bearer 1', {text: 'Sales?'}],
      ['Bearer 2', action()],
    ]);
  });

  it('lets the app shape what is posted', async () => {
    const server = await serve([{}]);
    const link = listen(
      httpTransport({
        url: server.url,
        load: false,
        encode: (message, metadata) => ({message, metadata}),
      }),
    );
    await link.transport.send(action());
    const [{body}] = await server.received();
    expect(body).toEqual({
      message: action(),
      metadata: {asked: {version: 'v0.9', inlineCatalogs: false}},
    });
  });

  it("reads a model's raw output", async () => {
    const server = await serve([
      {steps: ['Look:<a2ui-', `json>${JSON.stringify(messages)}</a2ui-json>`]},
    ]);
    const link = listen(httpTransport({url: server.url, modelOutput: true}));
    await link.ended();
    expect([link.text(), link.messages]).toEqual(['Look:', messages]);
  });

  it('reports a bad line and one past the limit, and loses nothing else', async () => {
    const server = await serve([
      {steps: [line(create), 'oops\n', line(write('x'.repeat(999))), line(write(1))]},
    ]);
    const link = listen(httpTransport({url: server.url, maxMessageLength: 500}));
    await link.ended();
    expect(link.messages).toEqual([create, write(1)]);
    expect(link.errors()).toEqual([
      'Line 2: Expected a JSON object, but found "o".',
      'Line 3: A message is longer than the limit of 500 characters.',
    ]);
  });

  it('keeps what arrived before a dropped connection', async () => {
    const server = await serve([{steps: [`${line(create)}{"version":"v0`, wait]}]);
    const link = listen(httpTransport(server));
    await until(() => link.messages.length);
    await server.drop();
    expect(await link.ended()).toEqual({
      outcome: 'offline',
      message: jasmine.stringContaining('connection was lost'),
    });
    expect(link.messages).toEqual([create]);
  });

  for (const [status, outcome, words] of [
    [401, 'failed', 'Sign in'],
    [500, 'failed', 'problem (500)'],
    [502, 'offline', 'could not be reached'],
  ] as const) {
    it(`rejects an action on a ${status}, and does not send it again`, async () => {
      const server = await serve([{status}, {}]);
      const link = listen(httpTransport({url: server.url, load: false}));
      await expectAsync(link.transport.send(action())).toBeRejectedWith(
        jasmine.objectContaining({status}),
      );
      expect(await link.ended()).toEqual({outcome, message: jasmine.stringContaining(words)});
      expect(link.transport.state()).toBe('failed');
      expect(await server.received()).toHaveSize(1);
    });
  }

  it("uses the app's own words", async () => {
    const {url} = await serve([{status: 401}]);
    const link = listen(httpTransport({url, labels: {unauthorized: 'サインインしてください。'}}));
    expect((await link.ended()).message).toBe('サインインしてください。');
  });

  it('ends a turn at once on cancel, and on disconnecting', async () => {
    const link = listen(
      httpTransport(await serve([{steps: [line(create), wait]}, {steps: [wait]}])),
    );
    await until(() => link.messages.length);
    link.transport.cancel();
    expect(link.events.at(-1)).toEqual({type: 'turnEnd', outcome: 'cancelled'});

    const sending = link.transport.send(action());
    link.disconnect();
    await sending;
    expect(link.transport.state()).toBe('closed');
  });
});
