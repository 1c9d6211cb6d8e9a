import {expect} from '@playwright/test';
import {Dashboard, questions} from './test-support/dashboard';
import {useForeignAgent} from './test-support/foreign-agent';
import {enter, signIn, test} from './test-support/team';

test.use({expectedErrors: /^Failed to load resource.*401/});

test('signing out clears every tab and the browser, and ends the session for a copy', async ({
  app,
  page,
  context,
  otherDevice,
}) => {
  await enter(app);
  await app.ask(questions.trend);
  await app.button('Pin to board').click();
  const second = new Dashboard(await context.newPage());
  await second.page.goto(page.url());
  await expect(second.title).toContainText('Sales by month');
  await otherDevice.page.context().addCookies(await context.cookies());
  const statusOfCopy = async () =>
    (await otherDevice.page.request.get('/agent/documents')).status();
  expect(await statusOfCopy()).toBe(200);

  await app.message.fill('a draft');
  await app.button('Sign out').click();

  await expect(second.page).toHaveURL('/sign-in');
  await expect(page).toHaveURL('/sign-in');
  expect([await statusOfCopy(), await statusOfCopy()]).toEqual([401, 401]);
  const left = await page.evaluate(() => Object.keys({...localStorage, ...sessionStorage}));
  expect(left).toEqual(['rizzcharts.agent']);

  await page.goBack();
  await expect(page.getByLabel('Access token')).toBeVisible();

  await signIn(page, 'ben');
  await expect(app.title).toContainText('Sales overview');
  await expect(page.getByText('Your conversations will be listed here')).toBeVisible();
  await expect(app.link('Board')).toHaveText('Board');

  await app.button('Sign out').click();
  await signIn(page, 'ana');
  await app.link(questions.trend).click();
  await expect(app.message).toHaveValue('a draft');
});

test('a tab that has missed a change of user files nothing under the new one', async ({
  app,
  page,
  context,
  otherDevice,
}) => {
  await enter(app);
  await app.ask(questions.trend);
  await enter(otherDevice, 'ben');

  await context.addCookies(await otherDevice.page.context().cookies());
  await app.message.fill(questions.outliers);
  await app.message.press('Enter');

  await expect(page.getByRole('navigation')).toContainText('ben');
  await expect(app.title).toContainText('Sales overview');
  await expect(page.getByText('Your conversations will be listed here')).toBeVisible();
});

test('leads its user, and no other, back from an ended session', async ({app, page, context}) => {
  await enter(app);
  const address = page.url();
  await context.clearCookies();
  await app.ask(questions.trend);
  await expect(app.alert).toContainText('Your session has ended');
  await app.expectAccessible();
  await app.button('Sign in').click();
  await expect(page.getByRole('status')).toHaveText('Your session has ended.');
  await app.expectAccessible();
  const signInPage = page.url();

  await signIn(page, 'ana');
  await app.button('Try again').click();
  await expect(app.title).toContainText('Sales by month');

  await page.goto(signInPage);
  await signIn(page, 'ben');
  await expect(app.title).toContainText('Sales overview');
  expect(page.url()).not.toBe(address);
});

test('opens the link that was asked for, and signs in by the app’s language and scheme', async ({
  app,
  page,
}) => {
  await page.goto('/board');
  await signIn(page, 'ana');
  await expect(page.getByText('Nothing is pinned yet')).toBeVisible();

  await page.getByRole('switch').click();
  await app.button('日本語').click();
  await app.button('サインアウト').click();
  await expect(page.getByLabel('アクセストークン')).toBeVisible();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
});

test('asks before it signs out with work that a frozen agent has not saved', async ({
  app,
  page,
}) => {
  await page.clock.install();
  await enter(app);
  await page.route('**/documents/*', () => undefined);
  await app.message.fill('a draft');
  await app.button('Sign out').click();

  const warnings: string[] = [];
  page.on('dialog', dialog => {
    warnings.push(dialog.message());
    void dialog.accept();
  });
  await page.clock.fastForward(5000);

  await expect(page).toHaveURL('/sign-in');
  expect(warnings).toEqual([expect.stringContaining('could not be saved')]);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(['rizzcharts.agent']);
});

test('asks before it signs out with work that only the browser holds', async ({app, page}) => {
  const question = 'A table, please';
  const kept = () => page.evaluate(() => Object.keys(localStorage).join());
  await useForeignAgent(page);
  await page.goto('/sign-in');
  await signIn(page, 'ana');
  await app.ask(question);

  await app.button('Sign out').click();
  await expect(page.getByRole('dialog')).toContainText('stored only here');
  await app.expectAccessible();
  await page.keyboard.press('Escape');
  await expect(app.button('Sign out')).toBeFocused();

  await app.button('Sign out').click();
  await app.button('Keep and sign out').click();
  await signIn(page, 'ana');
  await expect(app.link(question)).toBeVisible();
  expect(await kept()).toContain('rizzcharts/ana/conversation');

  await app.button('Sign out').click();
  await app.button('Delete and sign out').click();
  await expect(page).toHaveURL('/sign-in');
  expect(await kept()).not.toContain('rizzcharts/ana');
});
