import {LOCALE_ID} from '@angular/core';
import {screen} from '@testing-library/dom';
import {businessCatalog} from 'a2ui-renderer/business';
import {encodeSurface, validateMessages, type JsonObject} from 'a2ui-renderer/protocol';
import {
  A2uiAlertHarness,
  A2uiBadgeHarness,
  A2uiMetricHarness,
  A2uiProgressHarness,
  renderSurface,
} from 'a2ui-renderer/testing';
import {violationsIn, wcag} from '../tests/test-support/axe';
import {data} from '../tests/test-support/messages';
import {visibleText} from '../tests/test-support/user';
import {at, column, renderFlow, text} from './test-support/render-flow';

describe('Alert and Badge', () => {
  it('announce a message in a region that was there before it', async () => {
    const root = {id: 'root', component: 'Alert', tone: 'error', text: at('/error')};
    const {send, loader, element} = await renderFlow([root]);
    const region = screen.getByRole('alert');
    expect(element.querySelector('a2ui-surface')!.clientHeight).toBe(0);
    await send(data('/error', '<b>Refused</b>'));
    expect(region.innerText).toBe('<b>Refused</b>');
    const alert = await loader.getHarness(A2uiAlertHarness);
    expect([await alert.getTitle(), await alert.getText(), await alert.getTone()]).toEqual([
      '',
      '<b>Refused</b>',
      'error',
    ]);
  });

  it('give each tone its own colour, shape and name, with enough contrast', async () => {
    const tones = ['info', 'success', 'warning', 'error'];
    const list = tones.flatMap(tone =>
      ['Alert', 'Badge'].map(component => ({id: component + tone, component, tone, text: tone})),
    );
    const {element, loader} = await renderFlow([
      column(
        'root',
        list.map(({id}) => id),
      ),
      ...list,
    ]);
    for (const selector of ['a2ui-alert a2ui-glyph', 'a2ui-badge a2ui-glyph']) {
      const glyphs = [...element.querySelectorAll(selector)];
      expect(new Set(glyphs.map(glyph => getComputedStyle(glyph).color)).size).toBe(4);
      expect(new Set(glyphs.map(glyph => glyph.querySelector('path')!.outerHTML)).size).toBe(4);
    }
    expect(screen.getAllByRole('img', {name: 'Warning'}).length).toBe(2);
    const [, badge] = await loader.getAllHarnesses(A2uiBadgeHarness);
    expect([await badge.getText(), await badge.getTone()]).toEqual(['success', 'success']);
    expect(await violationsIn(element, wcag)).toEqual([]);
  });
});

describe('Progress', () => {
  it('shows work under way, then how far it is, and never 100% too early', async () => {
    const root = {id: 'root', component: 'Progress', label: 'Rows', value: at('/done'), max: 1000};
    const {send, loader} = await renderFlow([root]);
    const bar = await loader.getHarness(A2uiProgressHarness);
    expect([await bar.getLabel(), await bar.getPercent()]).toEqual(['Rows', null]);
    for (const [done, percent, shown] of [
      [0, 0, '0%'],
      [290, 29, '29%'],
      [999, 99, '99%'],
      [1200, 100, '120%'],
    ] as const) {
      await send(data('/done', done));
      expect(await bar.getPercent()).toBe(percent);
      expect(visibleText()).toContain(shown);
    }
  });
});

describe('Metric', () => {
  const read = async (props: object, locale = 'en-US') => {
    const root = {id: 'root', component: 'Metric', label: 'Paid', ...props};
    const providers = [{provide: LOCALE_ID, useValue: locale}];
    const {loader} = await renderFlow([root], {}, {providers});
    const metric = await loader.getHarness(A2uiMetricHarness.with({label: 'Paid'}));
    return [await metric.getValue(), await metric.getChange(), await metric.getTone()];
  };
  const cases: [object, (string | null)[], string?][] = [
    [{value: 1234.5, format: 'currency', change: 0.052}, ['$1,234.50', 'Up 5.2%', 'success']],
    [{value: 4, change: 0.1, goodDirection: 'down'}, ['4', 'Up 10.0%', 'error']],
    [{value: 4, change: -0.1, goodDirection: 'none'}, ['4', 'Down 10.0%', 'neutral']],
    [{value: 0, change: -0.0001}, ['0', 'No change', 'neutral']],
    [{value: '2031'}, ['2031', null, 'neutral']],
    [{value: '0.25', format: 'percent'}, ['25.0%', null, 'neutral']],
    [{value: at('/absent')}, ['–', null, 'neutral']],
    [{value: 1234.5, currency: 'EUR'}, ['1.234,50\u00a0€', null, 'neutral'], 'de'],
  ];
  for (const [props, shown, locale] of cases) {
    it(`shows ${JSON.stringify(props)}`, async () =>
      expect(await read(props, locale)).toEqual(shown));
  }
});

describe('The business catalog', () => {
  const components = [
    {id: 'root', component: 'Stepper', steps: [{title: 'One', child: 'all'}], disabled: at('/off')},
    {id: 'all', component: 'Accordion', sections: [{title: 'Two', child: 'grid', open: true}]},
    {id: 'grid', component: 'Grid', children: ['if', 'alert', 'badge', 'progress', 'metric']},
    {id: 'if', component: 'If', condition: at('/on'), child: 'Three'},
    text('Three'),
    {id: 'alert', component: 'Alert', text: 'Four', tone: 'warning'},
    {id: 'badge', component: 'Badge', text: 'Five'},
    {id: 'progress', component: 'Progress', label: 'Six', value: 60},
    {id: 'metric', component: 'Metric', label: 'Seven', value: 7000, change: 0.07},
  ] as JsonObject[];

  for (const version of ['v0.8', 'v0.9', 'v1.0'] as const) {
    it(`is valid and drawn in ${version}`, async () => {
      const source = {surfaceId: 's', catalog: businessCatalog, components, data: {on: true}};
      const messages = encodeSurface(source, version);
      expect(validateMessages(messages, [businessCatalog])).toEqual([]);
      const {errors} = await renderSurface(messages, {catalog: businessCatalog});
      expect(visibleText()).toMatch(/One.*Two.*Three.*Four.*Five.*Six.*60%.*Seven.*7,000.*7.0%/s);
      expect(errors).toEqual([]);
    });
  }
});
