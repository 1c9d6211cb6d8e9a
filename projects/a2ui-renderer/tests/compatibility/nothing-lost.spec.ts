import {screen, waitFor} from '@testing-library/dom';
import {texts} from '../../material/test-support/layout';
import {components, data, surface} from '../test-support/messages';
import {renderSurface} from '../test-support/render-surface';
import {click, visibleText} from '../test-support/user';

const words = () => visibleText().trim().split(/\s+/).join(' ');
const shows = (text: string) =>
  waitFor(
    () => {
      if (words() !== text) throw new Error(`Shown: ${words()}`);
    },
    {timeout: 10_000},
  );

describe('components with no root', () => {
  const card = {id: 'card', component: 'Card', child: 'Inner'};

  it('show once each, with later ones, until the root arrives', async () => {
    const {errors, send} = await renderSurface(surface([...texts('First', 'Inner'), card]));
    await shows('First Inner');
    await send(components(texts('Later')));
    await shows('First Inner Later');
    expect(errors.map(({message}) => message)).toEqual([
      jasmine.stringContaining('root component'),
    ]);

    await send(components({id: 'root', component: 'Row', children: ['Later', 'First']}));
    expect(words()).toBe('Later First');
  });

  it('show in v0.8, and keep a secret out of the data that is shared', async () => {
    const field = {label: {literalString: 'PIN'}, text: {path: '/pin'}, textFieldType: 'obscured'};
    const {ui} = await renderSurface([
      {surfaceUpdate: {surfaceId: 's', components: [{id: 'pin', component: {TextField: field}}]}},
      {dataModelUpdate: {surfaceId: 's', contents: [{key: 'pin', valueString: '4711'}]}},
      {beginRendering: {surfaceId: 's', root: 'main'}},
    ]);
    await shows('PIN');
    expect(JSON.stringify(ui.snapshot())).not.toContain('4711');
  });
});

describe('a link that cannot open', () => {
  it('says so at its Button, until it does open', async () => {
    const open = spyOn(window, 'open');
    spyOn(console, 'warn');
    const action = {functionCall: {call: 'openUrl', args: {url: {path: '/url'}}}};
    const {errors, send} = await renderSurface(
      surface([{id: 'root', component: 'Button', child: 'Go', action}, ...texts('Go')], {
        url: '/help',
      }),
    );
    await click('button', 'Go');
    await click('button', 'Go');
    expect(screen.getByRole('alert').textContent).toBe('This link cannot be opened.');
    expect([errors.length, open.calls.count()]).toEqual([1, 0]);

    await send(data('/url', 'https://example.com/'));
    await click('button', 'Go');
    expect([screen.queryByRole('alert'), open.calls.count()]).toEqual([null, 1]);
  });

  it('says so in Markdown', async () => {
    await renderSurface(surface([{id: 'root', component: 'Text', text: 'See [help](ftp://a.b)'}]));
    expect(screen.getByTitle('This link cannot be opened.').textContent).toBe('help');
  });
});

describe('off-schema spellings', () => {
  const call = (name: string, args: object) => ({
    id: 'root',
    component: 'Text',
    text: {call: name, args},
  });
  const wordings = {one: 'One boat', other: '${/count} boats'};

  for (const [title, component, shown] of [
    [
      "pluralize's count and its wording",
      call('pluralize', {count: {path: '/count'}, ...wordings}),
      '2 boats',
    ],
    [
      'a bound wording, which is no template',
      call('pluralize', {value: 2, other: {path: '/typed'}}),
      '${/count}',
    ],
    [
      'a call in a template',
      call('formatString', {value: "${pluralize(count: 1, one: 'a', other: 'b')}"}),
      'a',
    ],
    ["formatCurrency's amount", call('formatCurrency', {amount: 2, currency: 'USD'}), '$2.00'],
  ] as const) {
    it(`read ${title}`, async () => {
      spyOn(console, 'warn');
      const {errors} = await renderSurface(surface([component], {count: 2, typed: '${/count}'}));
      expect([words(), errors]).toEqual([shown, []]);
    });
  }

  it("read an Icon's icon", async () => {
    spyOn(console, 'warn');
    const {element, errors} = await renderSurface(
      surface([{id: 'root', component: 'Icon', icon: 'home'}]),
    );
    expect([element.querySelector('.a2ui-icon-name')!.ariaLabel, errors]).toEqual(['home', []]);
  });
});
