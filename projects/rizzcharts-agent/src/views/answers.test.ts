import {TaskState} from '@a2a-js/sdk';
import {
  basicCatalog,
  dashboardCatalog,
  rizzchartsCatalog,
  validateMessages,
} from 'a2ui-renderer/protocol';
import Sqlite from 'better-sqlite3';
import {beforeAll, describe, expect, it} from 'vitest';
import {dollars, sumsUpTo} from '../test-support/independent-sums';
import {TestClient, type ClientOptions, type Wire} from '../test-support/test-client';
import {today, useServers, type TestServer} from '../test-support/test-server';
import {wordings} from '../wording/wording';

const start = useServers();
let server: TestServer;
let sum: ReturnType<typeof sumsUpTo>;
const client = (options?: ClientOptions) => new TestClient(server.url, options);
const {examples} = wordings.en;

beforeAll(async () => {
  server = await start();
  sum = sumsUpTo(today);
});

describe('figures', () => {
  it.each([
    [examples.breakdown, 'Sales by category · Q3 2026', 'Apparel'],
    [wordings.ja.examples.breakdown, 'カテゴリ別売上 · 2026年Q3', 'アパレル'],
  ])('breaks Q3 down for "%s"', async (question, title, largest) => {
    const {data, text, components} = await client().ask(question);

    expect(data.title).toBe(title);
    expect(components.find(({component}) => component === 'Chart').type).toBe('doughnut');
    expect(text).toContain(dollars(sum('2026-07', '2026-09')));
    expect(data.mix.chartData).toHaveLength(5);
    expect(data.mix.chartData[0].label).toBe(largest);
    const [now, before] = [2026, 2025].map(year =>
      sum(`${year}-07`, `${year}-09`, {category: 'Apparel'}),
    );
    expect(data.categories.rows[0].change).toBeCloseTo(now / before - 1, 6);
    const english = (await client().ask(examples.breakdown)).data.mix.chartData;
    for (const [at, {value, drillDown}] of data.mix.chartData.entries()) {
      const {label: category, drillDown: parts} = english[at];
      expect(value).toBe(sum('2026-07', '2026-09', {category}));
      for (const [index, part] of drillDown.entries())
        expect(part.value).toBe(sum('2026-07', '2026-09', {subcategory: parts[index].label}));
    }
  });

  it("gives a category's share of all sales", async () => {
    const {text} = await client().ask('What percentage of sales came from electronics?');

    const share = sum('2026-01', '2026-12', {category: 'Electronics'}) / sum('2026-01', '2026-12');
    expect(text).toContain(`That is ${(100 * share).toFixed(1)}% of the sales of all categories.`);
  });

  it('sets each month against the year before', async () => {
    const {data, text} = await client().ask(examples.trend);

    const expected = ['2026', '2025'].flatMap(year =>
      Array.from({length: 12}, (_, index) => `${year}-${String(index + 1).padStart(2, '0')}`).map(
        month => [year, sum(month, month)],
      ),
    );
    expect(data.trend.chartData.map(({series, value}: Wire) => [series, value])).toEqual(expected);
    expect(text).toContain(
      `up ${(100 * (sum('2026-01', '2026-12') / sum('2025-01', '2025-12') - 1)).toFixed(1)}%`,
    );
  });

  it('highlights the outliers on the map, and says why they are', async () => {
    const {data} = await client().ask(examples.outliers);

    const highlighted = data.map.pins.filter((pin: Wire) => pin.background);
    expect(data.map.pins).toHaveLength(36);
    expect(highlighted.map((pin: Wire) => pin.name).sort()).toEqual([
      'Austin South Congress',
      'Brooklyn Williamsburg',
      'Chicago Loop',
      'Long Beach Outlet',
      'Santa Monica Branch',
    ]);
    expect(data.outliers.rows).toHaveLength(5);
    for (const {id: store, revenue, reason} of data.outliers.rows) {
      const change = revenue / sum('2025-01', '2025-12', {store}) - 1;
      expect(revenue).toBe(sum('2026-01', '2026-12', {store}));
      expect(reason).toContain(
        `${change > 0 ? 'Up' : 'Down'} ${Math.abs(100 * change).toFixed(1)}%`,
      );
    }
  });

  it('ranks stores and regions within the filters', async () => {
    const bottom = (await client().ask('worst 3 stores for toys in the West last quarter')).data;
    const regions = (await client().ask('sales by region')).data;

    expect(bottom.title).toBe('Bottom 3 stores · Toys · West · Q4 2026');
    const revenues = bottom.ranking.rows.map(({id: store}: Wire) =>
      sum('2026-10', '2026-12', {store, subcategory: 'Toys'}),
    );
    expect(bottom.ranking.rows.map((row: Wire) => row.revenue)).toEqual(
      revenues.toSorted((a: number, b: number) => a - b),
    );
    expect(regions.ranking.rows).toHaveLength(4);
    for (const {id: region, revenue, change} of regions.ranking.rows) {
      expect(revenue).toBe(sum('2026-01', '2026-12', {region}));
      expect(change).toBeCloseTo(revenue / sum('2025-01', '2025-12', {region}) - 1, 9);
    }
  });

  it('goes by quarter or by day, in the chart that is asked for', async () => {
    const quarters = await client().ask('sales by quarter for 2025 as a line chart');
    const days = (await client().ask('daily sales in Texas, March 1-15')).data;

    expect(quarters.components.find(({id}) => id === 'trend').type).toBe('line');
    expect(quarters.data.steps.rows[2]).toMatchObject({
      step: '2025-Q3',
      revenue: sum('2025-07', '2025-09'),
      yearBefore: sum('2024-07', '2024-09'),
    });
    expect(days.steps.rows).toHaveLength(15);
    expect(days.steps.rows[14].revenue).toBe(
      sum('2026-03', '2026-03', {day: '2026-03-15', state: 'Texas'}),
    );
  });

  it('sets periods or places side by side', async () => {
    const periods = await client().ask('Compare Q2 and Q3 in the West');
    const places = (await client().ask('Texas vs Florida last month')).data;

    const [q2, q3] = [
      sum('2026-04', '2026-06', {region: 'West'}),
      sum('2026-07', '2026-09', {region: 'West'}),
    ];
    expect(periods.data.title).toBe('Q2 2026 vs. Q3 2026 · West');
    expect(periods.text).toContain(`Q3 2026 is ahead of Q2 2026 by ${dollars(q3 - q2)}`);
    expect(places.bars.chartData).toEqual(
      ['Texas', 'Florida'].map(state => ({
        label: state,
        value: sum('2026-12', '2026-12', {state}),
      })),
    );
  });

  it('ranks by growth, and says how it read a misspelt word', async () => {
    const {data, text} = await client().ask('which stroes declined the most?');

    const store = {store: 'Chicago Loop'};
    expect(text).toMatch(/^I read “stroes” as “stores”/);
    expect(data.bars.chartData[0].label).toBe(store.store);
    expect(data.bars.chartData[0].value).toBeCloseTo(
      sum('2026-01', '2026-12', store) / sum('2025-01', '2025-12', store) - 1,
      9,
    );
  });

  it("gives a place's share of all sales", async () => {
    const {text} = await client().ask('What share of sales comes from the West?');

    const share = sum('2026-01', '2026-12', {region: 'West'}) / sum('2026-01', '2026-12');
    expect(text).toContain(`That is ${(100 * share).toFixed(1)}% of the sales of all stores.`);
  });

  it('opens with an overview that says that the data is generated', async () => {
    const {data, text, progress} = await client().ask(examples.overview);

    expect(data.title).toBe('Sales overview · 2026');
    expect(data.caption).toContain('Generated sample data');
    expect(data.ranking.rows).toHaveLength(5);
    expect(text).toContain(dollars(sum('2026-01', '2026-12')));
    expect(progress).toEqual(['Reading sales…', 'Drawing the view…']);
  });

  it('answers "this year" for the two days that it has, and says so', async () => {
    const {data, text} = await client().ask('sales this year');

    expect(data.title).toBe('Sales overview · 2027 to date');
    expect(text).toContain(dollars(sum('2027-01', '2027-01')));
    expect(text).toContain('only 2 days');
  });

  it.each([
    ['sales by category in 2019', 'There are no sales for 2019. The data covers'],
    ['2028年の売上', '2028年の売上データはありません'],
    ['profit by category', "I don't understand “profit”"],
    ['利益の内訳', '「利益」を理解できない'],
  ])('shows nothing for "%s"', async (question, words) => {
    const {state, text, messages} = await client().ask(question);

    expect([state, messages]).toEqual([TaskState.TASK_STATE_COMPLETED, []]);
    expect(text).toContain(words);
  });

  it('keeps names in the data from being read as Markdown', async () => {
    const own = await start();
    const db = new Sqlite(own.databaseFile);
    db.prepare(
      "update stores set name = '[Win](https://x.example) *now*' where name = 'New York SoHo'",
    ).run();
    db.close();

    const {text, data} = await new TestClient(own.url, {catalog: basicCatalog}).ask('top stores');

    const escaped = String.raw`\[Win\](https://x.example) \*now\*`;
    expect(text).toContain(escaped);
    expect(data.ranking.lines[0].label).toBe(escaped);
  });
});

