import {withLimits, type A2uiError} from 'a2ui-renderer';
import {basicCatalog, dashboardCatalog} from 'a2ui-renderer/protocol';
import {components, data, surface} from '../test-support/messages';
import {renderSurface} from '../test-support/render-surface';
import {renderDashboard} from '../../private/test-support/render-visual';
import {
  named,
  oversized,
  refused,
  row,
  rows,
  text,
  times,
  wordsOf,
  zeros,
} from './test-support/oversized';

const said = (errors: readonly A2uiError[]) => errors.map(({message}) => message).join('\n');
const count = (element: Element, selector: string) => element.querySelectorAll(selector).length;
const other = named('other', surface([text('root', {path: '/a'})], {a: 'First'}));
const deletion = {version: 'v0.9', deleteSurface: {surfaceId: 's'}};
const wide = (length: number) =>
  surface([rows('root', 'x'), text('x', 'x')], {list: zeros(length)});

/** Sends input beside another surface, which must go on. */
async function sendBeside(messages: unknown[]) {
  const rendered = await renderSurface(other);
  const {element, send, errors} = rendered;
  element.style.display = 'none';
  await send(messages);
  await send(named('other', [data('/a', 'Second')]));
  expect(element.children[0].textContent).toContain('Second');
  expect(JSON.stringify(errors[0]).length).toBeLessThan(10_000);
  return {...rendered, bad: element.children[1]};
}

function expectStopped(shown: Element, errors: readonly A2uiError[], cause: string | RegExp) {
  expect(errors.map(({code}) => code)).toEqual(['LIMIT_EXCEEDED']);
  expect(errors[0].message).toMatch(wordsOf(cause));
  expect(errors[0].message).toContain('The surface has stopped.');
  expect(shown.textContent.trim()).toBe('This part could not be shown.');
}

describe('a surface that exceeds a limit', () => {
  for (const [name, [cause, messages]] of Object.entries(oversized)) {
    it(`stops with one error, and the others go on: ${name}`, async () => {
      const {bad, errors, agent} = await sendBeside(messages());
      expectStopped(bad, errors, cause);
      expect(agent.sent.length).toBe(1);
    });
  }

  it('stays stopped, also in a snapshot, until it is deleted', async () => {
    const {element, ui, errors, send} = await renderSurface(wide(50_000));
    await send(data('/list', zeros(3)));
    ui.restore(JSON.parse(JSON.stringify(ui.snapshot())));
    await send([]);
    expectStopped(element, errors, 'nodes');

    await send([deletion, ...wide(3)]);
    expect(element.textContent.replace(/\s/g, '')).toBe('xxx');
  });

  it('stops when a value grows after many rows have bound it', async () => {
    const tree = [rows('root', 'x'), text('x', {path: '/a'})];
    const {element, errors, send} = await renderSurface(surface(tree, {list: zeros(100), a: []}));
    element.style.display = 'none';
    await send(data('/a/0', 'x'.repeat(500_000)));
    expectStopped(element, errors, 'shownSize');
  });

  it('stops when a row that comes into view is too large', async () => {
    const list = [...times(99, () => ({cells: []})), {cells: zeros(5000)}];
    const tree = [
      rows('root', 'line', '/list', 'Column'),
      rows('line', 'x', 'cells'),
      text('x', 'x'),
    ];
    const features = [withLimits({nodes: 200})];
    const {element, errors} = await renderSurface(surface(tree, {list}), {features});
    expectStopped(element, errors, 'nodes');
  });

  it('stops when few components have very many elements', async () => {
    const cells = Object.fromEntries(times(100, index => [`c${index}`, index]));
    const table = {id: 'x', component: 'Table', pageSize: 50, rows: {path: '/a'}};
    const {element, errors, send} = await renderDashboard([]);
    element.style.display = 'none';
    await send(
      surface(
        [rows('root', 'x'), table],
        {list: zeros(90), a: Array(50).fill(cells)},
        dashboardCatalog.id,
      ),
    );
    expectStopped(element, errors, /too many elements/);
  }, 120_000);

  it("stops when an action's context repeats a large value", async () => {
    const context = Object.fromEntries(times(1000, i => [i, {path: '/a'}]));
    const button = {id: 'root', component: 'Button', action: {event: {name: 'go', context}}};
    const {element, errors, agent, send} = await renderSurface(
      surface([button], {a: zeros(50_000)}),
    );
    element.querySelector('button')!.click();
    await send([]);

    expect(agent.actions()).toEqual([]);
    expectStopped(element, errors, 'messageSize');
  });
});

