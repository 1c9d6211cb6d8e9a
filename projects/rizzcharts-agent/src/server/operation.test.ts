import {
  CancelTaskRequest,
  GetTaskRequest,
  ListTasksRequest,
  SendMessageConfiguration,
  TaskState,
  type Task,
} from '@a2a-js/sdk';
import {mkdtempSync, rmSync, writeFileSync} from 'node:fs';
import {request, type IncomingMessage} from 'node:http';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {afterAll, beforeAll, describe, expect, it, vi} from 'vitest';
import {readConfig} from '../config';
import {forever, mockProvider} from '../test-support/mock-provider';
import {Answer, TestClient} from '../test-support/test-client';
import {useServers, type TestServer} from '../test-support/test-server';

const start = useServers();
const patiently = {timeout: 30_000};
const [ana, ben] = ['a'.repeat(24), 'b'.repeat(24)];
const AGENT_TOKENS = `ana:${ana},ben:${ben}`;
const listTasks = JSON.stringify({jsonrpc: '2.0', id: 1, method: 'ListTasks', params: {}});

/** Posts to our own server with any headers, Host among them, which `fetch` does not allow. */
function post(url: string, headers: Record<string, string> = {}, body = listTasks) {
  return new Promise<IncomingMessage>((resolve, reject) =>
    request(
      url,
      {
        method: 'POST',
        headers: {'Content-Type': 'application/json', 'A2A-Version': '1.0', ...headers},
      },
      response => resolve(response.resume()),
    )
      .on('error', reject)
      .end(body),
  );
}

describe('configuration', () => {
  it('is loopback and the built-in analyst by default, even with a key at hand', () => {
    expect(readConfig({PORT: '', OPENAI_API_KEY: 'k'})).toMatchObject({
      host: '127.0.0.1',
      port: 10002,
      model: undefined,
    });
  });

  it.each([
    [{HOST: '0.0.0.0'}, 'AGENT_TOKENS: Set it'],
    [{PUBLIC_URL: 'https://sales.example'}, 'AGENT_TOKENS: Set it'],
    [{PUBLIC_URL: 'https://sales.example/app', AGENT_TOKENS}, 'PUBLIC_URL: Give an origin'],
    [
      {AGENT_TOKENS: 'ana:short'},
      /^AGENT_TOKENS: Write name:token, with a token of 24 characters or more\.$/,
    ],
    [{AGENT_TOKENS: `ana:${ana},ben:${ana}`}, 'a token of their own'],
    [{MODEL: 'gpt-5'}, 'MODEL: Write gemini/NAME'],
    [{MODEL: 'anthropic/claude'}, 'ANTHROPIC_API_KEY: Set it'],
    [{MODEL: 'compatible/llama'}, 'MODEL_BASE_URL: Set it'],
    [{PORT: 'http'}, 'PORT: '],
  ])('refuses %j', (env, message) => expect(() => readConfig(env)).toThrow(message));
});

describe('guards', () => {
  let server: TestServer;
  beforeAll(async () => {
    server = await start({ALLOWED_ORIGINS: 'https://app.example', MAX_BODY_BYTES: '200000'});
  });

  it.each([
    [{Host: 'localhost:4200', Origin: 'http://localhost:4200'}, 200],
    [{Origin: 'http://localhost:4200'}, 200],
    [{Origin: 'https://app.example'}, 200],
    [{Host: 'other.example'}, 403],
    [{Host: 'localhost.other.example', Origin: 'http://localhost.other.example'}, 403],
    [{Origin: 'https://other.example'}, 403],
    [{Origin: 'null'}, 403],
  ])('answers %j with %i', async (headers: Record<string, string>, status) => {
    const response = await post(`${server.url}/agent`, headers);

    expect(response.statusCode).toBe(status);
    expect(response.headers['access-control-allow-origin']).toBe(
      status === 200 ? headers['Origin'] : undefined,
    );
  });

  it('takes a body up to its limit, and refuses a larger or a broken one', async () => {
    const bodies = [listTasks.padEnd(200_000), listTasks.padEnd(200_001), '{'];
    const responses = await Promise.all(bodies.map(body => post(server.url, {}, body)));

    expect(responses.map(response => response.statusCode)).toEqual([200, 413, 400]);
  });

  it('reports its health', async () => {
    expect(await (await fetch(`${server.url}/health`)).json()).toEqual({status: 'ok'});
  });

  it('limits the rate of each caller apart, on both paths together', async () => {
    const {url} = await start({AGENT_TOKENS, REQUESTS_PER_MINUTE: '1'});
    const status = async (path: string, token: string) =>
      (await post(url + path, {Authorization: `Bearer ${token}`})).statusCode;

    expect([await status('/', ana), await status('/agent', ana), await status('/', ben)]).toEqual([
      200, 429, 200,
    ]);
  });
});

