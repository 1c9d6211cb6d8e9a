import {TaskState} from '@a2a-js/sdk';
import {countTokens} from 'gpt-tokenizer';
import {createHash} from 'node:crypto';
import {describe, expect, it} from 'vitest';
import {readConfig, type Provider} from '../config';
import {ConversationStore, openDatabase} from '../data';
import type {Dataset, Sales} from '../dataset/dataset';
import {Reporter} from '../reports/reporter';
import {dollars, sumsUpTo} from '../test-support/independent-sums';
import {mockProvider, type Script} from '../test-support/mock-provider';
import {Answer, TestClient, type ClientOptions, type Wire} from '../test-support/test-client';
import {today, useServers} from '../test-support/test-server';
import {analysisCatalog} from '../views/query-chips';
import {modelWords} from '../wording/model-words';
import {languageModel} from './language-model';
import {ToolLoop} from './tool-loop';

const start = useServers();
const sum = sumsUpTo(today);
const providers = ['gemini', 'openai', 'anthropic', 'compatible'] as const;
const done = {text: 'Done.'};
const show = {tool: 'send_a2ui_json_to_client', input: {resultId: 'result1', a2ui_json: null}};
const west = {dimension: 'region', values: ['West']};
const query = (input: object): Script => ({tool: 'query_sales', input});
const queryOf = (answer: Answer) => JSON.parse(JSON.parse(answer.data.refresh).query);

async function converse(
  scripts: Script[],
  options?: ClientOptions,
  provider: Provider = 'compatible',
) {
  const model = await mockProvider(provider, scripts);
  const server = await start(model.env);
  const messages = (index: number): Wire[] => model.requests[index].body.messages;
  return {model, server, messages, user: new TestClient(server.url, options)};
}

describe('a data tool', () => {
  const byCategory = {by: ['category']};

  it.each<[string, object, object]>([
    ['query_sales', {measures: ['profit'], by: ['channel'], period: 'last_month'}, {}],
    [
      'query_sales',
      {
        ...{measures: [''], by: [null], grain: '', period: ' ', compare: null, limit: null},
        filters: [
          {...west, values: ['', 'West', null], exclude: null},
          {dimension: 'store', values: [''], exclude: false},
          {dimension: '', values: null},
          null,
        ],
      },
      {filters: [west]},
    ],
    [
      'query_sales',
      {filters: [{dimension: 'city', values: ['(no value)'], exclude: true}]},
      {filters: [{dimension: 'city', values: [''], exclude: true}]},
    ],
    ['get_sales_data', {time_period: 'year'}, byCategory],
    ['get_sales_data', {time_period: 'Q3'}, {...byCategory, period: '2026-Q3'}],
    ['get_sales_data', {time_period: 'Q1'}, {...byCategory, period: '2026-Q1'}],
    ['get_sales_data', {time_period: 'Q2 2025'}, {...byCategory, period: '2025-Q2'}],
    ['get_sales_data', {time_period: '2026-09', period: ''}, {...byCategory, period: '2026-09'}],
    ['get_sales_data', {region: 'West', store: '', city: null}, {...byCategory, filters: [west]}],
    ['get_store_sales', {region: 'all'}, {preset: 'outliers'}],
    ['get_store_sales', {region: 'west'}, {preset: 'outliers', filters: [west]}],
  ])('reads %s(%j)', async (tool, input, read) => {
    const {user} = await converse([{tool, input}, show, done]);

    expect(queryOf(await user.ask('Sales?'))).toEqual(Object.keys(read).length ? read : input);
  });

  it.each<[string, object, RegExp]>([
    ['query_sales', {region: 'West'}, /Unrecognized key.*region/],
    ['query_sales', {filters: [{...west, not: true}]}, /Unrecognized key.*not/],
    ['query_sales', {filters: [{dimension: 'region', value: 'West'}]}, /values/],
    ['query_sales', {filters: [{dimension: '', values: ['West']}]}, /dimension/],
    ['get_store_sales', {territory: 'West'}, /territory.*Region/],
  ])('never widens %s(%j) by dropping what it cannot read', async (tool, input, error) => {
    const {user, messages} = await converse([{tool, input}, done]);

    await user.ask('Sales?');

    expect(messages(1).at(-1).content).toMatch(error);
    expect(messages(1).at(-1).content).not.toContain('summary');
  });
});

