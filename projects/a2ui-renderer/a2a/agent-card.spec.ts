import {a2aTransport} from 'a2ui-renderer/a2a';
import {listen} from '../transport/test-support/listen';
import type {Reply} from '../transport/test-support/script';
import {serve} from '../transport/test-support/serve';

describe('a2aTransport and agent cards', () => {
  const card = (url: string): Reply => ({
    type: 'application/json',
    steps: [
      JSON.stringify({
        name: 'A',
        supportedInterfaces: [{url, protocolBinding: 'JSONRPC', protocolVersion: '1.0'}],
      }),
    ],
  });

  for (const [advertised, path] of [
    ['http://agent.invalid/', '/shop/'],
    ['http://agent.invalid/shop/rpc?v=1', '/shop/rpc?v=1'],
    ['http://agent.invalid//other.invalid/x', '/shop//other.invalid/x'],
    ['../../../../x', '/shop/x'],
    ['rpc', '/shop/rpc'],
  ]) {
    it(`keeps requests below the app's address when the card names ${advertised}`, async () => {
      const server = await serve([card(advertised)]);
      await listen(a2aTransport({url: `${server.url}/shop`})).ask();
      expect((await server.received()).map(request => request.path)).toEqual([
        '/shop/.well-known/agent-card.json',
        path,
      ]);
    });
  }

  it("finds a card under its older name, and uses the app's endpoint", async () => {
    const server = await serve([{status: 404}, card('/')]);
    await listen(a2aTransport({url: server.url, endpoint: `${server.url}/other`})).ask();
    expect((await server.received()).slice(1).map(({path}) => path)).toEqual([
      '/.well-known/agent.json',
      '/other',
    ]);
  });

  it('tries again for a card that was out of reach, and names one that is unusable', async () => {
    const link = listen(
      a2aTransport(await serve([{status: 502}, {type: 'text/html', steps: ['<html>']}])),
    );
    expect((await link.ask()).outcome).toBe('offline');
    expect(await link.ask()).toEqual({
      outcome: 'failed',
      message: jasmine.stringContaining('no usable agent card'),
    });
  });
});
