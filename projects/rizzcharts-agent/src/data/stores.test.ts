import {ListTasksRequest, Task, TaskState} from '@a2a-js/sdk';
import {ServerCallContext} from '@a2a-js/sdk/server';
import {describe, expect, it} from 'vitest';
import {ConversationStore, runUpkeep, TrackedTaskStore} from './index';
import {ENGINES} from './test-support/databases';
import {scratchForTest} from './test-support/scratch-for-test';

const DAY = 86_400_000;
const ada = {caller: 'ada', id: 'chat'};
const as = (userName: string) => new ServerCallContext({user: {userName, isAuthenticated: true}});
const task = (id: string, state: string, time = Date.now()) =>
  Task.fromJSON({
    id,
    contextId: 'a context id that the client chose, longer than a UUID is',
    status: {state: `TASK_STATE_${state}`, timestamp: new Date(time).toISOString()},
    history: [{messageId: 'm', role: 'ROLE_USER', parts: [{text: '第3四半期は?\0'}]}],
  });

describe.each(ENGINES)('conversations on %s', engine => {
  it('gives another replica the turns and the latest state', async () => {
    const scratch = await scratchForTest(engine);
    const first = new ConversationStore(await scratch.open());
    const second = new ConversationStore(await scratch.open());
    await first.append(ada, ['Q3?', '売上 \0 😀'], {period: 'Q3'});
    await second.append(ada, ['thanks']);

    expect(await first.load(ada)).toEqual({
      messages: ['Q3?', '売上 \0 😀', 'thanks'],
      state: {period: 'Q3'},
      turns: 2,
    });
    expect(await first.load({...ada, caller: 'eve'})).toEqual({messages: [], turns: 0});
  });

  it('keeps every turn that is added at the same moment, each in one piece', async () => {
    const store = new ConversationStore<number>(await (await scratchForTest(engine)).open());
    const numbers = [...Array(15).keys()];
    await Promise.all(numbers.map(n => store.append(ada, [n, n])));

    const {messages} = await store.load(ada);
    const asked = messages.filter((_, index) => index % 2 === 0);
    expect(messages).toEqual(asked.flatMap(n => [n, n]));
    expect(asked.toSorted((a, b) => a - b)).toEqual(numbers);
  });

  it('bounds history by turns and by size, but always gives the latest turn', async () => {
    const db = await (await scratchForTest(engine)).open();
    const store = new ConversationStore(db, {maxTurns: 3, maxCharacters: 100});
    for (const text of ['a', 'b', 'c', 'd']) await store.append(ada, [text]);
    expect(await store.load(ada)).toMatchObject({messages: ['b', 'c', 'd'], turns: 4});
    expect(await db.selectFrom('turns').selectAll().execute()).toHaveLength(3);

    await store.append(ada, ['x'.repeat(500)]);
    expect((await store.load(ada)).messages).toEqual(['x'.repeat(500)]);
    await store.append(ada, ['e']);
    expect((await store.load(ada)).messages).toEqual(['e']);
  });
});

describe.each(ENGINES)('tasks on %s', engine => {
  it('shows a task to its caller on any replica, and to nobody else', async () => {
    const scratch = await scratchForTest(engine);
    const saved = task('t', 'COMPLETED');
    await new TrackedTaskStore(await scratch.open()).save(saved, as('ada'));
    const store = new TrackedTaskStore(await scratch.open());

    expect(await store.load('t', as('ada'))).toEqual(saved);
    expect((await store.list(ListTasksRequest.fromJSON({}), as('ada'))).tasks).toHaveLength(1);
    expect(await store.load('t', as('eve'))).toBeUndefined();
    expect((await store.list(ListTasksRequest.fromJSON({}), as('eve'))).tasks).toEqual([]);
  });

  it('fails abandoned tasks, and deletes what is past retention', async () => {
    const scratch = await scratchForTest(engine);
    const db = await scratch.open();
    await scratch.import('date,store,category,amount\n2026-01-05,Soho,Toys,1');
    const tasks = new TrackedTaskStore(db);
    const conversations = new ConversationStore(db);
    await conversations.append(ada, ['hello']);
    await tasks.save(task('running', 'WORKING'), as('ada'));
    await tasks.save(task('abandoned', 'WORKING', Date.now() - DAY), as('ada'));
    await tasks.save(task('done', 'COMPLETED', Date.now() - DAY), as('ada'));
    await tasks.save(task('old', 'COMPLETED', Date.now() - 31 * DAY), as('ada'));
    const stateOf = async (id: string) => (await tasks.load(id, as('ada')))?.status?.state;

    await runUpkeep(db);
    expect(await Promise.all(['running', 'abandoned', 'done', 'old'].map(stateOf))).toEqual([
      TaskState.TASK_STATE_WORKING,
      TaskState.TASK_STATE_FAILED,
      TaskState.TASK_STATE_COMPLETED,
      undefined,
    ]);
    expect((await conversations.load(ada)).turns).toBe(1);

    await runUpkeep(db, {}, Date.now() + 31 * DAY);
    expect((await conversations.load(ada)).turns).toBe(0);
    expect(await db.selectFrom('turns').selectAll().execute()).toEqual([]);
  });
});
