import {expect} from '@playwright/test';
import {readFileSync} from 'node:fs';
import {Dashboard, questions} from './test-support/dashboard';
import {holdAgent} from './test-support/foreign-agent';
import {enter, signIn, test, tokenOf} from './test-support/team';

/** Spares a test the ten seconds until a page next looks for what other devices did. */
const lookForChanges = ({page}: Dashboard) =>
  page.evaluate(() => dispatchEvent(new Event('online')));

test('reopens where the user was, and lists, switches and deletes conversations', async ({
  app,
  page,
}) => {
  await enter(app);
  await app.ask(questions.breakdown);
  await app.button('Show as table').click();
  await app.message.fill('and Q2?');

  await app.open();
  await expect(app.canvas.getByRole('figure').getByRole('table')).toBeVisible();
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

test('dates, renames and finds conversations, on any device', async ({app, page, otherDevice}) => {
  const rows = page.getByRole('navigation').getByRole('listitem');
  await enter(app);
  await app.ask(questions.breakdown);
  await app.ask(questions.outliers);
  await app.button('New conversation').click();
  await expect(app.title).toContainText('Sales overview');
  await app.ask(questions.trend);
  await expect(rows).toHaveText([/trend.*Today, \d/, /Q3.*Today, \d/]);

  await app.button(`Rename “${questions.breakdown}”`).click();
  await page.getByRole('textbox', {name: 'Title'}).fill('Monday <review>');
  await page.keyboard.press('Enter');
  await expect(app.link('Monday <review>')).toBeFocused();
  await page.getByRole('searchbox').fill('ＯＵＴＬＩＥＲ');
  await expect(rows).toHaveText([/Monday <review>/]);
  await app.expectAccessible();

  await enter(otherDevice);
  await otherDevice.link('Monday <review>').click();
  await expect(otherDevice.title).toContainText('Outlier stores');
});

test('two tabs and a device that ask at once lose nothing', async ({
  app,
  page,
  context,
  otherDevice,
}) => {
  await enter(app);
  await app.ask(questions.breakdown);
  const tab = new Dashboard(await context.newPage());
  await enter(otherDevice);
  await expect(otherDevice.link(questions.breakdown)).toBeVisible();
  const all = [app, tab, otherDevice];
  const asked = [questions.trend, questions.outliers, 'Sales by region'];
  const releases = [];
  for (const [index, each] of all.entries()) {
    await each.page.goto(page.url());
    await each.shown();
    releases.push(await holdAgent(each.page));
    await each.send(asked[index]);
  }

  for (const release of releases) release();

  for (const each of all) {
    for (const name of [/Sales by month/, /Outlier stores/, /Sales by region/]) {
      const cards = each.log.getByRole('button', {name});
      await expect.poll(() => lookForChanges(each).then(() => cards.count())).toBe(1);
    }
    await expect(each.alert).toHaveCount(0);
  }
});

test('two devices that pin at once keep both tiles', async ({app, otherDevice}) => {
  const both = [app, otherDevice];
  let release!: () => void;
  const pinned = new Promise<void>(resolve => (release = resolve));
  for (const [index, each] of both.entries()) {
    await enter(each);
    await each.ask([questions.breakdown, questions.trend][index]);
    await each.page.route('**/documents/board', route => pinned.then(() => route.fallback()));
    await each.button('Pin to board').click();
  }

  release();

  for (const each of both) {
    await each.link('Board').click();
    await expect.poll(() => lookForChanges(each).then(() => each.tiles.count())).toBe(2);
  }
});

test('an answer goes on while the board is open', async ({app, page}) => {
  await enter(app);
  const release = await holdAgent(page);
  await app.send(questions.trend);
  await app.link('Board').click();
  await expect(page.getByText('Nothing is pinned yet')).toBeVisible();

  const saved = page.waitForResponse(response => response.request().method() === 'PUT');
  release();
  await saved;

  await page.reload();
  await app.link(questions.trend).click();
  await expect(app.title).toContainText('Sales by month');
});

test('a double click deletes one conversation, on the server too, and Undo is at hand', async ({
  app,
  page,
  team,
}) => {
  const headers = {Authorization: `Bearer ${tokenOf('ana')}`, 'Content-Type': 'application/json'};
  const tasks = async () => {
    const body = JSON.stringify({jsonrpc: '2.0', id: 1, method: 'ListTasks', params: {}});
    return (await (await fetch(team.agentUrl, {method: 'POST', headers, body})).json()).result
      .totalSize;
  };
  await enter(app);
  await app.ask(questions.breakdown);
  await app.button('New conversation').click();
  await expect(app.title).toContainText('Sales overview');
  await app.ask(questions.trend);
  await app.link('Board').click();
  const before = await tasks();

  await app.button(`Delete “${questions.trend}”`).dblclick({delay: 150});

  await expect(app.button('Undo')).toBeFocused();
  await expect(app.link(/\w{4} \w+ /)).toHaveText([questions.breakdown]);
  expect(await (await fetch(`${team.agentUrl}/documents`, {headers})).text()).not.toContain(
    'trend',
  );
  expect(await tasks()).toBe(before - 2);
  await page.keyboard.press('Enter');
  await app.link(questions.trend).click();
  await expect(app.title).toContainText('Sales by month');
});

test('moves what release 0.1.0 left in a browser to its user, once', async ({
  app,
  page,
  otherDevice,
}) => {
  const file = new URL(
    '../projects/rizzcharts-agent/src/test-support/0.1.0/local-storage.json',
    import.meta.url,
  );
  const released: {name: string; value: string}[] = JSON.parse(readFileSync(file, 'utf8'));
  const question = 'Sales by category for Q3 2026';
  await page.goto('/sign-in');
  await page.evaluate(items => {
    for (const {name, value} of items)
      for (const user of ['ana', 'ben']) localStorage[name.replace('.', `/${user}/`)] = value;
  }, released);

  await signIn(page, 'ana');
  await expect(app.title).toContainText('Sales by category · Q3 2026');
  const kept = await page.evaluate(() => Object.keys(localStorage).sort());
  expect(kept.filter(key => key.includes('/ana/'))).toEqual(['rizzcharts/ana/place']);
  expect(kept.filter(key => key.includes('/ben/'))).toHaveLength(released.length);

  await enter(otherDevice);
  await otherDevice.link(question).click();
  await expect(otherDevice.log).toContainText('Revenue for 2026 was £6,495');
  await expect(otherDevice.canvas.getByRole('table')).toContainText('£3,720');
  await otherDevice.link('Board').click();
  await expect(otherDevice.tiles).toContainText([/Q3 2026/]);

  await otherDevice.button(`Delete “${question}”`).click();
  await expect(otherDevice.button('Undo')).toBeVisible();
  await page.reload();
  await expect(page.getByText('Your conversations will be listed here')).toBeVisible();
});

test.describe('when the database fails', () => {
  test.use({expectedErrors: /^Failed to load resource.*503/});

  test('says what is not saved or loaded, and loses nothing', async ({app, page, otherDevice}) => {
    await enter(app);
    await page.route('**/documents/**', route => route.fulfill({status: 503}));
    await app.ask(questions.trend);
    await expect(app.alert).toContainText(/not saved yet.*database is not available/s);
    await page.reload();
    await expect(app.alert).toContainText('database is not available');

    await page.unroute('**/documents/**');
    await page.reload();
    await expect(app.title).toContainText('Sales by month');
    await enter(otherDevice);
    await expect(otherDevice.link(questions.trend)).toBeVisible();
  });
});
