import {expect} from '@playwright/test';
import {questions, test} from './test-support/dashboard';

test('outlier pins come first, and keep their names on a phone', async ({app, page}) => {
  const map = app.canvas.getByRole('group', {name: 'Map', exact: true});
  await app.open();
  await app.ask(questions.outliers);
  await expect(map.getByRole('button').first()).toHaveClass(/coloured/);
  const outliers = await map
    .locator('.coloured')
    .evaluateAll(pins => pins.map(pin => pin.ariaLabel!));
  for (const [index, name] of outliers.entries())
    await expect(map.getByRole('button').nth(index)).toHaveAccessibleName(name);

  await page.setViewportSize({width: 360, height: 740});
  await expect(map.locator('.cluster').first()).toBeVisible();
  for (const name of outliers) await expect(map.getByText(name, {exact: true})).toBeVisible();
});
