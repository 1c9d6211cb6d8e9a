import {A2uiAccordionHarness, A2uiGridHarness, A2uiIfHarness} from 'a2ui-renderer/testing';
import {violationsIn, wcag} from '../tests/test-support/axe';
import {data} from '../tests/test-support/messages';
import {click, field, fill} from '../tests/test-support/user';
import {
  at,
  button,
  call,
  column,
  renderFlow,
  requiredField,
  text,
} from './test-support/render-flow';

describe('If', () => {
  const show = (more = {}, others: string[] = []) =>
    renderFlow([
      column('root', ['if', ...others, 'Send']),
      {id: 'if', component: 'If', condition: at('/on'), child: 'police', ...more},
      requiredField('police'),
      requiredField('reason'),
      button('Send'),
    ]);

  it('holds an action only for what it shows, and keeps what was entered', async () => {
    const {agent, send, loader, page} = await show();
    expect(await (await loader.getHarness(A2uiIfHarness)).isEmpty()).toBeTrue();
    await click('button', 'Send');
    expect(agent.actions().length).toBe(1);

    await send(data('/on', true));
    await click('button', 'Send');
    expect(agent.actions().length).toBe(1);
    expect(await page.getCheckMessages()).toEqual(['Enter police']);

    await fill('police', 'R-1');
    await send(data('/on', false));
    await send(data('/on', true));
    expect(field('police').value).toBe('R-1');
  });

  it('checks the other child while the condition is false', async () => {
    const condition = call('equals', {a: at('/kind'), b: 'theft'});
    const {page} = await show({condition, otherwise: 'reason'});
    await click('button', 'Send');
    expect(await page.getCheckMessages()).toEqual(['Enter reason']);
  });

  it('still checks a hidden field that also shows elsewhere', async () => {
    const {agent} = await show({}, ['police']);
    await click('button', 'Send');
    expect(agent.actions()).toEqual([]);
  });

  it('decides for each row of a template', async () => {
    const checks = [{condition: call('required', {value: at('why')}), message: 'Why?'}];
    const {agent, send} = await renderFlow(
      [
        column('root', ['rows', 'Send']),
        column('rows', {componentId: 'if', path: '/rows'}),
        {id: 'if', component: 'If', condition: at('asks'), child: 'why'},
        {id: 'why', component: 'TextField', label: 'why', value: at('why'), checks},
        button('Send'),
      ],
      {rows: [{asks: false}, {asks: true}]},
    );
    await click('button', 'Send');
    expect(agent.actions().length).toBe(0);
    await send(data('/rows/1/asks', false));
    await click('button', 'Send');
    expect(agent.actions().length).toBe(1);
  });
});

describe('Accordion', () => {
  const sections = [
    {title: 'One', summary: 'First', child: 'a', open: true},
    {title: 'Two', child: 'b'},
  ];
  const accordion = (id: string, more = {}) => ({id, component: 'Accordion', sections, ...more});

  for (const [multiple, texts] of [
    [false, ['b']],
    [true, ['a', 'b']],
  ] as const) {
    it(`opens a section and keeps it in a snapshot, with multiple ${multiple}`, async () => {
      const list = [accordion('root', {multiple}), text('a'), text('b')];
      const {loader, reload, page, element} = await renderFlow(list);
      expect(await page.getTexts()).toEqual(['a']);
      await (await (await loader.getHarness(A2uiAccordionHarness)).getSection('Two')).expand();
      expect(await page.getTexts()).toEqual([...texts]);
      expect(await violationsIn(element, wcag)).toEqual([]);
      await reload();
      expect(await (await loader.getHarness(A2uiAccordionHarness)).getTexts()).toEqual([...texts]);
    });
  }

  it('opens the section of a field that holds an action', async () => {
    const list = [column('root', ['all', 'Send']), accordion('all'), text('a'), requiredField('b')];
    await renderFlow([...list, button('Send')]);
    await click('button', 'Send');
    expect(document.activeElement).toBe(field('b'));
  });
});

describe('Grid', () => {
  it('has as many columns as fit, up to its most', async () => {
    const children = ['a', 'b', 'c', 'd', 'e'];
    const root = {id: 'root', component: 'Grid', children, minTileWidth: 150, maxColumns: 3};
    const {loader, element} = await renderFlow([root, ...children.map(id => text(id))]);
    const grid = await loader.getHarness(A2uiGridHarness);
    for (const [width, columns] of [
      [1000, 3],
      [701, 3],
      [328, 2],
      [100, 1],
    ]) {
      element.style.cssText = `display: block; width: ${width}px`;
      expect(await grid.getColumnCount())
        .withContext(`${width}`)
        .toBe(columns);
      expect(element.scrollWidth).toBe(width);
    }
  });
});

describe('A Row of business components', () => {
  const inputs = ['NumberField', 'Select', 'Autocomplete', 'DateRange', 'FileUpload'].map(
    component => ({
      id: component,
      component,
      label: component,
      ...(component === 'DateRange'
        ? {start: at('/start'), end: at('/end')}
        : {value: at(`/${component}`)}),
    }),
  );
  const badges = inputs.map(({id}) => ({id, component: 'Badge', text: id, tone: 'info'}));

  for (const [kind, children, least] of [
    ['inputs', inputs, 140],
    ['badges', badges, 60],
  ] as const) {
    it(`wraps its ${kind} on a phone`, async () => {
      const root = {id: 'root', component: 'Row', children: children.map(({id}) => id)};
      const {element} = await renderFlow([root, ...children]);
      Object.assign(element.style, {display: 'block', width: '328px'});
      const row = element.querySelector('a2ui-row')!;
      expect(row.scrollWidth).toBe(row.clientWidth);
      expect([...row.children].map(child => child.clientWidth >= least)).toEqual(
        children.map(() => true),
      );
    });
  }
});