describe('callers', () => {
  let server: TestServer;
  beforeAll(async () => {
    server = await start({AGENT_TOKENS});
  });

  it('need a token', async () => {
    expect((await post(server.url)).statusCode).toBe(401);
    expect((await post(server.url, {Authorization: `Bearer ${ana}x`})).statusCode).toBe(401);
  });

  it("cannot reach each other's tasks or conversations", async () => {
    const owner = new TestClient(server.url, {token: ana});
    const other = new TestClient(server.url, {token: ben, contextId: owner.contextId});
    const {taskId: id} = await owner.ask('top stores in the West');
    const a2a = await other.a2a;

    await expect(a2a.getTask(GetTaskRequest.fromJSON({id}))).rejects.toThrow(/not found/i);
    await expect(a2a.cancelTask(CancelTaskRequest.fromJSON({id}))).rejects.toThrow(/not found/i);
    expect((await a2a.listTasks(ListTasksRequest.fromJSON({}))).tasks).toEqual([]);
    expect(JSON.stringify(await other.ask('and Q2?'))).not.toMatch(/West|Top 10/);
    expect((await owner.ask('and Q2?')).data.title).toBe('Top 10 stores · West · Q2 2026');
  });
});

describe('documents', () => {
  it('belong to one caller, and of two writes to a version one is refused', async () => {
    const {url} = await start({AGENT_TOKENS});
    const call = async (token: string, method: string, key = '', change?: object) => {
      const headers = {Authorization: `Bearer ${token}`, 'Content-Type': 'application/json'};
      return (
        await fetch(`${url}/documents/${key}`, {method, headers, body: JSON.stringify(change)})
      ).json();
    };
    const {version} = await call(ana, 'PUT', 'board', {value: ['\u0000']});

    expect([await call(ben, 'GET'), await call(ben, 'GET', 'board')]).toEqual([[], null]);
    expect(await call(ben, 'PUT', 'board', {version, value: 1})).toEqual({version: null});
    await call(ben, 'DELETE', 'board');
    expect(await call(ana, 'GET', 'board')).toEqual({version, value: ['\u0000']});
    const writes = await Promise.all(
      [1, 2].map(value => call(ana, 'PUT', 'board', {version, value})),
    );
    expect(writes.filter(write => write.version)).toHaveLength(1);
    expect((await call(ana, 'PUT', 'board', {})).error).toContain('value');
    expect((await call(ana, 'GET', '%00')).error).toContain('printable');
  });
});

describe('shutdown', () => {
  it('keeps a conversation, and its language, for the next start', async () => {
    const before = await start();
    const user = new TestClient(before.url);
    await user.ask('西部のカテゴリ別売上');
    await before.close();

    const after = await start({DATABASE_URL: before.databaseFile});
    const {data} = await new TestClient(after.url, {contextId: user.contextId}).ask('Q2?');

    expect(data.title).toBe('カテゴリ別売上 · 西部 · 2026年Q2');
  });

  it.each([
    [60_000, TaskState.TASK_STATE_COMPLETED, 'One two'],
    [0, TaskState.TASK_STATE_FAILED, 'OneThe agent is restarting. Please try again.'],
  ])('ends an answer under way within a grace of %i ms', async (graceMs, state, text) => {
    let release!: (value?: unknown) => void;
    const held = graceMs ? new Promise(resolve => (release = resolve)) : forever;
    const server = await start(
      (
        await mockProvider('compatible', [
          {tool: 'query_sales', input: {}},
          {text: ['One', held, ' two']},
        ])
      ).env,
    );
    const answer = new Answer();
    const ended = new TestClient(server.url).ask('Count', answer);
    await vi.waitFor(() => expect(answer.text).toBe('One'), patiently);

    const closed = server.close(graceMs);
    release?.();

    expect(await ended).toMatchObject({state, text});
    await closed;
  });

  it('stores the end of a task that nobody was waiting for', async () => {
    const server = await start((await mockProvider('compatible', [{text: ['One', forever]}])).env);
    const user = new TestClient(server.url);
    const request = user.request('Count');
    request.configuration = SendMessageConfiguration.fromJSON({returnImmediately: true});
    const {id} = (await (await user.a2a).sendMessage(request)) as Task;

    await server.close(0);

    const next = new TestClient((await start({DATABASE_URL: server.databaseFile})).url);
    const {status} = await (await next.a2a).getTask(GetTaskRequest.fromJSON({id}));
    expect(status!.state).toBe(TaskState.TASK_STATE_FAILED);
  });
});

