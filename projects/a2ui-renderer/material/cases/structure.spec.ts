import {screen} from '@testing-library/dom';
import {components, data, surface} from '../../tests/test-support/messages';
import {renderSurface} from '../../tests/test-support/render-surface';
import {click, field, fill, visibleText} from '../../tests/test-support/user';

const text = (id: string, value: string | {path: string}) => ({id, component: 'Text', text: value});
const each = (id: string, componentId: string, path: string) => ({
  id,
  component: 'Column',
  children: {componentId, path},
});

describe('a surface', () => {
  it('keeps the focus and the caret in a field that moves to another parent', async () => {
    const note = {id: 'note', component: 'TextField', label: 'Note', value: {path: '/note'}};
    const {send} = await renderSurface(
      surface([{id: 'root', component: 'Column', children: ['note']}, note]),
    );
    await fill('Note', 'Plums');
    field('Note').setSelectionRange(1, 3);

    await send([
      components(
        {id: 'root', component: 'Column', children: ['card']},
        {id: 'card', component: 'Card', child: 'note'},
      ),
    ]);

    expect(document.activeElement).toBe(field('Note'));
    expect([field('Note').selectionStart, field('Note').selectionEnd]).toEqual([1, 3]);
  });

  it('nests templates, each in the scope of its row', async () => {
    const action = {event: {name: 'pick', context: {code: {path: 'code'}, shop: {path: '/shop'}}}};
    const shelves = [
      {jars: [{name: 'Plum', code: 1}]},
      {
        jars: [
          {name: 'Fig', code: 2},
          {name: 'Quince', code: 3},
        ],
      },
    ];
    const {agent, send} = await renderSurface(
      surface(
        [
          each('root', 'shelf', '/shelves'),
          each('shelf', 'jar', 'jars'),
          {id: 'jar', component: 'Button', child: 'name', action},
          text('name', {path: 'name'}),
        ],
        {shop: 'Pantry', shelves},
      ),
    );

    await send([data('/shelves/0/jars/1', {name: 'Pear', code: 4})]);
    await click('button', 'Quince');

    expect(screen.getAllByRole('button').map(b => b.innerText)).toEqual([
      'Plum',
      'Pear',
      'Fig',
      'Quince',
    ]);
    expect<unknown>(agent.actions()[0].context).toEqual({code: 3, shop: 'Pantry'});
  });

  const row = (id: string) => ({id, label: `Note ${id}`, note: ''});
  for (const [shape, rows] of [
    ['a list with ids', (ids: string[]) => ids.map(row)],
    ['a map', (ids: string[]) => Object.fromEntries(ids.map(id => [id, row(id)]))],
  ] as const) {
    for (const after of [['z', 'a', 'b'], ['b', 'a'], ['c', 'b', 'a'], ['b']]) {
      it(`keeps focus and text with their row of ${shape} as a, b, c becomes ${after}`, async () => {
        const note = {
          id: 'note',
          component: 'TextField',
          label: {path: 'label'},
          value: {path: 'note'},
        };
        const {send} = await renderSurface(
          surface([each('root', 'note', '/rows'), note], {rows: rows(['a', 'b', 'c'])}),
        );
        await fill('Note b', 'Half a thought');
        field('Note b').setSelectionRange(4, 4);

        await send([data('/rows', rows(after))]);

        expect(document.activeElement).toBe(field('Note b'));
        expect(field('Note b').selectionStart).toBe(4);
        expect(screen.getAllByRole<HTMLInputElement>('textbox').map(input => input.value)).toEqual(
          after.map(id => (id === 'b' ? 'Half a thought' : '')),
        );
      });
    }
  }

  it('lets a re-sent id change its type', async () => {
    const {send, errors} = await renderSurface(
      surface([{id: 'root', component: 'Card', child: 'slot'}, text('slot', 'Loading')]),
    );

    await send([components({id: 'slot', component: 'CheckBox', label: 'Ready', value: true})]);
    expect(field('Ready').checked).toBeTrue();
    expect(visibleText()).not.toContain('Loading');

    await send([components(text('slot', 'Done'))]);
    expect(visibleText()).toContain('Done');
    expect(screen.queryByRole('checkbox')).toBeNull();
    expect(errors).toEqual([]);
  });

  const modal = {id: 'root', component: 'Modal', trigger: 'open', content: 'body'};
  const open = {
    id: 'open',
    component: 'Button',
    child: 'open-label',
    action: {event: {name: 'opened'}},
  };

  it('keeps updating an open modal', async () => {
    const {send} = await renderSurface(
      surface(
        [
          modal,
          open,
          text('open-label', 'Details'),
          {id: 'body', component: 'Column', children: ['status', 'reply']},
          text('status', {path: '/status'}),
          {id: 'reply', component: 'TextField', label: 'Reply', value: {path: '/reply'}},
        ],
        {status: 'Packing'},
      ),
    );
    await click('button', 'Details');
    await fill('Reply', 'Thanks');

    await send([
      data('/status', 'Shipped'),
      components(
        modal,
        {id: 'body', component: 'Column', children: ['eta', 'status', 'reply']},
        text('eta', 'Due Friday'),
      ),
    ]);

    expect(screen.getByRole('dialog').innerText).toMatch(/Due Friday\s+Shipped/);
    expect(field('Reply').value).toBe('Thanks');
    expect(document.activeElement).toBe(field('Reply'));
  });

  it('keeps a modal shut while its trigger fails a check', async () => {
    const checks = [{condition: {path: '/ready'}, message: 'Not ready'}];
    await renderSurface(
      surface([modal, {...open, checks}, text('open-label', 'Details'), text('body', 'Inside')], {
        ready: false,
      }),
    );
    await click('button', 'Details');
    expect(screen.queryByRole('dialog')).toBeNull();
  });

  for (const bad of [
    null,
    'text',
    {},
    {version: 'v0.9', updateComponents: {surfaceId: 's', components: 7}},
  ]) {
    it(`loses nothing after ${JSON.stringify(bad)} in mid-batch`, async () => {
      const {send, errors} = await renderSurface(
        surface([
          {id: 'root', component: 'Row', children: ['a', 'b']},
          text('a', {path: '/a'}),
          text('b', {path: '/b'}),
        ]),
      );

      await send([data('/a', 'Before'), bad, data('/b', 'After')]);

      expect(visibleText()).toMatch(/Before\s+After/);
      expect(errors).toHaveSize(1);
    });
  }
});
