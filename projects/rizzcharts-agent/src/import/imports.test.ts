import {execFile} from 'node:child_process';
import {readFile} from 'node:fs/promises';
import {fileURLToPath} from 'node:url';
import {promisify} from 'node:util';
import fc from 'fast-check';
import {describe, expect, it} from 'vitest';
import {ENGINES} from '../data/test-support/databases';
import {scratchForTest} from '../data/test-support/scratch-for-test';
import {buildSales, leftOutFile, previewSales} from './read-sales';
import {storedRows} from './test-support/stored-rows';

const csv = (...rows: string[]) => ['date,store,region,category,amount', ...rows].join('\n');
const withIds = (...rows: string[]) => ['Line ID,date,store,category,amount', ...rows].join('\n');
const SALE = '2025-03-14,Soho,East,Toys,19.99';

describe.each(ENGINES)('the imports in %s', engine => {
  it('are listed, undone, and set aside for generated sales', async () => {
    const scratch = await scratchForTest(engine);
    const imports = await scratch.imports();
    await expect(scratch.import(csv(SALE, 'soon,Soho,East,Toys,1'))).rejects.toThrow('Line 3');
    expect(await imports.list()).toEqual({imports: [], canUndo: false, generated: true});

    const first = await scratch.import(csv(SALE));
    const second = await scratch.import(csv('2025-04-01,Soho,East,Toys,1'), {replace: true});
    expect((await imports.list()).imports).toMatchObject([
      {id: second.id, name: 'sales.csv', total: '1', replaced: true},
      {id: first.id, total: '19.99', replaced: false},
    ]);
    await imports.useGenerated(true);
    expect((await imports.list()).generated).toBe(true);
    await imports.useGenerated(false);
    expect(await storedRows(scratch, 'revenue::double')).toEqual([[1]]);

    await expect(imports.undo(first.id)).rejects.toMatchObject({refusal: {code: 'changed'}});
    await imports.undo(second.id);
    expect(await storedRows(scratch, 'revenue::double')).toEqual([[19.99]]);
    await imports.undo(first.id);
    expect(await imports.list()).toEqual({imports: [], canUndo: false, generated: true});
    expect(await (await scratch.open()).selectFrom('sales_parts').selectAll().execute()).toEqual(
      [],
    );
  });

  it('keep the files of five earlier versions', async () => {
    const scratch = await scratchForTest(engine);
    const imports = await scratch.imports();
    for (let day = 1; day <= 8; day++) await scratch.import(csv(`2025-03-0${day},A,B,C,1`));
    for (let list = await imports.list(); list.canUndo; list = await imports.list()) {
      await imports.undo(list.imports[0].id);
    }
    expect(await storedRows(scratch, 'count(*)::int')).toEqual([[3]]);
  });

  it('store nothing that is cancelled, or that another import has overtaken', async () => {
    const scratch = await scratchForTest(engine);
    const imports = await scratch.imports();
    const {built} = await buildSales(await scratch.job(csv(SALE)));
    await expect(imports.store(built!, {name: ''}, AbortSignal.abort())).rejects.toThrow('abort');
    const {id} = await scratch.import(csv('2025-04-01,Soho,East,Toys,1'));
    await expect(imports.store(built!, {name: ''})).rejects.toThrow('changed meanwhile');
    const versions = (await scratch.open()).selectFrom('sales_versions').select('id');
    expect(await versions.execute()).toEqual([{id}]);
  });
});

