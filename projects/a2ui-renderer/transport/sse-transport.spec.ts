import {sseTransport} from 'a2ui-renderer/transport';
import {action, create, line, listen, quickly, until, write} from './test-support/listen';
import {eventStream, serve, wait} from './test-support/serve';

const event = (id: string, message: object) => `id: ${id}\ndata: ${line(message)}\n`;

describe('sseTransport', () => {
  it('reads messages, lists and text, and gets past heartbeats and bad events', async () => {
    const server = await serve([
      eventStream(
        create,
        ': hello\n\nevent: ping\ndata: 1\n\n',
        'data: {"a\n\n',
        [write(1), write(2)],
        {text: 'Hi'},
        wait,
      ),
    ]);
    const link = listen(sseTransport(server));
    await until(link.text);
    expect(link.messages).toEqual([create, write(1), write(2)]);
    expect(link.errors()).toEqual(['Line 1: A message was cut off.']);
    expect(link.transport.state()).toBe('open');
  });

  it('resumes a dropped connection from the last whole event, with fresh headers', async () => {
    const server = await serve([
      eventStream(`${event('7', create)}id: 8\ndata: {"ver`, wait),
      eventStream(event('8', write(1)), wait),
    ]);
    let token = 0;
    const link = listen(
      sseTransport({url: server.url, retry: quickly, headers: () => ({Key: `${++token}`})}),
    );
    await until(() => link.messages.length);
    await server.drop();
    await until(() => link.messages.length === 2);

    expect([link.messages, link.errors()]).toEqual([[create, write(1)], []]);
    expect((await server.received())[1].headers).toEqual(
      jasmine.objectContaining({'last-event-id': '7', key: '2'}),
    );
  });

  it('resumes after a reload', async () => {
    const server = await serve([
      eventStream(event('7', create), wait),
      eventStream(write(1), wait),
    ]);
    const first = listen(sseTransport(server));
    await until(() => first.messages.length);
    const transport = sseTransport(server);
    transport.restore(first.transport.save());
    const second = listen(transport);
    await until(() => second.messages.length);
    expect((await server.received())[1].headers['last-event-id']).toBe('7');
  });

  it('tries again after a 500, says so once, and then sends the waiting action once', async () => {
    const server = await serve([{status: 500}, {status: 500}, eventStream(wait), {}]);
    const link = listen(
      sseTransport({url: server.url, sendUrl: `${server.url}/actions`, retry: quickly}),
    );
    await link.transport.send(action());
    expect(link.errors()).toEqual([jasmine.stringContaining('(500)')]);
    expect((await server.received()).slice(3)).toEqual([
      jasmine.objectContaining({method: 'POST', path: '/actions', body: action()}),
    ]);
  });

  it('stops on a 401, refuses the waiting action, and tries again with the next', async () => {
    const server = await serve([{status: 401}, eventStream(wait), {}]);
    const link = listen(sseTransport({url: server.url, retry: quickly}));
    await expectAsync(link.transport.send(action('first'))).toBeRejectedWithError(/401/);
    expect(link.transport.state()).toBe('failed');

    await link.transport.send(action('second'));
    expect((await server.received()).map(({body}) => body)).toEqual([
      undefined,
      undefined,
      action('second'),
    ]);
  });

  it('refuses an action that has waited too long for a connection', async () => {
    const {url} = await serve([{status: 503}]);
    const link = listen(sseTransport({url, retry: {delay: 1e6, maxDelay: 1e6}, sendTimeout: 1}));
    await until(() => link.transport.state() === 'reconnecting');
    await expectAsync(link.transport.send(action())).toBeRejectedWithError(/not sent/);
  });

  it('gives up after the given attempts', async () => {
    const server = await serve(Array(5).fill({status: 500}));
    const link = listen(sseTransport({url: server.url, retry: {...quickly, attempts: 3}}));
    await until(() => link.transport.state() === 'failed');
    expect(await server.received()).toHaveSize(3);
  });

  it('closes when the server answers 204', async () => {
    const {url} = await serve([eventStream(create), {status: 204}]);
    const link = listen(sseTransport({url, retry: quickly}));
    await until(() => link.transport.state() === 'closed');
    expect([link.messages, link.errors()]).toEqual([[create], []]);
  });

  it('refuses an endless line', async () => {
    const {url} = await serve([eventStream(`data: ${'x'.repeat(2000)}`, wait)]);
    const link = listen(sseTransport({url, maxMessageLength: 1000}));
    await until(() => link.transport.state() === 'failed');
    expect(link.errors()).toEqual([jasmine.stringContaining('limit of 1000')]);
  });

  it('says so when the address serves something else', async () => {
    const link = listen(sseTransport(await serve([{type: 'text/html', steps: ['<html>']}])));
    await until(() => link.transport.state() === 'failed');
    expect(link.errors()).toEqual([jasmine.stringContaining('text/event-stream')]);
  });
});
