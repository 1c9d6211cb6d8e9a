import {expect} from '@playwright/test';
import {ENGINES} from '../projects/rizzcharts-agent/src/data/test-support/databases';
import {fillDisk} from '../projects/rizzcharts-agent/src/data/test-support/fill-disk';
import {freezable} from '../projects/rizzcharts-agent/src/data/test-support/freezable';
import {questions} from './test-support/dashboard';
import {test} from './test-support/own-agent';
import {useStreamingAgent} from './test-support/streaming-agent';

test.use({expectedErrors: /^Failed to load resource/});

test('gives up on a frozen agent, and goes on once it thaws', async ({app, page, start}) => {
  const agent = await start();
  await page.clock.install();
  await page.goto(agent.url);
  await app.shown();

  agent.signal('SIGSTOP');
  await Promise.all([page.waitForRequest('**/agent'), app.send(questions.trend)]);
  await page.clock.fastForward(20_000);
  await expect(app.log).toContainText('The agent has stopped responding.');

  agent.signal('SIGCONT');
  await app.button('Try again').click();
  await expect(app.title).toContainText('Sales by month');
});

test('says plainly that the database takes no writes', async ({app, page, database, start}) => {
  const {url} = await start();
  await page.goto(url);
  await app.shown();

  const makeRoom = fillDisk(database.url);
  await app.ask(questions.trend);
  await expect(app.log).toContainText("The agent's database is not available.");
  await expect(app.alert).toContainText('not saved yet');
  expect((await page.request.get(`${url}/health`)).status()).toBe(503);

  makeRoom();
  await app.button('Try again').click();
  await expect(app.title).toContainText('Sales by month');
  await expect(app.alert).toHaveCount(0);
});

test.describe('on PostgreSQL', () => {
  test.skip(!ENGINES.includes('PostgreSQL'), 'It needs TEST_DATABASE_URL.');
  test.use({engine: 'PostgreSQL'});

  let relay: Awaited<ReturnType<typeof freezable>> | undefined;
  test.afterEach(() => relay?.stop());

  test('says plainly that the database is frozen or gone', async ({app, page, database, start}) => {
    relay = await freezable(database.url);
    const {url} = await start({DATABASE_URL: relay.url});
    const health = async () => (await page.request.get(`${url}/health`)).status();
    await page.goto(url);
    await app.shown();

    relay.freeze(true);
    await app.send(questions.trend);
    expect(await health()).toBe(503);
    await expect(app.log).toContainText("The agent's database is not available.");

    relay.freeze(false);
    await expect.poll(health).toBe(200);
    await app.button('Try again').click();
    await expect(app.title).toContainText('Sales by month');
    await expect(app.log).not.toContainText('not available');

    relay.stop();
    await app.ask(questions.outliers);
    await expect(app.log).toContainText("The agent's database is not available.");
    await expect(app.alert).toContainText('not saved yet');
    await expect(page.locator('body')).not.toContainText(/ECONN|127\.0\.0\.1/);
  });
});

test('gives up on an answer that goes silent, and keeps it if the retry fails', async ({
  app,
  page,
}) => {
  const agent = await useStreamingAgent(page);
  await page.clock.install();
  await page.goto('/');
  await app.send('Sales?');
  await expect.poll(() => agent.questions).toHaveLength(1);
  agent.say('Sales are up');
  await expect(app.log).toContainText('Sales are up');

  await page.clock.fastForward(60_000);
  await expect(app.log).toContainText(/Sales are up.*stopped responding/s);

  await page.route('**/runs', route => route.fulfill({status: 500}));
  await app.button('Try again').click();
  await expect(app.log).toContainText(/Sales are up.*500/s);
});

test('a click that fails can be tried again', async ({app, page}) => {
  await app.open();
  await app.ask(questions.outliers);
  await page.route('**/agent', route => route.abort(), {times: 1});
  await app.canvas.getByRole('table').getByRole('button').last().press('Enter');
  await expect(app.log).toContainText('No connection');

  await app.button('Try again').click();

  await expect(app.title).not.toContainText('Outlier stores');
  await expect(app.log).not.toContainText('No connection');
});