describe('input that breaks a fixed rule', () => {
  for (const [name, [cause, messages]] of Object.entries(refused)) {
    it(`is refused by name, and costs only itself: ${name}`, async () => {
      const {element, bad, errors, agent} = await sendBeside(messages());
      expect(said(errors)).toMatch(wordsOf(cause));
      expect(bad.textContent.slice(0, 100)).toContain('Before');
      expect(count(element, '*')).toBeLessThan(3000);
      expect(errors.length).toBeLessThanOrEqual(101);
      expect(agent.sent.length).toBeLessThanOrEqual(10);
    });
  }

  it('is a list of too many messages', async () => {
    const {errors} = await renderSurface(zeros(1_000_000));
    expect(said(errors)).toBe('A list has at most 250000 messages.');
  });

  it('is never what the user typed', async () => {
    const field = {id: 'root', component: 'TextField', label: 'Name', value: {path: '/a'}};
    const {element, errors, send} = await renderSurface(surface([field]));
    const input = element.querySelector('input')!;
    const value = 'word '.repeat(30_000);
    Object.assign(input, {value}).dispatchEvent(new Event('input'));
    await send([]);
    expect([input.isConnected, input.value === value, said(errors)]).toEqual([true, true, '']);
  });

  it('keeps obscured values out of a snapshot, where the rows are too many to search', async () => {
    const field = (id: string) => ({
      id,
      component: 'TextField',
      variant: 'obscured',
      value: {path: id},
    });
    const ids = times(1000, i => `field${i}`);
    const list = [...times(5100, () => ({})), {field0: 'hunter2'}];
    const tree = [text('root', ''), rows('all', 'line'), row('line', ids), ...ids.map(field)];
    const {ui} = await renderSurface(surface(tree, {list}));
    expect(JSON.stringify(ui.snapshot())).not.toContain('hunter2');
  });

  it('leaves as text the Markdown that rows would turn into millions of cells', async () => {
    const table = `${'|a'.repeat(100)}|\n${'|-'.repeat(100)}|\n${'a\n'.repeat(200)}`;
    const {element, send} = await renderSurface([]);
    element.style.display = 'none';
    await send(surface([rows('root', 'x'), text('x', table)], {list: zeros(500)}));

    expect(count(element, 'table') + count(element, 'pre')).toBe(500);
    expect(count(element, 'td')).toBeLessThan(100_000);
  });
});

describe('the count of what is shown', () => {
  const features = [withLimits({nodes: 200})];
  const article = 'word '.repeat(6000);

  it('stops surfaces that each fit, once the page is full', async () => {
    const many = times(20, i => named(`${i}`, wide(150))).flat();
    const {element, errors} = await renderSurface(many, {features});
    expect(count(element, 'a2ui-text')).toBeLessThanOrEqual(4 * 200);
    expect(said(errors)).toMatch(wordsOf('nodes'));
  });

  it('falls when a surface is deleted', async () => {
    const {element, errors, send} = await renderSurface(wide(190), {features});
    for (let round = 0; round < 5; round++) await send([deletion, ...wide(190)]);
    expect([count(element, 'a2ui-text'), said(errors)]).toEqual([190, '']);
  });

  it('lets one full tree replace another', async () => {
    const {element, errors, send} = await renderSurface(wide(190), {features});
    await send(components(rows('root', 'y'), text('y', 'y')));
    expect([element.textContent.replace(/\s/g, ''), said(errors)]).toEqual(['y'.repeat(190), '']);
  });

  it('lets long texts replace others that came near the limit', async () => {
    const list = (prefix: string) => Object.fromEntries(times(25, i => [prefix + i, i]));
    const tree = [rows('root', 'x', '/list', 'Column'), text('x', {path: '/a'})];
    const {element, errors, send} = await renderSurface(
      surface(tree, {a: article, list: list('a')}),
      {features: [withLimits({shownSize: 800_000})]},
    );
    for (const prefix of ['b', 'c', 'd']) {
      await send(data('/list', list(prefix)));
      expect([count(element, 'a2ui-text'), said(errors)]).toEqual([25, '']);
    }
  });

  it('is not pushed past a limit by rows that fill in off the screen', async () => {
    const tree = [rows('root', 'x', '/list', 'List'), text('x', {path: '/a'})];
    const {element, errors} = await renderSurface(surface(tree, {a: article, list: zeros(100)}), {
      features: [withLimits({shownSize: 1_500_000})],
    });
    for (let step = 0; step < 20; step++) {
      await new Promise(done => requestIdleCallback(done, {timeout: 300}));
      await new Promise(requestAnimationFrame);
    }
    expect([count(element, 'a2ui-placeholder'), said(errors)]).toEqual([0, '']);
  });

  for (const [length, printed, error] of [
    [1000, 1000, /^$/],
    [5000, 1999, /too long to print/],
  ] as const) {
    it(`stops nothing when ${length} rows are printed`, async () => {
      const tree = [rows('root', 'x', '/list', 'Column'), text('x', 'x')];
      const {element, errors, send} = await renderSurface(surface(tree, {list: zeros(length)}), {
        features,
      });
      dispatchEvent(new Event('beforeprint'));
      expect(count(element, 'a2ui-text')).toBe(printed);

      dispatchEvent(new Event('afterprint'));
      await send([]);
      expect(count(element, 'a2ui-text')).toBeGreaterThan(0);
      expect(count(element, 'a2ui-placeholder')).toBe(0);
      expect(said(errors)).toMatch(error);
    });
  }
});

