import {expect} from '@playwright/test';
import {Dashboard, questions, test} from './test-support/dashboard';

test('reopens where the user was, and lists, switches and deletes conversations', async ({
  app,
  page,
}) => {
  await app.open();
  await app.ask(questions.breakdown);
  await app.canvas.getByRole('button', {name: /^Apparel/}).click();
  await app.message.fill('and Q2?');

  await app.open();
  await expect(app.canvas.getByRole('navigation')).toContainText('Apparel');
  await expect(app.message).toHaveValue('and Q2?');
  await app.message.press('Enter');
  await expect(app.title).toContainText('Sales by category · Q2');

  await app.button('New conversation').click();
  await expect(app.title).toContainText('Sales overview');
  await app.ask(questions.trend);
  await expect(app.link(/\w{4} \w+ /)).toHaveText([questions.trend, questions.breakdown]);
  await app.link(questions.breakdown).click();
  await expect(app.title).toContainText('Sales by category · Q2');

  await page.getByRole('button', {name: `Delete “${questions.breakdown}”`}).click();
  await expect(app.link(questions.breakdown)).toHaveCount(0);
  await app.button('Undo').click();
  await expect(app.link(questions.breakdown)).toBeVisible();
});

test('a second tab makes the first read-only, and is not overwritten', async ({app, context}) => {
  await app.open();
  await app.ask(questions.breakdown);
  await app.page.reload();
  const other = new Dashboard(await context.newPage());
  await other.open();
  await expect(app.alert).toHaveCount(0);

  await other.ask(questions.trend);
  await expect(app.alert).toContainText('changed in another tab');
  await expect(app.message).toHaveCount(0);
  await other.page.goto('/board');
  await app.canvas.getByRole('button', {name: /^Apparel/}).click();

  await app.button('Load the latest').click();
  await expect(app.title).toContainText('Revenue trend');
});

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
  await app.open();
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
  await app.open();
  await app.ask(questions.trend);
  await expect(app.alert).toContainText('storage is full');

  await app.button('Delete “Large”').click();
  await expect(app.alert).toHaveCount(0);
  await page.reload();
  await expect(app.title).toContainText('Revenue trend');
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
  await app.open();
  await app.ask(questions.trend);
  await app.button('Pin to board').click();
  await expect(app.alert).toContainText('switched off');

  await app.link('Board').click();
  await expect(app.tiles).toContainText(['Revenue trend']);
  await app.link(questions.trend).click();
  await expect(app.title).toContainText('Revenue trend');
});
