import fc from 'fast-check';
import {components, data, surface} from '../test-support/messages';
import {renderSurface} from '../test-support/render-surface';
import {click, fill, visibleText} from '../test-support/user';

const boats = {'quay.boats[0].name': 'Heron', 'quay.boats[1].name': 'Puffin'};
const list = (path: string, name = 'name') => [
  {id: 'root', component: 'Column', children: {componentId: 'boat', path}},
  {id: 'boat', component: 'Text', text: {path: name}},
];
const words = () => visibleText().trim().split(/\s+/);
const sendButton = (path: string) => [
  {
    id: 'send',
    component: 'Button',
    child: 'label',
    action: {event: {name: 'go', context: {value: {path}}}},
  },
  {id: 'label', component: 'Text', text: 'Send'},
];

describe('flat keys from v0.9 on', () => {
  for (const [path, name] of [
    ['/quay.boats', 'name'],
    ['/quay/boats', 'name'],
    ['/quay.boats', '/name'],
  ]) {
    it(`spell the list ${path}, whose rows read ${name}`, async () => {
      const {ui, errors} = await renderSurface(surface(list(path, name), boats));
      expect([words(), errors]).toEqual([['Heron', 'Puffin'], []]);
      expect(ui.surfaces()[0].data() as object).toEqual(boats);
    });
  }

  it('work below a path, with dots for indexes, and beside a real parent', async () => {
    const value = {quay: {open: true}, 'quay.boats.0.name': 'Heron'};
    await renderSurface([...surface(list('/port/quay/boats')), data('/port', value)]);
    expect(words()).toEqual(['Heron']);
  });

  it('follow later updates in either spelling, and give way to a real list', async () => {
    const {send} = await renderSurface(surface(list('/quay.boats')));
    await send(data('/', boats));
    await send(data('/quay.boats[0].name', 'Tern'));
    await send(data('/quay/boats/1/name', 'Gull'));
    await send(data('/quay.boats/2', {name: 'Skua'}));
    expect(words()).toEqual(['Tern', 'Gull', 'Skua']);

    await send(data('/quay.boats', [{name: 'Auk'}, {}]));
    expect(words()).toEqual(['Auk']);
  });

  it('take what the user enters, also in a field that they lacked', async () => {
    const {agent} = await renderSurface(
      surface(
        [
          {id: 'root', component: 'Column', children: ['list', 'send']},
          {id: 'list', component: 'Column', children: {componentId: 'note', path: '/quay/boats'}},
          {id: 'note', component: 'TextField', label: {path: 'name'}, value: {path: 'note'}},
          ...sendButton('/quay/boats'),
        ],
        boats,
      ),
    );
    await fill('Puffin', 'Late');
    await click('button', 'Send');
    expect(agent.actions()[0].context as object).toEqual({
      value: [{name: 'Heron'}, {name: 'Puffin', note: 'Late'}],
    });
  });

  it('leave keys that merely have a dot as they are', async () => {
    const hosts = {'a.example': {name: 'First'}, 'b.example': {name: 'Second'}};
    const {ui, send} = await renderSurface(surface(list('/hosts'), {hosts}));
    await send(data('/hosts/a/name', 'Third'));
    expect(words()).toEqual(['First', 'Second', 'Third']);
    expect(ui.surfaces()[0].data() as object).toEqual({hosts: {...hosts, a: {name: 'Third'}}});
  });

  it('give back any value that was flattened', async () => {
    const {value} = fc.letrec(tie => ({
      value: fc.oneof(
        {maxDepth: 3},
        fc.nat(),
        fc.array(tie('value'), {minLength: 1, maxLength: 3}),
        fc.dictionary(fc.constantFrom('a', 'b', 'c'), tie('value'), {minKeys: 1}),
      ),
    }));
    const flatten = (key: string, item: unknown): [string, unknown][] =>
      typeof item !== 'object'
        ? [[key, item]]
        : Object.entries(item!).flatMap(([step, inner]) =>
            flatten(Array.isArray(item) ? `${key}[${step}]` : `${key}.${step}`, inner),
          );
    const {element, send} = await renderSurface(surface([]));
    await send(components({id: 'root', component: 'Text', text: {path: '/top/value'}}));

    const property = fc.asyncProperty(value, async given => {
      await send(data('/', Object.fromEntries(flatten('top.value', given))));
      expect(element.textContent.trim()).toBe(JSON.stringify(given));
    });
    await fc.assert(property, {seed: 1, numRuns: 50});
  });
});
