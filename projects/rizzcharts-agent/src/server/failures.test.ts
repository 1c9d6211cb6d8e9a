import {fileURLToPath} from 'node:url';
import {expect, it, onTestFinished} from 'vitest';
import {ENGINES} from '../data/test-support/databases';
import {fillDisk} from '../data/test-support/fill-disk';
import {freezable} from '../data/test-support/freezable';
import {scratchForTest} from '../data/test-support/scratch-for-test';
import {startAgentProcess} from '../test-support/agent-process';
import {forever, mockProvider} from '../test-support/mock-provider';
import {TestClient} from '../test-support/test-client';
import {useServers} from '../test-support/test-server';

const start = useServers();
const health = async (url: string) => (await fetch(`${url}/health`)).status;
const plainly = /^The agent's database is not available\. Please try again in a moment\.$/;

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

it('logs what the A2A SDK says of a failure as JSON', async () => {
  const {url: DATABASE_URL} = await scratchForTest('SQLite');
  const main = fileURLToPath(new URL('../main.ts', import.meta.url));
  const agent = await startAgentProcess(['--import', 'tsx', main], {DATABASE_URL});
  onTestFinished(async () => void (await agent.stop('SIGKILL')));
  fillDisk(DATABASE_URL);

  await expect(new TestClient(agent.url).ask('Give me an overview')).rejects.toThrow(plainly);

  await expect
    .poll(() => agent.lines.map(line => JSON.parse(line)))
    .toContainEqual({
      time: expect.any(String),
      event: 'sdk_warning',
      details: expect.arrayContaining([expect.stringContaining('database is not available')]),
    });
});

it.runIf(ENGINES.includes('PostgreSQL'))(
  'fails plainly while PostgreSQL is frozen or gone, and recovers',
  async () => {
    const database = await freezable((await scratchForTest('PostgreSQL')).url);
    onTestFinished(database.stop);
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
