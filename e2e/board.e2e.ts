import {expect} from '@playwright/test';
import {questions, test} from './test-support/dashboard';

test.use({expectedErrors: /^Failed to load resource/});

test('pins, reorders, refreshes and removes answers', async ({app, page}) => {
  const titles = app.tiles.locator('a2ui-canvas > h2');
  const press = (tile: number, name: string) =>
    app.tiles.nth(tile).getByRole('button', {name}).click();
  await app.open();
  await app.ask(questions.breakdown);
  await app.ask('and Q2?');
  await app.button('Pin to board').click();
  await app.ask(questions.trend);
  await app.button('Pin to board').click();
  await app.link('Board').click();
  await expect(titles).toHaveText([/category · Q2/, /trend/]);

  await expect(app.tiles.getByRole('button', {name: 'Update'})).toHaveCount(0);

  await test.step('reorder, by button and by dragging', async () => {
    await press(0, 'Move later');
    await expect(titles).toHaveText([/trend/, /category/]);
    await expect(app.button('Move later').nth(1)).toBeFocused();
    await app.tiles.nth(1).getByText('Updated').hover();
    await page.mouse.down();
    await page.mouse.move(400, 100, {steps: 8});
    await page.mouse.up();
    await expect(titles).toHaveText([/category/, /trend/]);
  });

  await test.step('refresh an answer that was a follow-up', async () => {
    await page.route('**/agent', route => route.abort(), {times: 1});
    await press(0, 'Refresh');
    await expect(app.alert).toContainText('no new answer');
    await expect(titles).toHaveText([/category · Q2/, /trend/]);

    await press(0, 'Refresh');
    await expect(titles).toHaveText([/category · Q2/, /trend/]);
  });

  await test.step('remove, and undo that', async () => {
    await press(0, 'Remove from board');
    await expect(titles).toHaveText([/trend/]);
    await app.button('Undo').click();
    await expect(titles).toHaveText([/category/, /trend/]);
  });
});
