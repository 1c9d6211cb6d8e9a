import {describe, expect, it, onTestFinished} from 'vitest';
import type {Database} from '../data';
import {ENGINES} from '../data/test-support/databases';
import {scratchForTest} from '../data/test-support/scratch-for-test';
import {sumsUpTo} from '../test-support/independent-sums';
import {SalesSource} from './sales-source';

function salesOn(db: Database, today: string, usersDay = today) {
  const source = new SalesSource(db, () => today);
  onTestFinished(() => source.close());
  return source.current(usersDay);
}

describe.each(ENGINES)('generated sales on %s', engine => {
  it('keep their first day, and so their figures, as time passes', async () => {
    const db = await (await scratchForTest(engine)).open();
    await salesOn(db, '2026-12-20');

    const later = await salesOn(db, '2027-01-02', '2027-01-03');

    expect(later.dataset).toMatchObject({
      generated: true,
      days: {from: '2023-01-01', to: '2027-01-03'},
    });
    expect(
      await later.engine.rows("select sum(revenue)::double from sales where day < '2026-12-01'"),
    ).toEqual([[sumsUpTo('2026-12-20')('2023-01', '2026-11')]]);
  });
});

it('lets a query open no file and install nothing', async () => {
  const scratch = await scratchForTest();
  const {engine} = await salesOn(await scratch.open(), '2027-01-02');

  await expect(engine.rows(`from read_csv('${await scratch.write('a\n1')}')`)).rejects.toThrow(
    /disabled/,
  );
  await expect(engine.rows('set enable_external_access = true')).rejects.toThrow(/locked|cannot/i);
});
