import {TaskState} from '@a2a-js/sdk';
import {dashboardCatalog, encodeSurface, validateMessages} from 'a2ui-renderer/protocol';
import {describe, expect, it, vi} from 'vitest';
import {Engine} from '../dataset/engine';
import {sumsUpTo} from '../test-support/independent-sums';
import {mockProvider, type Script} from '../test-support/mock-provider';
import {Answer, TestClient, type ClientOptions, type Wire} from '../test-support/test-client';
import {today, useServers} from '../test-support/test-server';
import {modelWords} from '../wording/model-words';

const start = useServers();
const patiently = {timeout: 30_000};
const {failures} = modelWords.en;
const tool = 'send_a2ui_json_to_client';
const done = {text: 'Done.'};
const getSales = {tool: 'get_sales_data', input: {period: '2026'}};
const root = {id: 'root', component: 'Column', children: ['first', 'last']};
const first = {id: 'first', component: 'Text', text: 'Early "売上" 📈'};
const last = {id: 'last', component: 'Text', text: 'Late'};

const surface = (components: Wire[], version: 'v0.8' | 'v0.9' = 'v0.9', data?: Wire) =>
  encodeSurface({surfaceId: 'mine', catalog: dashboardCatalog, components, data}, version);
const send = (messages: unknown): Script => ({tool, input: {a2ui_json: JSON.stringify(messages)}});

/** A call that is written in small pieces, and stops before the word "Late" until it is let go. */
function held(messages: unknown) {
  const [before, after] = JSON.stringify({a2ui_json: JSON.stringify(messages)}).split(/(?=Late)/);
  let resume!: (value?: unknown) => void;
  let drop!: () => void;
  const pause = new Promise((resolve, reject) => ([resume, drop] = [resolve, reject]));
  return {
    script: {tool, input: [...before.match(/.{1,7}/gu)!, pause, after]},
    resume,
    drop,
    before,
  };
}

async function converse(scripts: Script[], options?: ClientOptions, env = {}) {
  const model = await mockProvider('compatible', scripts);
  const server = await start({...model.env, ...env});
  const told = (index: number): string => model.requests[index].body.messages.at(-1).content;
  return {model, server, told, user: new TestClient(server.url, options)};
}