describe('overlapping exports', () => {
  it('count identical sales in one file, and the same sales in two files once', async () => {
    const scratch = await scratchForTest();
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
        expect((await scratch.import(months(1, 4))).change.added).toBe(0);
        const total = sales.reduce((sum, [, , dimes]) => sum + dimes, 0) / 10;
        expect(await storedRows(scratch, 'sum(revenue)::double')).toEqual([[total]]);
      }),
      {seed: 4, numRuns: 6},
    );
  });

  it('match rows however they are spelled, and add a later repeat', async () => {
    const scratch = await scratchForTest();
    await scratch.import(csv(SALE));
    const row = '19,99;TOYS.;east; ｓｏｈｏ ;14.03.2025';
    const result = await scratch.import(['Sales;Category;Region;Store;Date', row, row].join('\n'));
    expect(result).toMatchObject({rows: 2, change: {added: 1, rows: 2, total: '39.98'}});
    expect(await storedRows(scratch, 'distinct store, category')).toEqual([['Soho', 'Toys']]);
  });

  it('tell equal sales apart by their order, time or state', async () => {
    const scratch = await scratchForTest();
    const added = async (order: number, time: string, state = 'Ohio') => {
      const file = `Order ID,date,state,amount\n${order},2025-03-14 ${time},${state},5`;
      return (await scratch.import(file)).change.added;
    };
    await added(1, '09:00');
    expect(await added(2, '09:00')).toBe(1);
    expect(await added(2, '21:00')).toBe(1);
    expect(await added(2, '9:00:00 PM')).toBe(0);
    expect(await added(2, '21:00', 'Utah')).toBe(1);
  });

  it('tell equal sales apart by their product, with or without its leading zeros', async () => {
    const scratch = await scratchForTest();
    const added = async (product: string) =>
      (await scratch.import(`date,product,amount\n2025-03-14,${product},5`)).change.added;
    expect([await added('007'), await added('7'), await added('Tea')]).toEqual([1, 0, 1]);
  });

  it('go by line id: a repeat counts once, and a later export corrects', async () => {
    const scratch = await scratchForTest();
    const [a, b] = ['a,2025-03-14,Soho,Toys,5', 'b,2025-03-14,Soho,Toys,5'];
    expect(await scratch.import(withIds(a, a, b))).toMatchObject({
      total: '10',
      leftOut: [{reason: 'repeat', rows: [{line: 3}]}],
    });
    const {change} = await scratch.import(withIds(a, 'b,2025-03-14,Soho,Books,4'));
    expect(change).toMatchObject({added: 0, corrected: 1});
    expect(await storedRows(scratch, 'category, revenue::int')).toEqual([
      ['Books', 4],
      ['Toys', 5],
    ]);
  });

  it('follow orders that have since been refunded or cancelled', async () => {
    const scratch = await scratchForTest();
    const orders = (...fates: string[]) =>
      ['Order ID,Date,Amount,Status,Refunded Amount']
        .concat(fates.map((fate, order) => `${order},2025-03-14,100,${fate}`))
        .join('\n');
    await scratch.import(orders('paid,0', 'paid,0', 'paid,0'));
    const {change} = await scratch.import(orders('paid,30', 'cancelled,0', 'paid,0', 'paid,0'));
    expect(change).toEqual({added: 1, corrected: 1, removed: 1, rows: 3, total: '270'});
  });

  it('ask before they would overwrite, double or mix sales', async () => {
    const scratch = await scratchForTest();
    await scratch.import(withIds('1,2025-03-14,Soho,Toys,5'));
    const refusals = {
      'Line 2: The id "1" was imported before': withIds('1,2025-04-01,Soho,Toys,5'),
      'Line 3: The id "2" in "Line ID" stands': withIds('2,2025-04-01,A,B,5', '2,2025-04-01,A,B,6'),
      'sales could count twice': csv(SALE),
      'Earlier imports are in another currency': withIds('3,2025-04-01,A,B,€5'),
    };
    for (const [message, file] of Object.entries(refusals)) {
      await expect(scratch.import(file)).rejects.toThrow(message);
    }
    await scratch.import(csv(SALE), {separate: true});
    expect((await scratch.import(csv(SALE), {separate: true})).change.total).toBe('24.99');
  });

  it('keep the columns that a later one lacks, and correct coordinates', async () => {
    const scratch = await scratchForTest();
    await scratch.import('Date,Store,Sales,Profit,Lat,Lng\n2025-03-14,Soho,5,2,4.07,-74');
    const {dataset, notices} = await scratch.import(
      'Date,Store,Sales,Rep,Lat,Lng\n2025-03-14,Soho,5,Ann,40.7,-74\n2025-03-01,Soho,7,Bo,40.7,-74',
    );
    expect(await storedRows(scratch, 'rep, profit::int')).toEqual([
      ['Ann', 2],
      ['Bo', null],
    ]);
    expect(dataset.places).toEqual({store: {Soho: [40.7, -74]}});
    expect(notices).toContainEqual({code: 'partial_measure', column: 'Profit'});
  });
});

describe('a long file', () => {
  const rows = Array.from({length: 5001}, (_, n) => `2025-03-14,"店\r\n${n % 7}",East,Toys,0.10`);

  it('is summed exactly, and a bad row far down is named', async () => {
    const scratch = await scratchForTest();
    await expect(scratch.import(csv(...rows, '2025-03-14,A,East,Toys,ten'))).rejects.toThrow(
      'Line 10004: "ten" in "amount" is not a number',
    );
    const {total} = await scratch.import(csv(...rows, '2025-03-14,A,East,Toys,999999999999.99'));
    expect(total).toBe('1000000000500.09');
  });

  it('has every row that is left out listed, as text that no spreadsheet runs', async () => {
    const scratch = await scratchForTest();
    const job = await scratch.job(csv(...rows, ...Array(1500).fill('2025-03-14,A,B,C,=1+1')));
    const {leftOut} = await previewSales(job);
    expect(leftOut).toMatchObject([{reason: 'bad_number', count: 1500, rows: {length: 100}}]);
    const lines = (await readFile(leftOutFile(job.folder), 'utf8')).trim().split('\r\n');
    expect([lines.length, lines.at(-1)]).toEqual([1501, `11503,bad_number,amount,"'=1+1"`]);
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

  it('takes "none" for a column, and fills, rounds and replaces', async () => {
    const file = 'Date,Total,Price,Qty\n2025-02-01,99,"1,005",1';
    const options = '--column amount=none --fill store=Web --decimal comma --round --replace';
    const {stdout} = await run(file, ...options.split(' '), '--encoding', 'windows-1252');
    expect(stdout).toContain('holds 1 sales worth 1.01 USD');
  });

  it('fails with each bad line and no stack trace', async () => {
    await expect(run(csv('2025-02-30,A,B,C,1', SALE, '2025-03-14,A,B,C,'))).rejects.toMatchObject({
      code: 1,
      stderr: expect.stringMatching(
        /Line 2: "2025-02-30" is not a date[^]*Line 4: the amount is missing[^]*--skip-bad-rows\nNothing was imported.\n$/,
      ),
    });
  });
});
