import {MatButtonHarness} from '@angular/material/button/testing';
import {screen} from '@testing-library/dom';
import {withActionInterceptor} from 'a2ui-renderer';
import {components, data, surface} from '../../tests/test-support/messages';
import {renderSurface} from '../../tests/test-support/render-surface';
import {click, press, settle, visibleText} from '../../tests/test-support/user';

const button = {id: 'root', component: 'Button', child: 'label', action: {event: {name: 'go'}}};
const label = {id: 'label', component: 'Text', text: 'Go'};
const icon = {id: 'label', component: 'Icon', name: 'shoppingCart'};
const checks = [{condition: {path: '/ready'}, message: 'Not ready yet'}];

describe('Button', () => {
  it('fires its action by click, Enter and Space', async () => {
    const {agent, loader} = await renderSurface(surface([button, label]));
    const harness = await loader.getHarness(MatButtonHarness.with({text: 'Go'}));

    await harness.click();
    await harness.focus();
    await press('{Enter}');
    await press(' ');

    expect(agent.actions().map(action => action.name)).toEqual(['go', 'go', 'go']);
    expect(await harness.getType()).toBe('button');
  });

  it('changes its variant and its child without losing focus', async () => {
    const {loader, send} = await renderSurface(surface([button, label]));
    const harness = await loader.getHarness(MatButtonHarness);
    await harness.focus();
    expect(await harness.getAppearance()).toBe('outlined');

    await send([components({...button, variant: 'primary'})]);
    expect(await harness.getAppearance()).toBe('filled');

    await send([components({...button, variant: 'borderless'}, icon)]);
    expect(await harness.getAppearance()).toBe('text');
    expect(await harness.isFocused()).toBeTrue();
  });

  it('is round around a lone icon, and named after it', async () => {
    await renderSurface(surface([button, icon]));
    const {width, height} = screen
      .getByRole('button', {name: /^shopping cart$/i})
      .getBoundingClientRect();
    expect([width, height]).toEqual([40, 40]);
  });

  it('has a name without a child', async () => {
    spyOn(console, 'warn');
    await renderSurface(surface([{id: 'root', component: 'Button', action: button.action}]));
    expect(screen.getByRole('button', {name: 'Continue'})).toBeTruthy();
  });

  it('wraps a long label', async () => {
    const {element} = await renderSurface(surface([button, {...label, text: 'Go on '.repeat(30)}]));
    element.style.cssText = 'display: block; width: 200px';
    const {scrollHeight, offsetHeight, offsetWidth} = screen.getByRole('button');
    expect(offsetWidth).toBeLessThanOrEqual(200);
    expect(scrollHeight).toBeLessThanOrEqual(offsetHeight);
  });

  it('is disabled by a failing check, keeps focus, and says why when pressed', async () => {
    const {agent, send} = await renderSurface(surface([{...button, checks}, label], {ready: true}));
    const element = screen.getByRole('button');
    element.focus();

    await send([data('/ready', false)]);
    expect(element.ariaDisabled).toBe('true');
    expect(visibleText()).not.toContain('Not ready yet');
    await press('{Enter}');
    expect(agent.actions()).toEqual([]);
    expect(screen.getByRole('alert').textContent).toBe('Not ready yet');

    await send([data('/ready', true)]);
    expect(visibleText()).not.toContain('Not ready yet');
    await press('{Enter}');
    expect(agent.actions()).toHaveSize(1);
  });

  it('gives its reason space under a narrow button, and scrolls it into view', async () => {
    const reason = [{condition: false, message: 'Accept the delivery terms before you continue'}];
    const {element} = await renderSurface(
      surface([
        {id: 'root', component: 'Row', children: ['go']},
        {...button, id: 'go', checks: reason},
        icon,
      ]),
    );
    element.style.cssText = 'display: block; padding-top: 200vh';
    screen.getByRole('button').scrollIntoView({block: 'end'});
    await click('button', 'shopping cart');

    const {width, bottom} = screen.getByRole('alert').getBoundingClientRect();
    expect(width).toBeGreaterThan(150);
    expect(bottom).toBeLessThanOrEqual(window.innerHeight + 1);
    expect(screen.getByRole('button').offsetWidth).toBe(40);
  });

  for (const layout of [
    {component: 'Row', justify: 'end'},
    {component: 'Column', align: 'end'},
    {component: 'Column', align: 'center'},
  ]) {
    it(`moves no button of ${JSON.stringify(layout)} to give its reason`, async () => {
      const {element} = await renderSurface(
        surface([
          {id: 'root', ...layout, children: ['back', 'go']},
          {...button, id: 'back', child: 'other'},
          {...button, id: 'go', checks},
          {...label, id: 'other', text: 'Back'},
          label,
        ]),
      );
      element.style.cssText = 'display: block; width: 240px';
      const lefts = () =>
        screen.getAllByRole('button').map(each => each.getBoundingClientRect().left);
      const before = lefts();
      await click('button', 'Go');
      expect(visibleText()).toContain('Not ready yet');
      lefts().forEach((left, index) => expect(Math.abs(left - before[index])).toBeLessThan(1.5));
    });
  }

  it('is disabled while its action is under way, and keeps focus', async () => {
    let release = () => undefined as void;
    const held = withActionInterceptor(
      action => new Promise(resolve => (release = () => resolve(action))),
    );
    const {agent} = await renderSurface(surface([button, label]), {features: [held]});

    await click('button', 'Go');
    await click('button', 'Go');
    expect(document.activeElement?.ariaDisabled).toBe('true');

    release();
    await settle();
    expect(agent.actions()).toHaveSize(1);
    expect(document.activeElement).toBe(screen.getByRole('button'));
    expect(document.activeElement?.ariaDisabled).toBeNull();
  });
});
