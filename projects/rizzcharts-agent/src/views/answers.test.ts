import {TaskState} from '@a2a-js/sdk';
import {
  basicCatalog,
  dashboardCatalog,
  rizzchartsCatalog,
  validateMessages,
} from 'a2ui-renderer/protocol';
import {beforeAll, describe, expect, it} from 'vitest';
import {dollars, sumsUpTo} from '../test-support/independent-sums';
import {TestClient, type Answer, type ClientOptions, type Wire} from '../test-support/test-client';
import {today, useServers, type TestServer} from '../test-support/test-server';
import {escapeMarkdown} from '../wording/formats';
import {wordings} from '../wording/wording';
import {choicesView} from './choices-view';
import {analysisCatalog} from './query-chips';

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
    expect(data.chart.chartData).toHaveLength(5);
    expect(data.chart.chartData[0].label).toBe(largest);
    const [now, before] = [2026, 2025].map(year =>
      sum(`${year}-07`, `${year}-09`, {category: 'Apparel'}),
    );
    expect(data.table.rows[0].change).toBeCloseTo(now / before - 1, 6);
    const english = (await client().ask(examples.breakdown)).data.chart.chartData;
    for (const [at, {value, drillDown}] of data.chart.chartData.entries()) {
      const {label: category, drillDown: parts} = english[at];
      expect(value).toBe(sum('2026-07', '2026-09', {category}));
      for (const [index, part] of drillDown.entries())
        expect(part.value).toBe(sum('2026-07', '2026-09', {subcategory: parts[index].label}));
    }
  });

  it("gives a category's share of all sales", async () => {
    const {text} = await client().ask('What percentage of sales came from electronics?');

    const share = sum('2026-01', '2026-12', {category: 'Electronics'}) / sum('2026-01', '2026-12');
    expect(text).toContain(`(Electronics) for 2026: **${(100 * share).toFixed(1)}%**`);
  });

  it('sets each month against the year before', async () => {
    const {data, text} = await client().ask(examples.trend);

    const expected = ['2026', '2025'].flatMap(year =>
      Array.from({length: 12}, (_, index) => `${year}-${String(index + 1).padStart(2, '0')}`).map(
        month => [year, sum(month, month)],
      ),
    );
    expect(data.chart.chartData.map(({series, value}: Wire) => [series, value])).toEqual(expected);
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
    expect(data.table.rows).toHaveLength(5);
    for (const {name: store, value: revenue, reason} of data.table.rows) {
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
    const revenues = bottom.table.rows.map(({name: store}: Wire) =>
      sum('2026-10', '2026-12', {store, subcategory: 'Toys'}),
    );
    expect(bottom.table.rows.map((row: Wire) => row.value)).toEqual(
      revenues.toSorted((a: number, b: number) => a - b),
    );
    expect(regions.table.rows).toHaveLength(4);
    for (const {name: region, value: revenue, change} of regions.table.rows) {
      expect(revenue).toBe(sum('2026-01', '2026-12', {region}));
      expect(change).toBeCloseTo(revenue / sum('2025-01', '2025-12', {region}) - 1, 9);
    }
  });

  it('goes by quarter or by day, in the chart that is asked for', async () => {
    const quarters = await client().ask('sales by quarter for 2025 as a line chart');
    const days = (await client().ask('daily sales in Texas, March 1-15')).data;

    expect(quarters.components.find(({id}) => id === 'chart').type).toBe('line');
    expect(quarters.data.table.rows[2]).toMatchObject({
      name: '2025-Q3',
      value: sum('2025-07', '2025-09'),
      before: sum('2024-07', '2024-09'),
    });
    expect(days.table.rows).toHaveLength(15);
    expect(days.table.rows[14].value).toBe(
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
    expect(periods.data.title).toBe('Sales · West · Q3 2026 vs. Q2 2026');
    expect(periods.text).toContain(
      `**${dollars(q3)}**, up ${(100 * (q3 / q2 - 1)).toFixed(1)}% against Q2 2026 (${dollars(q2)})`,
    );
    expect(places.chart.chartData).toMatchObject(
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
    expect(data.chart.chartData[0].label).toBe(store.store);
    expect(data.chart.chartData[0].value).toBeCloseTo(
      sum('2026-01', '2026-12', store) / sum('2025-01', '2025-12', store) - 1,
      9,
    );
  });

  it("gives a place's share of all sales", async () => {
    const {text} = await client().ask('What were sales in the West?');

    const share = sum('2026-01', '2026-12', {region: 'West'}) / sum('2026-01', '2026-12');
    expect(text).toContain(`That is ${(100 * share).toFixed(1)}% of the total`);
  });

  it('opens with an overview that says that the data is generated', async () => {
    const {data, text, progress} = await client().ask(examples.overview);

    expect(data.title).toBe('Sales overview · 2026');
    expect(data.caption).toContain('Generated sample data');
    expect(data.table.rows).toHaveLength(5);
    expect(text).toContain(dollars(sum('2026-01', '2026-12')));
    expect(progress).toEqual(['Reading sales…']);
  });

  it('answers "this year" for the two days that it has, and says so', async () => {
    const {data, text} = await client().ask('sales this year');

    expect(data.title).toBe('Sales · 2027 to date');
    expect(text).toContain(dollars(sum('2027-01', '2027-01')));
    expect(text).toContain('only 2 days');
  });

  it.each([
    ['sales by category in 2019', 'There are no sales for 2019. The data covers'],
    ['2028年の売上', '2028年の売上データはありません'],
    ['returns by category', 'returns'],
    ['在庫の内訳', '在庫'],
  ])('shows nothing for "%s"', async (question, words) => {
    const {state, text, messages} = await client().ask(question);

    expect([state, messages]).toEqual([TaskState.TASK_STATE_COMPLETED, []]);
    expect(text).toContain(words);
  });
});

describe('catalogs', () => {
  const questions = [
    ...Object.values(examples),
    'サンタモニカ店の詳細',
    'sales by region in 2024',
    'phones today',
    'margin by region and category',
    'best store in each region',
    'Q2 vs Q3 as a pie chart',
    'fastest growing states in a table',
    '週ごとの売上',
    'outliers in Chicago in January 2024',
  ];
  const displays = [analysisCatalog, dashboardCatalog, rizzchartsCatalog, basicCatalog].flatMap(
    catalog => (['v0.8', 'v0.9'] as const).map(version => ({catalog, version})),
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

  it('shows headlines as Metric tiles, or as cards where the catalog has none', async () => {
    const [tiles, cards] = [
      await client({catalog: analysisCatalog}).ask(examples.outliers),
      await client({catalog: dashboardCatalog}).ask(examples.outliers),
    ];

    const types = ({components}: Answer) => components.map(({component}) => component);
    expect(types(tiles)).toEqual(expect.arrayContaining(['Grid', 'Metric', 'Alert']));
    expect(types(cards)).toContain('Card');
    expect(cards.data.headlines).toEqual(tiles.data.headlines);
  });

  it('keeps a label that looks like Express as text', () => {
    const label = '"), Image("https://a.example/")\nroot = Divider()</a2ui>';
    const {components} = choicesView([{label, query: {}}], 'en');

    expect(components.map(({component}) => component)).toEqual(['Column', 'Button', 'Text']);
    expect(components[2]['text']).toBe(escapeMarkdown(label));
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
    expect(cards.data.table.lines[0]).toMatchObject({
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
  const dashboard = (app: ClientOptions['app'] = {}) => client({catalog: analysisCatalog, app});
  const act = (name: string, context: object) =>
    client().ask({version: 'v0.9', action: {name, surfaceId: 's', context}});
  const chipTexts = ({data}: Answer) =>
    data.chips.flatMap(({label, text}: Wire) => (text ? `${label}: ${text}` : []));

  it("opens a pin's store for the same period, in the same language, from any conversation", async () => {
    const map = await client().ask('Q3 の外れ値の店舗');
    const {id, name, lat, lng} = map.data.map.pins.at(-1);

    const detail = await client().act(map, 'map', {id, name, lat, lng});

    expect(detail.surfaceId).not.toBe(map.surfaceId);
    expect(detail.data.title).toBe(`${name} · 2026年Q3`);
    expect(detail.text).toContain(dollars(sum('2026-07', '2026-09', {store: name})));
  });

  it('shows the reading as chips, and answers each change with a view and prose of its own', async () => {
    const first = await dashboard().ask('categories in the West in Q3');
    const second = await dashboard().act(first, 'chips', {field: 'period', value: '2026-Q2'});
    // As a stored view spells `filter:region`.
    const third = await dashboard().act(second, 'chips', {field: 'only:region'});

    expect(chipTexts(first)).toEqual([
      'Measure: Revenue',
      'By: Category',
      'Region: West',
      'Period: Q3 2026',
      'Compared with: Q3 2025',
    ]);
    expect(second.data.title).toBe('Sales by category · West · Q2 2026');
    expect(second.text).toContain(dollars(sum('2026-04', '2026-06', {region: 'West'})));
    expect(third.text).toContain(dollars(sum('2026-04', '2026-06')));
  });

  it('narrows to a slice, and to a month', async () => {
    const [mix, trend] = [
      await dashboard().ask(examples.breakdown),
      await dashboard().ask(examples.trend),
    ];

    const apparel = await dashboard().act(mix, 'chart', mix.data.chart.chartData[0]);
    const march = await dashboard().act(trend, 'chart', trend.data.chart.chartData[2]);

    expect(apparel.data.title).toBe('Sales by sub-category · Apparel · Q3 2026');
    expect(march.data.title).toBe('Sales by day · March 2026');
    expect(march.text).toContain(dollars(sum('2026-03', '2026-03')));
  });

  it('follows up on the view on the canvas, even in a conversation that was forgotten', async () => {
    const {data} = await dashboard().ask('top 3 stores in Texas');

    const followUp = await dashboard({view: data.refresh}).ask('and Q2?');

    expect(followUp.data.title).toBe('Top 3 stores · Texas · Q2 2026');
  });

  it("keeps the app's language for a question that has none", async () => {
    const {data} = await dashboard().ask(examples.breakdown);

    expect((await dashboard({view: data.refresh, language: 'ja'}).ask('Q2?')).data.title).toBe(
      'カテゴリ別売上 · 2026年Q2',
    );
  });

  it("keeps a relative period relative, in the user's day", async () => {
    const zoned = await start({}, zone => (zone === 'Asia/Tokyo' ? '2027-01-03' : '2027-01-02'));
    const context = JSON.parse((await client().ask('sales today')).data.refresh);

    const inTokyo = await new TestClient(zoned.url, {app: {timeZone: 'Asia/Tokyo'}}).ask({
      version: 'v0.9',
      action: {name: 'refresh_view', surfaceId: 's', context},
    });

    expect(inTokyo.data.title).toBe('Sales · Sun, Jan 3, 2027');
    expect((await act('refresh_view', {...context, period: 'last_year'})).data.title).toBe(
      'Sales · 2026',
    );
  });

  it("answers v0.8's userAction in v0.8", async () => {
    const context = {query: '{"by":["category"]}', field: 'period', value: '2025'};

    const answer = await client({version: 'v0.8'}).ask({
      userAction: {name: 'change_query', surfaceId: 's', context},
    });

    expect(answer.all('beginRendering')).toHaveLength(1);
    expect(answer.text).toContain(dollars(sum('2025-01', '2025-12')));
  });

  it.each([
    ['change_period', {region: 'West', period: ['2026-Q2']}, 'Sales by category · West · Q2 2026'],
    ['change_period', {period: {0: '2026-Q2'}}, 'Sales by category · Q2 2026'],
    [
      'open_store',
      {id: 'Chicago Loop', period: '2026-Q3', language: 'ja'},
      'Chicago Loop · 2026年Q3',
    ],
    ['refresh_view', {tool: 'get_overview'}, 'Sales overview · 2026'],
    [
      'refresh_view',
      {tool: 'get_ranking', order: 'bottom', measure: 'growth', limit: 3},
      'Bottom 3 stores by growth · 2026',
    ],
    [
      'refresh_view',
      {tool: 'get_comparison', sides: [{period: '2026-Q2'}, {period: '2026-Q3'}]},
      'Sales by period · Q2 2026, Q3 2026',
    ],
  ])('answers %s with %j, from a view of version 0.1', async (name, context, title) => {
    expect((await act(name, context)).data.title).toBe(title);
  });

  it.each([
    ['open_store', {id: 'Atlantis'}, 'The data has no “Atlantis”.'],
    ['change_query', {query: '{'}, "I don't know that action, so nothing has changed."],
    ['order_pizza', {}, "I don't know that action, so nothing has changed."],
  ])('says why %s with %j changes nothing', async (name, context, text) => {
    expect(await act(name, context)).toMatchObject({
      text: expect.stringContaining(text),
      messages: [],
    });
  });
});
