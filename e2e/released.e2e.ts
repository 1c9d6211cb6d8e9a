import {expect} from '@playwright/test';
import Sqlite from 'better-sqlite3';
import {readFileSync} from 'node:fs';
import {Dashboard} from './test-support/dashboard';
import {test} from './test-support/own-agent';

const read = (path: string) => readFileSync(new URL(path, import.meta.url), 'utf8');
const question = 'Sales by category for Q3 2026';

test('what release 0.1.0 stored opens whole in two tabs at once, and stays live', async ({
  app,
  page,
  context,
  database,
  start,
}) => {
  const dump = read('../projects/rizzcharts-agent/src/test-support/0.1.0/database.sql');
  new Sqlite(database.url).exec(dump).close();
  const {url} = await start();
  const items: {name: string; value: string}[] = JSON.parse(
    read('../projects/rizzcharts-agent/src/test-support/0.1.0/local-storage.json'),
  );
  await page.goto(`${url}/favicon.svg`);
  await page.evaluate(all => all.forEach(({name, value}) => (localStorage[name] = value)), items);

  await test.step('it moves to the database once, unchanged', async () => {
    const second = new Dashboard(await context.newPage());
    await Promise.all([app, second].map(tab => tab.page.goto(url).then(() => tab.shown())));
    await second.page.close();

    for (const {name, value} of items.filter(({name}) => name !== 'rizzcharts.place')) {
      const stored = await page.request.get(`${url}/documents/${name.replace('rizzcharts.', '')}`);
      expect((await stored.json()).value).toEqual(JSON.parse(value));
    }
    expect(await page.evaluate(() => Object.keys(localStorage).sort())).toEqual([
      'rizzcharts.agent',
      'rizzcharts.place',
    ]);
    await expect(app.link(question)).toHaveCount(1);
  });

  await test.step('the conversation goes on, by its old controls and by a follow-up', async () => {
    await app.canvas.getByText('Q2 2026').click();
    await app.button('Update').click();
    await expect(app.title).toHaveText('Sales by category · Q2 2026');
    await expect(app.log).toContainText('£1,860');
    await app.log.getByRole('button', {name: /Q3 2026/}).click();
    await app.ask('and Q4 2026?');
    await expect(app.title).toHaveText('Sales by category · Q4 2026');
  });

  await test.step('the tile refreshes, and takes the board’s period', async () => {
    await app.link('Board').click();
    await page.getByRole('combobox', {name: 'Period'}).selectOption('All time');
    await expect(app.tiles).toContainText(['£8,060']);
    await page.getByRole('combobox', {name: 'Period'}).selectOption('Each tile’s own');
    await app.button('日本語').click();
    await expect(app.tiles).toContainText([/カテゴリ別売上 · 2026年Q3.*£3,720/s]);
  });
});
