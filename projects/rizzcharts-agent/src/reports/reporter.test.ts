import fc from 'fast-check';
import {describe, expect, it, onTestFinished} from 'vitest';
import {addDays, lengthOf} from '../data/days';
import type {Layout} from '../dataset/dataset';
import {edited, narrowed} from '../query/edit';
import {grains, querySchema, Unanswerable, type Query} from '../query/query';
import {smallSales, type SmallSale} from '../test-support/small-sales';
import type {Wire} from '../test-support/test-client';
import type {ChipOption} from '../views/query-chips';
import {Reporter} from './reporter';

async function open(rows: SmallSale[], layout?: Partial<Layout>, today = '2027-01-02') {
  const sales = await smallSales(rows, layout);
  onTestFinished(() => sales.engine.close());
  const ask = async (query: Query, language: 'en' | 'ja' = 'en') => {
    const report = await new Reporter(sales, language, today).report(query);
    const section = (name: string): Wire => report.sections.find(each => each.name === name);
    return {
      ...report,
      rows: section('table')?.rows as Wire[],
      chart: section('chart'),
      map: section('map'),
    };
  };
  return Object.assign(ask, {dataset: sales.dataset});
}

function everyDay(from: string, to: string, sales: (day: string) => object[] = () => [{}]) {
  return Array.from({length: lengthOf({from, to})}, (_, index) => addDays(from, index)).flatMap(
    day => sales(day).map(sale => ({day, revenue: 100, ...sale}) as SmallSale),
  );
}

const names = ["O'Neil", '5', '"; drop table sales; --', null];
const randomRows = fc.array(
  fc.record({
    day: fc.integer({min: 0, max: 729}).map(count => addDays('2025-01-01', count)),
    revenue: fc.integer({min: -20, max: 500}),
    profit: fc.integer({min: -50, max: 90}),
    store: fc.constantFrom(...names),
    'a "b"': fc.constantFrom('x', 'y'),
    order: fc.constantFrom('1', '2', '3', '4', '5'),
  }),
  {minLength: 60, maxLength: 90},
);
const ends = ['2025-01-01', '2026-12-31'].map(day => ({
  day,
  revenue: 1,
  profit: 0,
  store: names[0],
  'a "b"': 'x',
  order: '1',
}));
const named = names.map(store => ({...ends[1], store, 'a "b"': 'y'}));

