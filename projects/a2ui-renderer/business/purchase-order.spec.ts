import {screen} from '@testing-library/dom';
import {userEvent} from '@testing-library/user-event';
import {businessCatalog, withFileUpload} from 'a2ui-renderer/business';
import {encodeDataUpdate, encodeSurface, type JsonObject} from 'a2ui-renderer/protocol';
import {violationsIn, wcag} from '../tests/test-support/axe';
import {data} from '../tests/test-support/messages';
import {renderSurface} from '../tests/test-support/render-surface';
import {click, field, fill, press, settle, visibleText} from '../tests/test-support/user';
import {until} from './test-support/render-field';
import {at, button, call, column, localButton, renderFlow} from './test-support/render-flow';

const file = (name: string) => new File(['abc'], name, {type: 'application/pdf'});

/** An upload handler whose uploads end when the test says so. */
function slowUploads() {
  const finish: (() => Promise<void>)[] = [];
  const signals: AbortSignal[] = [];
  const feature = withFileUpload(({name}, {signal}) => {
    signals.push(signal);
    return new Promise(resolve => finish.push(() => (resolve(`s3://${name}`), settle())));
  });
  return {finish, aborted: () => signals.map(({aborted}) => aborted), features: [feature]};
}

for (const version of ['v0.8', 'v0.9'] as const) {
  describe(`A purchase order in ${version}`, () => {
    const number = (label: string, key: string, more: object) => ({
      id: key,
      component: 'NumberField',
      label,
      value: at(`/order/${key}`),
      ...more,
    });
    const components = [
      {
        id: 'root',
        component: 'Stepper',
        disabled: at('/locked'),
        steps: ['Terms', 'Lines', 'Papers', 'Review'].map(title => ({title, child: title})),
        finish: 'Order',
      },
      column('Terms', ['supplier', 'delivery', 'discount', 'rush', 'ifRush']),
      {
        id: 'supplier',
        component: 'Autocomplete',
        label: 'Supplier',
        value: at('/order/supplier'),
        search: {event: {name: 'find', context: {rush: at('/order/rush')}}},
        results: at('/found'),
      },
      {
        id: 'delivery',
        component: 'DateRange',
        label: 'Delivery',
        start: at('/order/from'),
        end: at('/order/to'),
      },
      number('Discount', 'discount', {format: 'percent', max: 0.5}),
      {id: 'rush', component: 'CheckBox', label: 'Rush', value: at('/order/rush')},
      {id: 'ifRush', component: 'If', condition: at('/order/rush'), child: 'fee'},
      number('Fee', 'fee', {currency: 'USD'}),
      {
        id: 'Lines',
        component: 'Table',
        title: 'Items',
        rows: at('/order/lines'),
        columns: [
          {key: 'item', label: 'Item'},
          {key: 'count', label: 'Count', type: 'number', editable: true, min: 0.001},
          {key: 'price', label: 'Price', type: 'currency', editable: true},
          {key: 'tax', label: 'Tax', type: 'percent', editable: true},
          {key: 'sum', label: 'Sum', type: 'currency', product: ['count', 'price'], total: true},
        ],
      },
      {id: 'Papers', component: 'FileUpload', label: 'Quote', value: at('/order/quote')},
      {id: 'Review', component: 'Text', text: 'Ready'},
      ...button('Order', {
        confirm: 'Place it?',
        action: {event: {name: 'order', context: {order: at('/order')}}},
      }),
    ] as JsonObject[];
    const lines = [
      {id: 'a', item: 'Bolts', count: 3, price: 0.1, tax: 0.2},
      {id: 'b', item: 'Wire', count: 1, price: 5, tax: 0.2},
    ];

    async function show() {
      const catalog = businessCatalog;
      const {finish, features} = slowUploads();
      const data = {locked: false, order: {rush: false, discount: '', lines}};
      const page = await renderSurface(
        encodeSurface({surfaceId: 's', catalog, components, data}, version),
        {catalog, features},
      );
      const write = (path: string, value: JsonObject[string]) =>
        page.send(encodeDataUpdate({surfaceId: 's', path, value}, version));
      const named = (name: string) => page.agent.actions().filter(action => action.name === name);
      return {
        ...page,
        finish,
        write,
        named,
        step: () => document.querySelector('[aria-current=step]')!.ariaLabel,
        supplier: async () => (await page.getSurface()).getOptions('Supplier'),
        table: async () => (await page.getSurface()).getTable('Items'),
        async reload() {
          page.ui.restore(JSON.parse(JSON.stringify(page.ui.snapshot())));
          await settle();
        },
      };
    }
    const next = () => click('button', 'Next');

    it('waits at each step, sends what it showed, and stays locked through a snapshot', async () => {
      const page = await show();
      const {step, named, write, table} = page;
      await (await page.supplier()).type('ac');
      await until(() => named('find').length);
      await write('/found', {query: 'ac', options: [{value: '007', label: 'Acme'}]});
      await (await page.supplier()).choose('Acme');
      await fill('Discount', '7.1');
      await fill('Delivery', '3/5/2031 - 3/1/2031');
      await next();
      expect(step()).toBe('Terms');
      await fill('Delivery', '3/1/2031 - 3/5/2031');
      await click('checkbox', 'Rush');
      await fill('Fee', '1-2');
      await next();
      expect(step()).toBe('Terms');
      expect(await violationsIn(page.element, wcag)).toEqual([]);
      await click('checkbox', 'Rush');
      await next();
      expect(step()).toBe('Lines');

      const wire = await (await table()).getRow('Wire');
      await wire.setCell('Count', '0');
      await next();
      expect(await wire.getErrors()).toEqual(['Enter 0.001 or more']);
      await wire.setCell('Count', 'two');
      await next();
      expect([step(), await (await table()).getTotals()]).toEqual(['Lines', ['Total', '—']]);
      await wire.setCell('Count', '1000.0625');
      await wire.setCell('Price', '0.125');
      await wire.setCell('Tax', '8.875');
      await next();

      await userEvent.upload(field('Quote'), file('quote.pdf'));
      await next();
      expect([step(), document.activeElement]).toEqual(['Papers', field('Quote')]);
      await page.finish[0]();
      await next();
      await click('button', 'Order');
      await screen.findByRole('alertdialog');
      await userEvent.click(document.querySelector('.confirm')!);
      await until(() => named('order').length);
      const order = named('order')[0].context['order'] as JsonObject;
      expect<unknown>({...order, lines: Object.values(order['lines']!)}).toEqual({
        supplier: '007',
        from: '2031-03-01',
        to: '2031-03-05',
        discount: 0.071,
        rush: false,
        fee: null,
        lines: [lines[0], {...lines[1], count: 1000.0625, price: 0.125, tax: 0.08875}],
        quote: [jasmine.objectContaining({fileId: 's3://quote.pdf'})],
      });

      await write('/locked', true);
      await until(() => !screen.queryByRole('alertdialog'));
      await page.reload();
      await click('button', 'Order');
      expect([named('order').length, screen.queryByRole('alertdialog')]).toEqual([1, null]);
      await click('button', 'Papers');
      expect(field('Quote').disabled).toBeTrue();
      expect(visibleText()).toContain('quote.pdf');
      await click('button', 'Lines');
      expect(document.querySelector('a2ui-table input')).toBeNull();
      expect(await (await table()).getCells()).toEqual([
        ['Bolts', '3', '$0.10', '20%', '$0.30'],
        ['Wire', '1,000.0625', '$0.125', '8.875%', '$125.01'],
      ]);
      await click('button', 'Terms');
      const supplier = await page.supplier();
      expect([await supplier.getText(), await supplier.isDisabled()]).toEqual(['Acme', true]);
      expect(page.errors).toEqual([]);
    });

    it('searches anew for a text that was answered before', async () => {
      const {supplier, named, write} = await show();
      await (await supplier()).type('ac');
      await until(() => named('find').length);
      await write('/found', {query: 'ac', options: ['Acme']});
      await (await supplier()).choose('Acme');
      await click('checkbox', 'Rush');
      await (await supplier()).type('ac');
      await until(() => named('find').at(-1)!.context['rush']);
      await write('/found', {query: 'ac', options: ['Acme Express']});
      expect(await (await supplier()).getOptions()).toEqual(['Acme Express']);
    });

    it('takes a double click on the Button for no answer to its question', async () => {
      const {named} = await show();
      await click('button', 'Review');
      await click('button', 'Order');
      await screen.findByRole('alertdialog');
      const clickOn = (selector: string, detail: number) => {
        const event = new MouseEvent('click', {bubbles: true, detail});
        document.querySelector(selector)!.dispatchEvent(event);
        return settle();
      };
      await clickOn('.cdk-overlay-backdrop', 2);
      await clickOn('.confirm', 3);
      expect(named('order')).toEqual([]);
      await clickOn('.confirm', 1);
      await until(() => named('order').length === 1);
    });
  });
}

