import {data, surface} from '../../tests/test-support/messages';
import {renderSurface} from '../../tests/test-support/render-surface';
import {boxes} from '../test-support/layout';

type Child = string | object;

const text = (child: Child, props = {}) =>
  typeof child === 'string' ? {component: 'Text', text: child, ...props} : child;
const group =
  (component: string) =>
  (children: Child[], props = {}) => ({
    component,
    children: children.map(child => text(child)),
    ...props,
  });
const [row, column, list] = ['Row', 'Column', 'List'].map(group);
const card = (child: Child) => ({component: 'Card', child: text(child)});
const button = (label: string) => ({
  component: 'Button',
  child: text(label),
  action: {event: {name: 'go'}},
});
const image = (variant?: string) => ({
  component: 'Image',
  url: 'https://example.com/a.png',
  variant,
});

async function show(root: object, value?: object) {
  // The children are written inside their parents.
  spyOn(console, 'warn');
  const rendered = await renderSurface([]);
  Object.assign(rendered.element.style, {display: 'block', width: '328px'});
  await rendered.send(surface([{id: 'root', ...root}], value));
  return rendered;
}

function overflowing() {
  return [...document.querySelectorAll('a2ui-row, a2ui-column, mat-card, a2ui-text')]
    .filter(element => element.scrollWidth > element.clientWidth + 1)
    .map(element => element.localName);
}

/** How many different layouts of their cells the Rows have. */
function layouts() {
  const rows = [...document.querySelectorAll('a2ui-row')];
  return new Set(
    rows.map(({children}) =>
      [...children].map(cell => Math.round(cell.getBoundingClientRect().left)).join(),
    ),
  ).size;
}

describe('a Row on a phone', () => {
  const amount = '$12,345,678.90';

  for (const [title, root] of Object.entries({
    thumbnails: row([
      column([row([image(), image(), image('smallFeature')])], {weight: 1}),
      column([amount], {weight: 1}),
    ]),
    'large images': row([image('largeFeature'), image('header'), image('mediumFeature'), amount]),
    code: row(['Use `' + 'token_'.repeat(30) + '` here', amount]),
    'a Markdown table': row([
      column(['a|b|c\n-|-|-\n' + 'Internationalisation|'.repeat(3)]),
      amount,
    ]),
    'weighted amounts': row([1, 2, 3, 4].map(weight => text(amount, {weight}))),
    'amounts in Cards': row([1, 2].map(() => card(text(amount, {variant: 'h1'})))),
    'inputs with long labels': row([
      column(
        [
          {component: 'CheckBox', value: true},
          {component: 'Slider', value: 1, max: 5},
          {component: 'ChoicePicker', value: [], options: [{label: 'A', value: 'a'}]},
        ].map(input => ({...input, label: 'file_name_'.repeat(8)})),
      ),
      amount,
    ]),
    'many words': row([...Array(8).fill('Wednesday'), amount]),
  })) {
    it(`keeps ${title} inside it, and an amount on one line`, async () => {
      await show(root);
      expect(overflowing()).toEqual([]);
      const shown = [...document.querySelectorAll('a2ui-text')].find(
        ({textContent}) => textContent === amount,
      )!;
      const lineHeight = parseFloat(
        getComputedStyle(shown.querySelector('h1') ?? shown).lineHeight,
      );
      expect(shown.clientHeight).toBe(lineHeight);
    });
  }

  it('keeps the keys of a keypad on their line', async () => {
    await show(card(card(row([...'789/'].map(button)))));
    expect(new Set(boxes('button').map(({top}) => top)).size).toBe(1);
    expect(overflowing()).toEqual([]);
  });
});

describe('Rows that form a table', () => {
  const [head, ...body] = [
    ['Item', 'Count', 'Total'],
    ['An oilskin coat with a lined hood and pockets', '2', '$2,378.00'],
    ['Rope', '120', '$4.20'],
  ];

  for (const justify of ['start', 'spaceBetween', 'spaceAround', 'stretch']) {
    it(`line up as ${justify}, across a Divider and into a List`, async () => {
      const rows = body.map(cells => row(cells, {justify}));
      await show(column([row(head, {justify}), {component: 'Divider'}, list(rows)]));
      expect([layouts(), overflowing()]).toEqual([1, []]);
    });
  }

  it('line up beside a weight, and with Buttons', async () => {
    const rows = body.map(([name, ...rest], index) =>
      row([text(name, {weight: 1}), ...rest, button(index ? 'Remove' : 'Edit')]),
    );
    await show(column(rows));
    expect([layouts(), overflowing()]).toEqual([1, []]);
  });

  it('stay in line as their data changes', async () => {
    const cells = [0, 1, 2].map(index => ({component: 'Text', text: {path: `${index}`}}));
    const {send} = await show(
      {component: 'Column', children: {componentId: 'line', path: '/lines'}},
      {lines: [head]},
    );
    await send(surface([{id: 'line', ...row(cells)}]).slice(1));
    await send(data('/lines/1', body[1]));
    expect(layouts()).toBe(1);
    await send(data('/lines/1/0', 'A coil of rope'));
    expect(layouts()).toBe(1);
    expect(boxes('a2ui-text')[3].height).toBe(20);
  });

  it('leave Rows of another shape alone', async () => {
    await show(column([row(['A', 'b']), row(['A long label', 'b', 'c'])]));
    expect(boxes('a2ui-text')[1].left).toBeLessThan(boxes('a2ui-text')[3].left);
  });
});
