import {CancelTaskRequest, GetTaskRequest, TaskState} from '@a2a-js/sdk';
import {ClientFactory, ServiceParameters, withA2AExtensions} from 'a2a-sdk-0.3/client';
import {
  basicCatalog,
  dashboardCatalog,
  rizzchartsCatalog,
  validateMessages,
} from 'a2ui-renderer/protocol';
import {randomUUID} from 'node:crypto';
import {beforeAll, describe, expect, it, vi} from 'vitest';
import {forever, mockProvider} from '../test-support/mock-provider';
import {Answer, extensionUri, TestClient, type Wire} from '../test-support/test-client';
import {useServers, type TestServer} from '../test-support/test-server';
import {analysisCatalog} from '../views/query-chips';

const start = useServers();
const patiently = {timeout: 30_000};
let server: TestServer;

beforeAll(async () => {
  server = await start();
});

describe('the agent card', () => {
  it.each(['/', '/agent'])('describes the agent at %s', async path => {
    const response = await fetch(
      `${server.url}${path.replace(/\/$/, '')}/.well-known/agent-card.json`,
      {headers: {'A2A-Version': '1.0'}},
    );
    const card: Wire = await response.json();

    expect(
      card.supportedInterfaces.map(({url, protocolVersion}: Wire) => [url, protocolVersion]),
    ).toEqual([
      [server.url + path, '1.0'],
      [server.url + path, '0.3'],
    ]);
    expect(card.skills.map((skill: Wire) => skill.id)).toEqual(
      expect.arrayContaining(['view_sales_by_category', 'view_regional_outliers']),
    );
    expect(
      card.capabilities.extensions.find(({uri}: Wire) => uri === extensionUri('v0.9')).params,
    ).toEqual({
      supportedCatalogIds: [
        analysisCatalog.id,
        dashboardCatalog.id,
        rizzchartsCatalog.id,
        basicCatalog.id,
      ],
      acceptsInlineCatalogs: false,
      analyst: {builtIn: true, model: 'Built-in analyst'},
    });
  });
});

describe('A2A 1.0', () => {
  it('answers the same without streaming, with a new surface id each time, and keeps the task', async () => {
    const user = new TestClient(`${server.url}/agent/`);
    const streamed = await user.ask('top stores');
    const whole = await user.askWithoutStreaming('top stores');
    const stored = new Answer().addTask(
      await (await user.a2a).getTask(GetTaskRequest.fromJSON({id: streamed.taskId})),
    );

    expect([whole.state, whole.text, whole.data]).toEqual([
      TaskState.TASK_STATE_COMPLETED,
      streamed.text,
      streamed.data,
    ]);
    expect(whole.surfaceId).not.toBe(streamed.surfaceId);
    expect([stored.text, stored.messages]).toEqual([streamed.text, streamed.messages]);
  });

  it('answers a bare request that names no version, in text', async () => {
    const message = {role: 'ROLE_USER', messageId: 'm', parts: [{text: 'top stores'}]};
    const response = await fetch(server.url, {
      method: 'POST',
      headers: {'Content-Type': 'application/json'},
      body: JSON.stringify({jsonrpc: '2.0', id: 1, method: 'SendMessage', params: {message}}),
    });

    expect(((await response.json()) as Wire).result.task.artifacts[0].parts).toEqual([
      {text: expect.stringContaining('Top 10 stores')},
    ]);
  });

  it('spells v0.9.1 for a client that asks for it', async () => {
    const {messages} = await new TestClient(server.url, {version: 'v0.9.1'}).ask('top stores');

    expect(new Set(messages.map(message => message.version))).toEqual(new Set(['v0.9.1']));
    expect(validateMessages(messages, dashboardCatalog)).toEqual([]);
  });

  it.each([
    [' ', 'no question'],
    [{other: 'data'}, 'no question'],
    ['x'.repeat(8001), 'The limits are 8000 characters'],
  ])('rejects a message that it cannot take (%#)', async (input, words) => {
    const {state, text} = await new TestClient(server.url).ask(input);

    expect(state).toBe(TaskState.TASK_STATE_REJECTED);
    expect(text).toContain(words);
  });

  it.each(['x'.repeat(201), 'a\0b'])(
    'refuses a contextId that cannot be a key (%#)',
    async contextId => {
      await expect(
        new TestClient(server.url, {contextId}).askWithoutStreaming('top stores'),
      ).rejects.toThrow('at most 200');
    },
  );

  it.each(['the same', 'another'])('cancels a running answer through %s replica', async replica => {
    const model = await mockProvider('compatible', [{text: ['Thinking', forever]}]);
    const first = await start(model.env);
    const second = replica === 'another' ? await start({DATABASE_URL: first.databaseFile}) : first;
    const answer = new Answer();
    const ended = new TestClient(first.url).ask('Hello', answer);
    await vi.waitFor(() => expect(answer.text).toBe('Thinking'), patiently);

    const task = await (
      await new TestClient(second.url).a2a
    ).cancelTask(CancelTaskRequest.fromJSON({id: answer.taskId}));

    expect(task.status!.state).toBe(TaskState.TASK_STATE_CANCELED);
    expect((await ended).state).toBe(TaskState.TASK_STATE_CANCELED);
    await model.requests[0].closed;
  });
});

