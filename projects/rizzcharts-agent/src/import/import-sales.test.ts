import {execFile} from 'node:child_process';
import {fileURLToPath} from 'node:url';
import {promisify} from 'node:util';
import fc from 'fast-check';
import {describe, expect, it} from 'vitest';
import {SalesQueries} from '../data';
import {ENGINES} from '../data/test-support/databases';
import {scratchForTest} from '../data/test-support/scratch-for-test';

const csv = (...rows: string[]) => ['date,store,region,category,amount', ...rows].join('\n');
const withIds = (...rows: string[]) => ['Line ID,date,store,category,amount', ...rows].join('\n');
const SALE = '2025-03-14,Soho,East,Toys,19.99';

describe.each(ENGINES)('importing into %s', engine => {
  it('replaces generated sales for good, but only once a file is right', async () => {
    const scratch = await scratchForTest(engine);
    const queries = new SalesQueries(await scratch.open({today: '2026-01-01'}));
    const generated = await queries.overview();
    await expect(scratch.import(csv(SALE, 'soon,Soho,East,Toys,1'))).rejects.toThrow('Line 3');
    await expect(scratch.import(csv())).rejects.toThrow('no sales');
    expect(await queries.overview()).toEqual(generated);

    expect(await scratch.import(csv(SALE))).toMatchObject({added: 1, removedGenerated: true});
    await scratch.open({seed: true});
    expect(await queries.overview()).toMatchObject({
      generated: false,
      totalCents: 1999,
      period: {from: '2025-03-14', to: '2025-03-14'},
      stores: [{name: 'Soho', region: 'East'}],
      categories: [{name: 'Toys', subcategories: []}],
    });
  }, 180_000);

  it('counts identical sales in one file, and overlapping exports once', async () => {
    const scratch = await scratchForTest(engine);
    const queries = new SalesQueries(await scratch.open());
    const sale = fc.tuple(fc.integer({min: 1, max: 6}), fc.constantFrom('A', 'B'), fc.nat(2));
    await fc.assert(
      fc.asyncProperty(fc.array(sale, {minLength: 30, maxLength: 60}), async sales => {
        const months = (from: number, to: number) =>
          csv(
            ...[[from, 'A', 0] as const, ...sales]
              .filter(([month]) => month >= from && month <= to)
              .map(([month, store, dimes]) => `2025-0${month}-09,${store},East,Toys,0.${dimes}0`),
          );
        await scratch.import(months(3, 6), {replace: true});
        await scratch.import(months(1, 4));
        expect((await scratch.import(months(1, 4))).added).toBe(0);
        const cents = sales.reduce((sum, [, , dimes]) => sum + dimes * 10, 0);
        expect((await queries.trend()).totalCents).toBe(cents);
      }),
      {seed: 4, numRuns: 8},
    );
  });

  it('matches rows however they are spelled, and adds a later repeat', async () => {
    const scratch = await scratchForTest(engine);
    await scratch.import(csv(SALE));
    const row = '19,99;TOYS.;east; ｓｏｈｏ ;14.03.2025';
    const result = await scratch.import(['Sales;Category;Region;Store;Date', row, row].join('\n'));
    expect(result).toMatchObject({rows: 2, added: 1, stored: {sales: 2, cents: 3998}});
  });

  it('tells equal sales apart by their order or time', async () => {
    const scratch = await scratchForTest(engine);
    const file = (order: number, time: string) =>
      `Order ID,date,store,category,amount\n${order},2025-03-14 ${time},Soho,Toys,5`;
    await scratch.import(file(1, '09:00'));
    expect((await scratch.import(file(2, '09:00'))).added).toBe(1);
    expect((await scratch.import(file(2, '21:00'))).added).toBe(1);
    expect((await scratch.import(file(2, '9:00:00 PM'))).added).toBe(0);
  });

  it('goes by line id: a repeat counts once, and a later export corrects', async () => {
    const scratch = await scratchForTest(engine);
    const [a, b] = ['a,2025-03-14,Soho,Toys,5', 'b,2025-03-14,Soho,Toys,5'];
    expect((await scratch.import(withIds(a, a, b))).stored).toEqual({sales: 2, cents: 1000});
    expect(await scratch.import(withIds(a, 'b,2025-03-14,Soho,Books,4'))).toMatchObject({
      added: 0,
      corrected: 1,
    });
    expect((await new SalesQueries(await scratch.open()).categories()).categories).toMatchObject([
      {name: 'Toys', cents: 500},
      {name: 'Books', cents: 400},
    ]);
  });

  it('refuses files that would overwrite, double or mix sales', async () => {
    const scratch = await scratchForTest(engine);
    await scratch.import(withIds('1,2025-03-14,Soho,Toys,5'));
    const refusals = {
      'Line 2: the id "1" was imported before': withIds('1,2025-04-01,Soho,Toys,5'),
      'Line 3: the id "2" is also on line 2': withIds('2,2025-04-01,A,B,5', '2,2025-04-01,A,B,6'),
      'sales could count twice': csv(SALE),
      '"€" is another currency than "USD" of earlier imports': withIds('3,2025-04-01,A,B,€5'),
    };
    for (const [message, file] of Object.entries(refusals)) {
      await expect(scratch.import(file)).rejects.toThrow(message);
    }
    expect((await new SalesQueries(await scratch.open()).trend()).totalCents).toBe(500);
  });

  it('sums thousands of rows exactly, and names a bad one far down', async () => {
    const scratch = await scratchForTest(engine);
    const rows = Array.from({length: 5001}, (_, n) => `2025-03-14,"店\r\n${n % 7}",East,Toys,0.10`);
    await expect(scratch.import(csv(...rows, '2025-03-14,A,East,Toys,ten'))).rejects.toThrow(
      'Line 10004: "ten" is not an amount.',
    );
    const {stored} = await scratch.import(csv(...rows, '2025-03-14,A,East,Toys,999999999999.99'));
    expect(stored).toEqual({sales: 5002, cents: 100_000_000_050_009});
  });

  it('takes optional sub-categories and coordinates where rows have them', async () => {
    const scratch = await scratchForTest(engine);
    await scratch.import(
      [
        'Order Date,Branch,Product Category,Sub-Category,Revenue,Latitude,Longitude',
        '2025-03-14,Soho,Toys,,1,,',
        '2025-03-14,Soho,Toys,Kites,2,40.72,-74',
        '2025-03-14,Online,Toys,Kites,1,,',
      ].join('\n'),
    );
    const {stores, categories} = await new SalesQueries(await scratch.open()).overview();
    expect(stores.map(store => store.location)).toEqual([{lat: 40.72, lng: -74}, undefined]);
    expect(categories[0].subcategories).toEqual([
      {name: 'Kites', cents: 300, share: 0.75},
      {name: 'Unspecified', cents: 100, share: 0.25},
    ]);
  });
});

