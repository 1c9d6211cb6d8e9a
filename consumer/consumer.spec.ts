import {expect, type Page} from '@playwright/test';
import {test} from './test-support/fixtures';

async function fillInOrder(page: Page) {
  await expect(page.getByText('Only $4.50')).toBeVisible();
  await page.getByLabel('Name').fill('Ada');
  await page.getByLabel('Gift').check();
  await page.getByLabel('Large').check();
  await page.getByRole('tab', {name: 'Returns'}).click();
  await expect(page.getByText('Thirty days')).toBeVisible();
  await page.getByRole('button', {name: 'Terms'}).click();
  await expect(page.getByRole('dialog')).toContainText('Pay on delivery');
  await page.keyboard.press('Escape');
  await page.getByRole('button', {name: 'Send'}).click();

  await expect(page.getByText('Thank you')).toBeVisible();
  expect(JSON.parse(await page.locator('output').innerText()).action).toMatchObject({
    name: 'order',
    context: {name: 'Ada', gift: true, size: ['large']},
  });

  await page.keyboard.press('Tab');
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await expect(page.getByLabel('Item 995')).toBeVisible();
}

test('a form works when the browser draws it', async ({page, open}) => {
  expect(await open('/order/client')).not.toContain('<a2ui-surface');
  await fillInOrder(page);
});

for (const source of ['snapshot', 'messages']) {
  test(`a form that the server drew hydrates from the ${source}`, async ({page, open}) => {
    // On a slow device, hydration takes longer than views may be created for in a frame.
    const browser = await page.context().newCDPSession(page);
    await browser.send('Emulation.setCPUThrottlingRate', {rate: 3});
    const html = await open(`/order/${source}`);
    await browser.send('Emulation.setCPUThrottlingRate', {rate: 1});

    for (const part of [
      '<strong>tea</strong>',
      'Only $4.50',
      '<a2ui-icon',
      '--mat-sys-primary: light-dark(',
      '<mat-error',
      'Two days',
      '<a2ui-spacer',
    ]) {
      expect(html).toContain(part);
    }
    expect(html).not.toContain('<a2ui-placeholder');
    await fillInOrder(page);
  });
}

test('what a user does before the code arrives is kept', async ({page, open}) => {
  let release = () => {};
  const held = new Promise<void>(resolve => (release = resolve));
  await page.route('**/*.js', route => held.then(() => route.continue()));
  const opened = open('/order/snapshot', {allowChanges: true});

  await page.getByLabel('Name').fill('Ada');
  await page.getByLabel('Gift').check();
  await page.getByLabel('Large').check();
  release();
  await opened;

  await page.getByRole('button', {name: 'Send'}).click();
  await expect(page.locator('output')).toContainText('"name":"Ada","gift":true,"size":["large"]');
});

test('a chat sends a bearer token through an interceptor', async ({page, open}) => {
  await open('/assistant');
  await page.getByRole('textbox', {name: 'Message'}).fill('Hello');
  await page.getByRole('button', {name: 'Send'}).click();

  await expect(page.getByRole('log')).toContainText('Welcome back.');
  await page.getByRole('button', {name: 'Stop'}).click();
  await expect(page.getByRole('log')).toContainText('Stopped');
});

test.describe('with every entry point', () => {
  test.beforeEach(() =>
    test.skip(test.info().project.name !== 'zone', 'Only that build has them.'),
  );

  test('each official example hydrates', async ({page, open}) => {
    await open('/examples');

    expect(await page.locator('a2ui-surface').count()).toBeGreaterThan(80);
    await expect(page.locator('a2ui-surface [ngh]')).toHaveCount(0);
  });

  test('charts, a map, a table and a chat hydrate', async ({page, open}) => {
    await page.route('**/.well-known/**', route => route.fulfill({json: {}}));
    expect(await open('/dashboard')).toContain('Cake');

    await expect(page.locator('a2ui-chart g[ngx-charts-bar] path')).toHaveCount(2);
    await expect(page.getByRole('button', {name: 'Downtown'})).toBeVisible();
    await expect(page.getByRole('textbox', {name: 'Message'})).toBeVisible();
  });
});
