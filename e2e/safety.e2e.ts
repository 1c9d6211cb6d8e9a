import {expect} from '@playwright/test';
import {test} from './test-support/dashboard';
import {useForeignAgent} from './test-support/foreign-agent';

test('is served under a nonce policy with Trusted Types, and without eval', async ({page}) => {
  const policy = (await page.goto('/'))!.headers()['content-security-policy'];
  expect(policy).toMatch(/script-src [^;]*'nonce-/);
  expect(policy).toContain("require-trusted-types-for 'script'");
  expect(policy).not.toContain('unsafe-');
});

const violations = {
  'an inline style': () => document.body.setAttribute('style', 'color: red'),
  'markup from a string': () => {
    try {
      document.createElement('p').innerHTML = 'a';
    } catch {
      // Code that hides the exception must not hide the violation.
    }
  },
};

for (const [name, violate] of Object.entries(violations)) {
  test(`the suite fails on ${name}`, async ({app, page}) => {
    await app.open();
    const logged = page.waitForEvent('console', message =>
      message.text().startsWith('CSP violation'),
    );
    await page.evaluate(violate);
    await logged;
    // From here on, only the check that ends every test can fail.
    test.fail();
  });
}

test.describe('a component whose chunk fails to load', () => {
  test.use({expectedErrors: /ERR_FAILED|did not load/});

  test('costs only itself, and can be retried', async ({app, page}) => {
    let isBroken = true;
    await page.route('**/chunk-*.js', async route => {
      const response = await route.fetch();
      const isField = (await response.text()).includes('selectors:[["a2ui-text-field"]]');
      await (isBroken && isField ? route.abort() : route.fulfill({response}));
    });
    await useForeignAgent(page);
    await page.goto('/');
    await app.ask('A table, please');
    await expect(app.button('Try again')).toBeVisible();
    await expect(app.button('Book')).toBeVisible();

    isBroken = false;
    await app.button('Try again').click();
    await expect(page.getByLabel('Guest')).toBeVisible();
  });
});

test('heap and listeners are flat after 1,000 surfaces came and went', async ({
  app,
  context,
  page,
}) => {
  const perRound = 50;
  const text = (literalString: string) => ({literalString});
  const show = (surfaceId: string, byId: object) => [
    {
      surfaceUpdate: {
        surfaceId,
        components: Object.entries(byId).map(([id, component]) => ({id, component})),
      },
    },
    {beginRendering: {surfaceId, root: 'root'}},
  ];
  const control = show('control', {
    root: {Button: {child: 'label', action: {name: 'next'}}},
    label: {Text: {text: text('Next')}},
  });
  let round = 0;
  await useForeignAgent(page, () => {
    if (round++ === 0) return control;
    return Array.from({length: perRound}, (_, index) => [
      {deleteSurface: {surfaceId: `${round - 1}-${index}`}},
      ...show(`${round}-${index}`, {
        root: {Column: {children: {explicitList: ['title', 'name', 'gift']}}},
        title: {Text: {text: text(`**Round ${round}.${index}**`)}},
        name: {TextField: {label: text('Name'), text: {path: '/name'}}},
        gift: {CheckBox: {label: text('Gift'), value: {path: '/gift'}}},
      }),
    ]).flat();
  });
  const browser = await context.newCDPSession(page);
  await browser.send('Performance.enable');

  async function measureAfter(rounds: number) {
    for (let done = 0; done < rounds; done++) {
      const last = `Round ${round + 1}.${perRound - 1}`;
      // A locator's handles would keep elements alive.
      await page.evaluate(() => document.querySelector<HTMLElement>('a2ui-button button')!.click());
      await page.waitForFunction(
        last => document.querySelector('[role=log][aria-busy=false]')?.textContent.includes(last),
        last,
      );
    }
    for (let pass = 0; pass < 3; pass++) await browser.send('HeapProfiler.collectGarbage');
    const {metrics} = await browser.send('Performance.getMetrics');
    return Object.fromEntries(metrics.map(({name, value}) => [name, value]));
  }

  await page.goto('/');
  await app.ask('Start');
  const warm = await measureAfter(4);
  const later = await measureAfter(1000 / perRound);
  const growth = (name: string) => later[name] - warm[name];

  expect(growth('JSEventListeners')).toBeLessThan(50);
  expect(growth('Nodes')).toBeLessThan(1000);
  expect(growth('JSHeapUsedSize')).toBeLessThan(3_000_000);
});
