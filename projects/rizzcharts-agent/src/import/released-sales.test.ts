import {readFileSync} from 'node:fs';
import Sqlite from 'better-sqlite3';
import pg from 'pg';
import {describe, expect, it} from 'vitest';
import {ENGINES, type Engine} from '../data/test-support/databases';
import {scratchForTest} from '../data/test-support/scratch-for-test';
import {SalesSource} from '../dataset/sales-source';
import {storedRows} from './test-support/stored-rows';

const dump = readFileSync(new URL('test-support/released/database.sql', import.meta.url), 'utf8');

const FILE = `Date,Store,Region,Category,Sub-category,Amount (EUR)
2025-08-10,Quayside,North,Tea,Green,3900
2026-05-10,Quayside,North,Tea,Green,2150
2026-08-10,Quayside,North,Tea,Green,4300
2026-08-11,Market Hall,South,Coffee,Beans,1700
2026-12-31,Market Hall,South,Coffee,Beans,900`;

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
      currency: 'EUR',
      days: {from: '2025-08-10', to: '2026-12-31'},
      places: {store: {Quayside: [53.55, 9.99], 'Market Hall': [48.14, 11.58]}},
    });
    const selection = 'day::text, store, region, category, subcategory, revenue::int';
    expect((await storedRows(scratch, selection)).map(String)).toEqual(FILE.split('\n').slice(1));
    expect((await db.introspection.getTables()).map(({name}) => name)).not.toContain('sales');
    expect(await db.selectFrom('turns').select('number').execute()).toHaveLength(2);

    const {change} = await scratch.import(`${FILE}\n2027-01-01,Quayside,North,Tea,Green,50`);
    expect(change).toMatchObject({added: 1, rows: 6, total: '13000'});
  });

  it('asks when a file now reads otherwise than it did', async () => {
    const scratch = await released(engine);
    await expect(scratch.import(FILE.replace('2150', '2000'))).rejects.toThrow('count twice');
  });

  it('keeps repeats, line ids, orders, and stores that share a name', async () => {
    const scratch = await released(
      engine,
      `insert into stores values (3, 'Quayside', 'South', null, null, null, null, null),
         (4, 'Web', 'Unassigned', 'Ohio', null, null, null, null);
       insert into sales values (3, 1, -150, '2024-01-01\t3\t1\t-150\t09:30\tA7\tmug', '2024-01-01', 3),
         (4, 1, 500, '#x1', '2024-02-01', 1);
       insert into imports values ('line id', '2024-02-01', '2024-02-01'),
         ('date, store, category, amount, region, subcategory, time, order, item', '2024-01-01', '2024-01-01');`,
    );
    expect(await storedRows(scratch, 'distinct store, region, state')).toEqual([
      ['Market Hall', 'South', null],
      ['Quayside (North)', 'North', null],
      ['Quayside (South)', 'South', null],
      ['Web', null, 'Ohio'],
    ]);
    const row = '2024-01-01 09:30,Quayside,South,Tea,Green,A7,mug,-1.50\n';
    const orders = `Date,Store,Region,Category,Subcategory,Order,Item,Amount\n${row.repeat(3)}`;
    expect((await scratch.import(orders)).change).toMatchObject({added: 0, total: '12950.5'});
    const {change} = await scratch.import('ID,Date,Store,Amount\nx1,2024-02-01,Web,6');
    expect(change).toMatchObject({added: 0, corrected: 1, total: '12951.5'});
  });

  it('goes on with generated sales, if it had those', async () => {
    const scratch = await released(engine, "update dataset set source = 'generated';");
    expect(await (await scratch.imports()).list()).toMatchObject({imports: [], generated: true});
  });
});
