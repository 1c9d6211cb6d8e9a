import {expect, type Locator} from '@playwright/test';
import {examples, test} from './test-support/playground';

const left = async (element: Locator) => (await element.boundingBox())!.x;

test('right to left, the layout, the keys and the dialogs turn round', async ({
  page,
  playground: p,
}) => {
  await page.getByRole('switch', {name: 'Right to left'}).click();
  await p.choose('Order form');
  const [store, day] = [p.find('textbox', 'Store'), p.find('textbox', 'Deliver on')];
  expect(await left(store)).toBeGreaterThan(await left(day));
  await p.find('slider', 'Pallets').press('ArrowLeft');
  await expect(p.find('slider', 'Pallets')).toHaveValue('7');
  await p.find('button', 'Open calendar').click();
  await expect(page.getByRole('dialog')).toHaveCSS('direction', 'rtl');
  await page.getByRole('button', {name: 'March 16, 2027'}).click();

  await p.choose('Product page');
  await p.find('tab', 'Details').press('ArrowLeft');
  await expect(p.find('tab', 'Video')).toBeFocused();
  await p.find('button', 'Returns policy').click();
  const close = page.getByRole('button', {name: 'Close'});
  await expect(close).toBeVisible();
  expect(await left(close)).toBeLessThan(720);
});

test('with reduced motion, nothing moves', async ({page, playground: p}) => {
  const moved = await page.evaluateHandle(() => {
    const names: string[] = [];
    const moves = /^(transform|translate|scale|rotate|width|height|left|top)$/;
    const note = (): void => {
      for (const {effect} of document.getAnimations()) {
        const frames = effect as KeyframeEffect;
        const isMotion = frames
          .getKeyframes()
          .some(f => Object.keys(f).some(key => moves.test(key)));
        const isOurs = frames.target?.closest('a2ui-surface, .a2ui-modal-panel');
        if (isOurs && isMotion && Number(frames.getTiming().duration) > 10) {
          names.push(`${frames.target!.tagName} ${frames.target!.getAttribute('class')}`);
        }
      }
    };
    for (const type of ['animationstart', 'transitionrun']) addEventListener(type, note, true);
    return names;
  });

  await p.find('textbox', 'Store').clear();
  await p.find('checkbox', 'Notify the store').click();
  await p.find('option', 'Home').click();
  await p.find('radio', 'Express').click();
  await p.find('slider', 'Pallets').press('End');
  for (const example of examples) await p.choose(example);
  await p.choose('Product page');
  await p.find('tab', 'Video').click();
  await p.find('button', 'Returns policy').click();
  await expect(page.getByRole('dialog')).toBeVisible();

  expect([...new Set(await moved.jsonValue())]).toEqual([]);
});

test('with forced colours, shapes keep their edges and the focus shows', async ({
  page,
  playground: p,
}) => {
  await page.emulateMedia({forcedColors: 'active'});
  await page.reload();
  const hasEdge = (element: Locator) =>
    element.evaluate(node => {
      const {borderTopStyle, outlineStyle} = getComputedStyle(node);
      return borderTopStyle !== 'none' || outlineStyle !== 'none';
    });
  const submit = p.find('button', 'Place order');
  expect(await hasEdge(p.preview.locator('mat-card'))).toBe(true);
  expect(await hasEdge(submit)).toBe(true);

  await p.preview.focus();
  for (const control of [
    p.find('textbox', 'Store'),
    p.find('textbox', 'Deliver on'),
    p.find('button', 'Open calendar'),
    p.find('radio', 'Standard'),
    p.find('option', 'Apparel'),
    p.find('slider', 'Pallets'),
    p.find('checkbox', 'Notify the store'),
    p.find('button', 'Cancel'),
    submit,
  ]) {
    const {x, y, width, height} = (await control.boundingBox())!;
    const clip = {x: x - 20, y: y - 20, width: width + 40, height: height + 40};
    await p.tabTo(control);
    const focused = await page.screenshot({clip});
    await control.blur();
    expect((await page.screenshot({clip})).equals(focused), `${control}`).toBe(false);
    await control.focus();
  }

  const enabledColor = await submit.evaluate(button => getComputedStyle(button).color);
  await p.choose('Checks and functions');
  await expect(p.find('button', 'Create account')).not.toHaveCSS('color', enabledColor);

  await p.choose('Charts');
  const swatches = p.preview.getByRole('figure').first().locator('a2ui-chart-swatch');
  await expect(swatches).toHaveCount(3);
  const pictures = await Promise.all((await swatches.all()).map(swatch => swatch.screenshot()));
  expect(new Set(pictures.map(picture => picture.toString('hex'))).size).toBe(3);
});