describe('many long texts in one component', () => {
  const long = (index: number) => `${index}`.padEnd(20_000, '売');
  const cases = {
    'tab titles': [200, {component: 'Tabs', tabs: times(3, i => ({title: long(i), child: 'x'}))}],
    options: [
      2000,
      {
        component: 'ChoicePicker',
        value: [],
        options: times(3, i => ({label: long(i), value: `${i}`})),
      },
    ],
    messages: [
      1000,
      {
        component: 'CheckBox',
        value: true,
        checks: times(3, i => ({condition: false, message: long(i)})),
      },
    ],
  } as const;
  for (const [name, [length, root]] of Object.entries(cases)) {
    it(`are shortened: ${name}`, async () => {
      const {element, errors} = await renderSurface(
        surface([{id: 'root', ...root}, text('x', 'x')]),
      );
      const lengths = element.textContent.match(/\d売+…/g)!.map(shown => shown.length - 1);
      expect([lengths, said(errors)]).toEqual([[length, length, length], '']);
    });
  }
});

describe('large but ordinary input', () => {
  it('shows a list of 100,000 rows in several places', async () => {
    const list = times(100_000, id => ({id, name: `Row ${id}`}));
    const tree = [
      row('root', ['a', 'a', 'a']),
      rows('a', 'x', '/list', 'List'),
      text('x', {path: 'name'}),
    ];
    const {element, errors} = await renderSurface(surface(tree, {list}));
    expect([element.textContent.includes('Row 0'), said(errors)]).toEqual([true, '']);
  });

  it('shows an inline image of 5 MB, and a smaller one in every row', async () => {
    const image = (id: string, size: number) => ({
      id,
      component: 'Image',
      url: `data:image/png;base64,${'A'.repeat(size)}`,
    });
    const tree = [
      row('root', ['big', 'all']),
      image('big', 5e6),
      rows('all', 'x'),
      image('x', 5e4),
    ];
    const {element, errors} = await renderSurface(surface(tree, {list: zeros(200)}));
    expect([count(element, 'a2ui-image'), said(errors)]).toEqual([201, '']);
  });

  it('takes replacements for ever, also in one batch', async () => {
    const updates = times(2000, i => components(row('root', [`${i}`]), text(`${i}`, `Step ${i}`)));
    const {element, errors} = await renderSurface([...surface([row('root', [])]), ...updates]);
    expect([element.textContent.trim(), said(errors)]).toEqual(['Step 1999', '']);
  });

  it('takes more than can be stored, where it replaces what was there', async () => {
    const features = [withLimits({storedSize: 100_000})];
    const updates = times(200, i => data('/a', `${i}`.padEnd(10_000)));
    const {element, errors} = await renderSurface(
      [...surface([text('root', {path: '/a'})]), ...updates],
      {features},
    );
    expect([element.textContent.trim(), said(errors)]).toEqual(['199', '']);
  });
});

describe('an agent cannot start a loop', () => {
  const version = '1.0';
  const create = (components: object[]) => ({
    version,
    createSurface: {surfaceId: 's', catalogId: basicCatalog.id, components},
  });

  it('by opening turns of its own between errors', async () => {
    const {agent} = await renderSurface([]);
    for (let round = 0; round < 200; round++) {
      agent.turn([]);
      agent.turn({[`wrong${round}`]: {}});
    }
    expect(agent.sent.length).toBeLessThan(25);
  });

  it('with values that call more of its functions than are remembered', async () => {
    const values = times(3, n => ({'@call': 'ask', args: {n, row: {'@call': '@index'}}}));
    const tree = [rows('root', 'x'), text('x', {'@call': 'and', args: {values}})];
    const {agent, errors, send} = await renderSurface([
      create(tree),
      {version, updateDataModel: {surfaceId: 's', path: '/list', value: zeros(1500)}},
    ]);
    type Sent = {callAgentFunction?: {functionCallId: string}};
    for (let answered = 0; answered < agent.sent.length && answered < 20_000;) {
      const calls = (agent.sent.slice(answered) as Sent[]).flatMap(
        sent => sent.callAgentFunction ?? [],
      );
      answered = agent.sent.length;
      await send(
        calls.map(({functionCallId}) => ({
          version,
          agentFunctionResponse: {functionCallId, value: true},
        })),
      );
    }
    expect(agent.sent.length).toBeLessThan(10_020);
    expect(said(errors)).toMatch(/calls may await the agent/);
  });

  it("or a flood of requests, by calling the renderer's functions", async () => {
    const calls = times(2000, n => ({
      version,
      callRendererFunction: {functionCallId: `${n}`, callFunction: {'@call': 'none'}},
    }));
    const {agent, errors} = await renderSurface(calls);
    await new Promise(done => setTimeout(done));
    expect(agent.sent.length).toBe(1000 + 2);
    expect(said(errors)).toMatch(/calls may await the renderer/);
  });
});
