import {withLimits, type A2uiError} from 'a2ui-renderer';
import {basicCatalog, defaultLimits, type A2uiClientMessage} from 'a2ui-renderer/protocol';
import {components, data, surface} from '../test-support/messages';
import {renderSurface} from '../test-support/render-surface';
import {
  beside,
  named,
  oversized,
  row,
  rows,
  text,
  times,
  wordsOf,
  zeros,
} from './test-support/oversized';

const said = (errors: readonly A2uiError[]) => errors.map(({message}) => message).join('\n');
const count = (element: Element, selector: string) => element.querySelectorAll(selector).length;
const shown = (element: Element) =>
  [...element.querySelector('a2ui-row')!.children].map(child =>
    child.matches('a2ui-placeholder') ? 'placeholder' : child.textContent.trim(),
  );

describe('input past a limit', () => {
  for (const [name, [cause, messages]] of Object.entries(oversized)) {
    it(`is refused by name, and costs only itself: ${name}`, async () => {
      const other = named('other', surface([text('root', {path: '/a'})], {a: 'First'}));
      const {element, errors, agent, send} = await renderSurface(other);
      element.style.display = 'none';
      await send(messages());
      await send(named('other', [data('/a', 'Second')]));

      expect(said(errors)).toMatch(wordsOf(cause));
      expect(element.children[0].textContent).toContain('Second');
      expect(element.children[1].textContent.slice(0, 100)).toContain('Before');
      expect(count(element, 'a2ui-placeholder')).toBeLessThan(3);
      expect(count(element, '*')).toBeLessThan(3000);
      expect(errors.length).toBeLessThanOrEqual(defaultLimits.errorsPerBatch + 1);
      expect(agent.sent.length).toBeLessThanOrEqual(defaultLimits.errorsToAgent);
      expect(JSON.stringify(errors[0]).length).toBeLessThan(10_000);
    });
  }

  it('is a list of too many messages', async () => {
    const {errors} = await renderSurface(zeros(1_000_000));
    expect(said(errors)).toMatch(wordsOf('batchMessages'));
  });

  it('leaves one placeholder, which goes once the list is short', async () => {
    const messages = beside([rows('bad', 'x'), text('x', 'x')], {list: zeros(50_000)});
    const {element, send} = await renderSurface(messages);
    expect(count(element, 'a2ui-placeholder')).toBe(1);

    await send(data('/list', zeros(3)));
    expect(element.textContent.replace(/\s/g, '')).toBe('Beforexxx');
  });

  it('leaves a placeholder for a bound value, until the value fits', async () => {
    const list = [{name: 'Tea'}, {name: 'x'.repeat(30_000)}, {name: 'Cake'}];
    const box = {id: 'x', component: 'CheckBox', label: {path: 'name'}, value: true};
    const {element, errors, send} = await renderSurface(surface([rows('root', 'x'), box], {list}));
    expect(shown(element)).toEqual(['Tea', 'placeholder', 'Cake']);
    expect(said(errors)).toMatch(wordsOf('labelLength'));

    await send([data('/list/1/name', 'Jam'), data('/list/2/name', 'x'.repeat(30_000))]);
    expect(shown(element)).toEqual(['Tea', 'Jam', 'placeholder']);
    await send(data('/list/2/name', 'Pie'));
    expect(shown(element)).toEqual(['Tea', 'Jam', 'Pie']);
  });

  const big = 'x'.repeat(100_000);
  const remedies = {
    'the value is short': [{path: '/a'}, data('/a', 'Short'), 100],
    'the list is short': [{path: '/a'}, data('/list', zeros(2)), 2],
    'the list of a literal is short': [big, data('/list', zeros(2)), 2],
    'the component is replaced': [big, components(text('x', 'Short')), 100],
    'its parent holds it once': [big, components(row('root', ['x'])), 1],
  } as const;
  for (const [remedy, [value, message, texts]] of Object.entries(remedies)) {
    it(`leaves one placeholder for a large value in every row, until ${remedy}`, async () => {
      const tree = [rows('root', 'x'), text('x', value)];
      const {element, send} = await renderSurface(surface(tree, {list: zeros(100), a: big}));
      await send(data('/unrelated', 1));
      expect(shown(element)).toEqual(['placeholder']);

      await send(message);
      expect([count(element, 'a2ui-text'), count(element, 'a2ui-placeholder')]).toEqual([texts, 0]);
    });
  }

  it('counts the options that data gives a picker, and gives their room back', async () => {
    const picker = {id: 'x', component: 'ChoicePicker', options: {path: '/options'}, value: []};
    const {element, errors, send} = await renderSurface(
      surface([rows('root', 'x'), picker], {list: zeros(10), options: ['a']}),
      {features: [withLimits({nodes: 1000})]},
    );
    for (let round = 0; round < 3; round++) {
      await send(data('/options', times(50, String)));
      expect(shown(element)).toEqual(['placeholder']);
      await send(data('/options', times(20, String)));
      expect(count(element, 'mat-radio-button')).toBe(200);
    }
    expect(said(errors)).toMatch(wordsOf('nodes'));
  });

  it('is never what the user typed', async () => {
    const field = {id: 'root', component: 'TextField', label: 'Name', value: {path: '/a'}};
    const {element, errors, send} = await renderSurface(surface([field]), {
      features: [withLimits({inputLength: 5})],
    });
    const input = element.querySelector('input')!;
    Object.assign(input, {value: 'Ada Lovelace'}).dispatchEvent(new Event('input'));
    await send([]);
    expect([input.isConnected, input.value, said(errors)]).toEqual([true, 'Ada Lovelace', '']);
  });

  it('keeps obscured values out of a snapshot, where the rows are too many to search', async () => {
    const field = (id: string) => ({
      id,
      component: 'TextField',
      variant: 'obscured',
      value: {path: id},
    });
    const ids = times(20, i => `field${i}`);
    const list = [...times(99, () => ({})), {field0: 'hunter2'}];
    const {ui} = await renderSurface(
      surface([rows('root', 'line', '/list', 'List'), row('line', ids), ...ids.map(field)], {list}),
      {features: [withLimits({messageValues: 1000})]},
    );
    expect(JSON.stringify(ui.snapshot())).not.toContain('hunter2');
  });

  it('is an action whose context repeats a large value', async () => {
    const context = Object.fromEntries(times(1000, i => [i, {path: '/a'}]));
    const button = {id: 'root', component: 'Button', action: {event: {name: 'go', context}}};
    const {element, errors, agent, send} = await renderSurface(
      surface([button], {a: zeros(50_000)}),
    );
    element.querySelector('button')!.click();
    await send([]);

    expect(agent.actions()).toEqual([]);
    expect(said(errors)).toMatch(wordsOf('repeatedSize'));
  });
});

