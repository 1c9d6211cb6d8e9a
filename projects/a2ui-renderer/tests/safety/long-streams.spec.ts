import {inlineSurface} from '../compatibility/test-support/wire';
import {renderPlain} from '../test-support/plain-page';
import {v08} from '../test-support/v0-8-messages';
import {times} from './test-support/oversized';

const keyed = <T>(count: number, make: (i: number) => T) =>
  Object.fromEntries(times(count, i => [`k${i}`, make(i)]));

describe('a long stream', () => {
  it('takes back the v0.8 literals of just those components that join a template', async () => {
    const {ui} = await renderPlain([
      v08.components({root: v08.template('row0', '/rows')}),
      v08.begin(),
      ...times(4000, i => v08.components({[`t${i}`]: v08.text(`k${i}`, 'x')})),
      ...times(3000, i => v08.components({[`row${i}`]: v08.column(`t${3999 - i}`, `row${i + 1}`)})),
    ]);

    expect<unknown>(ui.surfaces()[0].data()).toEqual(keyed(1000, () => 'x'));
  });

  it('writes the v0.8 literal of a component that has left its template', async () => {
    const {ui} = await renderPlain([
      v08.components({
        root: v08.template('row', '/rows'),
        row: v08.column('t'),
        t: v08.text('a', 'x'),
      }),
      v08.begin(),
      v08.data({a: 'old'}),
      v08.components({row: v08.column('other'), t: v08.text('a', 'new')}),
    ]);

    expect<unknown>(ui.surfaces()[0].data()).toEqual({a: 'new'});
  });

  it('writes 20,000 v0.8 literals of one component', async () => {
    const context = times(20_000, i => ({key: `k${i}`, value: {path: `/k${i}`, literalNumber: i}}));
    const {ui} = await renderPlain([
      v08.components({root: v08.column(), send: {Button: {action: {name: 'send', context}}}}),
      v08.begin(),
    ]);

    expect(JSON.stringify(ui.surfaces()[0].data())).toBe(JSON.stringify(keyed(20_000, i => i)));
  });

  it('fills the v0.8 literals of rows that come one batch at a time', async () => {
    const {ui, agent} = await renderPlain([
      v08.components({
        root: v08.column(),
        list: v08.template('row', '/rows'),
        row: v08.text('a', 'x'),
      }),
      v08.begin(),
    ]);
    const filled = JSON.stringify({rows: keyed(1000, () => ({a: 'x'}))});
    for (let i = 0; i < 1000; i++) agent.emit(v08.data({[`k${i}`]: {}}, '/rows'));

    expect(JSON.stringify(ui.surfaces()[0].data())).toBe(filled);
  });

  it('has those literals in an action and a snapshot at once', async () => {
    const context = [{key: 'last', value: {path: '/rows/k999/a'}}];
    const {ui, agent, element} = await renderPlain([
      v08.components({
        root: v08.column('send'),
        send: {Button: {action: {name: 'send', context}}},
        list: v08.template('row', '/rows'),
        row: v08.text('a', 'x'),
      }),
      v08.begin(),
    ]);
    for (let i = 0; i < 1000; i++) agent.emit(v08.data({[`k${i}`]: {}}, '/rows'));
    element.querySelector('button')!.click();
    expect<unknown>(agent.actions()[0].context).toEqual({last: 'x'});

    agent.emit(v08.data({late: {}}, '/rows'));
    expect(JSON.stringify(ui.snapshot())).toContain('["late",{"entries":[["a","x"]]}]');
  });

  it('replaces only the input that it writes over', async () => {
    const fields = keyed(30, i => v08.field(`/form/k${i}`));
    const page = await renderPlain([
      v08.components({root: v08.column(...Object.keys(fields)), ...fields}),
      v08.begin(),
    ]);
    for (const field of page.fields()) {
      field.value = 'mine';
      field.dispatchEvent(new Event('input'));
    }
    await page.send([
      v08.data(
        keyed(20_000, i => i),
        '/other',
      ),
      v08.data({k1: 'theirs'}, '/form'),
      v08.data({fresh: true}),
      v08.data({k2: 'theirs'}, '/form'),
    ]);

    expect(page.values()).toEqual(times(30, i => (i === 1 ? '' : i === 2 ? 'theirs' : 'mine')));
  });

  it('gives each answer to the surface that asked', async () => {
    const root = {id: 'root', component: 'Text', text: {'@call': 'name', args: {}}};
    const page = await renderPlain(
      times(100, i => inlineSurface([root], {}, {surfaceId: `s${i}`})),
    );
    const answer = (functionCallId: string, value: string) => ({
      version: '1.0',
      agentFunctionResponse: {functionCallId, value},
    });
    type Call = {callAgentFunction: {functionCallId: string; surfaceId: string}};
    await page.send([
      ...times(20_000, i => answer(`${i}`, 'unasked')),
      ...(page.agent.sent as unknown as Call[]).map(({callAgentFunction: call}) =>
        answer(call.functionCallId, call.surfaceId),
      ),
    ]);

    expect(page.texts()).toEqual(times(100, i => `s${i}`));
  });

  it('orders the keys of a long map as its updates name them', async () => {
    const {ui} = await renderPlain([
      v08.components({root: v08.column()}),
      v08.begin(),
      v08.data(
        keyed(8000, () => 0),
        '/map',
      ),
      ...times(8000, i => v08.data({k7998: i, k7999: i}, '/map')),
      v08.data({a: 0, b: 0}, '/map'),
      v08.data({k7999: 0, a: 0}, '/map'),
      v08.data({b: 0, a: 0}, '/map'),
    ]);

    const keys = Object.keys(ui.surfaces()[0].data()['map'] as object);
    expect(keys.slice(7998)).toEqual(['k7998', 'k7999', 'b', 'a']);
  });
});
