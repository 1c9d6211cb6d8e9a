import {expect, type Page} from '@playwright/test';
import {once} from 'node:events';
import {readFileSync} from 'node:fs';
import {createServer} from 'node:http';
import type {AddressInfo} from 'node:net';
import writeExcelFile from 'write-excel-file/node';
import type {Dashboard} from './test-support/dashboard';
import {test as base} from './test-support/own-agent';
import {startAgent} from './test-support/serve';
import {enter, tokenOf} from './test-support/team';

const sales = `Date,Store,Category,E-mail,Status,Currency,Amount,Profit,Tip
2026-03-01,Quay,Bread,kim@example.com,paid,EUR,1200,210,7
2026-03-02,Mill,Cakes,lee@example.com,paid,EUR,800,130,5
2026-03-03,Mill,Cakes,lee@example.com,cancelled,EUR,5000,900,0
`;
const unclear = '日付,店舗,売上\n01/02/2026,港店,1000\n03/02/2026,港店,500\nいつか,港店,70\n';
const many = `Date,Store,Currency,Amount\n${'2026-03-01,Quay,EUR,1\n'.repeat(300_000)}`;

/** Each test changes the data, so each has an agent and a database of its own. */
const test = base.extend<{env: Record<string, string>}>({
  env: [{}, {option: true}],
  baseURL: async ({env, database}, use) => {
    const agent = await startAgent({...env, DATABASE_URL: database.url});
    await use(agent.url);
    await agent.stop();
  },
});

const total = (page: Page) => page.getByRole('definition').first();
const menu = (page: Page, name: string) => page.getByRole('combobox', {name, exact: true});
const inUse = (page: Page) => page.getByRole('region', {name: 'In use'});
const imports = (page: Page) => page.getByRole('list', {name: 'Imports'}).getByRole('listitem');

async function drop({page}: Dashboard, name: string, content: string | Buffer) {
  const dataTransfer = await page.evaluateHandle(
    ({name, bytes}) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    {name, bytes: [...Buffer.from(content)]},
  );
  await page.getByRole('main').dispatchEvent('dragover', {dataTransfer});
  await expect(page.getByText('Drop a CSV or Excel file to preview it')).toBeVisible();
  await page.getByRole('main').dispatchEvent('drop', {dataTransfer});
}

async function choose(app: Dashboard, name: string, content: string) {
  const chooser = app.page.waitForEvent('filechooser');
  await app.button(/^(Choose a file|ファイルを選択)$/).click();
  await (await chooser).setFiles({name, mimeType: 'text/csv', buffer: Buffer.from(content)});
}

async function bring(app: Dashboard, name: string, content: string) {
  await choose(app, name, content);
  await app.button('Import').click();
  await expect(app.page.getByRole('heading', {name: `“${name}” is imported`})).toBeFocused();
}

test('a new user gets from a drop on the chat to a question about profit', async ({app, page}) => {
  await app.open();
  await drop(app, 'spring.csv', sales);

  await expect(page.getByRole('heading', {name: 'spring.csv'})).toBeFocused();
  await expect(total(page)).toHaveText('€2,000.00');
  await expect(page.getByRole('main')).toContainText(/Mar 1\s–\s2, 2026/);
  await expect(menu(page, 'Currency')).toHaveValue('EUR');
  await expect(menu(page, 'Dates').or(menu(page, 'Discounts'))).toHaveCount(0);
  await expect(menu(page, 'Role of E-mail')).toHaveValue('personal');
  await expect(page.getByRole('table', {name: /Cancelled/})).toContainText('4Statuscancelled');
  await expect(page.getByRole('main')).toContainText('no language model is in use');
  await app.expectAccessible();

  await app.button('Import').click();
  const suggestions = page.getByRole('group', {name: 'Or start with a question'});
  await expect(suggestions).toContainText(/profit by/i);
  await app.expectAccessible();
  await app.button('Open the overview').click();
  await expect(app.log).toContainText('€2,000');
  await expect(page.getByRole('group', {name: 'Suggested questions'})).toContainText(/profit by/i);

  await app.idle();
  await app.ask('What was the profit by store?');
  await expect(app.canvas.getByRole('row', {name: /Quay/})).toContainText('€210');
  await expect(app.canvas.getByRole('row', {name: /Mill/})).toContainText('€130');
});

