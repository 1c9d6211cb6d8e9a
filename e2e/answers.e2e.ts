import {expect} from '@playwright/test';
import {questions} from './test-support/dashboard';
import {test} from './test-support/own-agent';
import {amount, monthsAgo, sumSales} from './test-support/sales';

const languages = [
  {
    locale: 'en-US',
    ...questions,
    overview: 'Sales overview',
    table: 'Show as table',
    largest: 'Apparel',
  },
  {
    locale: 'ja-JP',
    breakdown: 'Q3 の製品カテゴリ別販売内訳を表示',
    outliers: '地域に外れ値の店舗はありましたか？',
    trend: '前年比の収益トレンドはどうですか？',
    overview: '売上の概要',
    table: '表で表示',
    largest: 'アパレル',
  },
];
const lastYear = [monthsAgo(12), monthsAgo(1)] as const;
const yearBefore = [monthsAgo(24), monthsAgo(13)] as const;

for (const words of languages) {
  test.describe(words.locale, () => {
    test.use({locale: words.locale});

    test('opens on an overview, and answers the three questions from the database', async ({
      app,
    }) => {
      const {canvas} = app;
      await app.open();
      await expect(app.title).toContainText(words.overview);
      await expect(app.log).toContainText(amount(sumSales('all', ...lastYear)[0].dollars));

      await test.step('categories, and the parts of the largest', async () => {
        await app.ask(words.breakdown);
        const year = (await app.title.textContent())!.match(/20\d\d/)![0];
        expect([0, 1]).toContain(new Date().getUTCFullYear() - Number(year));
        const quarter = [`${year}-07`, `${year}-09`] as const;
        const categories = sumSales('category', ...quarter);
        const legend = canvas.getByRole('list', {name: /Legend|凡例/}).getByRole('listitem');
        await expect(legend.first()).toContainText(words.largest);
        await expect(legend).toContainText(categories.map(({dollars}) => amount(dollars)));

        await legend.first().click();
        await expect(app.title).toContainText(words.largest);
        const parts = sumSales(
          'subcategory',
          ...quarter,
          sale => sale.category === categories[0].name,
        );
        await expect(legend).toContainText(parts.map(({dollars}) => amount(dollars)));
      });

      await test.step('outliers', async () => {
        await app.ask(words.outliers);
        const before = new Map(sumSales('store', ...yearBefore).map(s => [s.name, s.dollars]));
        const stores = sumSales('store', ...lastYear)
          .filter(({name}) => before.has(name))
          .map(store => ({...store, growth: store.dollars / before.get(store.name)!}));
        const typical = stores.map(({growth}) => growth).sort((a, b) => a - b)[stores.length >> 1];
        const distance = ({growth}: {growth: number}) => Math.abs(growth / typical - 1);
        const farthest = stores.sort((a, b) => distance(b) - distance(a))[0];

        await expect(canvas.getByRole('row', {name: farthest.name})).toContainText(
          amount(farthest.dollars),
        );
        await expect(canvas.getByRole('row', {name: stores.at(-1)!.name})).toHaveCount(0);
        const map = canvas.getByRole('group', {name: /^(Map|地図)$/});
        await expect(map.getByRole('button').first()).toBeVisible();
      });

      await test.step('trend', async () => {
        await app.ask(words.trend);
        const chart = canvas.getByRole('figure');
        await chart.getByRole('button', {name: words.table}).click();
        const cells = chart.getByRole('cell');
        const byMonth = (months: readonly [string, string]) =>
          sumSales('month', ...months).sort((a, b) => a.name.localeCompare(b.name));
        const earlier = byMonth(yearBefore);
        await expect(cells).toHaveText(
          byMonth(lastYear).flatMap((month, index) => [
            amount(month.dollars),
            amount(earlier[index].dollars),
          ]),
        );
      });
    });
  });
}

test('a chart of one day speaks of no month, and its labels do not overlap', async ({
  app,
  page,
}) => {
  await page.setViewportSize({width: 360, height: 740});
  await app.open();
  await app.ask('Sales yesterday');
  await expect(app.title).not.toContainText('overview');
  const chart = app.canvas.getByRole('figure').first();
  const labels = chart.locator('svg text');
  await expect(labels.first()).toBeVisible();

  await expect(chart).not.toContainText(/month/i);
  const overlaps = () =>
    labels.evaluateAll(texts =>
      texts.flatMap((text, index) => {
        const a = text.getBoundingClientRect();
        return texts
          .slice(index + 1)
          .map(other => other.getBoundingClientRect())
          .filter(b => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
          .map(() => text.textContent);
      }),
    );
  await expect.poll(overlaps).toEqual([]);
});

test.describe('in Japanese', () => {
  test.use({locale: 'ja-JP'});

  test('blanks in the data, and refusals, have no English', async ({
    app,
    page,
    database,
    start,
  }) => {
    await database.import(`日付,店舗,地域,カテゴリ,金額（円）
2026-08-10,渋谷店,関東,緑茶,4300
2026-08-11,梅田店,,,1700`);
    await page.goto((await start()).url);
    await app.shown();

    for (const question of ['地域別の売上', 'カテゴリ別の売上']) {
      await app.ask(question);
      await expect(app.canvas.getByRole('row', {name: '（未設定）'})).toContainText('1,700');
      await expect(app.canvas).not.toContainText(/[a-z]{4}/i, {useInnerText: true});
    }
    await app.ask('担当者別の利益は？');
    await expect(app.log).toContainText(/「(担当者|利益)」/);
    await expect(app.log).not.toContainText(/[a-z]{4}/i, {useInnerText: true});
  });
});
