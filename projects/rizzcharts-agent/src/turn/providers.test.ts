import {TaskState} from '@a2a-js/sdk';
import {describe, expect, it, vi} from 'vitest';
import type {Provider} from '../config';
import {sumsUpTo} from '../test-support/independent-sums';
import {apiKey, forever, mockProvider, type Script} from '../test-support/mock-provider';
import {providerFormats} from '../test-support/provider-formats';
import {TestClient} from '../test-support/test-client';
import {today, useServers} from '../test-support/test-server';
import {modelWords} from '../wording/model-words';

const start = useServers();
const {failures, restarted} = modelWords.en;
const completed = TaskState.TASK_STATE_COMPLETED;
const read = {tool: 'get_sales_data', input: {}};
const show = {tool: 'send_a2ui_json_to_client', input: {resultId: 'result1'}};
const done = {text: 'Done.'};

async function ask(provider: Provider, scripts: Script[]) {
  const model = await mockProvider(provider, scripts);
  const server = await start(model.env);
  const answer = await new TestClient(server.url).ask('Sales?');
  return {...answer, requests: model.requests, logs: server.logs};
}

describe.each(['gemini', 'openai', 'anthropic', 'compatible'] as const)('%s', provider => {
  it('fetches figures, shows them by reference, and remembers the turn', async () => {
    const model = await mockProvider(provider, [
      {tool: 'get_sales_data', input: ['{"period":"2026-Q3",', '"region":"west"}']},
      {tool: 'send_a2ui_json_to_client', input: {resultId: 'result1'}},
      {text: ['Apparel ', 'leads.']},
    ]);
    const server = await start(model.env);
    const user = new TestClient(server.url);

    const {state, text, data} = await user.ask('What sells out west?');
    await user.ask('Thanks');

    const [first] = model.requests;
    expect([state, text]).toEqual([TaskState.TASK_STATE_COMPLETED, 'Apparel leads.']);
    expect(data.chart.chartData[0].value).toBe(
      sumsUpTo(today)('2026-07', '2026-09', {region: 'West', category: 'Apparel'}),
    );
    expect(first.url).toBe(model.format.path);
    expect(first.headers[model.format.keyHeader]).toContain(apiKey);
    expect(JSON.stringify(first.body)).toMatch(/Today is 2027-01-02/);
    expect(JSON.stringify(model.requests[3].body)).toMatch(
      /What sells out west.*get_sales_data.*result1.*Apparel leads.*Thanks/,
    );
  });

  it('turns failures into plain messages, and logs no key', async () => {
    // What may pass is tried three times.
    const statuses = [401, 404, 400, 429, 429, 429, 500, 500, 500];
    const model = await mockProvider(
      provider,
      statuses.map(status => ({status})),
    );
    const server = await start(model.env);

    for (const reason of [
      'badKey',
      'unknownModel',
      'refused',
      'rateLimit',
      'unavailable',
    ] as const) {
      expect(await new TestClient(server.url).ask('Hello')).toMatchObject({
        state: TaskState.TASK_STATE_FAILED,
        text: failures[reason],
      });
    }
    expect(model.requests).toHaveLength(statuses.length);
    expect(server.logs.join()).toContain('Refused for [secret]');
    expect(server.logs.join()).not.toContain(apiKey);
  });

  it.each([
    ['without a finish reason', []],
    ['with an overload', [providerFormats[provider].overload]],
  ])('asks again after a stream that ends %s', async (_name, end) => {
    const answer = await ask(provider, [
      read,
      {...show, end},
      show,
      {text: 'Sales were', end},
      done,
    ]);

    expect(answer).toMatchObject({state: completed, text: `Sales were\n\n> ${restarted}\n\nDone.`});
    expect(answer.messages.filter(message => message.createSurface)).toHaveLength(1);
    expect(answer.requests[4].body).toEqual(answer.requests[3].body);
  });

  it('asks again after an empty answer, and never calls one complete', async () => {
    const silence = {text: ''};
    const failed = await ask(provider, [read, silence]);

    expect(await ask(provider, [read, silence, done])).toMatchObject({
      state: completed,
      text: 'Done.',
    });
    expect(failed).toMatchObject({
      state: TaskState.TASK_STATE_FAILED,
      text: failures.invalidOutput,
    });
    expect(failed.requests).toHaveLength(4);
  });

  it('goes on after its oldest turns have been dropped', async () => {
    const model = await mockProvider(provider, [read, done, read, done, read, done, read, done]);
    const user = new TestClient((await start({...model.env, HISTORY_TURNS: '2'})).url);

    for (const question of ['One', 'Two', 'Three', 'Four'])
      expect(await user.ask(question)).toMatchObject({state: completed, text: 'Done.'});
  });

  it('gives up on a model that hangs', async () => {
    const model = await mockProvider(provider, [{text: [forever]}]);
    const server = await start({...model.env, MODEL_TIMEOUT_SECONDS: '0.5'});

    expect((await new TestClient(server.url).ask('こんにちは')).text).toBe(
      modelWords.ja.failures.timeout,
    );
  });
});

