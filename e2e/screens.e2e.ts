import {expect} from '@playwright/test';
import {questions, test} from './test-support/dashboard';

for (const colorScheme of ['light', 'dark'] as const) {
  test.describe(colorScheme, () => {
    test.use({colorScheme});

    test('every screen passes axe', async ({app}) => {
      await app.open();
      await expect(app.canvas.getByRole('figure')).toHaveCount(2);
      await app.expectAccessible();
      for (const question of Object.values(questions)) {
        await app.ask(question);
        await app.button('Pin to board').click();
        await expect(app.canvas.getByRole('table')).toBeVisible();
        await app.expectAccessible();
      }
      await app.link('Board').click();
      await expect(app.tiles.getByRole('table')).toHaveCount(3);
      await app.expectAccessible();
    });

    test('on a phone, chat and canvas take turns, and pass axe', async ({app, page}) => {
      await page.setViewportSize({width: 375, height: 740});
      await app.open();
      await expect(app.log).toBeHidden();
      await expect(app.message).toBeInViewport();
      await app.expectAccessible();

      await app.button('Chat').click();
      await expect(app.canvas).toBeHidden();
      await app.expectAccessible();
      await app.log.getByRole('button', {name: /Sales overview/}).click();
      await expect(app.canvas).toBeFocused();

      await app.button('Menu').click();
      await expect(app.link('Board')).toBeInViewport({ratio: 1});
      await app.expectAccessible();
      await app.link('Board').click();
      await expect(app.link('Board')).toBeHidden();
      await app.expectAccessible();
    });
  });
}

test('follows the system’s scheme, and remembers the switches for scheme and language', async ({
  app,
  page,
}) => {
  const dark = page.getByRole('switch');
  await app.open();
  await expect(dark).not.toBeChecked();
  await page.emulateMedia({colorScheme: 'dark'});
  await expect(dark).toBeChecked();
  await dark.click();

  await app.button('日本語').click();

  await expect(page.getByRole('textbox', {name: 'メッセージ'})).toBeVisible();
  await expect(app.title).toContainText('売上の概要');
  await expect(page.locator('html')).toHaveAttribute('lang', 'ja');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');
  const fonts = () =>
    page.evaluate(() => [...document.fonts].filter(f => f.status === 'loaded').map(f => f.family));
  await expect
    .poll(fonts)
    .toEqual(expect.arrayContaining(['Roboto Variable', 'Noto Sans JP Variable']));
});
