import fc from 'fast-check';
import {afterAll, beforeAll, describe, expect, it} from 'vitest';
import {addDays, wholeWeek, SalesQueries, type SalesFilter} from '../index';
import {ENGINES, ScratchDatabase} from '../test-support/databases';
import {scratchForTest} from '../test-support/scratch-for-test';

const Q3 = {from: '2025-07-01', to: '2025-09-30'};

describe.each(ENGINES)('generated sales on %s', engine => {
  let scratch: ScratchDatabase;
  let queries: SalesQueries;
  let sales: Record<string, string | number | null>[];

  beforeAll(async () => {
    scratch = await ScratchDatabase.create(engine);
    const db = await scratch.open({today: '2026-02-17'});
    queries = new SalesQueries(db);
    sales = await db
      .selectFrom('sales')
      .innerJoin('stores', 'stores.id', 'store_id')
      .innerJoin('products', 'products.id', 'product_id')
      .select(['day', 'cents', 'store_id as storeId', 'region', 'city', 'category', 'subcategory'])
      .execute();
  });
  afterAll(() => scratch.remove());

  /** Adds up single sales, without the roll-ups or any code of the queries. */
  const matching = ({from = '', to = '9', ...names}: SalesFilter) => {
    const wanted = Object.entries(names).filter(([, value]) => value !== undefined);
    return sales.filter(
      sale => sale['day']! >= from && sale['day']! <= to && wanted.every(([k, v]) => sale[k] === v),
    );
  };
  const sum = (rows: typeof sales) => rows.reduce((total, row) => total + Number(row['cents']), 0);

  it('covers three full years and the present one, and says that it is generated', async () => {
    const coverage = await queries.coverage();
    expect(coverage).toMatchObject({
      firstDay: '2023-01-01',
      lastDay: '2026-02-17',
      currency: 'USD',
      generated: true,
      regions: ['West', 'Midwest', 'South', 'Northeast'],
    });
    expect(coverage.stores).toHaveLength(36);
    expect(coverage.stores[0]).toMatchObject({
      name: 'Santa Monica Branch',
      city: 'Los Angeles',
      location: {lat: 34.0195, lng: -118.4912},
    });
  });

  it('matches independent sums for any days, region and category', async () => {
    const filters = fc.record({
      start: fc.integer({min: 0, max: 1100}),
      length: fc.oneof(fc.nat(70), fc.nat(500)),
      region: fc.constantFrom(undefined, 'West', 'South'),
      category: fc.constantFrom(undefined, 'Apparel', 'Other'),
    });
    await fc.assert(
      fc.asyncProperty(filters, async ({start, length, ...names}) => {
        const from = addDays('2023-01-01', start);
        const filter = {from, to: addDays(from, length), ...names};
        const rows = matching(filter);
        const sumOf = (key: string, value: unknown) => sum(rows.filter(row => row[key] === value));
        const overview = await queries.overview(filter);

        expect(overview.totalCents).toBe(sum(rows));
        for (const by of ['region', 'subcategory'] as const) {
          for (const {name, cents} of await queries.groups(filter, by))
            expect(cents).toBe(sumOf(by, name));
        }
        for (const {id, cents} of overview.stores) expect(cents).toBe(sumOf('storeId', id));
        for (const {name, cents, subcategories} of overview.categories) {
          expect(cents).toBe(sumOf('category', name));
          for (const part of subcategories)
            expect(part.cents).toBe(sumOf('subcategory', part.name));
        }
        const weeks = (await queries.trend(filter, wholeWeek)).steps;
        expect(weeks.reduce((total, week) => total + week.cents, 0)).toBe(sum(rows));
        for (const {days, cents} of [...overview.steps, weeks[0]]) {
          expect(cents).toBe(sum(rows.filter(({day}) => day! >= days.from && day! <= days.to)));
        }
      }),
      {seed: 4, numRuns: 25},
    );
  });

  it('compares an unfinished month with the same days of the year before', async () => {
    const trend = await queries.trend({from: '2026-01-01', to: '2026-12-31'});
    expect(trend.period).toEqual({from: '2026-01-01', to: '2026-02-17'});
    expect(trend.previousCents).toBe(sum(matching({from: '2025-01-01', to: '2025-02-17'})));
    expect(trend.steps).toMatchObject([
      {days: {from: '2026-01-01', to: '2026-01-31'}, partial: false},
      {partial: true, previousCents: sum(matching({from: '2025-02-01', to: '2025-02-17'}))},
    ]);
  });

  it('compares February with a whole leap February, and the first year with nothing', async () => {
    const february = await queries.trend({from: '2025-02-01', to: '2025-02-28'});
    expect(february.previousCents).toBe(sum(matching({from: '2024-02-01', to: '2024-02-29'})));
    const first = await queries.trend({from: '2023-12-01', to: '2024-01-31'});
    expect(first.previousCents).toBeUndefined();
    expect(first.steps.map(month => 'previousCents' in month)).toEqual([false, true]);
  });

  it.each([
    ['a quarter', Q3],
    ['last month', {from: '2026-01-01', to: '2026-01-31'}],
    ['last year', {from: '2025-01-01', to: '2025-12-31'}],
    ['this year', {from: '2026-01-01'}],
  ])('finds the planted outliers, and no others, in %s', async (_, period) => {
    const {outliers} = await queries.stores(period);
    expect(Object.fromEntries(outliers.map(store => [store.name, store.outlier]))).toEqual({
      'Santa Monica Branch': 'above',
      'Long Beach Outlet': 'below',
      'Chicago Loop': 'below',
      'Austin South Congress': 'above',
      'Brooklyn Williamsburg': 'above',
    });
  });

  it('judges a store alike in its city, in its detail and among all', async () => {
    const among = (await queries.stores(Q3)).stores;
    const {outliers, stores} = await queries.stores({...Q3, city: 'los angeles'});
    const detail = await queries.store(1, Q3);

    expect(stores).toHaveLength(6);
    expect(detail.store).toEqual(among[detail.rank - 1]);
    expect(outliers).toContainEqual(detail.store);
    expect(detail.totalCents).toBe(sum(matching({...Q3, storeId: 1})));
  });

  it.each([
    [{region: "West'; --"}, 'region', 'The data has: West, Midwest, South, Northeast.'],
    [{category: 'Cars'}, 'category', 'There is no category "Cars".'],
    [{storeId: 99}, 'store', 'There is no store 99.'],
    [{from: '2030-01-01'}, 'period', 'The data runs from 2023-01-01 to 2026-02-17.'],
    [{from: '2025-02-30'}, 'dates', '"2025-02-30" is not a day'],
    [{from: Q3.to, to: Q3.from}, 'dates', 'after its end'],
  ])('refuses %j', async (filter, subject, message) => {
    await expect(queries.categories(filter)).rejects.toMatchObject({
      subject,
      message: expect.stringContaining(message),
    });
  });
});