describe('what the audit cannot foresee', () => {
  const features = [withLimits({nodes: 200, surfacesAtLimit: 2})];
  const wide = (length: number) =>
    surface([rows('root', 'x'), text('x', 'x')], {list: zeros(length)});

  it('stops many surfaces that are each within the limit, but not a small one', async () => {
    const many = times(20, i => named(`${i}`, wide(150))).flat();
    const {element, errors, send} = await renderSurface(many, {features});
    await send(surface([row('root', ['a']), text('a', 'Small')]));

    expect(count(element, 'a2ui-text')).toBeLessThan(400 + 20 * 50);
    expect(said(errors)).toMatch(wordsOf('nodes'));
    expect(element.lastElementChild!.textContent).toContain('Small');
  });

  it('gives the room of deleted surfaces back', async () => {
    const {element, errors, send} = await renderSurface([], {features});
    for (let round = 0; round < 5; round++) {
      await send([{version: 'v0.9', deleteSurface: {surfaceId: 's'}}, ...wide(190)]);
    }
    expect([count(element, 'a2ui-text'), said(errors)]).toEqual([190, '']);
  });

  it('lets one full tree replace another', async () => {
    const {element, errors, send} = await renderSurface(wide(190), {features});
    await send(components(rows('root', 'y'), text('y', 'y')));
    expect([element.textContent.replace(/\s/g, ''), said(errors)]).toEqual(['y'.repeat(190), '']);
  });

  it('stops a row that it did not sample', async () => {
    const list = [...times(99, () => ({cells: []})), {cells: zeros(5000)}];
    const tree = [
      rows('root', 'line', '/list', 'Column'),
      rows('line', 'x', 'cells'),
      text('x', 'x'),
    ];
    const {element, errors} = await renderSurface(surface(tree, {list}), {features});

    expect(count(element, 'a2ui-text')).toBeLessThan(200);
    expect(count(element, 'a2ui-placeholder')).toBeLessThan(30);
    expect(said(errors)).toMatch(wordsOf('nodes'));
  });

  it('leaves as text the Markdown that rows would turn into millions of cells', async () => {
    const table = `${'|a'.repeat(100)}|\n${'|-'.repeat(100)}|\n${'a\n'.repeat(200)}`;
    const {element, send} = await renderSurface([]);
    element.style.display = 'none';
    await send(surface([rows('root', 'x'), text('x', table)], {list: zeros(500)}));

    expect(count(element, 'table') + count(element, 'pre')).toBe(500);
    expect(count(element, 'td')).toBeLessThan(100_000);
  });

  it('stops a value that grows after many rows have bound it', async () => {
    const messages = surface([rows('root', 'x'), text('x', {path: '/a'})], {
      list: zeros(100),
      a: [],
    });
    const {element, errors, send} = await renderSurface(messages);
    element.style.display = 'none';
    await send(data('/a/0', 'x'.repeat(500_000)));
    expect(said(errors)).toMatch(wordsOf('repeatedSize'));

    await send(data('/a/0', 'x'));
    expect(element.textContent.match(/x/g)!.length).toBe(100);
  });
});

