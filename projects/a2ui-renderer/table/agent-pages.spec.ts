import type {A2uiClientMessage, A2uiVersion} from 'a2ui-renderer/protocol';
import {A2uiScriptedAgent} from 'a2ui-renderer/testing';
import {renderTable, update, versions} from './test-support/render-table';

const all = Array.from({length: 25}, (_, n) => ({id: `r${n}`, name: `Item ${n}`, sum: 1}));
const first = {items: all.slice(0, 10), offset: 0, count: 25};
const props = {
  columns: [{key: 'name'}, {key: 'sum', type: 'number', total: true, editable: true}],
  filterable: true,
  selection: {path: '/chosen'},
  pageAction: {event: {name: 'page'}},
  offset: {path: '/offset'},
  rowCount: {path: '/count'},
  totals: {path: '/totals'},
};
const request = {offset: 0, limit: 10, sortBy: '', descending: false, filter: '', editedRows: []};

function pagingAgent(version?: A2uiVersion) {
  return new A2uiScriptedAgent({
    onAction: ({context}) => {
      const {offset, limit, descending, filter} = context as typeof request;
      const rows = (descending ? all.toReversed() : all).filter(({name}) => name.includes(filter));
      return [
        ...update('/items', rows.slice(offset, offset + limit), version),
        ...update('/offset', offset, version),
        ...update('/count', rows.length, version),
      ];
    },
  });
}

describe("Table, with the agent's pages", () => {
  for (const version of versions) {
    it(`asks for a page, a sort and a filter, in ${version}`, async () => {
      const page = await renderTable(props, first, {version, agent: pagingAgent(version)});
      const {table} = page;
      await (await table.getRow('Item 1')).toggle();
      await (await table.getRow('Item 1')).setCell('Sum', '5');

      await table.nextPage();
      expect(await table.getRange()).toBe('11–20 of 25');
      expect((await table.getCells())[1]).toEqual(['Item 11', '1']);
      await (await table.getRow('Item 12')).toggle();
      await table.sortBy('Sum');
      await table.filter('Item 2');
      await page.settle();

      const sorted = {...request, sortBy: 'sum', descending: true};
      expect(page.contexts()).toEqual([
        {...request, offset: 10, editedRows: [{...all[1], sum: 5}]},
        sorted,
        {...sorted, filter: 'Item 2'},
      ]);
      expect((await table.getCells())[0][0]).toBe('Item 24');
      expect(await table.getTotals()).toEqual(['Total of matching rows', '6']);
      expect(page.ui.surfaces()[0].data()['chosen'] as unknown).toEqual(['r1', 'r12']);
      expect(page.errors).toEqual([]);
    });
  }

  it("never passes a page's sum off as the whole", async () => {
    const {table, send} = await renderTable(props, first);
    expect(await table.getTotals()).toEqual(['Total of this page', '10']);

    await send(update('/totals', {sum: 25}));
    expect(await table.getTotals()).toEqual(['Total', '25']);

    await (await table.getRow('Item 1')).setCell('Sum', '3');
    expect(await table.getTotals()).toEqual(['Total of this page', '12']);

    await send([...update('/items', all.slice(20)), ...update('/offset', 20)]);
    await send([...update('/totals', undefined), ...update('/count', undefined)]);
    expect(await table.getTotals()).toEqual(['Total of this page', '5']);
  });

  it('stays on its page until the agent answers, and asks for one at a time', async () => {
    const agent = new A2uiScriptedAgent();
    const answers: (() => void)[] = [];
    agent.send = (message: A2uiClientMessage) => {
      agent.sent.push(message);
      return new Promise<void>(resolve => answers.push(resolve));
    };
    const {table, contexts, settle} = await renderTable(props, first, {agent});

    await table.nextPage();
    await table.sortBy('Name');
    await table.sortBy('Sum');
    expect([await table.getRange(), contexts().length]).toEqual(['1–10 of 25', 1]);

    answers[0]();
    await settle();
    answers[1]();
    await settle();
    await table.nextPage();
    const sorted = {...request, sortBy: 'sum', descending: true};
    expect(contexts()).toEqual([{...request, offset: 10}, sorted, {...sorted, offset: 10}]);
  });

  it('does not leave a page on which an edit is invalid', async () => {
    const page = await renderTable(props, first, {agent: pagingAgent()});
    await (await page.table.getRow('Item 3')).setCell('Sum', 'x');

    await page.click('Next page');
    await page.table.sortBy('Name');

    expect([page.contexts(), page.focused()]).toEqual([[], 'Sum, Item 3']);
    expect(page.element.querySelector('[aria-sort="ascending"]')).toBeNull();
  });

  it('keeps its page through a snapshot, and cannot leave it as history', async () => {
    const page = await renderTable(props, first, {agent: pagingAgent()});
    await page.table.nextPage();
    await page.reload();
    page.readOnly.set(true);

    const table = await page.getTable();
    await table.nextPage();

    expect([await table.getRange(), page.contexts().length]).toEqual(['11–20 of 25', 1]);
    expect(await page.violations()).toEqual([]);
  });
});
