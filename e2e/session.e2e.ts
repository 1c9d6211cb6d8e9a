import {expect} from '@playwright/test';
import {questions, test, type Dashboard} from './test-support/dashboard';
import {startAgent} from './test-support/serve';

const tokenOf = (user: string) => `the-test-token-of-user-${user}`;
let agent: Awaited<ReturnType<typeof startAgent>>;

test.use({expectedErrors: /^Failed to load resource.*401/});
test.beforeAll(async () => {
  const AGENT_TOKENS = ['ana', 'ben'].map(user => `${user}:${tokenOf(user)}`).join();
  agent = await startAgent({AGENT_TOKENS, DATABASE_URL: process.env['E2E_DATABASE']!});
});
test.afterAll(() => agent.stop());

async function signIn(app: Dashboard, user: string) {
  await app.page.getByLabel(/token/i).fill(tokenOf(user));
  await app.page.keyboard.press('Enter');
  await expect(app.title).toBeVisible();
  await app.idle();
}

test('leads back from an ended session, and keeps the work of users apart', async ({
  app,
  page,
  context,
}) => {
  await page.goto(agent.url);
  await app.expectAccessible();
  await signIn(app, 'ana');

  await context.clearCookies();
  await app.ask(questions.trend);
  await expect(app.alert).toContainText('Your session has ended');
  await app.expectAccessible();
  await app.button('Sign in').click();
  await page.getByLabel(/token/i).fill(tokenOf('ana'));
  await page.keyboard.press('Enter');
  await app.button('Try again').click();
  await expect(app.title).toContainText('Revenue trend');

  await app.button('Sign out').click();
  await signIn(app, 'ben');
  await expect(app.title).toContainText('Sales overview');
  await expect(app.link(questions.trend)).toHaveCount(0);

  await app.button('Sign out').click();
  await signIn(app, 'ana');
  await expect(app.link(questions.trend)).toBeVisible();
});
