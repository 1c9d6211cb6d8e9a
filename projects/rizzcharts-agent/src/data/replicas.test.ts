import {fileURLToPath} from 'node:url';
import {GetTaskRequest, TaskState} from '@a2a-js/sdk';
import type {ModelMessage} from 'ai';
import {describe, expect, it, onTestFinished, vi} from 'vitest';
import {startAgentProcess} from '../test-support/agent-process';
import {forever, mockProvider} from '../test-support/mock-provider';
import {Answer, TestClient} from '../test-support/test-client';
import {ConversationStore, runUpkeep} from './index';
import {ENGINES} from './test-support/databases';
import {scratchForTest} from './test-support/scratch-for-test';

const main = fileURLToPath(new URL('../main.ts', import.meta.url));
const token = 'a-token-that-is-long-enough';
const contextId = 'one-conversation';

async function startReplica(env: NodeJS.ProcessEnv) {
  const replica = await startAgentProcess(['--import', 'tsx', main], {
    AGENT_TOKENS: `ada:${token}`,
    ...env,
  });
  onTestFinished(async () => void (await replica.stop('SIGKILL')));
  const client = new TestClient(replica.url, {token, contextId});
  const taskOf = async ({taskId}: Answer) =>
    (await client.a2a).getTask(GetTaskRequest.fromJSON({id: taskId}));
  return {...replica, client, taskOf};
}

describe.each(ENGINES)('two replicas on %s', engine => {
  it('alternate turns, and lose none when one is killed in the middle of an answer', async () => {
    const scratch = await scratchForTest(engine);
    const model = await mockProvider('compatible', [
      {text: 'Answer 1'},
      {text: 'Answer 2'},
      {text: 'Answer 3'},
      {text: ['Half an answer. ', forever]},
      {text: 'Answer 4'},
      {text: 'Answer 5'},
    ]);
    const env = {...model.env, DATABASE_URL: scratch.url};
    const [a, b] = await Promise.all([startReplica(env), startReplica(env)]);

    const answers = [
      await b.client.ask('Question 1'),
      await a.client.ask('Question 2'),
      await b.client.ask('Question 3'),
    ];
    const interrupted = new Answer();
    const asking = a.client.ask('Question 4', interrupted).catch(() => undefined);
    await vi.waitFor(() => expect(interrupted.text).toContain('Half'), {timeout: 60_000});
    await a.stop('SIGKILL');
    await asking;
    answers.push(await b.client.ask('Question 4'));
    await b.stop('SIGKILL');
    const restarted = await startReplica(env);
    answers.push(await restarted.client.ask('Question 5'));

    const turns = [1, 2, 3, 4, 5].flatMap(n => [`Question ${n}`, `Answer ${n}`]);
    const shownToModel = model.requests.map(({body}) =>
      body.messages.slice(1).map((message: {content: string}) => message.content),
    );
    expect(shownToModel).toEqual([1, 3, 5, 7, 7, 9].map(count => turns.slice(0, count)));
    for (const [index, answer] of answers.entries()) {
      expect(new Answer().addTask(await restarted.taskOf(answer))).toMatchObject({
        state: TaskState.TASK_STATE_COMPLETED,
        text: expect.stringContaining(`Answer ${index + 1}`),
      });
    }

    const db = await scratch.open();
    const stored = await new ConversationStore<ModelMessage>(db).load({
      caller: 'ada',
      id: contextId,
    });
    expect(stored.turns).toBe(5);
    await runUpkeep(db, {abandonedMinutes: 0});
    expect((await restarted.taskOf(interrupted)).status?.state).toBe(TaskState.TASK_STATE_FAILED);
  }, 300_000);

  it("read the built-in analyst's follow-ups in the light of each other's turns", async () => {
    const scratch = await scratchForTest(engine);
    await scratch.import(
      [
        'date,store,region,category,amount',
        '2025-04-01,Venice,West,Toys,111.11',
        '2025-05-01,Soho,East,Toys,5000',
        '2025-09-30,Venice,West,Toys,222.22',
      ].join('\n'),
    );
    const env = {DATABASE_URL: scratch.url};
    const [a, b] = await Promise.all([startReplica(env), startReplica(env)]);

    expect((await a.client.ask('Sales by category in the West for Q3 2025')).text).toContain(
      '$222',
    );
    expect((await b.client.ask('and Q2?')).text).toContain('$111');
    expect((await a.client.ask('What about the East?')).text).toContain('$5,000');
  }, 300_000);
});
