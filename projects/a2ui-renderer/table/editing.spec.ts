import {screen} from '@testing-library/dom';
import fc from 'fast-check';
import {components} from '../tests/test-support/messages';
import {press, settle} from '../tests/test-support/user';
import {button, renderTable, update, versions} from './test-support/render-table';

const items = [
  {id: 'a', name: 'Lamp', qty: 2, price: 19.99},
  {id: 'b', name: 'Desk', qty: 1, price: 250},
  {id: 'c', name: 'Chair', qty: 3, price: 0.1},
];
const columns = [
  {key: 'name'},
  {key: 'qty', type: 'number', editable: true, required: true, min: 1, max: 99},
  {key: 'price', type: 'currency', editable: true},
  {key: 'amount', type: 'currency', product: ['qty', 'price'], total: true},
];
const rowActions = {componentId: 'Remove', path: '/items'};

describe('Table, with editable cells', () => {
  for (const version of versions) {
    it(`edits and acts on the right row under a sort, a filter and pages, in ${version}`, async () => {
      const props = {columns, rowActions, filterable: true, pageSize: 1};
      const more = button('Remove', {id: 'id', qty: 'qty'});
      const page = await renderTable(props, {items}, {version, more});
      await page.table.sortBy('Name');
      await page.table.filter('a');
      await page.table.nextPage();

      const row = await page.table.getRow('Lamp');
      await row.setCell('Qty', '7');
      await (await row.getButton('Remove')).click();

      expect(page.items().map(({qty}) => qty)).toEqual([7, 1, 3]);
      expect(page.contexts()).toEqual([{id: 'a', qty: 7}]);
      expect(await page.table.getTotals()).toEqual(['Total of matching rows', '$140.23']);
      expect(page.errors).toEqual([]);
    });
  }

  it('hits the right row among gaps and items that are no rows', async () => {
    const page = await renderTable(
      {columns},
      {items: [null, 'oops', items[0], items[2], items[1]]},
    );
    await page.send(update('/items/3', undefined));

    await (await page.table.getRow('Desk')).setCell('Qty', '9');

    expect(page.items().filter(row => row?.['id'])).toEqual([items[0], {...items[1], qty: 9}]);
  });

  it('keeps an edit and the focus with their row when the agent reorders the rows', async () => {
    const page = await renderTable({columns}, {items});
    await (await page.table.getRow('Chair')).setCell('Qty', '4');

    await page.send(update('/items', items.toReversed()));
    await page.settle();
    await page.press('2');

    expect(page.items().map(({qty}) => qty)).toEqual([42, 1, 2]);
  });

  it('moves an edit with its id where v0.8 sends other rows under the same keys', async () => {
    const rows = items.map(row => ({...row, qty: 1}));
    const page = await renderTable({columns}, {items: rows}, {version: 'v0.8'});
    await (await page.table.getRow('Lamp')).setCell('Qty', '5');

    const [, reversed] = update('/items', rows.toReversed(), 'v0.8');
    await page.send(reversed);

    expect(page.items().map(({id, qty}) => `${id}${qty}`)).toEqual(['c1', 'b1', 'a5']);
  });

  it('leaves an edited row in its place until the next sort', async () => {
    const {table, texts, press} = await renderTable({columns}, {items});
    await table.sortBy('Qty');

    await (await table.getRow('Desk')).setCell('Qty', '5');
    await press('0');
    expect(texts('tbody td:first-child')).toEqual(['Chair', 'Lamp', 'Desk']);

    await table.sortBy('Qty');
    expect(texts('tbody td:first-child')).toEqual(['Lamp', 'Chair', 'Desk']);
  });

  it('reads numbers in the locale, and keeps their type and all their digits', async () => {
    const typed = [
      {key: 'price', type: 'currency', currency: 'EUR', editable: true},
      {key: 'rate', type: 'percent', editable: true},
      {key: 'text', type: 'number', editable: true},
      {key: 'absent', type: 'number', editable: true},
      {key: 'inferred', editable: true},
    ];
    const data = {items: [{price: 12.5, rate: 0.07, text: '1.5', inferred: 1}]};
    const page = await renderTable({columns: typed}, data, {locale: 'de'});
    const [row] = await page.table.getRows();
    expect(await row.getCells()).toEqual(['12,50', '7', '1,5', '', '1']);

    await row.setCell('Price', '1.234,56');
    await row.setCell('Rate', '1,1');
    await row.setCell('Text', '2,50');
    await row.setCell('Absent', '12345678901234567890');
    await row.setCell('Inferred', '');
    await row.setCell('Inferred', '2,5');

    expect(page.items()).toEqual([
      {price: 1234.56, rate: 0.011, text: '2.50', absent: '12345678901234567890', inferred: 2.5},
    ]);
    expect((await row.getCells())[0]).toBe('1.234,56');
  });

  it('edits text, dates, ticks and choices', async () => {
    const kinds = [
      {key: 'note', editable: true},
      {key: 'day', type: 'date', editable: true},
      {key: 'paid', type: 'boolean', editable: true},
      {key: 'kind', editable: true, options: [{label: 'Parts', value: 'p'}, 'Labour']},
    ];
    const data = {items: [{note: null, day: '2031-03-20T09:30', paid: false, kind: 'old'}]};
    const page = await renderTable({columns: kinds}, data);
    const [row] = await page.table.getRows();
    expect(await row.getCells()).toEqual(['', '3/20/2031', 'false', 'old']);

    await row.setCell('Note', '0123');
    await row.setCell('Day', '2031-04-01');
    await row.setCell('Paid', true);
    await row.setCell('Kind', 'p');
    expect(page.items()).toEqual([{note: '0123', day: '2031-04-01T09:30', paid: true, kind: 'p'}]);

    page.readOnly.set(true);
    expect((await page.table.getCells())[0].slice(2)).toEqual(['Yes', 'Parts']);
  });

  it("reads, shows and picks a date in the app's locale", async () => {
    const props = {columns: [{key: 'day', type: 'date', editable: true}]};
    const page = await renderTable(props, {items: [{day: '2031-03-20'}]}, {locale: 'de'});
    const [row] = await page.table.getRows();
    expect(await row.getCells()).toEqual(['20.3.2031']);
    await row.setCell('Day', '31.2.31');
    await page.click('Send');
    expect(page.contexts()).toEqual([]);
    expect(await row.getErrors()).toEqual(['Enter a date like 22.11.2033']);

    await row.setCell('Day', '01.04.2031');
    await press('{Tab}');
    expect([await row.getCells(), page.items()]).toEqual([['1.4.2031'], [{day: '2031-04-01'}]]);

    await press('{Shift>}{Tab}{/Shift}{Alt>}{ArrowDown}{/Alt}');
    (await screen.findByRole('button', {name: '9. April 2031'})).click();
    await settle();
    expect([await row.getCells(), page.items()]).toEqual([['9.4.2031'], [{day: '2031-04-09'}]]);
  });

  for (const [column, value, errors] of [
    [{type: 'boolean', required: true}, false, ['Required']],
    [{type: 'boolean', required: true}, 'no', ['Required']],
    [{type: 'boolean', required: true}, true, []],
    [{type: 'boolean'}, false, []],
    [{required: true, options: ['true', 'false']}, false, []],
    [{type: 'number'}, false, ['Enter a number like 1234.5']],
  ] as const) {
    it(`judges ${value} in the column ${JSON.stringify(column)}`, async () => {
      const props = {columns: [{key: 'a', editable: true, ...column}]};
      const page = await renderTable(props, {items: [{a: value}]});
      await page.click('Send');
      expect(await (await page.table.getRows())[0].getErrors()).toEqual([...errors]);
      expect(page.contexts().length).toBe(errors.length ? 0 : 1);
    });
  }

  for (const [text, message] of [
    ['1.5', 'Enter a number like 1234,5'],
    ['', 'Required'],
    ['0', 'Enter 1 or more'],
    ['100', 'Enter 99 or less'],
  ]) {
    it(`holds an action for "${text}", and leads to the cell`, async () => {
      const props = {columns, filterable: true, pageSize: 2};
      const page = await renderTable(props, {items}, {locale: 'de'});
      await page.table.nextPage();
      await (await page.table.getRow('Chair')).setCell('Qty', text);
      await page.table.filter('desk');

      await page.click('Send');
      expect(page.contexts()).toEqual([]);
      expect(page.focused()).toBe('Qty, Chair');
      const row = await page.table.getRow('Chair');
      expect(await row.getErrors()).toEqual([message]);

      await row.setCell('Qty', '1,5');
      await page.click('Send');
      expect(page.contexts()).toEqual([{items: [items[0], items[1], {...items[2], qty: 1.5}]}]);
    });
  }

  it('holds only the actions that carry the invalid cell', async () => {
    const props = {columns, rowActions, action: {event: {name: 'open'}}};
    const options = {more: button('Remove', {row: '.'}), sends: {price: '/items/0/price'}};
    const page = await renderTable(props, {items}, options);
    const [lamp, desk] = await page.table.getRows();
    await lamp.setCell('Qty', 'x');
    await page.click('Qty, Desk', 'textbox');

    await (await lamp.getButton('Remove')).click();
    await lamp.pick();
    expect([page.contexts(), page.focused()]).toEqual([[], 'Qty, Lamp']);

    await page.click('Send');
    await (await desk.getButton('Remove')).click();
    await desk.pick();
    expect(page.contexts()).toEqual([{price: 19.99}, {row: items[1]}, {id: 'b', row: items[1]}]);
  });

  it('keeps edits, unreadable text and its hold through a snapshot', async () => {
    const page = await renderTable({columns, filterable: true}, {items});
    await (await page.table.getRow('Lamp')).setCell('Price', '5-10');
    await page.table.filter('lamp');

    await page.reload();

    const table = await page.getTable();
    expect(await table.getCells()).toEqual([['Lamp', '2', '5-10', '']]);
    expect(await table.getTotals()).toEqual(['Total of matching rows', '—']);
    await page.click('Send');
    expect(page.contexts()).toEqual([]);
  });

  it('filters by the letters that a sign stands for', async () => {
    const rows = [{...items[0], name: '№5 at 20℃'}, items[1]];
    const {table} = await renderTable({columns, filterable: true}, {items: rows});
    await table.filter('no5 20°c');
    expect((await table.getCells()).map(([name]) => name)).toEqual(['№5 at 20℃']);
  });

  it('shows plain values and no row actions while disabled', async () => {
    const props = {columns, rowActions, selection: {path: '/chosen'}, disabled: {path: '/off'}};
    const page = await renderTable(props, {items, off: true}, {more: button('Remove', {})});
    const controls = () => page.element.querySelectorAll('tbody :is(input, button):enabled').length;
    expect(controls()).toBe(0);
    expect((await page.table.getCells())[1]).toEqual(['Desk', '1', '$250.00', '$250.00']);

    await page.send(update('/off', false));
    expect(controls()).toBe(12);
  });

  it('turns to a row that a click added, and stays put for one that was streamed', async () => {
    const page = await renderTable({columns, pageSize: 3}, {items});
    await page.send(update('/items/3', {id: 'd'}));
    expect(await page.table.getRange()).toBe('1–3 of 4');

    await page.click('Items', 'heading');
    await page.send(update('/items/4', {id: 'e'}));
    expect(await page.table.getRange()).toBe('4–5 of 5');
  });

  for (const [kind, rows] of Object.entries({
    ids: items,
    'no ids': items.map(({id, ...row}) => row),
  })) {
    it(`removes the right row under a sort, and typed text follows its own, with ${kind}`, async () => {
      const more = [
        {
          id: 'Remove',
          component: 'Button',
          child: 'x',
          action: {functionCall: {call: 'removeRow'}},
        },
        {id: 'x', component: 'Text', text: 'Remove'},
      ];
      const page = await renderTable({columns, rowActions}, {items: rows}, {more});
      await page.table.sortBy('Name');
      await (await page.table.getRow('Chair')).setCell('Qty', 'three');
      await (await page.table.getRow('Lamp')).setCell('Qty', 'two');

      await (await (await page.table.getRow('Lamp')).getButton('Remove')).click();
      await page.click('Send');

      expect((await page.table.getCells()).map(row => row.slice(0, 2))).toEqual([
        ['Chair', 'three'],
        ['Desk', '1'],
      ]);
      expect([page.contexts(), page.focused(), page.errors]).toEqual([[], 'Qty, Chair', []]);
    });
  }

  it('holds an action from a closed tab, unless it is disabled', async () => {
    const props = {columns, pageSize: 2, disabled: {path: '/off'}};
    const page = await renderTable(props, {items: [...items, {name: 'Rug'}], off: true});
    const tabs = [
      {title: 'One', child: 'Send'},
      {title: 'Two', child: 'table'},
    ];
    await page.send(components({id: 'root', component: 'Tabs', tabs}));
    await page.click('Send');
    await page.send(update('/off', false));

    await page.click('Send');

    expect([page.contexts().length, page.focused()]).toEqual([1, 'Qty, Rug']);
  });

  it('keeps the focus in an id that is edited, and leaves a text of several lines whole', async () => {
    const editable = ['id', 'note'].map(key => ({key, editable: true}));
    const page = await renderTable({columns: editable}, {items: [{id: 'a', note: 'x\ny'}]});
    page.screen.getByRole('textbox').focus();

    await page.press('{End}b');
    await page.press('c');

    expect(page.items()).toEqual([{id: 'abc', note: 'x\ny'}]);
  });

  it('reports rows that it cannot write to, and row actions over another list', async () => {
    const page = await renderTable(
      {columns, rows: items, rowActions},
      {items},
      {more: button('Remove', {})},
    );

    expect(page.errors.map(({property}) => property)).toEqual(['rows', 'rowActions']);
    expect(page.element.querySelector('tbody :is(input, button)')).toBeNull();
  });

  it('is reached by keyboard in reading order', async () => {
    const props = {columns, rowActions, selection: {path: '/chosen'}};
    const page = await renderTable(props, {items}, {more: button('Remove', {id: 'id'})});
    page.screen.getByRole('checkbox', {name: 'Select Lamp'}).focus();

    await page.press(' {Tab}{Backspace}5{Tab}{Tab}{Enter}{Tab}');

    expect(page.ui.surfaces()[0].data()['chosen'] as unknown).toEqual(['a']);
    expect([page.items()[0]['qty'], page.contexts()]).toEqual([5, [{id: 'a'}]]);
    expect(page.focused()).toBe('Select Desk');
  });

  for (const direction of ['ltr', 'rtl']) {
    it(`fits a phone and passes axe, ${direction}`, async () => {
      const props = {columns, rowActions, selection: {path: '/chosen'}, filterable: true};
      const data = {items: [...items, {id: 'd', name: 'Rug', qty: 0}], chosen: ['a']};
      const page = await renderTable(props, data, {more: button('Remove', {})});
      page.element.dir = direction;
      expect(await page.violations()).toEqual([]);

      await page.resize(328);

      const {scrollWidth, clientWidth} = page.screen.getByRole('group', {name: 'Items'});
      expect(scrollWidth).toBe(clientWidth);
      for (const field of page.screen.getAllByRole('textbox'))
        expect(field.clientWidth).toBeGreaterThan(80);
      expect(await page.violations()).toEqual([]);
    });
  }
});

