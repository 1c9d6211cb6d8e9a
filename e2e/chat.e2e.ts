import {expect} from '@playwright/test';
import {questions, test} from './test-support/dashboard';
import {holdAgent, useForeignAgent} from './test-support/foreign-agent';

test('asks a suggestion, shows that it works, stops and tries again', async ({app, page}) => {
  await app.open();
  await expect(page.getByRole('banner')).toContainText('Rule-based analyst');
  const release = await holdAgent(page);
  await app.button(questions.trend).click();
  await expect(app.log).toContainText('Working…');

  await app.button('Stop').click();
  await expect(app.log).toContainText('Stopped');
  release();
  await app.button('Try again').click();

  await expect(app.title).toContainText('Sales by month');
  await expect(app.log.getByText(questions.trend)).toHaveCount(1);
  await expect(app.log.getByRole('button', {name: /Sales by month/})).toBeInViewport();
});

test('reopens an answer from its card as it was left, and drags the divider', async ({
  app,
  page,
}) => {
  await app.open();
  await app.ask(questions.breakdown);
  await app.button('Show as table').click();
  await app.ask(questions.trend);
  await app.log.getByRole('button', {name: /Sales by category/}).click();
  await expect(app.canvas.getByRole('figure').getByRole('table')).toBeVisible();

  const edge = async () => (await app.canvas.boundingBox())!.x;
  await page.getByRole('separator', {name: 'Resize the chat'}).hover();
  await page.mouse.down();
  await page.mouse.move(900, 400);
  await page.mouse.up();
  await expect.poll(async () => Math.abs((await edge()) - 900)).toBeLessThan(20);
  await page.reload();
  await expect.poll(async () => Math.abs((await edge()) - 900)).toBeLessThan(20);
});

test.describe('in Tokyo', () => {
  test.use({timezoneId: 'Asia/Tokyo'});

  test('tells the agent the zone, the language and the view on the canvas', async ({app, page}) => {
    const sent: {surfaceId?: string; view?: unknown}[] = [];
    page.on('request', request => {
      if (request.url().endsWith('/agent'))
        sent.push(request.postDataJSON().params.message.metadata.rizzcharts);
    });
    await app.open();
    await app.ask(questions.trend);
    await app.log.getByRole('button', {name: /Sales overview/}).click();
    await app.ask(questions.breakdown);

    const user = {timeZone: 'Asia/Tokyo', language: 'en'};
    const overview = {...user, surfaceId: expect.any(String), view: expect.anything()};
    expect(sent).toEqual([user, overview, sent[1]]);
  });
});

test('works with a foreign agent: a form survives a reload, and fires once', async ({
  app,
  page,
}) => {
  const received = await useForeignAgent(page);
  await page.goto('/');
  await expect(page.getByRole('banner')).toContainText('Table bookings');
  await expect(app.log).toContainText('What would you like to know?');
  await app.expectAccessible();
  await app.button('A table, please').click();
  await page.getByRole('textbox', {name: 'Guest'}).fill('Ada');

  await page.reload();
  // The field's code loads late, and moves the button.
  await expect(page.getByRole('textbox', {name: 'Guest'})).toHaveValue('Ada');
  const release = await holdAgent(page);
  await app.button('Book').dblclick();
  await page.keyboard.press('Enter');
  release();

  await expect(app.log).toContainText('Booked.');
  await app.idle();
  expect(JSON.stringify(received)).not.toContain('timeZone');
  expect(received).toMatchObject([
    {parts: [{text: 'A table, please'}]},
    {contextId: 'c1', parts: [{data: {userAction: {context: {name: 'Ada'}}}}]},
  ]);
});

test.describe('when the agent fails', () => {
  test.use({expectedErrors: /^Failed to load resource/});

  test('says so at the start and in a turn, and recovers', async ({app, page}) => {
    await page.route('**/agent/**', route => route.abort());
    await page.goto('/');
    await expect(app.alert).toContainText('The agent cannot be reached');
    await page.unroute('**/agent/**');
    await app.alert.getByRole('button', {name: 'Try again'}).click();
    await expect(app.title).toContainText('Sales overview');
    await app.idle();

    await page.route('**/agent', route => route.fulfill({status: 500}), {times: 1});
    await app.ask(questions.outliers);
    await expect(app.log).toContainText(/could not answer.*500/s);
    await page.route('**/agent', route => route.abort(), {times: 1});
    await app.button('Try again').click();
    await expect(app.log).toContainText('No connection');
    await app.expectAccessible();

    await app.button('Try again').click();
    await expect(app.title).toContainText('Outlier stores');
  });
});

test('keeps the focus on the canvas when a store is opened by keyboard', async ({app}) => {
  await app.open();
  await app.ask(questions.outliers);
  await app.canvas.getByRole('table').getByRole('button').last().press('Enter');

  await expect(app.title).not.toContainText('Outlier stores');
  await expect(app.canvas).toBeFocused();
});