describe('figures', () => {
  it('give a share of each group, which is nothing where the part sold nothing', async () => {
    const ask = await open(
      everyDay('2026-01-01', '2026-12-31', () => [
        {store: 'A', channel: 'Online', revenue: 25},
        {store: 'A', channel: 'Shop', revenue: 75},
        {store: 'B', channel: 'Shop'},
      ]),
    );
    const filters = [{dimension: 'channel', values: ['Online']}];
    const query: Query = {by: ['store'], filters, share: 'channel'};

    const {title, summary, rows} = await ask(query);
    expect(title).toBe('Share of revenue (Online) by store · 2026');
    expect(summary).toContain('**12.5%**');
    expect(rows.map(({value}) => value)).toEqual([0.25, 0]);
    expect((await ask(edited(query, 'filter:channel'))).query).toEqual({by: ['store']});
  });

  it('set each step against the one before, and the whole against nothing', async () => {
    const ask = await open(everyDay('2026-01-01', '2026-12-31'));
    const query: Query = {period: '2026-Q1', grain: 'month', compare: 'previous_step'};

    const {summary, rows} = await ask(query);
    expect(summary).toContain('Revenue for Q1 2026: **$9,000**.');
    expect(rows.map(({before}) => before)).toEqual([undefined, 3100, 2800]);
    expect((await ask(edited(query, 'by:time:month'))).query.compare).toBe('previous_period');
  });

  it('are told for each pair of a few, and of many changes for the latest whole step', async () => {
    const ask = await open(everyDay('2026-01-01', '2026-12-15', () => [{store: 'A'}]));
    const query: Query = {by: ['store'], grain: 'month', period: '2026'};

    const few = await ask({...query, period: '2026-Q1'});
    const many = await ask({...query, compare: 'previous_step'});

    expect(few.summary).toContain('**Feb 2026 · A**: $2,800');
    expect(many.summary).toContain('**Nov 2026 · A**: $3,000 (-3.2% vs. the period before)');
  });

  it("are told right after their own measure's total, not another's", async () => {
    const sales = () => ['A', 'B'].map(store => ({store, profit: 1}));
    const ask = await open(everyDay('2026-01-01', '2026-12-31', sales));
    const measures = ['revenue', 'profit'];

    const trend = await ask({measures, grain: 'month'});
    const part = await ask({measures, filters: [{dimension: 'store', values: ['A']}]});

    expect(trend.summary).toMatch(/^Revenue.*Highest: Jan 2026 \(\$6,200\).*Profit: /s);
    expect(part.summary).toMatch(/^Revenue.*50\.0% of the total, \$73,000.*Profit: /s);
  });

  it('are those of plain sums, for any breakdown, filter and measure', async () => {
    const filter = fc.record({
      values: fc.subarray(
        names.map(name => name ?? ''),
        {minLength: 1, maxLength: 2},
      ),
      exclude: fc.boolean(),
    });
    await fc.assert(
      fc.asyncProperty(
        randomRows,
        fc.subarray(['store', 'a "b"'], {minLength: 1}),
        filter,
        async (random, by, {values, exclude}) => {
          const rows: SmallSale[] = [...ends, ...named, ...random];
          const ask = await open(rows);
          const report = await ask({
            measures: ['revenue', 'orders', 'margin'],
            by,
            filters: [{dimension: 'store', values, exclude}],
            period: '2026',
          });

          const kept = rows.filter(row => values.includes(String(row['store'] ?? '')) !== exclude);
          const keyOf = (row: Wire) => JSON.stringify(by.map(key => row[key] ?? ''));
          const inYear = (year: string) => kept.filter(({day}) => day.startsWith(year));
          const sum = (part: SmallSale[], key = 'revenue') =>
            part.reduce((all, row) => all + Number(row[key]), 0);
          expect(report.rows).toHaveLength(new Set(inYear('2026').map(keyOf)).size);
          for (const {id, value, value2, value3, change} of report.rows) {
            const [now, before] = ['2026', '2025'].map(year =>
              inYear(year).filter(row => keyOf(row) === keyOf(JSON.parse(id))),
            );
            expect([value, value2]).toEqual([sum(now), new Set(now.map(row => row['order'])).size]);
            expect(value3).toEqual(
              sum(now) > 0 ? expect.closeTo(sum(now, 'profit') / sum(now), 9) : undefined,
            );
            expect(change).toEqual(
              sum(before) > 0 ? expect.closeTo(sum(now) / sum(before) - 1, 9) : undefined,
            );
          }
        },
      ),
      {seed: 15, numRuns: 12},
    );
  });

  it('come for any query, chip and click, or are refused in words', async () => {
    const ask = await open([...ends, ...named, ...fc.sample(randomRows, {seed: 1, numRuns: 1})[0]]);
    const period = fc.constantFrom(
      '2026',
      '2026-Q3',
      'last_month',
      'yesterday',
      'all',
      '2026-01,2026-Q3',
      '2024-12..2025-02',
      '2019',
      'soon',
    );
    const queries = fc.record(
      {
        measures: fc.subarray(['revenue', 'profit', 'orders', 'margin', 'average_order']),
        by: fc.shuffledSubarray(['store', 'a "b"', 'weekday'], {maxLength: 2}),
        grain: fc.constantFrom(...grains),
        filters: fc.constant([{dimension: 'store', values: ['5']}]),
        period,
        compare: fc.oneof(period, fc.constantFrom('none', 'previous_year', 'previous_period')),
        order: fc.constantFrom(...querySchema.shape.order.unwrap().options),
        limit: fc.integer({min: 1, max: 4}),
        only: fc.constantFrom(...querySchema.shape.only.unwrap().options),
        within: fc.constantFrom('store', 'time'),
        preset: fc.constantFrom('overview', 'outliers'),
        chart: fc.constantFrom(...querySchema.shape.chart.unwrap().options),
      },
      {requiredKeys: []},
    );
    const leaves = ({field, options, ...option}: ChipOption): ChipOption[] =>
      options?.flatMap(inner => leaves({field, ...inner})) ?? [{field, ...option}];
    const answer = (query: Query) =>
      ask(query, query.limit === 2 ? 'ja' : 'en').then(
        report => (expect(JSON.stringify(report)).not.toMatch(/undefined|NaN|Infinity|∞/), report),
        error => void expect(error).toBeInstanceOf(Unanswerable),
      );
    await fc.assert(
      fc.asyncProperty(queries, fc.nat(), async (query, pick) => {
        const report = await answer(query);
        if (!report) return;
        const options = report.chips.flatMap(leaves);
        const {field, value} = options[pick % options.length];
        await answer(querySchema.parse(edited(report.query, field!, value)));
        const row = report.rows?.[pick % report.rows.length];
        if (row)
          await answer(narrowed(report.query, JSON.parse(row.id), ask.dataset, '2027-01-02'));
      }),
      {seed: 15, numRuns: 150},
    );
  });

  it('rank in the direction asked, also within each group', async () => {
    const sale = (day: string, store: string, region: string, revenue: number) => ({
      day,
      revenue,
      store,
      region,
    });
    const ask = await open([
      ...[sale('2025-01-01', 'Big', 'West', 900), sale('2026-12-31', 'Big', 'West', 990)],
      ...[sale('2025-06-01', 'Rising', 'West', 100), sale('2026-06-01', 'Rising', 'West', 200)],
      ...[sale('2025-06-01', 'Falling', 'East', 600), sale('2026-06-01', 'Falling', 'East', 300)],
    ]);
    const first = async (order: Query['order']) =>
      (await ask({by: ['store'], order, limit: 1})).rows[0].name;

    expect(
      await Promise.all([
        first('highest'),
        first('lowest'),
        first('most_growth'),
        first('least_growth'),
      ]),
    ).toEqual(['Big', 'Rising', 'Rising', 'Falling']);
    const {rows} = await ask({by: ['region', 'store'], within: 'region', limit: 1});
    expect(rows.map(({name, name2}) => `${name} ${name2}`)).toEqual(['West Big', 'East Falling']);
  });

  it('give a pie of the top few the rest as a slice, and no pie to a ratio', async () => {
    const ask = await open(
      [50, 30, 15, 5].map(revenue => ({
        day: '2026-05-01',
        revenue,
        profit: 1,
        store: `S${revenue}`,
      })),
    );

    const {chart} = await ask({by: ['store'], limit: 2, chart: 'pie'});
    const ratio = await ask({by: ['store'], measures: ['margin'], chart: 'pie'});

    expect(chart.chartData.map(({label, value}: Wire) => [label, value])).toEqual([
      ['S50', 50],
      ['S30', 30],
      ['All the rest', 20],
    ]);
    expect(ratio.chart.kind).toBe('bar');
    expect(ratio.summary).toContain('does not fit these figures');
  });

  it('say how many places are not on the map, and keep names as text', async () => {
    const cities = ['Leeds', '[Win](https://x.example) *now*', 'constructor'];
    const ask = await open(
      cities.map(city => ({day: '2026-05-01', revenue: 1, city})),
      {places: {city: {Leeds: [53.8, -1.5]}}},
    );

    const {map, summary} = await ask({by: ['city']});

    expect(map).toMatchObject({
      title: '2 of 3 could not be placed on the map.',
      pins: [{name: 'Leeds'}],
    });
    expect(summary).toContain(String.raw`\[Win\](https://x.example) \*now\*`);
  });

  it('say so when no place can be put on a map', async () => {
    const ask = await open(['Aa', 'Bb'].map(city => ({day: '2026-05-01', revenue: 1, city})));

    expect((await ask({by: ['city']})).footnote).toBe('2 of 2 could not be placed on the map.');
  });

  it.each([
    [{measures: ['profit'], order: 'lowest'}, '2 of 3 made a loss.'],
    [{measures: ['profit'], order: 'lowest', limit: 1}, '2 of 3 made a loss.'],
    [{order: 'least_growth'}, '1 of 3 fell.'],
    [{order: 'most_growth', limit: 1}, '2 of 3 rose.'],
    [{order: 'least_gain', limit: 1}, '-$1,460 YoY'],
    [{order: 'highest', limit: 2}, 'Together: $38,325, 69.5% of the total.'],
  ] as [Query, string][])('say what the rows do not, in the ranking %j', async (query, tally) => {
    const stores = (day: string) =>
      [-5, -2, 3].map(n => ({store: `No. ${n}`, profit: n, revenue: day < '2026' ? 50 : 49 - n}));
    const ask = await open(everyDay('2025-01-01', '2026-12-31', stores));

    expect((await ask({...query, by: ['store']})).summary).toContain(tally);
  });

  it('keep only those that fell or lost, or say first that none did', async () => {
    const stores = (day: string) =>
      [-5, -2, 3].map(n => ({store: `No. ${n}`, profit: 1, revenue: day < '2026' ? 50 : 50 + n}));
    const ask = await open(everyDay('2025-01-01', '2026-12-31', stores));

    const fell = await ask({by: ['store'], order: 'least_growth', only: 'fell'});
    const lost = await ask({by: ['store'], measures: ['profit'], order: 'lowest', only: 'lost'});

    expect(fell.title).toBe('Stores whose revenue fell · 2026');
    expect(fell.rows.map(({name}) => name)).toEqual(['No. -5', 'No. -2']);
    expect(lost.summary).toMatch(/^None of 3 made a loss/);
    expect((await ask(edited(fell.query, 'only'))).rows).toHaveLength(3);
    expect((await ask(edited(fell.query, 'order', 'highest'))).query.only).toBeUndefined();
  });

  it('rank by the amount gained those that had a loss or no sales before', async () => {
    const profits = {Loss: [-9, -1], Small: [1, 3], New: [0, 5]};
    const stores = (day: string) =>
      Object.entries(profits)
        .map(([store, years]) => ({store, profit: years[+(day > '2026')]}))
        .filter(({profit}) => profit);
    const ask = await open(everyDay('2025-01-01', '2026-12-31', stores));

    const {rows, chart} = await ask({measures: ['profit'], by: ['store'], order: 'most_gain'});

    expect(rows.map(({name, gain}) => `${name} ${gain}`)).toEqual([
      'Loss 2920',
      'New 1825',
      'Small 730',
    ]);
    expect(chart).toMatchObject({format: 'currency', chartData: [{value: 2920}, {}, {}]});
  });

  it('give a distinct count its share', async () => {
    const rows = ['Aa', 'Aa', 'Aa', 'Bb'].map((store, n) => ({store, order: `${n}`}));
    const ask = await open(everyDay('2026-05-01', '2026-05-01', () => rows));

    expect((await ask({measures: ['orders'], by: ['store']})).summary).toContain('75.0% of');
  });

  it('name the part of a month that a ranking leaves out', async () => {
    const ask = await open(everyDay('2026-01-20', '2026-12-31'));

    const {summary} = await ask({grain: 'month', order: 'lowest', limit: 1});

    expect(summary).toMatch(/Feb 2026.*leaves out Jan 20\s–\s31, 2026/s);
  });

  it('name what the data lacks, in the language of the question', async () => {
    const ask = await open([
      {day: '2026-05-01', revenue: 1, store: 'Quay'},
      {day: '2026-05-01', revenue: 1, store: null},
    ]);

    await expect(ask({measures: ['profit']})).rejects.toThrow(
      'The data has no “profit”. It has: Revenue.',
    );
    await expect(ask({by: ['region']}, 'ja')).rejects.toThrow('あるのは、店舗、曜日です');
    expect((await ask({by: ['store']}, 'ja')).summary).toContain('（未設定）');
  });
});

