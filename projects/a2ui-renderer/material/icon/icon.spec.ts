import {screen} from '@testing-library/dom';
import {withIcons} from 'a2ui-renderer/material';
import {iconNames} from 'a2ui-renderer/protocol';
import {surface} from '../../tests/test-support/messages';
import {renderSurface} from '../../tests/test-support/render-surface';

async function outlines(names: unknown[], features = [withIcons({})]) {
  const icons = names.map((name, index) => ({id: 'icon' + index, component: 'Icon', name}));
  const root = {id: 'root', component: 'Row', children: icons.map(icon => icon.id)};
  const {element, errors} = await renderSurface(surface([root, ...icons]), {features});
  expect([errors, element.innerText.trim()]).toEqual([[], '']);
  return [...element.querySelectorAll('path')].map(path => path.getAttribute('d'));
}

describe('Icon', () => {
  it('has a glyph of its own for every catalog name', async () => {
    const warn = spyOn(console, 'warn');
    const drawn = await outlines([...iconNames]);
    // "call" and "phone" are the same picture.
    expect(new Set(drawn).size).toBe(iconNames.length - 1);
    expect(warn).not.toHaveBeenCalled();
  });

  it('reads snake case, and knows the extra names of the official examples', async () => {
    const extras = ['priority_high', 'directions_run', 'trending_up', 'arrow_upward', 'unknown'];
    spyOn(console, 'warn');
    const [camel, snake, ...rest] = await outlines(['shoppingCart', 'shopping_cart', ...extras]);
    expect(snake).toBe(camel);
    expect(new Set(rest).size).toBe(extras.length);
  });

  it('draws one neutral glyph for unknown names, and warns', async () => {
    const warn = spyOn(console, 'warn');
    const [first, ...rest] = await outlines(['unicorn', 'constructor', '__proto__']);
    expect(rest).toEqual([first, first]);
    expect(warn).toHaveBeenCalledWith(jasmine.stringContaining('"unicorn"'));
  });

  it("draws an agent's path, and prefers the host's icons", async () => {
    const features = [withIcons({myLogo: 'M1 1h2'}), withIcons({home: 'M2 2h2'})];
    const drawn = await outlines([{svgPath: 'M0 0h2'}, 'my_logo', 'home'], features);
    expect(drawn).toEqual(['M0 0h2', 'M1 1h2', 'M2 2h2']);
  });

  it('is decoration unless the agent labels it', async () => {
    await renderSurface(
      surface([
        {id: 'root', component: 'Row', children: ['a', 'b']},
        {id: 'a', component: 'Icon', name: 'star'},
        {id: 'b', component: 'Icon', name: 'lock', accessibility: {label: 'Private'}},
      ]),
    );
    expect(screen.getAllByRole('img').map(icon => icon.ariaLabel)).toEqual(['Private']);
  });

  it("draws a host's icon on its own grid", async () => {
    await outlines(['wave'], [withIcons({wave: {path: 'M0 0h2', viewBox: '0 -960 960 960'}})]);
    expect(document.querySelector('a2ui-icon svg')!.getAttribute('viewBox')).toBe('0 -960 960 960');
  });
});
