import {expect} from '@playwright/test';
import {Dashboard, questions} from './test-support/dashboard';
import {holdAgent} from './test-support/foreign-agent';
import {test} from './test-support/own-agent';

const titlesOf = (app: Dashboard) => app.tiles.locator('a2ui-canvas > h2');
const press = (app: Dashboard, tile: number, name: string) =>
  app.tiles.nth(tile).getByRole('button', {name, exact: true}).click();
const settled = (app: Dashboard) =>
  expect(app.page.locator('[role=article][aria-busy=true]')).toHaveCount(0);

async function pin(app: Dashboard, ...asked: string[]) {
  await app.open();
  for (const question of asked) {
    await app.ask(question);
    await app.button('Pin to board').click();
  }
  await app.link('Board').click();
  await expect(titlesOf(app)).toHaveCount(asked.length);
  await settled(app);
}

test('arranges tiles, and keeps them so', async ({app, page}) => {
  const titles = titlesOf(app);
  await pin(app, questions.breakdown, questions.trend);

  await test.step('reorder, by button and by dragging', async () => {
    await press(app, 0, 'Move later');
    await expect(titles).toHaveText([/by month/, /category/]);
    await expect(app.button('Move later').nth(1)).toBeFocused();
    await app.tiles.nth(1).getByText('Updated').hover();
    await page.mouse.down();
    await page.mouse.move(400, 150, {steps: 8});
    await page.mouse.up();
    await expect(titles).toHaveText([/category/, /by month/]);
  });

  await test.step('a double click removes one tile, and Undo is at hand', async () => {
    await app.button('Remove from board').first().dblclick({delay: 150});
    await expect(app.button('Undo')).toBeFocused();
    await expect(titles).toHaveText([/by month/]);
    await page.keyboard.press('Enter');
    await expect(titles).toHaveText([/category/, /by month/]);
  });

  await test.step('title and resize', async () => {
    await press(app, 1, 'Edit the title');
    await page.getByRole('textbox', {name: 'Title'}).fill('For Monday');
    await page.keyboard.press('Enter');
    await press(app, 1, 'Make larger');
    await page.reload();
    const large = page.getByRole('article', {name: 'For Monday'});
    await expect(large.getByRole('button', {name: 'Make smaller'})).toBeVisible();
    const [first, second] = [await app.tiles.first().boundingBox(), await large.boundingBox()];
    expect(second!.width).toBeGreaterThan(2 * first!.width);
  });

  await test.step('print each tile whole, without the controls', async () => {
    await expect(app.tiles.getByRole('table')).toHaveCount(2);
    await page.emulateMedia({media: 'print', colorScheme: 'dark'});
    await expect(app.link('Board')).toBeHidden();
    await expect(app.button('Refresh')).toHaveCount(0);
    await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');
    const {y, height} = (await app.tiles.getByRole('table').last().boundingBox())!;
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeGreaterThan(
      y + height,
    );
  });
});

test('prints every column of a table that scrolls on the screen', async ({app, page}) => {
  await pin(app, 'Sales by region by month');
  const table = app.tiles.getByRole('table');
  const hidden = () =>
    table.evaluate(({parentElement: box}) => box!.scrollWidth - box!.clientWidth);
  expect(await hidden()).toBeGreaterThan(0);

  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await page.emulateMedia({media: 'print'});

  expect(await hidden()).toBe(0);
});

test('one period applies to every tile, and tiles follow the language', async ({app, page}) => {
  const titles = titlesOf(app);
  const year = new Date().getUTCFullYear() - 1;
  await pin(app, questions.breakdown, 'and Q2?');

  await page.getByRole('combobox', {name: 'Period'}).selectOption('From … to …');
  await page.getByLabel('From', {exact: true}).fill(`${year}-04-03`);
  await page.getByLabel('To', {exact: true}).fill(`${year}-04-20`);
  await expect(titles).toHaveText([/Apr 3/, /Apr 3/]);
  await page.reload();
  await expect(titles).toHaveText([/Apr 3/, /Apr 3/]);
  await page.getByRole('combobox', {name: 'Period'}).selectOption('Each tile’s own');
  await expect(titles).toHaveText([/Q3/, /Q2/]);

  await page.setViewportSize({width: 375, height: 740});
  await app.button('Menu').click();
  await app.button('日本語').click();
  await expect(titles).toHaveText([/カテゴリ.*Q3/, /カテゴリ.*Q2/]);
  await app.expectAccessible();
  const refresh = (await app.button('更新').first().boundingBox())!;
  expect(refresh.height).toBeLessThanOrEqual(refresh.width);
});

test('drills into a tile, and goes on from it in a chat', async ({app}) => {
  await pin(app, questions.breakdown);
  await app.tiles
    .getByRole('figure')
    .getByRole('button', {name: /^Apparel/})
    .click();
  await expect(app.title).toContainText('Apparel');

  await app.link('Board').click();
  await press(app, 0, 'Open in a chat');
  await expect(app.title).toContainText('Sales by category · Q3');
  await app.ask('and Q2?');
  await expect(app.title).toContainText('Sales by category · Q2');
});

test('tiles refresh when sales are imported', async ({app, page, database, start}) => {
  const sale = 'Date,Store,Category,Amount (USD)\n2026-08-10,Quayside,Tea,4300\n';
  await database.import(sale);
  await page.goto((await start()).url);
  await app.shown();
  await app.ask('Sales by category for Q3 2026');
  await app.button('Pin to board').click();
  await app.link('Board').click();
  await expect(app.tiles).toContainText(['$4,300']);
  await settled(app);

  await database.import(`${sale}2026-08-11,Quayside,Tea,150\n`);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

  await expect(app.tiles).toContainText(['$4,450']);
});

test.describe('west of the date line', () => {
  test.use({timezoneId: 'Pacific/Pago_Pago'});

  test('a tile for yesterday moves on with the day', async ({app, browser, baseURL}) => {
    const yesterdayIn = (timeZone: string) =>
      new Date(Date.now() - 86_400_000).toLocaleDateString('en-US', {
        timeZone,
        month: 'short',
        day: 'numeric',
      }) + ',';
    await pin(app, 'Sales by category yesterday');
    await expect(titlesOf(app)).toContainText(yesterdayIn('Pacific/Pago_Pago'));

    // The clocks there are 25 hours ahead.
    const page = await browser.newPage({baseURL, timezoneId: 'Pacific/Kiritimati'});
    await page.goto('/board');
    await expect(titlesOf(new Dashboard(page))).toContainText(yesterdayIn('Pacific/Kiritimati'));
    await page.close();
  });
});

test.describe('a refresh', () => {
  test.use({expectedErrors: /^Failed to load resource/});

  test('says why it failed, and can be cancelled', async ({app, page}) => {
    await pin(app, questions.trend);
    await page.route('**/agent', route => route.fulfill({status: 429}), {times: 1});
    await press(app, 0, 'Refresh');
    await expect(app.alert).toContainText(/could not be refreshed.*too many requests/s);
    await expect(titlesOf(app)).toHaveText([/by month/]);

    const release = await holdAgent(page);
    await press(app, 0, 'Refresh');
    await press(app, 0, 'Cancel the refresh');
    await expect(app.alert).toContainText('cancelled');

    release();
    await press(app, 0, 'Refresh');
    await expect(app.alert).toHaveCount(0);
  });
});
