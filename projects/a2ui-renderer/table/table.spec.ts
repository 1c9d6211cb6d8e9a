import fc from 'fast-check';
import {data} from '../tests/test-support/messages';
import {pickAction, renderVisual} from '../private/test-support/render-visual';

const firstCells = 'td:first-child';
const stores = [
  {id: 'b', name: 'Store 10', sales: 900.5},
  {id: 'c', name: 'store 9', sales: null},
  {id: 'a', name: 'Annex', sales: 12000},
];
const columns = [
  {key: 'name', label: 'Store'},
  {key: 'sales', type: 'currency'},
];
const numbered = (length: number) => Array.from({length}, (_, n) => ({n}));

function renderTable(props: object, rows: unknown) {
  return renderVisual({component: 'Table', rows: {path: '/items'}, ...props}, rows);
}

describe('Table', () => {
  it('shortens a cell that holds a document', async () => {
    const {texts, errors} = await renderTable({}, [{body: 'x'.repeat(50_000)}]);
    expect([texts('td'), errors]).toEqual([[`${'x'.repeat(4000)}…`], []]);
  });

  it('shortens only the longest cells of a page that holds too much text', async () => {
    const rows = Array(200).fill({name: 'A name of ordinary length', body: 'x'.repeat(3000)});
    const {texts} = await renderTable({pageSize: 200}, rows);
    expect(texts('td')[0]).toBe('A name of ordinary length');
    expect(texts('td')[1]).toMatch(/^x{100,200}…$/);
  });

  it('has shorter pages if it is very wide', async () => {
    const wide = Object.fromEntries(numbered(100).map(({n}) => [n, n]));
    const {texts} = await renderTable({pageSize: 200}, Array(60).fill(wide));
    expect(texts(firstCells).length).toBe(50);
    expect(texts('mat-paginator')[0]).toContain('60');
  });

  it('writes each column by its type', async () => {
    const row = {
      text: '<b>A</b>',
      number: '1234.5',
      currency: 1500,
      percent: 0.256,
      change: 0.05,
      date: '2026-03-01',
      boolean: false,
    };
    const {texts} = await renderTable(
      {columns: Object.keys(row).map(key => ({key, type: key, currency: 'JPY'}))},
      [row],
    );

    expect(texts('td').join('|')).toBe('<b>A</b>|1,234.5|¥1,500|25.6%|+5.0%|Mar 1, 2026|No');
  });

  it('shows a value of another type as it is, and reads no prototype', async () => {
    const keys = ['sales', 'day', 'constructor'];
    const types = ['currency', 'date', 'text'];
    const {texts} = await renderTable(
      {columns: keys.map((key, index) => ({key, type: types[index]}))},
      [{sales: 'n/a', day: 'soon'}],
    );

    expect(texts('td')).toEqual(['n/a', 'soon', '']);
  });

  it('makes columns from the rows where the agent sent none', async () => {
    const {texts} = await renderTable({}, [{store_name: 'A'}, {unitsSold: 1200}]);

    expect(texts('th')).toEqual(['Store name', 'Units sold']);
    expect(texts('td')).toEqual(['A', '', '', '1,200']);
  });

  it('sorts text naturally and numbers by value, with empty cells last', async () => {
    const {click, texts} = await renderTable({columns}, stores);

    await click('Store');
    expect(texts(firstCells)).toEqual(['Annex', 'store 9', 'Store 10']);
    await click('Sales');
    expect(texts(firstCells)).toEqual(['Annex', 'Store 10', 'store 9']);
    await click('Sales');
    expect(texts(firstCells)).toEqual(['Store 10', 'Annex', 'store 9']);
  });

  it('stays sorted as rows change, arrive and go', async () => {
    const name = fc.constantFrom('a', 'B', 'a 01', 'a 1', 'a 10', 'a 9', '');
    const list = fc.array(name, {minLength: 1, maxLength: 90, size: 'max'});
    const {compare} = new Intl.Collator('en-US', {numeric: true});
    const {click, send, texts} = await renderTable({pageSize: 100}, [{n: 0, name: 'a'}]);
    await click('Name');
    const expectSorted = (names: string[]) => {
      const sorted = [...names.keys()].sort(
        (a, b) => Number(!names[a]) - Number(!names[b]) || compare(names[a], names[b]),
      );
      expect(texts(firstCells)).toEqual(sorted.map(String));
    };

    const changes = fc.array(fc.tuple(fc.nat(), name), {maxLength: 4});
    for (const [names, writes] of fc.sample(fc.tuple(list, changes), {seed: 1, numRuns: 15})) {
      await send(
        data(
          '/items',
          names.map((name, n) => ({n, name})),
        ),
      );
      expectSorted(names);
      for (const [place, name] of writes) {
        const n = place % 2 ? names.length : place % names.length;
        names[n] = name;
        await send(data(`/items/${n}`, {n, name}));
        expectSorted(names);
      }
    }
  });

  it('keeps its sort and page through a reload, and within rows that shrink', async () => {
    const {click, reload, send, texts} = await renderTable({pageSize: 2}, numbered(7));
    await click('N');
    await click('Next page');

    await reload();
    expect(texts(firstCells)).toEqual(['4', '3']);

    await send([data('/items', numbered(2))]);
    expect(texts(firstCells)).toEqual(['1', '0']);
  });

  it('pages through 100,000 rows', async () => {
    const {element, click, texts} = await renderTable({}, numbered(100_000));

    await click('Last page');

    expect(texts(firstCells).at(-1)).toBe('99,999');
    expect(element.textContent).toContain('99,991–100,000 of 100,000');
  });

  it('fires its action for a row, by pointer and by keyboard', async () => {
    const {screen, click, press, contexts} = await renderTable(
      {columns, action: pickAction},
      stores,
    );

    await click('$900.50', 'cell');
    screen.getByRole('button', {name: 'Annex'}).focus();
    await press('{Enter}');

    expect(contexts()).toEqual([
      {id: 'b', row: stores[0]},
      {id: 'a', row: stores[2]},
    ]);
  });

  it('shows updates to a row, and keeps the focus', async () => {
    const {screen, send, texts} = await renderTable({columns, action: pickAction}, stores);
    const button = screen.getByRole('button', {name: 'Annex'});
    button.focus();

    await send([data('/items/2/sales', 7)]);

    expect(texts('td').at(-1)).toBe('$7.00');
    expect(document.activeElement).toBe(button);
  });

  it('follows a change of columns', async () => {
    const {send, texts} = await renderTable({}, [{a: 1, b: 'x'}]);

    await send([data('/items', [{c: 'y'}])]);

    expect(texts('th, td')).toEqual(['C', 'y']);
  });

  it('leaves out and reports a bad row or column', async () => {
    const {texts, errors} = await renderTable({columns: [{key: {}}, 'name']}, ['oops', stores[0]]);

    expect(texts('td')).toEqual(['Store 10']);
    expect(errors.map(({property}) => property)).toEqual(['rows', 'columns']);
  });

  it('says that it has no rows', async () => {
    const {element} = await renderTable({columns}, []);

    expect(element.textContent).toContain('No rows to show');
  });

  it('passes axe', async () => {
    const props = {title: 'Stores', columns, pageSize: 2, action: pickAction};
    const {violations} = await renderTable(props, stores);

    expect(await violations()).toEqual([]);
  });

  it('wraps long text before it scrolls sideways, and keeps short text whole', async () => {
    const note = 'The lease ends in spring, and the landlord has not answered. '.repeat(3);
    const {screen, resize} = await renderTable({}, [{name: 'Store 10', note, plan: note}]);
    await resize(500);

    const {scrollWidth, clientWidth} = screen.getByRole('group');
    expect(scrollWidth).toBe(clientWidth);
    expect(screen.getByText('Store 10').getClientRects().length).toBe(1);
  });

  it('keeps a remark in its last column on screen at the width of a phone', async () => {
    const row = {store: 'Austin South Congress', sales: 2562082.93, change: 0.269};
    const {element, resize} = await renderTable({}, [
      {...row, reason: 'Up 34.6%; typical change +6.1%'},
    ]);

    await resize(343);

    const remark = element.querySelector('td:last-child')!.getBoundingClientRect();
    expect(remark.right).toBeLessThanOrEqual(element.getBoundingClientRect().right);
    expect(remark.width).toBeGreaterThan(300);
  });

  it('cuts no figure short beside a remark', async () => {
    const row = {store: 'Austin South Congress', sales: 2562082082.93, change: 0.269};
    const {element, resize} = await renderTable({}, [
      {...row, reason: 'Up 34.6%; typical change +6.1%'},
    ]);

    await resize(280);

    for (const cell of element.querySelectorAll('td'))
      expect(cell.scrollWidth).withContext(cell.textContent).toBe(cell.clientWidth);
  });
});