describe('a surface that the model composes', () => {
  it.each(['v0.8', 'v0.9'] as const)(
    'shows in %s while the model is still writing',
    async version => {
      const call = held(surface([root, first, last], version));
      const {user} = await converse([call.script, done], {version});
      const answer = new Answer();

      const ended = user.ask('Draw', answer);
      await vi.waitFor(() => expect(JSON.stringify(answer.messages)).toContain('📈'), patiently);
      expect(answer.all(version === 'v0.8' ? 'beginRendering' : 'createSurface')).toHaveLength(1);
      call.resume();
      await ended;

      expect(validateMessages(answer.messages, dashboardCatalog)).toEqual([]);
      expect(answer.all(version === 'v0.8' ? 'beginRendering' : 'createSurface')).toEqual([
        expect.objectContaining({surfaceId: expect.stringMatching(/^mine-\w{12}$/)}),
      ]);
    },
  );

  it('gets figures by reference, also after the model has replaced its data', async () => {
    const chart = {
      id: 'root',
      component: 'Chart',
      type: 'bar',
      title: {path: '/title'},
      chartData: {path: '/result1/chart/chartData'},
    };
    const {user} = await converse([
      getSales,
      send(surface([chart], 'v0.9', {title: 'Bars'})),
      done,
    ]);

    const update = (await user.ask('As bars')).all('updateDataModel').at(-1);

    expect(update.path).toBe('/result1');
    expect(update.value.chart.chartData[0].value).toBe(
      sumsUpTo(today)('2026-01', '2026-12', {category: 'Apparel'}),
    );
  });

  it('is deleted when a later component is invalid, and the model corrects it', async () => {
    const call = held(
      surface([root, first, last]).map(message =>
        JSON.parse(JSON.stringify(message).replace('"Late"', '"Late","variant":"huge"')),
      ),
    );
    const {user, told} = await converse([call.script, send(surface([root, first, last])), done]);
    const answer = new Answer();
    const ended = user.ask('Draw', answer);
    await vi.waitFor(() => expect(answer.components).toHaveLength(2), patiently);

    call.resume();
    await ended;

    const [failed, corrected] = answer.all('createSurface').map(({surfaceId}) => surfaceId);
    expect(told(1)).toMatch(/mine\\".*last.*variant/);
    expect(JSON.stringify(answer.messages)).not.toContain('huge');
    expect(answer.all('deleteSurface')).toEqual([{surfaceId: failed}]);
    expect(told(2)).toContain(corrected);
    expect(validateMessages(answer.messages, dashboardCatalog)).toEqual([]);
  });

  it('is deleted when the connection to the model drops', async () => {
    const call = held(surface([root, first, last]));
    const {user} = await converse([call.script]);
    const answer = new Answer();
    const ended = user.ask('Draw', answer);
    await vi.waitFor(() => expect(answer.components).toHaveLength(2), patiently);

    call.drop();

    expect((await ended).text).toBe(failures.unavailable);
    expect(answer.messages.at(-1).deleteSurface).toEqual({surfaceId: answer.surfaceId});
  });

  it('leaves nothing behind when the model runs out of tokens', async () => {
    const {user} = await converse([
      {tool, input: [held(surface([root, first, last])).before], cutOff: true},
    ]);

    const answer = await user.ask('Draw');

    expect(answer.text).toBe(failures.cutOff);
    expect(answer.all('deleteSurface')).toHaveLength(answer.all('createSurface').length);
  });

  it('takes an update in a later turn only when the whole call is valid', async () => {
    const scripts = [send(surface([root, first, last])), done];
    const {user, told} = await converse(scripts);
    const {surfaceId} = await user.ask('Draw');
    const update = (...components: Wire[]) => [
      {version: 'v0.9', updateComponents: {surfaceId, components}},
    ];
    const broken = held(update({...first, text: 'Half'}, {...root, children: ['Late']}));
    broken.resume();
    scripts.push(broken.script, send(update({...first, text: 'Whole'})), done);

    const {messages} = await user.ask('Change it');

    expect(told(3)).toContain('Late');
    expect(messages).toEqual(update({...first, text: 'Whole'}));
  });
});

describe('a mistake of the model', () => {
  const bound = (path: string) => send(surface([{id: 'root', component: 'Text', text: {path}}]));

  it.each<[string, Script, RegExp]>([
    ['an undefined child', send(surface([root, first])), /last/],
    ['a cycle', send(surface([{...root, children: ['root']}])), /root/],
    ['the wrong version', send(surface([root, first, last], 'v0.8')), /one of createSurface/],
    ['no message', {tool, input: {a2ui_json: 'Here you go'}}, /no A2UI message/],
    [
      'cut-off JSON',
      {tool, input: {a2ui_json: '[{"version":"v0.9","createSurface":{"surf'}},
      /cut off/,
    ],
    ['a result that it never fetched', bound('/result9/title'), /no result9/],
    [
      'a path that the result lacks',
      bound('/result1/chart/items'),
      /has no .{1,2}items.*chartData/,
    ],
    ['an unknown resultId', {tool, input: {resultId: 'sales'}}, /this turn: result1/],
    ['arguments that are not JSON', {tool, input: ['{"a2ui_json": [}']}, /JSON/],
    ['an unknown tool', {tool: 'get_profit', input: {}}, /get_profit/],
    ['an unknown region', {tool: 'get_store_sales', input: {region: 'Mars'}}, /Mars.*West/],
    ['a period in words', {tool: 'query_sales', input: {period: 'summer'}}, /2026-Q3/],
    ['broken A2UI in its text', {text: JSON.stringify(surface([root]))}, /not shown.*first/s],
  ])('goes back to it, and not to the client: %s', async (_name, mistake, error) => {
    const {user, told} = await converse([getSales, mistake, done]);

    const answer = await user.askWithoutStreaming('Draw');

    expect(told(2)).toMatch(error);
    expect(answer).toMatchObject({
      state: TaskState.TASK_STATE_COMPLETED,
      text: 'Done.',
      messages: [],
    });
  });

  it.each<[string, Script, number]>([
    ['invalid A2UI', send(surface([root])), 3],
    ['endless tool calls', getSales, 10],
    ['silence', {text: ''}, 3],
  ])('ends the turn after a bounded number of tries: %s', async (_name, script, tries) => {
    const {user, model} = await converse([script]);

    expect(await user.askWithoutStreaming('Draw')).toMatchObject({
      state: TaskState.TASK_STATE_FAILED,
      text: failures.invalidOutput,
      messages: [],
    });
    expect(model.requests).toHaveLength(tries);
  });

  it('is forgiven where valid A2UI stands in its text', async () => {
    const {user} = await converse([
      getSales,
      {text: `Here:\n\`\`\`json\n${JSON.stringify(surface([root, first, last]))}\n\`\`\``},
    ]);

    const {text, components} = await user.ask('Draw');

    expect([text.trim(), components]).toEqual(['Here:', [root, first, last]]);
  });
});

describe('a conversation with a model', () => {
  it("logs a client's error without an answer, and shows it to the model in the next turn", async () => {
    const {user, model, server} = await converse([done]);

    const answer = await user.ask({
      version: 'v0.9',
      error: {code: 'RENDER_ERROR', surfaceId: 's', message: 'No such chart'},
    });
    expect([answer.state, answer.text, model.requests]).toEqual([
      TaskState.TASK_STATE_COMPLETED,
      '',
      [],
    ]);
    await user.ask('Again');

    expect(server.logs.join()).toMatch(/client_error.*No such chart/);
    expect(JSON.stringify(model.requests[0].body.messages)).toMatch(/No such chart.*Again/);
  });

  it("answers a ready-made view's action itself, and leaves other actions to the model", async () => {
    const {user, model, told} = await converse([done]);
    const act = (name: string) =>
      user.ask({version: 'v0.9', action: {name, surfaceId: 's', context: {id: 'Chicago Loop'}}});

    expect((await act('open_store')).data.title).toBe('Chicago Loop · 2026');
    expect(model.requests).toEqual([]);
    expect((await act('flag_store')).text).toBe('Done.');
    expect(told(0)).toMatch(/flag_store.*Chicago Loop/);
  });

  it.each([false, true])('warns of an answer that read no sales (cut off: %s)', async cutOff => {
    const {user} = await converse([{text: 'There were no outliers.', cutOff}]);

    expect((await user.ask('Any outliers?')).text).toContain(
      `There were no outliers.\n\n> ${modelWords.en.unread}`,
    );
  });

  it('remembers only the latest turns, and no failed one', async () => {
    const {user, model} = await converse(
      [done, done, {status: 400}, done],
      {},
      {HISTORY_TURNS: '1'},
    );

    for (const question of ['One', 'Two', 'Three', 'Four']) await user.ask(question);

    expect(model.requests[3].body.messages.slice(1).map(({content}: Wire) => content)).toEqual([
      'Two',
      'Done.',
      'Four',
    ]);
  });

  it('keeps a fault of the engine from the model and the user', async () => {
    const {user, model, server} = await converse([done, getSales, done]);
    await user.ask('Hello');
    vi.spyOn(Engine.prototype, 'rows').mockRejectedValueOnce(new Error('No sales.parquet'));

    expect((await user.ask('Sales?')).text).toBe(failures.internal);
    expect(JSON.stringify(model.requests)).not.toContain('sales.parquet');
    expect(server.logs.join()).toContain('sales.parquet');
  });
});