describe('catalogs', () => {
  const questions = [
    ...Object.values(examples),
    'サンタモニカ店の詳細',
    'sales by region in 2024',
    'phones today',
    'Q2 vs Q3 as a pie chart',
    'fastest growing states in a table',
    '週ごとの売上',
    'outliers in Chicago in January 2024',
  ];
  const displays = [dashboardCatalog, rizzchartsCatalog, basicCatalog].flatMap(catalog =>
    (['v0.8', 'v0.9'] as const).map(version => ({catalog, version})),
  );

  it.each(displays)('has every view, strictly valid, in $version of $catalog.id', async display => {
    for (const question of questions) {
      const answer = await client(display).ask(question);

      expect(validateMessages(answer.messages, display.catalog)).toEqual([]);
      expect(
        answer.all(display.version === 'v0.8' ? 'beginRendering' : 'createSurface'),
      ).toHaveLength(1);
      expect(JSON.stringify(answer)).not.toMatch(/undefined|NaN/);
    }
  });

  it("keeps to what upstream's catalog defines", async () => {
    const {components, data} = await client({catalog: rizzchartsCatalog}).ask(examples.outliers);

    expect(Object.keys(components.find(({component}) => component === 'GoogleMap'))).toEqual([
      'id',
      'component',
      'center',
      'zoom',
      'pins',
    ]);
    expect(data.map.pins[0]).not.toHaveProperty('id');
  });

  it('gives the same figures in List and Card, and as text', async () => {
    const cards = await client({catalog: basicCatalog}).ask(examples.breakdown);
    const plain = await client({version: null}).ask(examples.breakdown);

    const [apparel, tops] = [{category: 'Apparel'}, {subcategory: 'Tops'}].map(where =>
      dollars(sum('2026-07', '2026-09', where)),
    );
    expect(cards.components.map(({component}) => component)).toEqual(
      expect.arrayContaining(['List', 'Card']),
    );
    expect(cards.data.categories.lines[0]).toEqual({
      label: 'Apparel',
      value: apparel,
      note: expect.stringContaining(`Tops ${tops}`),
    });
    expect(plain.messages).toEqual([]);
    expect(plain.text).toContain(`Apparel: ${apparel}`);
    expect(plain.text).toContain(`Tops ${tops}`);
  });
});