describe("Table's totals", () => {
  const money = [{key: 'n'}, {key: 'sum', type: 'currency', total: true}];
  const dollars = (cents: bigint) => `${cents / 100n}.${`${cents % 100n}`.padStart(2, '0')}`;

  it('are exact, from numbers and from text of any size', async () => {
    const page = await renderTable({columns: money}, {items: [{sum: 0}]});
    const amount = fc.oneof(
      fc.bigInt(0n, 10n ** 15n - 1n).map(cents => ({cents, sum: Number(dollars(cents))})),
      fc.bigInt(0n, 10n ** 24n).map(cents => ({cents, sum: dollars(cents)})),
    );
    const lists = fc.array(amount, {minLength: 1, maxLength: 60, size: 'max'});

    for (const list of fc.sample(lists, {seed: 1, numRuns: 30})) {
      await page.send(update('/items', [{sum: 0.01}, ...list.map(({sum}) => ({sum}))]));
      const exact = list.reduce((total, {cents}) => total + cents, 1n);
      const [shown] = page.texts('.sum');
      expect(shown.replace(/[$,]/g, '').replace(/^\d+$/, '$&.00')).toBe(dollars(exact));
    }
  });

  it('add up the lines as they are rounded', async () => {
    const line = {qty: 1, price: 1.005};
    const {table} = await renderTable({columns}, {items: [line, line]});

    expect((await table.getCells()).map(row => row[3])).toEqual(['$1.01', '$1.01']);
    expect(await table.getTotals()).toEqual(['Total', '$2.02']);
  });

  it('skip an empty cell, and give no sum over text', async () => {
    const page = await renderTable({columns: money}, {items: [{sum: 2}, {sum: null}]});
    expect(await page.table.getTotals()).toEqual(['Total', '$2']);

    await page.send(update('/items/1/sum', 'n/a'));
    expect(await page.table.getTotals()).toEqual(['Total', '—']);
  });
});