test('a workbook that is dropped on the Data page gets a map of its cities', async ({
  app,
  page,
}) => {
  const day = {value: new Date('2026-03-01'), format: 'yyyy-mm-dd'};
  const rows = [
    ['Date', 'City', 'State', 'Currency', 'Amount'],
    [day, 'Austin', 'Texas', 'USD', 100],
    [day, 'Denver', 'Colorado', 'USD', 20],
    [day, 'Nowhere Flats', 'Texas', 'USD', 3],
  ];
  await page.goto('/data');
  await expect(app.button('Choose a file')).toBeVisible();
  await drop(app, 'cities.xlsx', await writeExcelFile(rows).toBuffer());
  await expect(total(page)).toHaveText('$123.00');

  await app.button('Import').click();
  await app.button('Open the overview').click();
  await app.shown();
  await app.ask('Show revenue by city on a map');
  await expect(app.canvas).toContainText('1 of 3 could not be placed');
});

test('the total follows each correction, and the import follows the total', async ({app, page}) => {
  await page.goto('/data');
  await choose(app, 'spring.csv', sales);
  await expect(total(page)).toHaveText('€2,000.00');
  const heard = await app.recordAnnouncements();

  const download = page.waitForEvent('download');
  await app.button('Download the list').click();
  expect(readFileSync(await (await download).path(), 'utf8')).toMatch(/^4,.*cancelled/m);

  await menu(page, 'Rows with cancelled under Status').selectOption('Count as sales');
  await expect(total(page)).toHaveText('€7,000.00');
  await expect.poll(heard).toContain('Total €7,000.00, 3 rows');
  await app.button('Reset corrections').click();
  await expect(total(page)).toHaveText('€2,000.00');
  await expect(menu(page, 'Rows with cancelled under Status')).toHaveValue('leave_out');

  await menu(page, 'Role of Tip').selectOption('Amount');
  await expect(total(page)).toHaveText('€12.00');
  await expect(menu(page, 'Role of Amount')).not.toHaveValue('amount');
  await app.button('Import').click();
  await expect(imports(page)).toContainText(['€12.00 · 2 rows']);

  const suggestion = page.getByRole('group', {name: /question/}).getByRole('button');
  const question = await suggestion.first().innerText();
  await suggestion.first().click();
  await expect(app.log).toContainText(question);
  await expect(app.canvas).toContainText('€');
});

test('names whose encoding is unclear are shown both ways', async ({app, page}) => {
  await app.open();
  const file = 'Date,Store,Currency,Amount\n2026-03-01,\x83\x70\x83\x93,JPY,1200\n';
  await drop(app, 'bread.csv', Buffer.from(file, 'latin1'));

  await expect(page.getByRole('radio', {name: 'ƒpƒ“ · windows-1252'})).toBeVisible();
  await page.getByRole('radio', {name: 'パン · shift_jis'}).check();
  await expect(menu(page, 'Encoding')).toHaveValue('shift_jis');
  await expect(page.getByRole('row', {name: /^Store/})).toContainText('パン');
  await app.button('Import').click();
  await expect(page.getByRole('heading', {name: '“bread.csv” is imported'})).toBeFocused();
});

test('amounts that may be cents are asked about', async ({app, page}) => {
  await page.goto('/data');
  const charges = 'id,created,amount,currency\nch_0123456789abcdef,2026-03-14,1099,usd\n';
  await choose(app, 'charges.csv', charges);

  await page.getByRole('radio', {name: 'No, as written'}).check();
  await expect(total(page)).toContainText('$1,099');
  await page.getByRole('radio', {name: 'Yes, cents'}).check();
  await expect(total(page)).toHaveText('$10.99');
});

test.describe('in Japanese, in the dark, on a phone', () => {
  test.use({locale: 'ja', colorScheme: 'dark', viewport: {width: 375, height: 740}});

  test('all questions are asked together, and answered by keyboard', async ({app, page}) => {
    await page.goto('/data');
    await choose(app, '売上.csv', unclear);
    await expect(page.getByRole('heading', {name: '未回答の質問 3 件'})).toBeVisible();
    await expect(app.button('取り込む')).toBeDisabled();
    await expect(menu(page, '日付')).toHaveValue('');
    await app.expectAccessible();

    await page.getByRole('radio', {name: /JPY/}).press('Space');
    await page.getByRole('radio', {name: /2026\/02\/01/}).press('Space');
    await page.getByRole('checkbox').press('Space');
    await expect(page.getByRole('heading', {name: 'すべての質問に回答しました'})).toBeVisible();
    await expect(page.getByRole('checkbox')).toBeFocused();
    await expect(total(page)).toHaveText('￥1,500');
    await expect(menu(page, '日付')).toHaveValue('dmy');
    const scroller = page.getByRole('main').locator('.page');
    expect(await scroller.evaluate(e => e.scrollWidth - e.clientWidth)).toBe(0);

    await expect(app.button('取り込む')).toBeEnabled();
    await app.button('取り込む').press('Enter');
    await expect(page.getByRole('region', {name: '使用中'})).toContainText(
      '2026/02/01～2026/02/03',
    );
    await app.expectAccessible();
  });
});

