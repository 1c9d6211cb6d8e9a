import {once} from 'node:events';
import {connect, createServer, type AddressInfo, type Socket} from 'node:net';
import {expect, it, onTestFinished} from 'vitest';
import {ENGINES} from '../data/test-support/databases';
import {fillDisk} from '../data/test-support/fill-disk';
import {scratchForTest} from '../data/test-support/scratch-for-test';
import {forever, mockProvider} from '../test-support/mock-provider';
import {TestClient} from '../test-support/test-client';
import {useServers} from '../test-support/test-server';

const start = useServers();
const health = async (url: string) => (await fetch(`${url}/health`)).status;
const plainly = /^The agent's database is not available\. Please try again in a moment\.$/;

/** Passes connections on to the test's database, holds all that they carry, or refuses them. */
async function freezable(databaseUrl: string) {
  const url = new URL(databaseUrl);
  const {port, hostname} = url;
  const sockets: Socket[] = [];
  let isFrozen = false;
  const relay = createServer(client => {
    const server = connect(Number(port), hostname);
    for (const [from, to] of [
      [client, server],
      [server, client],
    ]) {
      from
        .on('data', data => to.write(data))
        .on('error', () => undefined)
        .on('close', () => to.destroy());
      if (isFrozen) from.pause();
      sockets.push(from);
    }
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  onTestFinished(() => void relay.close());
  url.host = `127.0.0.1:${(relay.address() as AddressInfo).port}`;
  const freeze = (frozen: boolean) => {
    isFrozen = frozen;
    for (const socket of sockets) socket[frozen ? 'pause' : 'resume']();
  };
  const stop = () => {
    relay.close();
    for (const socket of sockets) socket.destroy();
  };
  return {url: url.href, freeze, stop};
}

it('gives signs of life while a model is silent', async () => {
  const {url} = await start((await mockProvider('compatible', [{text: [forever]}])).env);
  const message = {messageId: '1', role: 'ROLE_USER', parts: [{text: 'Count'}]};
  const {body} = await fetch(url, {
    method: 'POST',
    headers: {'Content-Type': 'application/json'},
    body: JSON.stringify({
      jsonrpc: '2.0',
      id: 1,
      method: 'SendStreamingMessage',
      params: {message},
    }),
  });

  let text = '';
  for await (const more of body!.pipeThrough(new TextDecoderStream())) {
    if ((text += more).endsWith('\n:\n')) break;
  }
  expect(text).toMatch(/\n\n:\n$/);
});

it('is unhealthy, and says so plainly, while SQLite takes no writes', async () => {
  const {url, databaseFile} = await start();
  const makeRoom = fillDisk(databaseFile);

  expect(await health(url)).toBe(503);
  await expect(new TestClient(url).ask('Give me an overview')).rejects.toThrow(plainly);

  makeRoom();
  expect(await health(url)).toBe(200);
});

it.runIf(ENGINES.includes('PostgreSQL'))(
  'fails plainly while PostgreSQL is frozen or gone, and recovers',
  async () => {
    const database = await freezable((await scratchForTest('PostgreSQL')).url);
    const server = await start({DATABASE_URL: database.url});
    const {url} = server;
    const user = new TestClient(url);
    await user.ask('Give me an overview');

    database.freeze(true);
    await Promise.all([
      expect(user.ask('and Q2?')).rejects.toThrow(plainly),
      expect(health(url)).resolves.toBe(503),
      expect(fetch(`${url}/documents`)).resolves.toMatchObject({status: 503}),
    ]);

    database.freeze(false);
    await expect.poll(() => health(url), {timeout: 30_000}).toBe(200);
    expect((await user.ask('and Q2?')).data.title).toContain('Q2');

    database.stop();
    await expect(user.ask('and Q1?')).rejects.toThrow(plainly);
    expect((await (await fetch(`${url}/documents`)).json()).error).toMatch(plainly);
    expect(await health(url)).toBe(503);
    await server.close();
  },
);