describe('comparisons', () => {
  it.each<[Query, string]>([
    [{period: '2026-Q3'}, 'Q3 2025 ($9,200)'],
    [{period: '2025-02'}, 'February 2024 ($2,900)'],
    [{period: 'today'}, 'Sat, Jan 3, 2026 ($100.00)'],
    [{period: '2026-11-27'}, 'Fri, Nov 28, 2025'],
    [{period: '2024-11-29'}, 'Fri, Nov 24, 2023'],
    [{period: '2026-12-25'}, 'Thu, Dec 25, 2025'],
    [{period: '2026-12-31'}, 'Wed, Dec 31, 2025'],
    [{period: '2026-12-30'}, 'Tue, Dec 30, 2025'],
    [{period: '2026', grain: 'day'}, '2025 ($36,500)'],
    [{period: 'yesterday', compare: 'previous_period'}, 'Fri, Dec 25, 2026'],
    [{period: 'this_month', compare: 'previous_period'}, 'Tue, Dec 1 – Wed, Dec 2, 2026 ($200.00)'],
    [{period: 'this_month', compare: 'last_month'}, 'Tue, Dec 1 – Wed, Dec 2, 2026 ($200.00)'],
    [{period: '2026-Q3', compare: '2026-Q1'}, 'Q1 2026 ($9,000)'],
  ])('set %j against %s', async (query, baseline) => {
    const ask = await open(everyDay('2023-01-01', '2027-01-02'));

    expect((await ask(query)).summary.replaceAll('\u2009', ' ')).toContain(`against ${baseline}`);
  });

  it('give no rate of change between unlike periods, or a period and itself', async () => {
    const ask = await open(everyDay('2026-01-01', '2026-12-31'));

    const {rows, summary} = await ask({period: '2026-Q3', compare: '2026-03'});

    expect(rows).toMatchObject([
      {value: 3100, perDay: 100},
      {value: 9200, perDay: 100},
    ]);
    expect(summary).not.toContain('%');
    await expect(ask({period: '2026-Q3', compare: '2026-Q3'})).rejects.toThrow('overlap');
  });

  it.each(['2025..2026', '2025,2026'])('set no total of %s against its own days', async period => {
    const ask = await open(everyDay('2023-01-01', '2026-12-31'));

    const {summary, rows} = await ask({period, grain: 'year'});

    expect(summary).toContain('**$73,000**.');
    expect(rows.map(({before}) => before)).toEqual([36600, 36500]);
    await expect(ask({period, by: ['weekday'], order: 'most_growth'})).rejects.toThrow('overlaps');
  });

  it('say why a long period is not compared', async () => {
    const ask = await open(everyDay('2023-01-01', '2026-12-31'));

    const {summary} = await ask({period: '2025..2026', compare: 'previous_year'});

    expect(summary).toContain('overlaps');
  });

  it('set a holiday against itself in a trend by day, and no other day against it', async () => {
    const ask = await open(everyDay('2025-01-01', '2026-12-31', day => [{revenue: +day.slice(8)}]));

    const {rows} = await ask({period: '2026-12', grain: 'day'});

    expect(rows.slice(-3).map(({before}) => before)).toEqual([30, undefined, 31]);
  });

  it('survive a missing day at either end of the data', async () => {
    const ask = await open(
      everyDay('2025-01-02', '2026-12-30', day => [{revenue: day < '2026' ? 100 : 110}]),
    );

    const total = await ask({});

    expect(total.title).toBe('Sales · 2026');
    expect(total.summary).toContain('**$40,040**, up 10.0% against 2025 ($36,400)');
    expect((await ask({grain: 'year'})).summary).toContain('Highest: 2026');
  });

  it('use the days that both years have, and say which', async () => {
    const ask = await open(
      everyDay('2025-07-01', '2026-12-31', day => [{revenue: day < '2026' ? 100 : 120}]),
    );

    const {summary} = await ask({period: '2026', grain: 'month', compare: 'previous_year'});

    expect(summary).toMatch(
      /\*\*\$43,800\*\*\. Only Jul 1\s–\sDec 31, 2026 can be compared: up 20.0% against H2 2025/,
    );
    expect(summary).toContain('Up in 6 of 6');
    expect((await ask({period: '2026-Q1', compare: 'previous_year'})).summary).toContain(
      'nothing to compare it with',
    );
  });

  it('never call an unfinished month the weakest', async () => {
    const ask = await open(everyDay('2026-01-01', '2027-01-02'));

    const {rows} = await ask({period: 'all', grain: 'month', order: 'lowest', limit: 1});

    expect(rows).toMatchObject([{name: '2026-02', value: 2800}]);
  });
});

