// With an agent that is not the RizzCharts agent, the browser keeps the work.
import {expect} from '@playwright/test';
import {test} from './test-support/dashboard';
import {useForeignAgent} from './test-support/foreign-agent';

const question = 'A table, please';

test.beforeEach(({page}) => useForeignAgent(page));

test('damaged storage gives a message, and is left as it is', async ({app, page}) => {
  const damage = {
    'rizzcharts.place': '/c/cut',
    'rizzcharts.conversation.cut': '{"title":"Cut o',
    'rizzcharts.conversation.newer': '{"title":"Newer","updatedAt":1,"snapshot":{"format":99}}',
    'rizzcharts.board': '[null]',
    'rizzcharts.split': 'wide',
    'rizzcharts.scheme': '{',
    'rizzcharts.language': '\u0000',
  };
  await page.goto('/board');
  await expect(page.getByText('Nothing is pinned yet')).toBeVisible();
  await page.evaluate(items => Object.assign(localStorage, items), damage);

  await page.goto('/');
  await expect(app.alert).toContainText('This conversation is damaged');
  await app.expectAccessible();
  await app.link('Newer').click();
  await expect(app.alert).toContainText('newer version');
  await app.link('Board').click();
  await expect(app.alert).toContainText('board is damaged');
  expect(await page.evaluate(() => ({...localStorage}))).toEqual({
    ...damage,
    'rizzcharts.place': '/board',
  });

  await app.button('Discard it and start again').click();
  await expect(page.getByText('Nothing is pinned yet')).toBeVisible();
});

test('full storage gives a message, and saves once there is room', async ({app, page}) => {
  await page.goto('/board');
  await page.evaluate(() => {
    const key = 'rizzcharts.conversation.large';
    let filling = '';
    for (let size = 2 ** 22; size >= 64; size /= 2) {
      try {
        const snapshot = filling + 'x'.repeat(size);
        localStorage[key] = JSON.stringify({title: 'Large', updatedAt: 1, snapshot});
        filling = snapshot;
      } catch {
        // Half as much may still fit.
      }
    }
  });
  await page.goto('/new');
  await app.ask(question);
  await expect(app.alert).toContainText('storage is full');

  await app.button('Delete “Large”').click();
  await expect(app.alert).toHaveCount(0);
  await page.reload();
  await expect(page.getByLabel('Guest')).toBeVisible();
});

test('blocked storage gives a message, and the work lasts as long as the tab', async ({
  app,
  page,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied for this document.', 'SecurityError');
      },
    }),
  );
  await page.goto('/new');
  await app.ask(question);
  await expect(app.alert).toContainText('switched off');

  await app.link('Board').click();
  await expect(page.getByText('Nothing is pinned yet')).toBeVisible();
  await app.link(question).click();
  await expect(page.getByLabel('Guest')).toBeVisible();
});
