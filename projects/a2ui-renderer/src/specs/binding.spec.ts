import {components, data, surface} from '../../tests/test-support/messages';
import {renderPlain} from '../../tests/test-support/plain-page';
import {v08} from '../../tests/test-support/v0-8-messages';

const {begin, column, template, text, field, button} = v08;

describe('v0.8 bindings', () => {
  const show = (byId: Record<string, object>, ...more: object[]) =>
    renderPlain([v08.components(byId), ...more, begin()]);

  it('shows the same page for the messages in any order', async () => {
    const parts = [v08.components({root: text('/a')}), v08.data({a: 'one'}), begin()];
    const page = await renderPlain([]);
    for (const order of ['012', '021', '102', '120', '201', '210']) {
      await page.send({deleteSurface: {surfaceId: 's'}});
      for (const index of order) await page.send(parts[+index]);
      expect(page.texts()).withContext(order).toEqual(['one']);
    }
    expect(page.errors).toEqual([]);
  });

  it('replaces the model without a path, and keeps siblings with one', async () => {
    const page = await show(
      {root: column('a', 'b'), a: text('/x/a'), b: text('/x/b')},
      v08.data({x: {a: 1, b: 2}}),
    );
    await page.send(v08.data({a: 3}, 'x'));
    expect(page.texts()).toEqual(['3', '2']);
    await page.send(v08.data({x: {a: 4}}));
    expect(page.texts()).toEqual(['4', '']);
  });

  it('reads pointer escapes, dotted keys and literal keys with dots', async () => {
    const page = await show(
      {
        root: column('a', 'b', 'c', 'd'),
        a: text('/m/a~1b~0c'),
        b: text('chart.items[1].label'),
        c: text('/chart.items/1/label'),
        d: text('/m/v1.2'),
      },
      v08.data({m: {'a/b~c': 'escaped', 'v1.2': 'literal'}, 'chart.items[1].label': 'dotted'}),
    );
    expect(page.texts()).toEqual(['escaped', 'dotted', 'dotted', 'literal']);
  });

  it('lists maps by arrival, also with integer keys, and follows the order of a message', async () => {
    const rows = (...keys: string[]) => new Map(keys.map(key => [key, `row ${key}`]));
    const page = await show(
      {root: template('t', '/rows'), t: text('.')},
      v08.data({rows: rows('9', '2', '5')}),
    );
    expect(page.texts()).toEqual(['row 9', 'row 2', 'row 5']);
    await page.send(v08.data(rows('5', '9'), '/rows'));
    expect(page.texts()).toEqual(['row 5', 'row 2', 'row 9']);
  });

  it('reads the nth entry for an absent number, once the data arrives', async () => {
    const page = await show({root: text('/items/1/name')});
    await page.send(v08.data({items: {first: {name: 'A'}, second: {name: 'B'}}}));
    expect(page.texts()).toEqual(['B']);
    await page.send(v08.data({items: {second: {name: 'B'}, first: {name: 'A'}}}));
    expect(page.texts()).toEqual(['A']);
  });

  it('decides for a whole list whether /name means the row or the root', async () => {
    const page = await show(
      {root: template('t', '/rows'), t: text('/name')},
      v08.data({name: 'root', rows: {a: {n: 1}, b: {n: 2}}}),
    );
    expect(page.texts()).toEqual(['root', 'root']);
    await page.send(v08.data({name: 'own'}, '/rows/b'));
    expect(page.texts()).toEqual(['', 'own']);
  });

  it('scopes paths in nested templates', async () => {
    const page = await show(
      {
        root: template('team', '/teams'),
        team: column('name', 'members'),
        name: text('name'),
        members: template('member', 'members'),
        member: column('name', 'go'),
        go: button({who: 'name'}),
      },
      v08.data({teams: {t: {name: 'Red', members: {a: {name: 'Ann'}, b: {name: 'Bo'}}}}}),
    );
    expect(page.texts()).toEqual(['Red', 'Ann', 'Bo']);
    expect(await page.click(1)).toEqual({who: 'Bo'});
    expect(page.agent.actions()[0].sourceComponentId).toBe('go');
  });

  it('keeps JSON text as text until a path or a write goes into it', async () => {
    const page = await show(
      {
        root: column('raw', 'inner', 'list', 'go'),
        raw: text('/days'),
        inner: text('/days/0/sky'),
        list: template('t', '/days'),
        t: text('sky'),
        go: button({days: '/days'}),
      },
      v08.data({days: '[{"sky":"sun"}]'}),
    );
    expect(page.texts()).toEqual(['[{"sky":"sun"}]', 'sun', 'sun']);
    expect(await page.click()).toEqual({days: '[{"sky":"sun"}]'});
    await page.send(v08.data({sky: 'rain'}, '/days/1'));
    expect(await page.click()).toEqual({days: [{sky: 'sun'}, {sky: 'rain'}]});
  });

  it('never parses typed text', async () => {
    const page = await show({root: column('f', 't'), f: field('/note'), t: text('/note/0')});
    await page.type(0, '["x"]');
    expect(page.texts()).toEqual(['']);
  });

  it('sets the value at the path itself for the key ".", but no plain root', async () => {
    const page = await show({root: text('/a')}, v08.data({'.': 'set'}, '/a'));
    await page.send(v08.data({'.': 'plain'}));
    expect(page.texts()).toEqual(['set']);
    expect(page.messages()).toEqual([jasmine.stringContaining('must be a map')]);
  });

  it('reports a write through a plain value, and applies the other entries', async () => {
    const page = await show(
      {root: column('a', 'b'), a: text('/x/a'), b: text('/x/b')},
      v08.data({x: {a: 'plain'}}),
    );
    await page.send(v08.data({'a.deeper': 1, b: 'kept'}, '/x'));
    expect(page.texts()).toEqual(['plain', 'kept']);
    expect(page.messages()).toEqual([jasmine.stringContaining('"/x/a" holds a plain value')]);
  });

  it('treats __proto__ as an ordinary key', async () => {
    const page = await show(
      {root: column('t', 'go'), t: text('/__proto__/x'), go: button({all: '/'})},
      v08.data(new Map([['__proto__.x', 'data']])),
    );
    expect(page.texts()).toEqual(['data']);
    expect(JSON.stringify(await page.click())).toBe('{"all":{"__proto__":{"x":"data"}}}');
    expect('x' in {}).toBeFalse();
  });

  describe('a path with a literal', () => {
    it('writes when first seen or changed, and otherwise only fills an absent value', async () => {
      const page = await renderPlain([
        v08.data({a: 'data'}),
        v08.components({root: text('/a', 'first')}),
        begin(),
      ]);
      expect(page.texts()).toEqual(['first']);
      await page.send([v08.data({a: 'later'}), v08.components({root: text('/a', 'first')})]);
      expect(page.texts()).toEqual(['later']);
      await page.send(v08.components({root: text('/a', 'changed')}));
      expect(page.texts()).toEqual(['changed']);
      await page.send(v08.data({other: 1}));
      expect(page.texts()).toEqual(['changed']);
    });

    it('never writes over what the user entered', async () => {
      const page = await show({root: field('/a', 'first')});
      await page.type(0, 'mine');
      await page.send(v08.components({root: field('/a', 'second')}));
      expect(page.values()).toEqual(['mine']);
    });

    it('fills each row that lacks a value, even where the row came before its template', async () => {
      const page = await renderPlain([
        v08.data({rows: {a: {qty: '5'}, b: {name: 'B'}}}),
        v08.components({f: field('/qty', '1')}),
        v08.components({
          root: column('list', 'go'),
          list: template('f', '/rows'),
          go: button({all: '/'}),
        }),
        begin(),
      ]);
      expect(await page.click()).toEqual({all: {rows: {a: {qty: '5'}, b: {name: 'B', qty: '1'}}}});
    });
  });
});

