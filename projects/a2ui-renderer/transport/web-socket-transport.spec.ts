import {webSocketTransport} from 'a2ui-renderer/transport';
import {action, create, line, listen, quickly, until, write} from './test-support/listen';
import {serve} from './test-support/serve';

async function framesOf(server: Awaited<ReturnType<typeof serve>>) {
  return (await server.received()).filter(({method}) => method === 'FRAME').map(({body}) => body);
}

describe('webSocketTransport', () => {
  it('reads text and binary frames, and sends in order what waited for the socket', async () => {
    const binary = [...new TextEncoder().encode(line(write('é')) + line(write(2)))];
    const server = await serve([{steps: [line(create), binary]}]);
    const link = listen(webSocketTransport(server));
    const sent = link.transport.send(action());
    link.transport.ask('Hi');
    await sent;
    await until(async () => link.messages.length === 3 && (await framesOf(server)).length === 2);
    expect(link.messages).toEqual([create, write('é'), write(2)]);
    expect(await framesOf(server)).toEqual([action(), {text: 'Hi'}]);
  });

  it("keeps a question's turn open until the answer begins", async () => {
    const server = await serve([{steps: [{wait: true}, line({text: 'Hello'})]}]);
    const link = listen(webSocketTransport(server));
    link.transport.ask('Hi');
    await until(async () => (await framesOf(server)).length);
    expect(link.events).toEqual([{type: 'turnStart'}]);

    await server.proceed();
    await until(link.text);
    expect(link.events.map(({type}) => type)).toEqual(['turnStart', 'turnEnd', 'text']);
  });

  it('reconnects after a drop with a fresh ticket, and says that an action is in doubt', async () => {
    const server = await serve([{}, {steps: [line(create)]}]);
    let ticket = 0;
    const link = listen(
      webSocketTransport({url: () => `${server.url}?ticket=${++ticket}`, retry: quickly}),
    );
    await link.transport.send(action('before'));
    await until(async () => (await framesOf(server)).length);
    await server.drop();
    await until(() => link.messages.length);
    await link.transport.send(action('after'));
    await until(async () => (await framesOf(server)).length > 1);

    expect(await framesOf(server)).toEqual([action('before'), action('after')]);
    expect(link.errors()).toEqual([jasmine.stringContaining('may not have arrived')]);
    expect((await server.received())[2].path).toContain('ticket=2');
  });

  // Browsers hide the status of a refused handshake, so these two look alike.
  for (const status of [401, 500]) {
    it(`tries again after a handshake is refused with ${status}`, async () => {
      const {url} = await serve([{status}, {steps: [line(create)]}]);
      const link = listen(webSocketTransport({url, retry: quickly}));
      await until(() => link.messages.length);
      expect(link.errors()).toEqual(['The agent could not be reached.']);
    });
  }

  it('stops when the server closes with 4401', async () => {
    const link = listen(webSocketTransport(await serve([{close: 4401}])));
    await until(() => link.transport.state() === 'failed');
    expect(link.errors()).toEqual([jasmine.stringContaining('401')]);
  });

  it('stays closed after a normal closure, until there is something to send', async () => {
    const server = await serve([{close: 1000}, {}]);
    const link = listen(webSocketTransport(server));
    await until(() => link.transport.state() === 'closed');
    await link.transport.send(action());
    expect(link.transport.state()).toBe('open');
  });

  it('refuses to send after disconnecting', async () => {
    const link = listen(webSocketTransport(await serve([{}])));
    await until(() => link.transport.state() === 'open');
    link.disconnect();
    await expectAsync(link.transport.send(action())).toBeRejectedWithError(/not sent/);
  });
});
