import {TestKey} from '@angular/cdk/testing';
import {screen} from '@testing-library/dom';
import {components, data, surface} from '../../tests/test-support/messages';
import {renderSurface} from '../../tests/test-support/render-surface';
import {click} from '../../tests/test-support/user';
import {texts} from '../test-support/layout';

const tabs = (...ids: string[]) => ({
  id: 'root',
  component: 'Tabs',
  tabs: ids.map(id => ({title: id.toUpperCase(), child: id})),
});
const show = () => renderSurface(surface([tabs('a', 'b'), ...texts('a', 'b', 'c', 'd')]));
const selected = () => screen.getByRole('tab', {selected: true}).innerText;

describe('Tabs', () => {
  it('works by keyboard', async () => {
    const page = await (await show()).getSurface();
    const first = await page.getTab('A');
    await (await first.host()).sendKeys(TestKey.RIGHT_ARROW, TestKey.ENTER);
    expect(selected()).toBe('B');
    expect(await page.getTexts()).toEqual(['b']);
  });

  it('keeps the open tab when tabs are re-sent, moved or given new children', async () => {
    const {send} = await show();
    await click('tab', 'B');

    await send([components(tabs('a', 'b'))]);
    expect(selected()).toBe('B');
    await send([components(tabs('c', 'a', 'b'))]);
    expect(selected()).toBe('B');
    await send([components(tabs('c', 'a', 'd'))]);
    expect(selected()).toBe('D');
    await send([components(tabs('a'))]);
    expect(selected()).toBe('A');
  });

  it('keeps the open tab in a snapshot', async () => {
    const {ui, fixture} = await show();
    await click('tab', 'B');
    ui.restore(JSON.parse(JSON.stringify(ui.snapshot())));
    await fixture.whenStable();
    expect(selected()).toBe('B');
  });

  it('follows a bound title, and has a name before that arrives', async () => {
    const root = {...tabs(), tabs: [{title: {path: '/title'}, child: 'a'}]};
    const {send} = await renderSurface(surface([root, ...texts('a')]));
    expect(selected()).toBe('Tab 1');
    await send([data('/title', 'Orders')]);
    expect(selected()).toBe('Orders');
  });
});
