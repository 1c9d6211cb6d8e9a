import {agUiTransport} from 'a2ui-renderer/ag-ui';
import {listen, write} from '../transport/test-support/listen';
import {eventStream, serve} from '../transport/test-support/serve';

const times = <T>(length: number, make: (i: number) => T) =>
  Array.from({length}, (_, i) => make(i));
const state = (...delta: object[]) => ({type: 'STATE_DELTA', delta});
const delta = (...patch: object[]) => ({
  type: 'ACTIVITY_DELTA',
  messageId: 'a',
  activityType: 'a2ui-surface',
  patch,
});

async function run(events: object[]) {
  const text = events.map(event => `data: ${JSON.stringify(event)}\n\n`).join('');
  const link = listen(agUiTransport(await serve([eventStream(text, {type: 'RUN_FINISHED'})])));
  await link.ask();
  return {...link, state: (link.transport.save() as {state: unknown}).state};
}

describe('AG-UI patches', () => {
  it('build a large state step by step', async () => {
    const link = await run([
      {type: 'STATE_SNAPSHOT', snapshot: {list: [], map: {}}},
      state(...times(20_000, value => ({op: 'add', path: '/list/-', value}))),
      ...times(5000, value => state({op: 'add', path: `/map/k${value}`, value})),
    ]);

    expect(link.state).toEqual({
      list: times(20_000, i => i),
      map: Object.fromEntries(times(5000, i => [`k${i}`, i])),
    });
  });

  it('apply whole or not at all', async () => {
    const steps = [
      {op: 'add', path: '/list/1', value: 'x'},
      {op: 'replace', path: '/list/0', value: 'y'},
      {op: 'move', from: '/list/2', path: '/a~1b'},
      {op: 'remove', path: '/gone'},
      {op: 'test', path: '/list', value: ['y', 'x']},
    ];
    const link = await run([
      {type: 'STATE_SNAPSHOT', snapshot: {list: [1, 2], 'a/b': 0, gone: true}},
      state(...steps, {op: 'add', path: '', value: 1}, {op: 'test', path: '', value: 2}),
      state({op: 'test', path: '', value: {list: [1, 2], 'a/b': 0, gone: true}}, ...steps),
    ]);

    expect(link.errors()).toHaveSize(1);
    expect(link.state).toEqual({list: ['y', 'x'], 'a/b': 2});
  });

  it('reach no prototype', async () => {
    const link = await run([
      state({op: 'add', path: '/__proto__/polluted', value: 1}),
      state({op: 'add', path: '/constructor/prototype/polluted', value: 1}),
      state({op: 'add', path: '/__proto__', value: {a: 1}}),
      state({op: 'replace', path: '/__proto__', value: {a: 2}}),
    ]);

    expect('polluted' in {}).toBeFalse();
    expect(JSON.stringify(link.state)).toBe('{"__proto__":{"a":2}}');
  });

  it('give out only the operations that they change in a long activity', async () => {
    const path = '/operations/1999/updateDataModel/value';
    const link = await run([
      ...times(2000, i => delta({op: 'add', path: `/operations/${i}`, value: write(i)})),
      ...times(2000, i => delta({op: 'replace', path, value: 2000 + i})),
      delta({op: 'add', path: '/status', value: 'done'}),
    ]);

    expect(link.messages).toEqual(times(4000, i => write(i)));
  });
});
