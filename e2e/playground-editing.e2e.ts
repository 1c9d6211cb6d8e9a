import {expect} from '@playwright/test';
import {messagesFor, test} from './test-support/playground';

const pretty = (...components: object[]) => JSON.stringify(messagesFor(...components), null, 2);
const text = (id: string, words = id) => ({id, component: 'Text', text: words});
const block = (id: string) => `<a2ui>\nsurface("${id}")\nroot = Text("Surface ${id}")\n</a2ui>`;

test('numbers the lines, and leads from a slip to its line', async ({app, page, playground: p}) => {
  const ids = Array.from({length: 40}, (_, index) => `row${index}`);
  const sound = pretty(
    {id: 'root', component: 'Column', children: ids},
    ...ids.map(id => text(id)),
  );
  await p.source.fill(sound.replace('"text": "row20"', '"text": "row20",'));
  const line = sound.split('\n').findIndex(each => each.includes('"text": "row20"')) + 1;

  await expect(p.problems).toHaveText([new RegExp(`^Line ${line}: Repaired a trailing comma`)]);
  await expect(p.preview).toContainText('row20');
  await p.problems.getByRole('button').click();
  await expect(p.source).toBeFocused();
  expect(await p.selection()).toBe('"text": "row20",');
  const mark = page.locator('rizz-code-box .repaired');
  await expect(mark).toHaveText(`${line}`);
  await expect(mark).toBeInViewport();
  await app.expectAccessible();

  await p.source.fill(pretty(text('root', 'Quoted')).replaceAll('"', "'"));
  await expect(p.preview).toHaveText('Quoted');
  await expect(p.problems).toHaveText([/^Line 3: Repaired single quotes/]);

  await p.source.fill(sound.replace('"v0.9",', '"v0.9"'));
  await expect(p.problems).toHaveText([/^Line 3: .*a comma is missing/]);
  await app.button('日本語').click();
  await expect(page.getByRole('button', {name: '3 行目'})).toBeVisible();
});

test('reports a bad pattern, an empty range and a fault at run time', async ({playground: p}) => {
  await p.source.fill(
    pretty(
      {id: 'root', component: 'Column', children: ['a', 'b', 'c']},
      {id: 'a', component: 'TextField', label: 'Code', validationRegexp: '(a)\\1'},
      {id: 'b', component: 'Slider', value: {path: '/n'}, min: 10, max: 5},
      {id: 'c', component: 'Text', text: {call: 'formatString', args: {value: '${oops('}}},
    ),
  );
  await expect(p.problems).toHaveText([/backreferences/, /10, is above its maximum, 5/, /"c"/]);
  for (const [index, start] of ['"(a)', '"min"', 'oops'].entries()) {
    await p.problems.nth(index).getByRole('button').click();
    expect(await p.selection()).toContain(start);
  }
});

test('takes Express, with prose and surfaces in their order', async ({playground: p}) => {
  const json = JSON.stringify(messagesFor(text('root', 'Surface s')));
  await p.source.fill(`One\n${block('a')}\nTwo\n${json}\nThree\n${block('b')}\nFour`);
  await expect(p.preview).toHaveText(
    /^One\s*Surface a\s*Two\s*Surface s\s*Three\s*Surface b\s*Four$/,
  );

  await p.source.fill('<a2ui>\nroot = Column([a, b])\na = Txt("Lost")\nb = Text("Kept")\n</a2ui>');
  await expect(p.problems).toHaveText([/^Line 3: .*Txt/]);
  await expect(p.preview).toContainText('Kept');
});

test("keeps the user's own stream", async ({app, page, playground: p}) => {
  const mine = pretty(text('root', 'Mine'));
  await p.source.fill(mine);
  await p.choose('Product page');
  await p.pick('Your own stream');
  await expect(p.source).toHaveValue(mine);

  await app.link('Board').click();
  await app.link('Playground').click();
  await expect(p.preview).toHaveText('Mine');

  await p.choose('Order form');
  await p.source.press('Space');
  await page.reload();
  await expect(p.source).toHaveValue(/Restock a store/);
  await p.pick('Earlier stream 1');
  await expect(p.source).toHaveValue(mine);
});

test('converts no earlier stream in place of one that is too large', async ({
  app,
  page,
  playground: p,
}) => {
  await p.source.evaluate((box: HTMLTextAreaElement) => {
    box.value = `${'x'.repeat(999)}\n`.repeat(2001);
    box.dispatchEvent(new Event('input', {bubbles: true}));
  });
  await expect(app.alert).toContainText('up to 2 MB');
  await page.locator('rizz-source-editor').getByRole('radio', {name: 'Express'}).click();
  expect(await p.source.evaluate((box: HTMLTextAreaElement) => box.value.length)).toBe(2_001_000);
  await expect(app.alert).toContainText('up to 2 MB');
});

test('converts between JSON and Express, and counts tokens', async ({app, page, playground: p}) => {
  const format = (name: string) => page.locator('rizz-source-editor').getByRole('radio', {name});
  const count = page.getByText(/^[\d,]+ tokens$/);
  const tokens = async () => Number((await count.innerText()).replace(/\D/g, ''));
  const [json, asJson] = [await p.source.inputValue(), await tokens()];

  await expect(page.getByText(/Compact: JSON\s\d+, Express\s\d+/)).toBeVisible();

  await format('Express').click();
  await expect(p.source).toHaveValue(/^<a2ui>.*root ?= ?Card\(/s);
  await expect(p.find('textbox', 'Store')).toHaveValue('Old Town');
  expect(await tokens()).toBeLessThan(asJson / 2);
  await format('JSON').click();
  await expect(p.source).toHaveValue(json);

  await p.source.fill('root = Text("Hello")');
  await expect(count).toHaveText('10 tokens');
  await format('v1.0').click();
  await format('JSON').click();
  await expect(p.source).toHaveValue(/"version": "v?1.0".*"text": "Hello"/s);
  await expect(p.preview).toHaveText('Hello');

  await p.source.fill(json.slice(0, -50));
  await format('Express').click();
  await expect(app.alert).toContainText('Fix the errors first');
  await expect(format('JSON')).toBeChecked();
});

test("replays at a model's speed", async ({app, page, playground: p}) => {
  const words = Array.from({length: 60}, (_, index) => `w${index}`).join(' ');
  await page.clock.install();
  await p.source.fill(`First\n<a2ui>\nroot = Text("${words}")\n</a2ui>\nLast`);
  await expect(p.preview).toContainText('Last');
  await app.button('Replay at a model’s speed').click();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.getByRole('menuitem', {name: '30 tokens a second'}).click();

  await page.clock.runFor(2000);
  await expect(p.preview).toHaveText(/^First\s*w0 w1 /);
  await expect(p.preview).not.toContainText('w30');
  await expect(page.getByText(/^2\.0 s, token (5\d|60) of/)).toBeVisible();
  await page.clock.runFor(3000);
  await expect(p.preview).toHaveText(/w59\s*Last$/);

  await page.clock.resume();
  await app.button('Replay at a model’s speed').click();
  await page.getByRole('menuitem', {name: '30 tokens a second'}).click();
  await app.button('Stop the replay').click();
  await expect(p.preview).toHaveText(/w59\s*Last$/);
  await expect(await p.inspect('Errors')).toHaveText('No errors.');
});
