import {renderTable, update, versions} from './test-support/render-table';

const items = [
  {id: 1, name: 'Zoë', city: 'Köln', paid: 1234.5},
  {id: 2, name: 'Ann', city: 'Oslo', paid: 20},
  {id: 3, name: 'Bob', city: 'Köln', paid: 30},
];
const props = {
  columns: [{key: 'name'}, {key: 'city'}, {key: 'paid', type: 'currency'}],
  selection: {path: '/chosen'},
  filterable: true,
  pageSize: 2,
};
const sends = {chosen: '/chosen'};

describe('Table, with a selection', () => {
  for (const version of versions) {
    it(`selects by id under a sort, pages and a snapshot, in ${version}`, async () => {
      const page = await renderTable(props, {items, chosen: ['2']}, {version, sends});
      await page.table.sortBy('Name');
      expect(await (await page.table.getRow('Ann')).isSelected()).toBe(true);
      await page.table.nextPage();
      await (await page.table.getRow('Zoë')).toggle();

      await page.reload();
      await page.click('Send');

      expect(page.contexts()).toEqual([{chosen: ['2', 1]}]);
      expect(page.element.textContent).toContain('Selected: 2');
    });
  }

  it('selects all that the filter lists, and clears what it hides', async () => {
    const page = await renderTable({...props, pageSize: 1}, {items}, {sends});
    await page.table.filter('koln');
    await page.table.toggleAll();
    await page.click('Send');
    await page.table.filter('oslo');
    await page.click('Clear selection');
    await page.click('Send');

    expect(page.contexts()).toEqual([{chosen: [1, 3]}, {chosen: []}]);
  });

  it('selects one row at a time', async () => {
    const page = await renderTable({...props, selectionMode: 'single'}, {items}, {sends});
    await page.click('Select Zoë', 'radio');
    await page.click('Select Ann', 'radio');
    await page.click('Send');

    expect(page.contexts()).toEqual([{chosen: [2]}]);
    expect(await page.violations()).toEqual([]);
  });

  it('drops a row that has gone, and keeps one that is yet to come', async () => {
    const page = await renderTable(props, {items, chosen: [1, 2, 9]}, {sends});
    await page.send(update('/items', items.slice(1)));
    await page.click('Send');

    expect(page.contexts()).toEqual([{chosen: [2, 9]}]);
  });

  it('reports rows without an id of their own, and does not select them', async () => {
    const page = await renderTable(props, {items: [...items, items[0], {name: 'X'}]}, {sends});
    await page.table.toggleAll();
    await page.click('Send');

    expect(page.contexts()).toEqual([{chosen: [2, 3]}]);
    expect(page.errors.map(({message}) => message)).toEqual([jasmine.stringContaining('"id"')]);
  });
});

describe("Table's filter", () => {
  it('finds every word in any column, as it shows or as it was sent', async () => {
    const page = await renderTable({...props, pageSize: 10}, {items});
    const found = async (text: string) => {
      await page.table.filter(text);
      return (await page.table.getCells()).map(([name]) => name).join();
    };

    expect(await found(' KÖLN  zoe')).toBe('Zoë');
    expect(await found('ｏｓｌｏ')).toBe('Ann');
    expect(await found('$1,234.50')).toBe('Zoë');
    expect(await found('1234')).toBe('Zoë');
    expect(await found('.*')).toBe('');
    expect(page.element.textContent).toContain('No rows match');

    await found('oslo');
    await page.send(update('/items/2/city', 'Oslo'));
    expect((await page.table.getRows()).length).toBe(2);
  });
});