describe('the dashboard', () => {
  const DASHBOARD_DIR = mkdtempSync(join(tmpdir(), 'dashboard-'));
  writeFileSync(
    join(DASHBOARD_DIR, 'index.html'),
    '<head><style></style></head><body><rizz-app></rizz-app><script src="main-ABCD1234.js"></script></body>',
  );
  writeFileSync(join(DASHBOARD_DIR, 'main-ABCD1234.js'), 'start();'.repeat(1000));
  afterAll(() => rmSync(DASHBOARD_DIR, {recursive: true}));

  it('serves every route with a new nonce, under Trusted Types and with nothing unsafe', async () => {
    const {url} = await start({DASHBOARD_DIR});
    const nonces = new Set();

    for (const path of ['/', '/board/3', '/index.html']) {
      const response = await fetch(url + path);
      const policy = response.headers.get('Content-Security-Policy')!;
      const [, nonce] = /script-src [^;]*'nonce-([^']+)'/.exec(policy)!;
      nonces.add(nonce);
      expect(policy).toContain("require-trusted-types-for 'script'");
      expect(policy).not.toContain('unsafe');
      expect(await response.text()).toBe(
        `<head><style nonce="${nonce}"></style></head><body><rizz-app ngCspNonce="${nonce}"></rizz-app><script nonce="${nonce}" src="main-ABCD1234.js"></script></body>`,
      );
    }
    expect(nonces.size).toBe(3);
  });

  it('compresses and caches files, and gives its configuration', async () => {
    const {url} = await start({
      DASHBOARD_DIR,
      GOOGLE_MAPS_API_KEY: 'public',
      GOOGLE_MAPS_MAP_ID: 'map',
      OPENAI_API_KEY: 'secret',
    });
    const {headers} = await fetch(`${url}/main-ABCD1234.js`, {
      headers: {'Accept-Encoding': 'gzip'},
    });

    expect([headers.get('Content-Encoding'), headers.get('Cache-Control')]).toEqual([
      'gzip',
      expect.stringContaining('immutable'),
    ]);
    expect(headers.get('Content-Security-Policy')).toMatch(/script-src [^;]*'wasm-unsafe-eval'/);
    expect(headers.get('Content-Security-Policy')).not.toContain("'unsafe-eval'");
    expect((await fetch(`${url}/gone-ABCD1234.js`)).status).toBe(404);
    expect(await (await fetch(`${url}/config.json`)).json()).toEqual({
      agent: {protocol: 'a2a', url: '/agent'},
      googleMaps: {apiKey: 'public', mapId: 'map'},
    });
  });

  it('leads on from sign-in to pages of its own alone', async () => {
    const {url} = await start({DASHBOARD_DIR, AGENT_TOKENS});
    const leadsTo = async (next: string) => {
      const body = new URLSearchParams({token: ana});
      const init = {method: 'POST', body, redirect: 'manual' as const};
      return (await fetch(`${url}/sign-in?${new URLSearchParams({next})}`, init)).headers.get(
        'Location',
      );
    };
    const foreign = [
      '//other.example',
      '/\\other.example',
      '/\t/other.example',
      'https://other.example',
    ];

    expect(await leadsTo('/c/1?a=b')).toBe('/c/1?a=b');
    expect(await Promise.all(foreign.map(leadsTo))).toEqual(foreign.map(() => '/'));
  });

  it('trades a token for a session that lasts as long as the token', async () => {
    const {url, databaseFile: DATABASE_URL} = await start({DASHBOARD_DIR, AGENT_TOKENS});
    const signIn = (token: string) =>
      fetch(`${url}/sign-in`, {
        method: 'POST',
        body: new URLSearchParams({token}),
        redirect: 'manual',
      });
    expect((await fetch(url)).url).toBe(`${url}/sign-in`);
    expect((await fetch(`${url}/config.json`)).status).toBe(401);
    expect((await signIn('wrong')).status).toBe(401);

    const [cookie] = (await signIn(ana)).headers.getSetCookie();
    const headers = {Cookie: cookie.split(';')[0]};

    expect(cookie).toContain('HttpOnly');
    expect(cookie).not.toContain(ana);
    expect(await (await fetch(url, {headers})).text()).toContain('<rizz-app');
    expect(
      (await post(`${(await start({AGENT_TOKENS, DATABASE_URL})).url}/agent`, headers)).statusCode,
    ).toBe(200);
    expect(
      (
        await post(
          (await start({AGENT_TOKENS: `ana:${'c'.repeat(24)}`, DATABASE_URL})).url,
          headers,
        )
      ).statusCode,
    ).toBe(401);
  });
});
