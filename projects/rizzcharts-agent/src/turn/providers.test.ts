import {TaskState} from '@a2a-js/sdk';
import {describe, expect, it} from 'vitest';
import {sumsUpTo} from '../test-support/independent-sums';
import {apiKey, forever, mockProvider} from '../test-support/mock-provider';
import {TestClient} from '../test-support/test-client';
import {today, useServers} from '../test-support/test-server';
import {wordings} from '../wording/wording';

const start = useServers();
const {failures} = wordings.en;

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
    expect(data.mix.chartData[0].value).toBe(
      sumsUpTo(today)('2026-07', '2026-09', {region: 'West', category: 'Apparel'}),
    );
    expect(first.url).toBe(model.format.path);
    expect(first.headers[model.format.keyHeader]).toContain(apiKey);
    expect(JSON.stringify(first.body)).toMatch(/Today is 2027-01-02.*GoogleMap/);
    expect(JSON.stringify(model.requests[3].body)).toMatch(
      /What sells out west.*get_sales_data.*result1.*Apparel leads.*Thanks/,
    );
  });

  it('turns failures into plain messages, and logs no key', async () => {
    // What may pass is tried twice.
    const statuses = [401, 404, 400, 429, 429, 500, 500];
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

  it('gives up on a model that hangs', async () => {
    const model = await mockProvider(provider, [{text: [forever]}]);
    const server = await start({...model.env, MODEL_TIMEOUT_SECONDS: '0.5'});

    expect((await new TestClient(server.url).ask('こんにちは')).text).toBe(
      wordings.ja.failures.timeout,
    );
  });
});