describe('A2A 0.3', () => {
  const request = (metadata?: Wire, extensions?: string[]): Wire => ({
    message: {
      kind: 'message',
      role: 'user',
      messageId: randomUUID(),
      parts: [{kind: 'text', text: 'sales by category'}],
      metadata,
      extensions,
    },
  });
  const asking = (...versions: string[]) => ({
    serviceParameters: ServiceParameters.create(withA2AExtensions(...versions.map(extensionUri))),
  });
  const dataParts = (task: Wire): Wire[] =>
    task.artifacts[0].parts.filter((part: Wire) => part.kind === 'data');
  const connect = (url = server.url) => new ClientFactory().createFromUrl(url);

  it('streams v0.8, one message to a part', async () => {
    const events: Wire[] = [];
    const metadata = {a2uiClientCapabilities: {supportedCatalogIds: [rizzchartsCatalog.id]}};
    for await (const event of (await connect()).sendMessageStream(
      request(metadata),
      asking('v0.8'),
    ))
      events.push(event);

    const parts = events
      .flatMap(event => event.artifact?.parts ?? [])
      .filter(part => part.kind === 'data');
    expect(events.at(-1)).toMatchObject({
      kind: 'status-update',
      final: true,
      status: {state: 'completed'},
    });
    expect(events[1].status.message.parts).toEqual([
      {kind: 'text', text: 'Reading sales…', metadata: {progress: true}},
    ]);
    expect(parts.at(-1)).toMatchObject({
      metadata: {mimeType: 'application/json+a2ui'},
      data: {beginRendering: {catalogId: rizzchartsCatalog.id}},
    });
    expect(
      validateMessages(
        parts.map(part => part.data),
        rizzchartsCatalog,
      ),
    ).toEqual([]);
  });

  it.each([
    [
      {'v0.9': {supportedCatalogIds: [basicCatalog.id, rizzchartsCatalog.id, dashboardCatalog.id]}},
      dashboardCatalog.id,
    ],
    [{supportedCatalogIds: [basicCatalog.id, 7, rizzchartsCatalog.id]}, rizzchartsCatalog.id],
    [{supportedCatalogIds: ['a2ui.org:standard_catalog_0_8_0']}, basicCatalog.id],
    [undefined, basicCatalog.id],
    ['nonsense', basicCatalog.id],
    [{supportedCatalogIds: ['urn:unknown']}, undefined],
  ])(
    'takes the newest version and the richest catalog of %j',
    async (a2uiClientCapabilities, catalogId) => {
      const task = await (
        await connect()
      ).sendMessage(request({a2uiClientCapabilities}), asking('v0.8', 'v0.9'));

      expect(dataParts(task)[0]?.data.createSurface.catalogId).toBe(catalogId);
    },
  );

  it('takes the extension from the message too', async () => {
    const task = await (await connect()).sendMessage(request(undefined, [extensionUri('v0.8')]));

    expect(dataParts(task)[0].data).toHaveProperty('surfaceUpdate');
  });

  it.each([
    [{supportedCatalogIds: [rizzchartsCatalog.id]}, 'surfaceUpdate'],
    [{'v0.9': {supportedCatalogIds: [basicCatalog.id]}}, 'createSurface'],
  ])('takes the version from capabilities alone: %j', async (a2uiClientCapabilities, kind) => {
    const task = await (await connect()).sendMessage(request({a2uiClientCapabilities}));

    expect(dataParts(task)[0].data).toHaveProperty(kind);
  });

  it('echoes the active extension on a stream', async () => {
    const response = await fetch(server.url, {
      method: 'POST',
      headers: {
        'Content-Type': 'application/json',
        'X-A2A-Extensions': `urn:other, ${extensionUri('v0.8')}`,
      },
      body: JSON.stringify({jsonrpc: '2.0', id: 1, method: 'message/stream', params: request()}),
    });

    expect(response.headers.get('X-A2A-Extensions')).toBe(extensionUri('v0.8'));
    expect(await response.text()).toContain('beginRendering');
  });

  it('cancels a task that it did not wait for', async () => {
    const model = await mockProvider('compatible', [{text: [forever]}]);
    const client = await connect((await start(model.env)).url);
    const task: Wire = await client.sendMessage({...request(), configuration: {blocking: false}});

    expect((await client.cancelTask({id: task.id})).status.state).toBe('canceled');
  });
});