describe('actions', () => {
  it("opens a pin's store for the same period, in the same language, from any conversation", async () => {
    const map = await client().ask('Q3 の外れ値の店舗');
    const {id, name, lat, lng} = map.data.map.pins.at(-1);

    const detail = await client().act(map, 'map', {id, name, lat, lng});

    expect(detail.surfaceId).not.toBe(map.surfaceId);
    expect(detail.data.title).toBe(`${name} · 2026年Q3`);
    expect(detail.text).toContain(dollars(sum('2026-07', '2026-09', {store: name})));
  });

  it.each([[['2026-Q2']], [{0: '2026-Q2'}], ['2026-Q2']])(
    'changes the period to %j by data alone',
    async period => {
      const user = client();
      const breakdown = await user.ask('categories in the West in Q3');

      const update = await user.act(breakdown, 'period-update', {period});

      expect(update.messages).toEqual([
        {
          version: 'v0.9',
          updateDataModel: {surfaceId: breakdown.surfaceId, path: '/', value: expect.anything()},
        },
      ]);
      expect(update.data.title).toBe('Sales by category · West · Q2 2026');
      expect(update.data.mix.chartData[0].value).toBe(
        sum('2026-04', '2026-06', {category: 'Apparel', region: 'West'}),
      );
    },
  );

  it("answers v0.8's userAction in v0.8", async () => {
    const user = client({version: 'v0.8'});
    const [{surfaceId}] = (await user.ask(examples.breakdown)).all('beginRendering');

    const update = await user.ask({
      userAction: {name: 'change_period', surfaceId, context: {period: ['2025']}},
    });

    expect(new Set(update.messages.map(message => message.dataModelUpdate.surfaceId))).toEqual(
      new Set([surfaceId]),
    );
    expect(update.text).toContain(dollars(sum('2025-01', '2025-12')));
  });

  it.each([
    ['change_period', {period: []}, 'Choose a period first.'],
    ['open_store', {id: 'Atlantis'}, 'There is no store called “Atlantis”.'],
    ['order_pizza', {}, "I don't know that action, so nothing has changed."],
  ])('says why %s with %j changes nothing', async (name, context, text) => {
    expect(
      await client().ask({version: 'v0.9', action: {name, surfaceId: 's', context}}),
    ).toMatchObject({text, messages: []});
  });
});
