import {screen} from '@testing-library/dom';
import {withLimits} from 'a2ui-renderer';
import {surface} from '../../tests/test-support/messages';
import {renderSurface} from '../../tests/test-support/render-surface';
import {press} from '../../tests/test-support/user';
import {boxes, texts} from '../test-support/layout';

function show(props: object) {
  return renderSurface(
    surface([{id: 'root', component: 'List', children: ['a', 'b'], ...props}, ...texts('a', 'b')]),
  );
}

describe('List', () => {
  it('is a named list of items', async () => {
    await show({accessibility: {label: 'Letters'}});
    expect(screen.getByRole('list', {name: 'Letters'})).toBeTruthy();
    expect(screen.getAllByRole('listitem').map(item => item.innerText)).toEqual(['a', 'b']);
  });

  it('runs sideways, where the keyboard can scroll it', async () => {
    await show({direction: 'horizontal'});
    const [a, b] = boxes('a2ui-text');
    expect([b.top, b.left > a.right]).toEqual([a.top, true]);

    await press('{Tab}');
    expect(document.activeElement).toBe(screen.getByRole('list'));
  });

  for (const [eagerRows, visibility] of [
    [30, 'visible'],
    [Infinity, 'auto'],
  ] as const) {
    it(`spares the layout of far items only where all exist: ${eagerRows} eager rows`, async () => {
      const root = {id: 'root', component: 'List', children: {componentId: 'a', path: '/list'}};
      const {element} = await renderSurface(
        surface([root, ...texts('a')], {list: Array(400).fill(0)}),
        {features: [withLimits({eagerRows})]},
      );
      const visibilityAt = (position: number) =>
        getComputedStyle(element.querySelector(`[aria-posinset="${position}"]`)!).contentVisibility;
      expect([visibilityAt(1), visibilityAt(400)]).toEqual(['visible', visibility]);
    });
  }

  for (const [listStyle, marker] of Object.entries({
    ordered: '"2."',
    unordered: '"•"',
    none: 'none',
  })) {
    it('marks items as ' + listStyle, async () => {
      await show({listStyle});
      const item = screen.getAllByRole('listitem')[1];
      // Firefox leaves attr() as it is written.
      const content = getComputedStyle(item, '::before').content.replace(
        /attr\(([\w-]+)\) "/,
        (_, name) => `"${item.getAttribute(name)}`,
      );
      expect(content).toContain(marker);
    });
  }
});