describe('bindings from v0.9 on', () => {
  const list = {id: 'root', component: 'Column', children: {componentId: 't', path: '/rows'}};

  it('reads /name from the root, or else from the row', async () => {
    const page = await renderPlain(
      surface([list, {id: 't', component: 'Text', text: {path: '/name'}}], {rows: [{name: 'row'}]}),
    );
    expect(page.texts()).toEqual(['row']);
    await page.send(data('/name', 'root'));
    expect(page.texts()).toEqual(['root']);
  });

  it('takes a dot as an ordinary character', async () => {
    const page = await renderPlain(
      surface([{id: 'root', component: 'Text', text: {path: '/a.b'}}], {a: {b: 'split'}}),
    );
    expect(page.texts()).toEqual(['']);
  });

  it('keeps the focus with its row when rows are inserted or reordered', async () => {
    const rows = (...ids: string[]) => ids.map(id => ({id, note: id}));
    const page = await renderPlain(
      surface([list, {id: 't', component: 'TextField', label: 'Note', value: {path: 'note'}}], {
        rows: rows('a', 'b', 'c'),
      }),
    );
    const focused = page.fields()[2];
    focused.focus();
    for (const order of ['xabc', 'cbax', 'abxc']) {
      await page.send(data('/rows', rows(...order)));
      expect(page.values()).toEqual([...order]);
      expect(document.activeElement).toBe(focused);
      expect(focused.value).toBe('c');
    }
  });

  it('keeps a view while its id and type stay, and replaces it with its type', async () => {
    const page = await renderPlain(surface([{id: 'root', component: 'Text', text: 'one'}]));
    const element = page.element.querySelector('plain-text');
    await page.send(components({id: 'root', component: 'Text', text: {path: '/a'}, weight: 2}));
    expect(page.element.querySelector('plain-text')).toBe(element);
    expect(getComputedStyle(element!).flexGrow).toBe('2');
    await page.send(components({id: 'root', component: 'TextField', label: 'Name'}));
    expect([page.texts(), page.values()]).toEqual([[], ['']]);
  });
});