describe('a follow-up', () => {
  const asked = {filters: [west], period: '2026-Q3'};

  it('is given the query that was shown, not the last one asked', async () => {
    const {user, messages} = await converse([query(asked), query({period: '2025'}), show, done]);

    await user.ask('West in Q3?');
    await user.ask('And Q2?');

    expect(messages(4)[0].content).toContain(JSON.stringify(asked));
  });

  it('is given the query of the view that the dashboard has on its canvas', async () => {
    const {user, messages} = await converse([query({period: '2025'}), show, done]);
    await user.ask('2025?');
    const request = user.request('And Q2?');
    const view = {query: {filters: [{dimension: 'city', values: ['']}]}};
    request.message!.metadata!['rizzcharts'] = {view};

    await (await user.a2a).sendMessage(request);

    expect(messages(3)[0].content).toContain(
      '{"filters":[{"dimension":"city","values":["(no value)"]}]}',
    );
  });

  it.each(providers)('goes on with %s from the tools of version 0.1', async provider => {
    const {user, server, model} = await converse(
      [query(asked), {...show, input: {resultId: 'result2'}}, done],
      {},
      provider,
    );
    const call = {toolCallId: 'call_old', toolName: 'get_overview'};
    const value = {resultId: 'result1', summary: 'Revenue was €9,050.'};
    const thinking = {
      type: 'reasoning',
      text: '',
      providerOptions: {anthropic: {signature: 'old'}},
    };
    const db = await openDatabase(server.databaseFile);
    await new ConversationStore(db).append(
      {caller: 'local', id: user.contextId},
      [
        {role: 'user', content: 'Give me an overview'},
        {role: 'assistant', content: [thinking, {type: 'tool-call', ...call, input: {}}]},
        {role: 'tool', content: [{type: 'tool-result', ...call, output: {type: 'json', value}}]},
        {role: 'assistant', content: [{type: 'text', text: value.summary}]},
      ],
      {results: 1, surfaces: [], language: 'en'},
    );
    await db.destroy();

    const answer = await user.ask('And the West in Q3?');

    expect([answer.state, queryOf(answer)]).toEqual([TaskState.TASK_STATE_COMPLETED, asked]);
    expect(JSON.stringify(model.requests[0].body)).toMatch(/Give me an overview.*€9,050/);
  });
});

describe("a figure in the model's prose", () => {
  const revenue = sum('2026-07', '2026-09', {region: 'West'});
  const asked = {filters: [west], period: '2026-Q3'};
  const right = `The West made ${dollars(revenue)} in Q3 2026, or $${(revenue / 1e6).toFixed(1)}M.`;

  it.each(['v0.9', null] as const)('is flagged if no result holds it (A2UI: %s)', async version => {
    const {user} = await converse(
      [query(asked), {text: [right, ' That is $98', '7,654 more, or 93.7%.']}],
      {version},
    );

    expect((await user.ask('West?')).text).toBe(
      `${right} That is $987,654 more, or 93.7%.\n\n> ${modelWords.en.unheld(['$987,654', '93.7%'])}`,
    );
  });

  it('may come from the answer to a click', async () => {
    const {user} = await converse([{text: right}]);
    await user.ask({
      version: 'v0.9',
      action: {name: 'change_query', context: {query: JSON.stringify(asked)}},
    });

    expect((await user.ask('Say that again')).text).toBe(right);
  });

  it("is not borne out by the model's own words, in an error or an earlier turn", async () => {
    const {user} = await converse([query({period: '$987,654'}), {text: '売上は$987,654です。'}]);

    for (const question of ['売上は？', 'もう一度'])
      expect((await user.ask(question)).text).toContain(modelWords.ja.unheld(['$987,654']));
  });
});

describe('the first request', () => {
  it.each(providers)('to %s is under 3,000 tokens, and names the data', async provider => {
    const {user, model} = await converse([done], {catalog: analysisCatalog}, provider);

    await user.ask('Show my sales breakdown by product category for Q3');

    const body = JSON.stringify(model.requests[0].body);
    expect(countTokens(body)).toBeLessThan(3000);
    expect(body).toMatch(/average_order.*West.*Apparel.*Pickup/);
  });

  // Rare characters take a token for each byte.
  const rare = (seed: string, length: number) =>
    [...createHash('sha512').update(seed).digest().subarray(0, length)]
      .map(byte => String.fromCodePoint(0x3400 + byte * 23))
      .join('');

  it.each([
    [3, 20_000, 4],
    [20, 100, 60],
    [500, 2, 30],
  ])('stays so with %i fields of %i values, %i characters long', async (fields, values, length) => {
    const names = (seed: string, count: number) =>
      Array.from({length: count}, (_, index) => rare(seed + index, length));
    const dataset: Dataset = {
      ...{currency: 'JPY', generated: false, rows: 1, days: {from: '2026-01-01', to: today}},
      measures: names('measure', fields).map(key => ({
        key,
        label: '送料',
        kind: 'count',
        format: 'number',
      })),
      dimensions: names('dimension', fields).map(key => ({key, values: names(key, values)})),
    };
    const model = await mockProvider('compatible', [done]);

    await new ToolLoop({
      model: languageModel(readConfig(model.env).model!),
      messages: [{role: 'user', content: '売上は？'}],
      reporter: new Reporter({dataset} as Sales, 'ja', today),
      display: {catalog: analysisCatalog, version: 'v0.9'},
      state: {language: 'ja', results: 0, surfaces: []},
      reply: {
        streaming: false,
        progress: () => undefined,
        text: () => undefined,
        a2ui: () => undefined,
      },
      signal: new AbortController().signal,
      log: () => undefined,
    }).run();

    expect(countTokens(JSON.stringify(model.requests[0].body))).toBeLessThan(3000);
    expect(model.requests[0].body.messages[0].content).toContain('(送料)');
  });

  it('leaves the catalog out until the model asks, and for that turn alone', async () => {
    const {user, model} = await converse([{tool: 'describe_catalog', input: {}}, done], {
      catalog: analysisCatalog,
    });

    await user.ask('Draw me a form');
    await user.ask('Thanks');

    expect(JSON.stringify(model.requests[1].body)).not.toContain('QueryChips');
    expect(model.requests.map(({body}) => JSON.stringify(body).includes('GoogleMap'))).toEqual([
      false,
      true,
      false,
    ]);
  });
});
