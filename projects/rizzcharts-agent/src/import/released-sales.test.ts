import {readFileSync} from 'node:fs';
import Sqlite from 'better-sqlite3';
import pg from 'pg';
import {describe, expect, it} from 'vitest';
import {ENGINES, type Engine} from '../data/test-support/databases';
import {scratchForTest} from '../data/test-support/scratch-for-test';
import {SalesSource} from '../dataset/sales-source';
import {storedRows} from './test-support/stored-rows';

// Release 0.1.0 wrote this database: it imported FILE with coordinates, and answered two questions.
const dump = readFileSync(new URL('../test-support/0.1.0/database.sql', import.meta.url), 'utf8');

const FILE = `Date,Store,Region,Category,Sub-category,Amount (GBP)
2025-07-19,Canal Wharf,Midlands,Bikes,Touring,2480
2026-04-25,Canal Wharf,Midlands,Bikes,Touring,1860
2026-07-18,Canal Wharf,Midlands,Bikes,Touring,3720
2026-09-05,Old Depot,Scotland,Repairs,Wheels,640
2026-12-31,Old Depot,Scotland,Repairs,Wheels,275`;

async function released(engine: Engine, changes = '') {
  const scratch = await scratchForTest(engine);
  if (engine === 'SQLite') {
    new Sqlite(scratch.url).exec(dump + changes).close();
  } else {
    const client = new pg.Client(scratch.url);
    await client.connect();
    await client.query(dump.replaceAll(' without rowid', '') + changes).finally(() => client.end());
  }
  return scratch;
}

describe.each(ENGINES)('a released database on %s', engine => {
  it('keeps its sales, and does not count their file twice', async () => {
    const scratch = await released(engine);
    const db = await scratch.open();
    const source = new SalesSource(db, () => '2027-01-02');
    expect((await source.current().finally(() => source.close())).dataset).toMatchObject({
      generated: false,
      currency: 'GBP',
      days: {from: '2025-07-19', to: '2026-12-31'},
      places: {store: {'Canal Wharf': [52.48, -1.91], 'Old Depot': [55.95, -3.19]}},
    });
    const selection = 'day::text, store, region, category, subcategory, revenue::int';
    expect((await storedRows(scratch, selection)).map(String)).toEqual(FILE.split('\n').slice(1));
    expect((await db.introspection.getTables()).map(({name}) => name)).not.toContain('sales');
    expect(await db.selectFrom('turns').select('number').execute()).toHaveLength(2);

    const {change} = await scratch.import(
      `${FILE}\n2027-01-01,Canal Wharf,Midlands,Bikes,Touring,50`,
    );
    expect(change).toMatchObject({added: 1, rows: 6, total: '9025'});
  });

  it('asks when a file now reads otherwise than it did', async () => {
    const scratch = await released(engine);
    await expect(scratch.import(FILE.replace('1860', '1800'))).rejects.toThrow('count twice');
  });

  it('keeps repeats, line ids, orders, and stores that share a name', async () => {
    const scratch = await released(
      engine,
      `insert into stores values (3, 'Canal Wharf', 'South', null, null, null, null, null),
         (4, 'Web', 'Unassigned', 'Ohio', null, null, null, null);
       insert into sales values (3, 1, -150, '2024-01-01\t3\t1\t-150\t09:30\tA7\tmug', '2024-01-01', 3),
         (4, 1, 500, '#x1', '2024-02-01', 1);
       insert into imports values ('line id', '2024-02-01', '2024-02-01'),
         ('date, store, category, amount, region, subcategory, time, order, item', '2024-01-01', '2024-01-01');`,
    );
    expect(await storedRows(scratch, 'distinct store, region, state')).toEqual([
      ['Canal Wharf (Midlands)', 'Midlands', null],
      ['Canal Wharf (South)', 'South', null],
      ['Old Depot', 'Scotland', null],
      ['Web', null, 'Ohio'],
    ]);
    const row = '2024-01-01 09:30,Canal Wharf,South,Bikes,Touring,A7,mug,-1.50\n';
    const orders = `Date,Store,Region,Category,Subcategory,Order,Item,Amount\n${row.repeat(3)}`;
    expect((await scratch.import(orders)).change).toMatchObject({added: 0, total: '8975.5'});
    const {change} = await scratch.import('ID,Date,Store,Amount\nx1,2024-02-01,Web,6');
    expect(change).toMatchObject({added: 0, corrected: 1, total: '8976.5'});
  });

  it('goes on with generated sales, if it had those', async () => {
    const scratch = await released(engine, "update dataset set source = 'generated';");
    expect(await (await scratch.imports()).list()).toMatchObject({imports: [], generated: true});
  });
});