describe('Rows with an upload each', () => {
  const list = [
    column('root', ['rows', 'Send']),
    column('rows', {componentId: 'row', path: '/rows'}),
    column('row', ['receipt', 'Remove']),
    {id: 'receipt', component: 'FileUpload', label: at('name'), value: at('files')},
    localButton('Remove', 'removeRow', {}),
    button('Send'),
  ];

  for (const [kind, rows] of Object.entries({
    'with ids': ['A', 'B', 'C'].map(name => ({id: name, name, files: []})),
    'without ids': ['A', 'B', 'C'].map(name => ({name, files: []})),
  })) {
    it(`keep a running upload in its row when another goes, ${kind}`, async () => {
      const {finish, aborted, features} = slowUploads();
      const {agent, errors} = await renderFlow(list, {rows}, {features});
      await userEvent.upload(field('A'), file('a.pdf'));
      await userEvent.upload(field('B'), file('b.pdf'));
      await userEvent.click(screen.getAllByRole('button', {name: 'Remove'})[0]);
      await until(() => !screen.queryByLabelText('A'));
      expect(aborted()).toEqual([true, false]);
      await finish[0]();
      await click('button', 'Send');
      expect(agent.actions()).toEqual([]);
      await finish[1]();
      await click('button', 'Send');
      expect<unknown>(agent.actions()[0].context['all']).toEqual({
        rows: [{...rows[1], files: [jasmine.objectContaining({fileName: 'b.pdf'})]}, rows[2]],
      });
      expect(errors).toEqual([]);
    });

    it(`take it along when the agent moves a row, and abort it when it drops one, ${kind}`, async () => {
      const {finish, aborted, features} = slowUploads();
      const {send, model} = await renderFlow(list, {rows}, {features});
      await userEvent.upload(field('A'), file('a.pdf'));
      await userEvent.upload(field('B'), file('b.pdf'));
      await send(data('/rows', [rows[2], rows[0]]));
      expect(aborted()).toEqual([false, true]);
      await finish[1]();
      await finish[0]();
      expect(model()['rows']).toEqual([
        rows[2],
        {...rows[0], files: [jasmine.objectContaining({fileName: 'a.pdf'})]},
      ]);
    });
  }

  it('reaches the picker and removes a file by keyboard', async () => {
    const {model} = await renderFlow(list, {rows: [{name: 'A', files: [{fileId: 'a.pdf'}]}]});
    field('A').focus();
    await press('{Tab}{Enter}');
    expect([model()['rows'], document.activeElement]).toEqual([
      [{name: 'A', files: []}],
      field('A'),
    ]);
  });
});