test('an import shows its progress, and changes nothing if it is cancelled', async ({
  app,
  page,
}) => {
  await page.goto('/data');
  await choose(app, 'many.csv', many);
  await expect(total(page)).toHaveText('€300,000.00');

  await app.button('Import').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await app.button('Cancel').click();
  await expect(page.getByRole('progressbar')).toBeHidden();

  // A preview waits for the work on its file, so by its end the import would have been stored.
  await menu(page, 'Role of Store').selectOption('City');
  await expect(app.button('Import')).toBeEnabled();
  await app.button('Discard').click();
  await page.reload();
  await expect(inUse(page)).toContainText('Generated sales');
  await expect(imports(page)).toHaveCount(0);
});

test('undo and the generated sales are a click away, and other tabs follow', async ({
  app,
  page,
  context,
}) => {
  const other = await context.newPage();
  await other.goto('/data');
  await page.goto('/data');
  await bring(app, 'spring.csv', sales);
  await bring(app, 'april.csv', `${sales}2026-04-01,Quay,Bread,,paid,EUR,10,1,0\n`);
  await expect(imports(page).first()).toContainText('1 row added, 0 corrected');
  await expect(inUse(other)).toContainText('3 rows');

  await app.button('Undo “april.csv”').dblclick();
  await app.expectAccessible();
  await app.button('Undo the import').click();
  await expect(imports(page)).toContainText(['spring.csv']);
  await expect(imports(other)).toHaveCount(1);
  await expect(inUse(page)).toContainText('2 rows');

  await app.button('Return to the generated sales').click();
  await expect(inUse(other)).toContainText('Generated sales');
  await app.button('Use the imported sales').click();
  await expect(inUse(page)).toContainText('Imported sales');

  await app.button('Undo “spring.csv”').click();
  await app.button('Undo the import').click();
  await expect(inUse(page)).toContainText('Generated sales');
  await app.button('New conversation').click();
  await expect(app.canvas).toContainText(/generated/i);
});

test.describe('with a small limit', () => {
  test.use({env: {MAX_UPLOAD_BYTES: '1000'}, expectedErrors: /^Failed to load resource.*410/});

  test('a file that cannot be taken is refused, and a lost upload is sent again', async ({
    app,
    page,
  }) => {
    await page.goto('/data');
    await choose(app, 'many.csv', many);
    await expect(app.alert).toContainText('over the limit of 1 kB');
    await choose(app, 'empty.csv', '');
    await expect(app.alert).toContainText('No sales were found');
    await app.button('Discard').click();

    await choose(app, 'spring.csv', sales);
    await expect(total(page)).toHaveText('€2,000.00');
    for (const data of 'abc') await page.request.post('/agent/data/uploads', {data});
    await app.button('Import').click();
    await expect(imports(page)).toContainText(['€2,000.00']);
  });
});

test.describe('with a language model', () => {
  test.use({
    // eslint-disable-next-line no-empty-pattern -- Playwright reads what a fixture needs from here.
    env: async ({}, use) => {
      const requests: unknown[] = [];
      const provider = createServer(({url}, response) => response.end(void requests.push(url)));
      await once(provider.listen(0, '127.0.0.1'), 'listening');
      const {port} = provider.address() as AddressInfo;
      await use({MODEL: 'compatible/llama', MODEL_BASE_URL: `http://127.0.0.1:${port}`});
      provider.close();
      expect(requests).toEqual([]);
    },
  });

  test('the preview says what its provider is sent, and sends it nothing', async ({app, page}) => {
    await page.goto('/data');
    await choose(app, 'spring.csv', sales);
    await expect(total(page)).toHaveText('€2,000.00');
    await expect(page.getByRole('main')).toContainText(/provider of \S*llama is sent questions/);
  });
});

test.describe('with sign-in', () => {
  const AGENT_TOKENS = ['ana', 'ben'].map(user => `${user}:${tokenOf(user)}`).join();
  test.use({env: {AGENT_TOKENS, DATA_EDITORS: 'ana'}});

  test('a user without the right sees the imports, and cannot change them', async ({app, page}) => {
    await enter(app, 'ana');
    await app.link('Data').click();
    await bring(app, 'spring.csv', sales);
    await app.button('Sign out').click();
    await page.waitForURL(/sign-in/);

    await enter(app, 'ben');
    await expect(app.log).toContainText('€2,000');
    await drop(app, 'april.csv', sales);
    await expect(app.alert).toContainText('You cannot change the data');
    await expect(imports(page)).toContainText([/spring\.csv.*ana/]);
    await expect(page.getByRole('main').getByRole('button')).toHaveCount(0);
    await app.expectAccessible();
  });
});
