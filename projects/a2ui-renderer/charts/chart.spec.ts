import {LOCALE_ID} from '@angular/core';
import {waitFor} from '@testing-library/dom';
import userEvent from '@testing-library/user-event';
import {withLabels} from 'a2ui-renderer';
import {A2UI_CHART_LABELS} from 'a2ui-renderer/charts';
import {data} from '../tests/test-support/messages';
import {pickAction, renderDashboard, visualMessages} from '../private/test-support/render-visual';
import {renderChart, sales, years} from './test-support/render-chart';

const legend = '[aria-label="Legend"] li';

describe('Chart', () => {
  it("draws upstream's v0.8 messages, with their dotted keys", async () => {
    const chart = {type: 'pie', title: {path: '/chart.title'}, chartData: {path: '/chart.items'}};
    const contents = [
      {key: 'chart.title', valueString: 'Fruit'},
      {key: 'chart.items[0].label', valueString: 'Apples'},
      {key: 'chart.items[0].value', valueNumber: 3},
      {key: 'chart.items[0].drillDown[0].label', valueString: 'Fuji'},
      {key: 'chart.items[0].drillDown[0].value', valueNumber: 2},
    ];
    const {screen, click, texts, errors} = await renderDashboard([
      {beginRendering: {surfaceId: 's', root: 'c'}},
      {surfaceUpdate: {surfaceId: 's', components: [{id: 'c', component: {Chart: chart}}]}},
      {dataModelUpdate: {surfaceId: 's', path: '/', contents}},
    ]);

    await click(/Apples/);

    expect(screen.getByRole('figure', {name: 'Fruit'})).toBeTruthy();
    expect(texts(legend)).toEqual(['Fuji 2 100.0%']);
    expect(errors).toEqual([]);
  });

  it("writes figures in the app's locale and the agent's currency", async () => {
    const {texts} = await renderChart({currency: 'EUR'}, [{label: 'A', value: 1234.5}], {
      providers: [{provide: LOCALE_ID, useValue: 'de'}],
    });

    expect(texts(legend)).toEqual(['A 1.234,50 € 100,0 %']);
  });

  it('shows no symbol for a currency that it does not understand', async () => {
    const {texts} = await renderChart({currency: 'euros'}, [{label: 'A', value: 5}]);

    expect(texts(legend)).toEqual(['A 5 100.0%']);
  });

  it('drills down by keyboard, and back up by the breadcrumb', async () => {
    const {screen, press, click, texts} = await renderChart({}, sales);

    screen.getByRole('button', {name: /Apparel/}).focus();
    await press('{Enter}');
    await press('{Tab}{Enter}');
    expect(texts('nav li')).toEqual(['All', 'Apparel', 'Tops']);
    expect(document.activeElement?.textContent).toBe('Tops');

    await click('Apparel');
    expect(texts(legend)).toEqual(['Tops 400 66.7%', 'Shoes 200 33.3%']);
    await click('All');
    expect(texts(legend)).toEqual(['Apparel 600 60.0%', 'Toys 400 40.0%']);
  });

  it('drills down by a click on a slice', async () => {
    const {element, settle, texts} = await renderChart({}, sales);

    await userEvent.click(element.querySelector('path.arc')!);
    await settle();

    expect(texts('nav li')).toEqual(['All', 'Apparel']);
  });

  it('stays on the open item through an update and a reload, until the item goes', async () => {
    const {click, send, reload, texts} = await renderChart({}, sales);
    await click(/Apparel/);

    await send([data('/items', sales.toReversed())]);
    await reload();
    expect(texts('nav li')).toEqual(['All', 'Apparel']);

    await send([data('/items', [sales[1]])]);
    expect(texts(legend)).toEqual(['Toys 400 100.0%']);
  });

  it('fires its action for an item with nothing below it', async () => {
    const {click, contexts} = await renderChart({action: pickAction}, sales);

    for (const name of [/Apparel/, /Tops/, /Shirts/]) await click(name);

    expect(contexts()).toEqual([
      {label: 'Shirts', value: 400, id: 'sku-1', path: ['Apparel', 'Tops']},
    ]);
  });

  it('leaves out and reports a bad item, and shows the rest', async () => {
    const items = [
      {label: 'A', value: '3'},
      {label: 'B', value: 'lots'},
      7,
      {label: 2026, value: 1},
    ];
    const {texts, errors} = await renderChart({}, items);

    expect(texts(legend)).toEqual(['A 3 75.0%', '2026 1 25.0%']);
    expect(errors.map(({message}) => message)).toEqual([
      jasmine.stringContaining('item 1: "value" must be a number'),
    ]);
  });

  it('reports a missing field that does not follow', async () => {
    const {send, errors} = await renderChart({}, []);

    await send([data('/items', [{label: 'A', value: 1}, {label: 'B'}])]);
    await waitFor(() => errors[0].message, {timeout: 20_000});

    expect(errors[0].message).toContain('item 1: "value"');
  });

  it('lists negative and zero values without drawing them', async () => {
    const items = [5, 0, -2].map(value => ({label: 'Same', value}));
    const {element, texts} = await renderChart({}, items);

    expect(texts(legend)).toEqual(['Same 5 100.0%', 'Same 0', 'Same -2']);
    expect(element.querySelectorAll('path.arc').length).toBe(1);
    expect(element.textContent).toContain('Negative values');
  });

  it('gathers the smallest of many slices into one that opens', async () => {
    const items = Array.from({length: 14}, (_, index) => ({label: `P${index}`, value: index + 1}));
    const {click, texts} = await renderChart({}, items);
    expect(texts(legend).length).toBe(12);

    await click(/^3 others 6/);

    expect(texts(legend)).toEqual(['P0 1 16.7%', 'P1 2 33.3%', 'P2 3 50.0%']);
  });

  it("says, in the app's words, that it has no data", async () => {
    const {element} = await renderChart({type: 'line'}, [], {
      features: [withLabels(A2UI_CHART_LABELS, {empty: 'データがありません'})],
    });

    expect(element.textContent).toContain('データがありません');
  });

  it('fills a centred Column, and keeps its legend aligned', async () => {
    const {element} = await renderDashboard(
      visualMessages(
        [
          {id: 'root', component: 'Column', align: 'center', children: ['chart']},
          {id: 'chart', component: 'Chart', type: 'pie', chartData: {path: '/items'}},
        ],
        sales,
      ),
    );

    expect(element.querySelector('figure')?.clientWidth).toBe(800);
    // Firefox gives the side that `start` stands for.
    expect(getComputedStyle(element.querySelector('div.row')!).textAlign).toMatch(/^(start|left)$/);
  });

  it('shows the same figures as a table', async () => {
    const {click, texts} = await renderChart({type: 'line'}, years);

    await click('Show as table');

    expect(texts('tr > *').join('|')).toBe('Label|2025|2026|Jan|10|30|Feb|20|-5|Mar|15|');
  });

  for (const type of ['doughnut', 'pie', 'bar', 'line', 'area']) {
    it(`keeps markup as text, and takes only real colours, as ${type}`, async () => {
      const label = '<img src="x">';
      const {element, screen, settle} = await renderChart({type, action: pickAction}, [
        {label, series: label, value: 1, color: 'url(#paint)'},
        {label: 'B', series: label, value: 1, color: '#ff0000'},
      ]);
      screen.getAllByRole('button', {name: /<img/})[0].focus();
      await settle();

      expect(element.textContent).toContain(label);
      expect(document.querySelector('img')).toBeNull();
      expect(element.innerHTML).not.toContain('#paint');
    });

    it(`passes axe as ${type}`, async () => {
      const {click, violations} = await renderChart({type}, sales);
      await click(/Apparel/);

      expect(await violations()).toEqual([]);
    });
  }

  it('shortens a total without showing digits that are wrong', async () => {
    const providers = [{provide: LOCALE_ID, useValue: 'ja'}];
    const {texts} = await renderChart({currency: 'USD'}, [{label: 'A', value: 21_463_904}], {
      providers,
    });

    expect(texts('.total')).toEqual(['$2146万']);
  });
});