describe('Line items in a Table', () => {
  const total = call('sum', {values: at('/rows'), field: 'price', times: 'count', decimals: 2});
  const list = [
    column('root', ['table', 'Add', 'Send']),
    {
      id: 'table',
      component: 'Table',
      title: 'Items',
      rows: at('/rows'),
      rowActions: {componentId: 'Remove', path: '/rows'},
      columns: [
        {key: 'name'},
        {key: 'count', label: 'Count', type: 'number', editable: true},
        {key: 'price', label: 'Price', type: 'currency', editable: true, required: true},
        {key: 'sum', type: 'currency', product: ['count', 'price'], total: true},
      ],
    },
    localButton('Remove', 'removeRow', {}),
    localButton('Add', 'addRow', {path: '/rows', value: {name: 'D', count: 3}}),
    button('Send', {action: {event: {name: 'send', context: {total}}}}),
  ];

  for (const hasIds of [true, false]) {
    it(`keep typed text while rows come and go, ${hasIds ? 'with' : 'without'} ids`, async () => {
      const rows = ['A', 'B', 'C'].map(name => ({
        ...(hasIds && {id: name}),
        name,
        count: 1,
        price: 2,
      }));
      const {page, agent, errors} = await renderFlow(list, {rows});
      const table = await page.getTable('Items');
      const set = async (row: string, text: string) =>
        (await table.getRow(row)).setCell('Price', text);
      await set('B', '1-2');
      await set('C', '1.005');
      await (await (await table.getRow('A')).getButton('Remove')).click();
      await click('button', 'Add');
      expect((await table.getCells()).map(cells => cells[2])).toEqual(['1-2', '1.005', '']);
      await click('button', 'Send');
      await set('B', '0.1');
      await click('button', 'Send');
      expect(agent.actions()).toEqual([]);
      await set('D', '0.335');
      await click('button', 'Send');
      expect(await table.getTotals()).toEqual(['Total', '$2.12']);
      expect(agent.actions().map(({context}) => context)).toEqual([{total: 2.12}]);
      expect(errors).toEqual([]);
    });
  }
});