describe('content that fits', () => {
  const article = 'word '.repeat(6000);

  it('replaces content that took most of the room', async () => {
    const list = (prefix: string) => Object.fromEntries(times(25, i => [prefix + i, i]));
    const tree = [rows('root', 'x', '/list', 'Column'), text('x', {path: '/a'})];
    const {element, errors, send} = await renderSurface(
      surface(tree, {a: article, list: list('a')}),
    );
    for (const prefix of ['b', 'c', 'd']) {
      await send(data('/list', list(prefix)));
      expect([count(element, 'a2ui-text'), said(errors)]).toEqual([25, '']);
    }
  });

  it('replaces pickers that took most of the room', async () => {
    const tree = (prefix: string) => [
      row(
        'root',
        times(5, i => prefix + i),
      ),
      ...times(5, i => ({
        id: prefix + i,
        component: 'ChoicePicker',
        options: {path: '/a'},
        value: [],
      })),
    ];
    const {element, errors, send} = await renderSurface(
      surface(tree('a'), {a: times(50, String)}),
      {
        features: [withLimits({nodes: 1000})],
      },
    );
    await send(components(tree('b')));
    expect([count(element, 'a2ui-choice-picker'), said(errors)]).toEqual([5, '']);
  });

  it('is not pushed past a limit by rows that fill in off the screen', async () => {
    const tree = [rows('root', 'x', '/list', 'List'), text('x', {path: '/a'})];
    const {element, errors} = await renderSurface(surface(tree, {a: article, list: zeros(100)}));
    for (let step = 0; step < 20; step++) {
      await new Promise(done => requestIdleCallback(done, {timeout: 300}));
      await new Promise(requestAnimationFrame);
    }
    expect([count(element, 'a2ui-placeholder'), said(errors)]).toEqual([0, '']);
  });

  it('comes back with the rows that took its room', async () => {
    const tree = [
      row('root', ['all', 'b', 'b', 'b']),
      rows('all', 'x'),
      text('x', {path: '/a'}),
      text('b', {path: '/b'}),
    ];
    const {element, send} = await renderSurface(surface(tree, {list: zeros(100)}));
    await send([data('/a', article), data('/b', article)]);
    await send(data('/a', 'Short'));
    expect([count(element, 'a2ui-text'), count(element, 'a2ui-placeholder')]).toEqual([103, 0]);
  });

  for (const [length, printed] of [
    [100, 100],
    [1000, 0],
  ]) {
    it(`is on the screen after ${length} rows of a long text were printed`, async () => {
      const tree = [rows('root', 'x', '/list', 'List'), text('x', {path: '/a'})];
      const {element, send} = await renderSurface(surface(tree, {a: article, list: zeros(length)}));
      dispatchEvent(new Event('beforeprint'));
      expect(count(element, 'a2ui-text')).toBe(printed);

      dispatchEvent(new Event('afterprint'));
      await send([]);
      expect(count(element, 'a2ui-text')).toBeGreaterThan(0);
      expect(count(element, 'a2ui-placeholder')).toBe(0);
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
    const features = [withLimits({components: 500})];
    const updates = times(2000, i => components(row('root', [`${i}`]), text(`${i}`, `Step ${i}`)));
    const {element, errors} = await renderSurface([...surface([row('root', [])]), ...updates], {
      features,
    });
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

  it('with a value that calls more of its functions than are remembered', async () => {
    const values = times(8, n => ({'@call': 'ask', args: {n}}));
    const root = text('root', {'@call': 'and', args: {values}});
    const features = [withLimits({pendingCalls: 5})];
    const {agent, errors, send} = await renderSurface(create([root]), {features});
    for (let index = 0; index < Math.min(200, agent.sent.length); index++) {
      const call = (
        agent.sent[index] as A2uiClientMessage & Record<string, {functionCallId: string}>
      )['callAgentFunction'];
      if (call)
        await send({
          version,
          agentFunctionResponse: {functionCallId: call.functionCallId, value: true},
        });
    }
    expect(agent.sent.length).toBeLessThan(60);
    expect(said(errors)).toMatch(wordsOf('pendingCalls'));
  });

  it("or a flood of requests, by calling the renderer's functions", async () => {
    const calls = times(100, n => ({
      version,
      callRendererFunction: {functionCallId: `${n}`, callFunction: {'@call': 'none'}},
    }));
    const {agent, errors} = await renderSurface(calls, {features: [withLimits({pendingCalls: 5})]});
    await new Promise(done => setTimeout(done));
    expect(agent.sent.length).toBe(5 + 1);
    expect(said(errors)).toMatch(wordsOf('pendingCalls'));
  });
});
