import {expect} from '@playwright/test';
import {examples, messagesFor, test} from './test-support/playground';

const greeting = messagesFor({id: 'root', component: 'Text', text: 'こんにちは'});
const jsonl = greeting.map(message => JSON.stringify(message));
const file = (text: string) => ({
  name: 'a.json',
  mimeType: 'text/plain',
  buffer: Buffer.from(text),
});

test('is reached from the menu, in Japanese too', async ({app, page}) => {
  await app.open();
  await app.link('Playground').click();
  await expect(page.getByRole('heading', {name: 'Restock a store'})).toBeVisible();

  await app.button('日本語').click();
  await expect(page.getByRole('heading', {level: 1})).toHaveText('プレイグラウンド');
  await expect(page.getByRole('tab', {name: 'データ'})).toBeVisible();
  await expect(page.getByLabel('Deliver on')).toHaveValue('2027/3/15');
  await app.button('カレンダーを開く').click();
  await expect(app.button('次の月')).toBeVisible();
});

test('shows an example in each version, and inspects it', async ({page, playground}) => {
  for (const version of ['v0.8', 'v1.0']) {
    await page.getByRole('radio', {name: version}).click();
    await expect(await playground.inspect('Components')).toContainText(version.slice(1));
    await playground.find('textbox', 'Store').fill(`Store ${version}`);
    await expect(await playground.inspect('Data')).toContainText(`"store": "Store ${version}"`);
    await playground.find('button', 'Place order').click();
    await expect(await playground.inspect('Actions 1')).toContainText(`Store ${version}`);
  }
});

test('steps through the messages', async ({app, page, playground}) => {
  const store = playground.find('textbox', 'Store');
  await app.button('Previous message').click();
  await expect(store).toHaveValue('');
  await app.button('Message 2 of 3 updateComponents').click();
  await expect(page.locator('rizz-preview pre')).toContainText('"component": "Card"');

  await page.getByRole('slider', {name: 'Messages sent'}).press('Home');
  await expect(playground.preview).toContainText('No surface is on show');
  await app.button('Next message').click();
  await expect(playground.preview.locator('[data-state=pending]')).toBeAttached();
  await page.getByRole('slider', {name: 'Messages sent'}).press('End');
  await expect(store).toHaveValue('Old Town');
  await expect(await playground.inspect('Errors')).toHaveText('No errors.');
});

test('opens and takes dropped files, and refuses a huge one', async ({app, page, playground}) => {
  const input = page.locator('input[type=file]');
  await input.setInputFiles(file(`\uFEFF${jsonl.join('\r\n')}\r\n`));
  await expect(playground.preview).toHaveText('こんにちは');

  await input.setInputFiles(file(' '.repeat(2_000_001)));
  await expect(app.alert).toContainText('up to 2 MB');
  await expect(playground.preview).toHaveText('こんにちは');

  const messages = messagesFor({id: 'root', component: 'Text', text: 'Dropped'});
  const dataTransfer = await page.evaluateHandle(
    text => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'sample.json'));
      return transfer;
    },
    JSON.stringify({name: 'Sample', messages}),
  );
  await playground.preview.dispatchEvent('drop', {dataTransfer});
  await expect(playground.preview).toHaveText('Dropped');
  await expect(app.alert).toBeHidden();
});

test("renders a model's pasted output, and lists its faults", async ({playground}) => {
  const root = {id: 'root', component: 'Text', text: 'Shown', size: 3};
  const json = JSON.stringify(messagesFor(root));
  await playground.source.fill(`Here:\n---a2ui_JSON---\n${json}\n{"updateDataModel": {"path`);

  await expect(playground.preview).toHaveText(/Here:\s*Shown/);
  const errors = await playground.inspect('Errors 2');
  await expect(errors).toContainText('Line 4: A message was cut off.');
  await expect(errors).toContainText('"size"');

  await playground.source.fill('Nothing to see');
  await expect(playground.preview).toContainText('no A2UI messages');
});

test('changes the colour and the scheme, and keeps the input', async ({app, page, playground}) => {
  const button = playground.find('button', 'Place order');
  const color = () => button.evaluate(element => getComputedStyle(element).backgroundColor);
  const [blue, green, lightGreen] = [
    /^rgb\(0, /,
    /^rgb\(\d\d?, 1\d\d, \d\d\)/,
    /^rgb\(\d+, 2\d\d, 1\d\d\)/,
  ];
  await playground.find('textbox', 'Store').fill('Kept');

  await page.getByLabel('Theme colour').fill('#2e7d32');
  await expect.poll(color).toMatch(green);
  await page.getByRole('switch', {name: 'Dark mode'}).click();
  await expect.poll(color).toMatch(lightGreen);
  await expect(playground.find('textbox', 'Store')).toHaveValue('Kept');

  await page.getByRole('switch', {name: 'Dark mode'}).click();
  await app.link('Board').click();
  await expect(app.button('New conversation')).toHaveCSS('background-color', blue);
});

for (const [colorScheme, width] of [
  ['light', 1440],
  ['dark', 375],
] as const) {
  test.describe(`${colorScheme}, ${width} pixels wide`, () => {
    test.use({colorScheme, viewport: {width, height: 900}});

    test('every example and every tab passes axe', async ({app, playground}) => {
      for (const [index, example] of examples.entries()) {
        await playground.choose(example);
        await playground.inspect(['Components', 'Data', 'Actions', 'Errors'][index % 4]);
        await app.expectAccessible();
        await expect(playground.inspector.getByRole('tab').last()).toHaveText('Errors');
        expect(await playground.preview.evaluate(box => box.scrollWidth - box.clientWidth)).toBe(0);
      }
    });
  });
}