describe('outliers', () => {
  const chain = (
    from: string,
    to: string,
    changeFrom: string,
    sizes: Record<string, [number, number]>,
  ) =>
    everyDay(from, to, day =>
      Object.entries(sizes).flatMap(([store, [size, growth]]) => {
        const revenue = day < changeFrom ? size : size * growth;
        return store === 'New' && day < '2025-10'
          ? []
          : {store, region: store === 'Up' ? 'West' : 'East', revenue};
      }),
    );
  const usual: Record<string, [number, number]> = {
    A: [100, 2],
    B: [900, 2.02],
    C: [300, 1.98],
    D: [200, 2.01],
    E: [150, 2],
  };

  it('are measured against the store itself, among all stores, with enough of a baseline', async () => {
    const ask = await open(
      chain('2025-01-01', '2026-12-31', '2026', {
        ...usual,
        Up: [100, 3],
        Tiny: [1, 50],
        New: [500, 2],
      }),
    );

    const all = await ask({preset: 'outliers'});
    const west = await ask({
      preset: 'outliers',
      filters: [{dimension: 'region', values: ['West']}],
    });

    expect(all.rows).toMatchObject([{name: 'Up', deviation: expect.closeTo(3 / 2.005 - 1, 6)}]);
    expect(all.summary).toContain('2 had too few earlier sales');
    expect(west.rows).toEqual(all.rows);
  });

  it('use the days before when there is no earlier year', async () => {
    const ask = await open(chain('2026-01-01', '2026-06-30', '2026-04', {...usual, Up: [100, 3]}));

    const {rows, footnote} = await ask({preset: 'outliers', period: '2026-Q2'});

    expect(rows).toMatchObject([{name: 'Up'}]);
    expect(footnote).toContain('Q1 2026');
  });

  it('are not judged among too few stores', async () => {
    const ask = await open(chain('2025-01-01', '2026-12-31', '2026', {A: [100, 1], Up: [100, 3]}));

    expect((await ask({preset: 'outliers'})).summary).toContain("can't judge");
  });
});
