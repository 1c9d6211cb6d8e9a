import {expect} from '@playwright/test';
import {questions, test} from './test-support/dashboard';
import {amount, monthsAgo, sumSales} from './test-support/sales';

test('changes a view by its chips, and its title, card and prose follow', async ({app, page}) => {
  const chips = app.canvas.getByRole('group', {name: 'How the question was read'});
  const choose = async (chip: RegExp, ...path: string[]) => {
    await app.idle();
    await chips.getByRole('button', {name: chip}).click();
    for (const name of path)
      await page.getByRole('menu').last().getByText(name, {exact: true}).click();
  };
  const month = monthsAgo(1, new Date());
  await app.open();
  await app.ask(questions.breakdown);

  await choose(/^Period/, 'Last month');
  await expect(chips).toContainText('Period Last month');
  await choose(/^Add/, 'Filter', 'Region', 'West');
  await expect(app.title).toContainText('Sales by category · West');
  const [west] = sumSales('all', month, month, ({region}) => region === 'West');
  await expect(app.log).toContainText(amount(west.dollars));
  await expect(app.log.getByRole('button', {name: /Shown on the canvas/})).toContainText(
    (await app.title.textContent())!,
  );

  await choose(/^Region/, 'Exclude instead');
  await expect(app.title).toContainText('excluding West');
  await choose(/^Measure/, 'Profit');
  await expect(app.title).toContainText('Profit by category · excluding West');
  await app.idle();
  await app.expectAccessible();
});

test('follows up on the view on the canvas, not on the last one asked for', async ({app}) => {
  await app.open();
  await app.ask('Top 3 stores in Texas');
  await app.ask('Profit by channel last year');
  await app.log.getByRole('button', {name: /^Top 3 stores/}).click();

  await app.ask('What about Florida?');

  await expect(app.title).toContainText(/^Top \d stores · Florida/);
});

test('asks back with choices to click', async ({app}) => {
  await app.open();
  await app.ask('Who sold the most laptops?');

  await app.log.getByRole('button', {name: 'Region', exact: true}).click();

  await expect(app.title).toContainText(/regions? · Laptops/);
});

for (const timezoneId of ['Pacific/Kiritimati', 'Pacific/Pago_Pago']) {
  test.describe(timezoneId, () => {
    test.use({timezoneId});

    test("takes today as the user's day", async ({app}) => {
      await app.open();
      await app.ask('Sales today');

      const day = new Date().toLocaleDateString('en-US', {
        timeZone: timezoneId,
        dateStyle: 'medium',
      });
      await expect(app.title).toContainText(day);
    });
  });
}