describe('the import command', () => {
  async function run(content: string, ...args: string[]) {
    const scratch = await scratchForTest();
    const main = fileURLToPath(new URL('main.ts', import.meta.url));
    const command = ['--import', 'tsx', main, await scratch.write(content), ...args];
    const env = {...process.env, DATABASE_URL: scratch.url};
    return promisify(execFile)(process.execPath, command, {env});
  }

  it('maps columns, shows progress and reports the total', async () => {
    const file = 'When,Store,Category,Takings\n01/02/2025,Soho,Toys,"1,200.50"';
    const options = '--column date=When --column amount=takings --dates dmy --currency eur';
    const {stdout, stderr} = await run(file, ...options.split(' '));
    expect(stderr).toContain('Reading');
    expect(stdout).toContain('from 2025-02-01 to 2025-02-01: 1 new');
    expect(stdout).toContain('worth 1,200.50 EUR');
  });

  it('fails with each bad line and no stack trace', async () => {
    await expect(run(csv('2025-02-30,A,B,C,1', SALE, '2025-03-14,,B,C,1'))).rejects.toMatchObject({
      code: 1,
      stderr: expect.stringMatching(
        /Line 2: "2025-02-30" is not a date.\nLine 4: the store is missing.*\nNothing was imported.\n$/,
      ),
    });
  });
});