describe.each(ENGINES)('outliers on %s', engine => {
  /** Imports each store's sales on the first of two months, and judges the later month. */
  async function judge(
    earlierDay: string,
    amounts: Record<string, [number | null, number | null]>,
  ) {
    const scratch = await scratchForTest(engine);
    const rows = Object.entries(amounts).flatMap(([store, pair]) =>
      pair.map((amount, i) =>
        amount ? `${i ? '2025-06-01' : earlierDay},${store},Toys,${amount}` : '',
      ),
    );
    await scratch.import(['date,store,category,amount', ...rows].join('\n'));
    return new SalesQueries(await scratch.open()).stores({from: '2025-06-01'});
  }
  const usual: Record<string, [number, number]> = {
    Huge: [90_000, 180_000],
    B: [100, 204],
    C: [100, 196],
    D: [100, 202],
    E: [100, 198],
  };

  it('measures against the store itself, so that size and common growth do not count', async () => {
    const {outliers, stores, comparison} = await judge('2024-06-01', {
      ...usual,
      Up: [100, 300],
      Closed: [100, null],
      New: [null, 5000],
    });
    expect(comparison).toMatchObject({basis: 'year-before', typicalChange: 1, storeCount: 7});
    expect(outliers.map(store => store.name)).toEqual(['Closed', 'Up']);
    // The deviations are 0, ±1%, ±2%, 50% and -100%, so their median size is 2%.
    expect(outliers[1].baseline).toEqual({
      deviation: 0.5,
      score: expect.closeTo(0.5 / (1.4826 * 0.02)),
    });
    expect(stores.find(store => store.name === 'New')?.baseline).toBeUndefined();
  });

  it('uses the days before when there is no earlier year', async () => {
    const {comparison, outliers} = await judge('2025-05-31', {...usual, Up: [100, 300]});
    expect(comparison?.basis).toBe('period-before');
    expect(outliers.map(store => store.name)).toEqual(['Up']);
  });

  it('does not judge too few stores', async () => {
    const result = await judge('2024-06-01', {A: [1, 1], B: [1, 1], C: [1, 9]});
    expect(result.comparison).toBeUndefined();
    expect(result.outliers).toEqual([]);
  });
});
