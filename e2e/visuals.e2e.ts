import {expect} from '@playwright/test';
import {readFileSync} from 'node:fs';
import {questions, test} from './test-support/dashboard';
import {amount, monthsAgo, sumSales} from './test-support/sales';

const lastYear = [monthsAgo(12), monthsAgo(1)] as const;

test('narrows to a slice by keyboard, and downloads it under its filter and period', async ({
  app,
  page,
}) => {
  await app.open();
  const chart = app.canvas.getByRole('figure').last();
  const download = async (format: string) => {
    const started = page.waitForEvent('download');
    await chart.getByRole('button', {name: `Download ${format}`}).click();
    const file = await started;
    expect(file.suggestedFilename()).toMatch(new RegExp(`Apparel.*\\d{4}.*\\.${format}$`, 'i'));
    return readFileSync(await file.path());
  };
  await chart.getByRole('button', {name: /^Apparel/}).press('Enter');
  await expect(app.title).toContainText('Apparel');
  await app.idle();

  const [, ...rows] = (await download('CSV')).toString().trim().split('\r\n');
  const parts = sumSales('subcategory', ...lastYear, sale => sale.category === 'Apparel');
  expect(rows).toEqual(parts.map(({name, dollars}) => `"${name}",${dollars}`));
  const png = await download('PNG');
  expect(png.toString('latin1', 1, 4)).toBe('PNG');
  expect(png.readUInt32BE(16), 'width').toBeGreaterThan((await chart.boundingBox())!.width);

  await app.button('Remove Category: Apparel').press('Enter');
  await expect(app.canvas.getByRole('row', {name: /^Phones/})).toBeVisible();
});

test('opens a pin, and its store, by keyboard', async ({app, page}) => {
  await app.open();
  await app.ask(questions.outliers);
  const map = app.canvas.getByRole('group', {name: 'Map', exact: true});
  const pin = map.getByRole('button').first();
  const name = (await pin.getAttribute('aria-label'))!;
  const popup = app.canvas.getByRole('dialog', {name});

  await map.press('Tab');
  await page.keyboard.press('Enter');
  await expect(popup).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(popup).toHaveCount(0);
  await expect(pin).toBeFocused();

  await page.keyboard.press('Enter');
  await expect(popup).toBeFocused();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(app.title).toContainText(name);
});

test('pages and sorts a table, and opens a store from its row', async ({app}) => {
  const stores = sumSales('store', ...lastYear);
  const firstRow = app.canvas.getByRole('row').nth(1);
  await app.open();
  await app.ask('Show the top 20 stores');
  await expect(firstRow).toContainText(stores[0].name);

  await app.button('Next page').click();
  await expect(firstRow).toContainText(stores[12].name);

  const [first] = stores.slice(0, 20).sort((a, b) => a.name.localeCompare(b.name));
  await app.button('Store').press('Enter');
  await expect(firstRow).toContainText(first.name);

  await firstRow.getByText(amount(first.dollars)).click();
  await expect(app.title).toContainText(first.name);
  await expect(app.log.getByText(amount(first.dollars)).last()).toBeInViewport();
});
