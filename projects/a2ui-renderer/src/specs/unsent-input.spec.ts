import {A2uiScriptedAgent} from 'a2ui-renderer/testing';
import {components, data, surface} from '../../tests/test-support/messages';
import {renderPlain} from '../../tests/test-support/plain-page';
import {v08} from '../../tests/test-support/v0-8-messages';

describe('unsent input', () => {
  const form = [
    {id: 'root', component: 'Column', children: ['note', 'go']},
    {id: 'note', component: 'TextField', label: 'Note', value: {path: '/form/note'}},
    {
      id: 'go',
      component: 'Button',
      action: {event: {name: 'send', context: {form: {path: '/form'}}}},
    },
  ];

  it('is not lost to a v0.8 literal further up its path, and is still saved', async () => {
    const page = await renderPlain([v08.components({root: v08.field('/user/name')}), v08.begin()]);
    await page.type(0, 'Ada');
    await page.send(v08.components({other: v08.text('/user', 'Nobody')}));
    page.ui.restore(page.ui.snapshot());
    await page.send([]);
    expect(page.values()).toEqual(['Ada']);
  });

  it("survives an update that omits it or repeats the agent's value, but not a new value", async () => {
    const page = await renderPlain(surface(form, {form: {note: 'draft'}}));
    await page.type(0, 'mine');
    for (const update of [
      data('/', {other: 1}),
      data('/', {form: {note: 'draft'}}),
      data('/form/note', 'draft'),
    ]) {
      await page.send(update);
      expect(page.values()).toEqual(['mine']);
    }
    await page.send(data('/form', {note: 'new'}));
    expect(page.values()).toEqual(['new']);
  });

  it('gives way once it has been sent', async () => {
    const agent = new A2uiScriptedAgent({onAction: () => data('/form/note', '')});
    const page = await renderPlain(surface(form, {form: {note: ''}}), {agent});
    const [field] = page.fields();
    field.value = 'mine';
    field.dispatchEvent(new Event('input'));
    expect(await page.click()).toEqual({form: {note: 'mine'}});
    expect(page.values()).toEqual(['']);
  });

  it('stays unsent when an action does not carry it', async () => {
    const page = await renderPlain(
      surface(
        [...form.slice(0, 2), {id: 'go', component: 'Button', action: {event: {name: 'refresh'}}}],
        {form: {note: ''}},
      ),
    );
    await page.type(0, 'mine');
    await page.click();
    await page.send(data('/', {form: {note: ''}}));
    expect(page.values()).toEqual(['mine']);
  });

  it('stays in an unbound field until the agent gives another literal', async () => {
    const field = (value: string) => ({id: 'root', component: 'TextField', label: 'Note', value});
    const page = await renderPlain(surface([field('a')]));
    await page.type(0, 'mine');
    await page.send(components({...field('a'), label: 'Renamed'}));
    expect(page.values()).toEqual(['mine']);
    await page.send(components(field('b')));
    expect(page.values()).toEqual(['b']);
  });

  describe('in a row', () => {
    const rows = [
      {id: 'root', component: 'Column', children: {componentId: 'qty', path: '/rows'}},
      {id: 'qty', component: 'TextField', label: 'Quantity', value: {path: 'qty'}},
    ];
    const afterUpdate = async (before: object[], update: object) => {
      const page = await renderPlain(surface(rows, {rows: before}));
      await page.type(1, '7');
      await page.send(update);
      return page.values();
    };
    const withIds = (...ids: string[]) => ids.map(id => ({id, qty: ''}));
    const named = (...names: string[]) => names.map(name => ({name, qty: ''}));

    it('follows its id', async () => {
      expect(await afterUpdate(withIds('a', 'b'), data('/rows', withIds('b', 'x', 'a')))).toEqual([
        '7',
        '',
        '',
      ]);
    });

    it('goes when its row goes', async () => {
      expect(await afterUpdate(withIds('a', 'b'), data('/rows', withIds('a', 'x')))).toEqual([
        '',
        '',
      ]);
    });

    it('goes when its row gets another id', async () => {
      expect(await afterUpdate(withIds('a', 'b'), data('/rows/1/id', 'x'))).toEqual(['', '']);
    });

    it('follows a row without an id by its text, while figures tick', async () => {
      const update = data('/rows', [{name: 'x'}, {name: 'a'}, {name: 'b', price: 2}]);
      expect(await afterUpdate(named('a', 'b'), update)).toEqual(['', '', '7']);
    });

    it("is dropped where its row's identity is in doubt", async () => {
      expect(await afterUpdate(named('a', 'a'), data('/rows', named('a', 'a', 'a')))).toEqual([
        '',
        '',
        '',
      ]);
    });

    it('does not bring back a row that left a map', async () => {
      const page = await renderPlain([
        v08.components({root: v08.template('qty', '/rows'), qty: v08.field('qty')}),
        v08.data({rows: {a: {qty: '1'}, b: {qty: '2'}}}),
        v08.begin(),
      ]);
      await page.type(1, '7');
      await page.send(v08.data({rows: {b: {qty: '2'}, a: {qty: '1'}}}));
      expect(page.values()).toEqual(['7', '1']);
      await page.send(v08.data({rows: {a: {qty: '1'}}}));
      expect(page.values()).toEqual(['1']);
    });
  });
});