it('gives Claude its thinking back within a turn, and not under a later prompt', async () => {
  const model = await mockProvider('anthropic', [read, done]);
  const server = await start(model.env);
  const user = new TestClient(server.url);
  await user.ask('Sales?');

  // A client without A2UI gets another prompt and other tools.
  const later = await new TestClient(server.url, {contextId: user.contextId, version: null}).ask(
    'More',
  );

  expect(later).toMatchObject({state: completed, text: 'Done.'});
  expect(model.requests[1].body.messages[1].content[0].type).toBe('thinking');
});

describe('Gemini', () => {
  const malformed = {text: '', end: [{candidates: [{finishReason: 'MALFORMED_FUNCTION_CALL'}]}]};
  const limited = (retryDelay: string): Script => ({
    status: 429,
    message: 'You exceeded your current quota, please check your plan and billing details.',
    fields: {
      status: 'RESOURCE_EXHAUSTED',
      details: [{'@type': 'type.googleapis.com/google.rpc.RetryInfo', retryDelay}],
    },
  });

  it('is asked again after a malformed call, which is never a complete answer', async () => {
    expect(await ask('gemini', [malformed, read, done])).toMatchObject({
      state: completed,
      text: 'Done.',
    });
    expect((await ask('gemini', [read, show, malformed])).text).toBe(failures.invalidOutput);
  });

  it('is asked again after its retryDelay, unless that is over a minute', async () => {
    const waited = await ask('gemini', [limited('0.25s'), read, done]);
    const failed = await ask('gemini', [limited('3600s'), read, done]);

    expect(waited.text).toBe('Done.');
    expect(waited.logs.join()).toContain('"retryMs":250');
    expect([failed.text, failed.requests.length]).toEqual([failures.rateLimit, 1]);
  });

  it('may say nothing after a view', async () => {
    expect(await ask('gemini', [read, show, {text: ''}])).toMatchObject({
      state: completed,
      text: '',
    });
  });
});

it.each<[keyof typeof failures, Provider, number, string, object?]>([
  ['noCredit', 'anthropic', 400, 'Your credit balance is too low to access the Anthropic API.'],
  ['noCredit', 'anthropic', 402, 'There is a problem with your payment.', {type: 'billing_error'}],
  ['noCredit', 'openai', 429, 'You exceeded your current quota.', {code: 'insufficient_quota'}],
  ['noTools', 'compatible', 400, 'library/gemma3:latest does not support tools'],
  ['noTools', 'compatible', 400, '"auto" tool choice requires --enable-auto-tool-choice'],
  ['tooLong', 'anthropic', 400, 'prompt is too long: 200401 tokens > 200000 maximum'],
  ['tooLong', 'openai', 400, 'Your input is too large.', {code: 'context_length_exceeded'}],
  ['tooLong', 'gemini', 400, 'The input token count (1200000) exceeds the maximum.'],
  ['tooLong', 'compatible', 400, 'the request exceeds the available context size'],
  ['unknownModel', 'openai', 400, 'The requested model does not exist.', {code: 'model_not_found'}],
  ['refused', 'gemini', 400, 'User location is not supported for the API use.'],
])('says %s, at once, for %s with %i: %s', async (reason, provider, status, message, fields) => {
  const {text, requests} = await ask(provider, [{status, message, fields}]);

  expect([text, requests.length]).toEqual([failures[reason], 1]);
  expect(/new one/.test(text)).toBe(reason === 'tooLong');
});

it("logs the SDK's warnings as JSON, and prints none", async () => {
  const printers = [vi.spyOn(console, 'warn'), vi.spyOn(console, 'info')];
  // The SDK warns that it does not know this model's limits.
  const model = await mockProvider('anthropic', [done]);
  const server = await start({...model.env, MODEL: 'anthropic/claude-next'});

  await new TestClient(server.url).ask('Hello');

  expect(server.logs.map(line => JSON.parse(line).event)).toContain('model_warning');
  expect(printers.flatMap(printer => printer.mock.calls)).toEqual([]);
});
