import fc from 'fast-check';
import {beforeAll, describe, expect, it} from 'vitest';
import {openDatabase, SalesQueries, type Coverage} from '../data';
import {parsePeriod} from '../reports/period';
import {today} from '../test-support/test-server';
import {readQuestion, type DataCall} from './read-question';

let coverage: Coverage;

beforeAll(async () => {
  const db = await openDatabase(':memory:', {today});
  coverage = await new SalesQueries(db).coverage();
  await db.destroy();
});

/** Reads questions in turn, and gives the last one's call in short: "sales_data 2026-Q3 West". */
function read(conversation: string, on = today): string {
  let earlier: DataCall | undefined;
  let short = '';
  for (const question of conversation.split(' >> ')) {
    const reading = readQuestion(question, {
      today: on,
      coverage: {...coverage, lastDay: on},
      earlier,
    });
    if (!('tool' in reading))
      return 'remark' in reading ? reading.remark : `unknown: ${reading.unknownWords.join(', ')}`;
    earlier = reading;
    short = [reading.tool.replace('get_', ''), ...valuesOf(reading.query)]
      .filter(Boolean)
      .join(' ');
  }
  return short;
}

function valuesOf(query: object): unknown[] {
  return Object.values(query).flatMap(value =>
    Array.isArray(value) ? value.flatMap(valuesOf) : value,
  );
}

/** Lines of "question => reading". */
function table(text: string): string[][] {
  return text
    .trim()
    .split('\n')
    .map(line => line.trim().split(' => '));
}

describe('the built-in analyst', () => {
  it.each(
    table(`
    Show my sales breakdown by product category for Q3 => sales_data 2026-Q3
    sales by category => sales_data
    Break down last quarter's revenue by category, please. => sales_data 2026-Q4
    Can you break our Q2 sales down by department? => sales_data 2026-Q2
    Which categories sold best in the third quarter of 2025? => sales_data 2025-Q3
    What sold best in December? => sales_data 2026-12
    I’d like a pie chart of sales for March 2025 => sales_data 2025-03 pie
    May I see the product mix for May? => sales_data 2026-05
    CATEGORY SPLIT, WEST, Q1 '25 => sales_data 2025-Q1 West
    How much did we make on electronics in the Midwest last year? => sales_data 2026 Midwest Electronics
    Health and beauty sales in LA => sales_data Los Angeles Health & Beauty
    sales of phones in electronics => sales_data Phones
    Which category grew the most? => ranking category top growth
    Category breakdown for the SoHo store in New York => sales_data New York SoHo
    Where did our revenue come from in Q3? => sales_data 2026-Q3
    Were there any outlier stores? => store_sales
    Any other outliers? => store_sales
    Which stores are underperforming in the South? => store_sales South
    Did any locations stand out last month? => store_sales 2026-12
    anything unusual in Q3? => store_sales 2026-Q3
    Show me a map of our stores in Los Angeles => store_sales Los Angeles
    Which shops need attention? => store_sales
    Which stores should I worry about? => store_sales
    How many outliers were there across all stores? => store_sales
    Where are our stores? => store_sales
    What is the year-over-year revenue trend? => revenue_trend
    How has revenue changed since last year? => revenue_trend
    How are sales trending? => revenue_trend
    monthly revenue for 2025 => revenue_trend 2025 month
    Are we growing? => revenue_trend
    How does this year compare to last year? => revenue_trend 2027
    Q3 2026 vs Q3 2025 => revenue_trend 2026-Q3
    Compare 2025 and 2026 => revenue_trend 2026
    Is apparel up on last year in the Northeast? => revenue_trend Northeast Apparel
    What was our best month? => revenue_trend month
    Plot Seattle's sales over time => revenue_trend Seattle Pike Street
    Top 5 stores last quarter => ranking 2026-Q4 store top 5
    What are my three worst-performing stores? => ranking store bottom 3
    Which store sold the most toys in November? => ranking 2026-11 Toys store top
    sales by store in the West => ranking West store
    Revenue by region for H1 => ranking 2026-H1 region
    Which region did best? => ranking region top
    How is Santa Monica doing? => store_detail Santa Monica Branch
    Tell me about the Chicago Loop store in Q2 => store_detail 2026-Q2 Chicago Loop
    Is Long Beach an outlier? => store_detail Long Beach Outlet
    Give me an overview => overview
    Hi, how are we doing? => overview
    What were total sales in Q3? => overview 2026-Q3
    How did Chicago do in 2025? => overview 2025 Chicago
    Q3 の製品カテゴリ別販売内訳を表示 => sales_data 2026-Q3
    Q3 のカテゴリ別販売内訳を表示 => sales_data 2026-Q3
    ２０２５年第２四半期のカテゴリー別の売り上げを教えてください。 => sales_data 2025-Q2
    先月の西部の商品構成を円グラフで見たい => sales_data 2026-12 West pie
    去年のアパレルの売上はいくらでしたか => sales_data 2026 Apparel
    7〜9月期は何が一番売れましたか => sales_data 2026-Q3
    地域に外れ値の店舗はありましたか？ => store_sales
    外れ値の店舗はありましたか => store_sales
    ロサンゼルスで売上が異常なお店を地図で見せて => store_sales Los Angeles
    中西部に不振の店舗はないですか => store_sales Midwest
    前年比の収益トレンドはどうですか？ => revenue_trend
    家電の月別売上の推移をお願いします => revenue_trend Electronics month
    第三四半期の売上は昨年と比べてどう？ => revenue_trend 2026-Q3
    前四半期の売上トップ5の店舗は？ => ranking 2026-Q4 store top 5
    一番売れている店はどこ？ => ranking store top
    売上ワースト3の店舗 => ranking store bottom 3
    上半期の地域別売上 => ranking 2026-H1 region
    サンタモニカ店の詳細 => store_detail Santa Monica Branch
    どのカテゴリが一番売れていますか？ => sales_data
    売上は去年より伸びていますか => revenue_trend
    先月の売上はどうだった？ => overview 2026-12
    売上の良い店舗を5つ教えて => ranking store top 5
    概要を見せて => overview
    最近の業績はどんな感じ？ => overview
    Good morning! Would you mind pulling up rev by dept for Sept? Thanks => sales_data 2026-09
    Hey, I'm trying to get a sense of how Q4 went for the board meeting => overview 2026-Q4
    any outlers last quater? => store_sales 2026-Q4
    electronis sales in Chicgo => sales_data Chicago Electronics
    regional outliers in CA => store_sales California
    sales in OR => overview Oregon
    sales in New York state => overview New York
    top 3 states by revenue => ranking state top 3
    Which city brings in the most money? => ranking city top
    sales by sub-category => ranking subcategory
    what did we sell the least of? => ranking category bottom
    best and worst stores => ranking store top 100
    which stores had the biggest drop in Q4? => ranking 2026-Q4 store bottom growth
    what's trending down? => ranking category bottom growth
    what share of sales comes from the West? => overview West
    total sales across all stores => overview
    sales by quarter => revenue_trend quarter
    average daily sales in March => revenue_trend 2026-03 day
    sales by category as a bar chart => sales_data bar
    sales by region as a pie => ranking region pie
    did Miami beat Orlando? => comparison Miami Brickell Orlando Lake Eola
    what was the highest grossing store? => ranking store top
    Q3 vs Q2 => comparison 2026-Q3 2026-Q2
    How did sales change from Q2 to Q3? => comparison 2026-Q2 2026-Q3
    Compare the West and the South in Q3 => comparison 2026-Q3 West South
    apparel vs toys in Texas => comparison Texas Apparel Toys
    Q4 2026 vs Q4 2025 by category => sales_data 2026-Q4
    お疲れ様です。すみません、Ｑ３のｶﾃｺﾞﾘ別売上をお願いできますか => sales_data 2026-Q3
    カリフォルニア州の四半期別の推移を棒グラフで => revenue_trend California quarter bar
    一番伸びている店舗は？ => ranking store top growth
    売上が伸びていない店舗 => ranking store bottom growth
    西部で一番売上が低い店舗はどこ？ => ranking West store bottom
    売上上位三店舗 => ranking store top 3
    全店の売上合計を知りたいのですが => overview
    アパレルと家電ではどちらが売れていますか => comparison Apparel Electronics
  `),
  )('reads "%s"', (question, reading) => expect(read(question)).toBe(reading));

  it.each(
    table(`
    in Q1 => 2026-Q1
    in January => 2026-01
    in Q1 2027 => 2027-Q1
    this year => 2027
    this quarter => 2027-Q1
    YTD => 2027
    last year => 2026
    in Q3 last year => 2026-Q3
    in the last quarter of 2025 => 2025-Q4
    in the second half of 2025 => 2025-H2
    in 2025-09 => 2025-09
    in 2025Q2 => 2025-Q2
    over the last 6 months => 2026-H2
    over the past two years => 2025-01..2026-12
    in the last 30 days => 2026-12-03..2027-01-01
    last week => 2026-12-21..2026-12-27
    yesterday => 2027-01-01
    from March to May => 2026-03..2026-05
    from November to February 2026 => 2025-11..2026-02
    between Nov 2024 and Jan 2025 => 2024-11..2025-01
    since October => 2026-10-01..2027-01-02
    from Nov 2025 to Feb => 2025-11..2026-02
    in the first 5 months of 2025 => 2025-01..2025-05
    in the first week of December => 2026-12-01..2026-12-07
    for 3Q25 => 2025-Q3
    on 11/27/2026 => 2026-11-27
    on Jan 1 => 2027-01-01
    March 1-15 => 2026-03-01..2026-03-15
    on Black Friday 2024 => 2024-11-29
    last winter => 2025-12..2026-02
    令和7年十二月 => 2025-12
    3月1日から3月15日 => 2026-03-01..2026-03-15
    今年 => 2027
    一昨年の12月 => 2025-12
    過去3か月 => 2026-Q4
    4月から8月まで => 2026-04..2026-08
  `),
  )('takes "%s" for %s on the 2nd of January', (words, period) =>
    expect(read(`sales ${words}`)).toBe(`overview ${period}`),
  );

  it('takes a bare quarter for the running one, once that has two weeks of sales', () => {
    expect(read('sales in Q3', '2026-07-13')).toBe('overview 2025-Q3');
    expect(read('sales in Q3', '2026-07-14')).toBe('overview 2026-Q3');
  });

  it.each(
    table(`
    sales by category for Q3 >> and Q2? => sales_data 2026-Q2
    sales by category for Q3 2025 in the West >> what about Q1? => sales_data 2025-Q1 West
    top 3 stores in Q3 >> South => ranking 2026-Q3 South store top 3
    outliers in the West in Q2 >> and all regions? => store_sales 2026-Q2
    overview for the West in Q2 >> break it down by category => sales_data 2026-Q2 West
    How did Santa Monica do in Q2? >> and the top stores? => ranking 2026-Q2 store top
    How did Santa Monica do in Q2? >> how about the South? => overview 2026-Q2 South
    trend for apparel >> now electronics => revenue_trend Electronics
    top stores in the West in Q2 >> What is the year-over-year revenue trend? => revenue_trend
    top stores in the West in Q2 >> What were total sales in Q3? => overview 2026-Q3
    sales this year >> and Q3? => overview 2026-Q3
    sales by category for Q3 >> what about the quarter before? => sales_data 2026-Q2
    sales by category for Q3 >> and the year before? => sales_data 2025-Q3
    sales by category for Q3 >> by region => ranking 2026-Q3 region
    sales by category for Q3 >> as a bar chart => sales_data 2026-Q3 bar
    sales by category for Q3 >> and the worst? => ranking 2026-Q3 category bottom
    top 5 stores >> and the worst? => ranking store bottom 5
    How did Q3 go? >> how does that compare to Q2? => comparison 2026-Q3 2026-Q2
    Compare Q2 and Q3 >> for the West => comparison West 2026-Q2 2026-Q3
    Compare Q2 and Q3 >> and Q4? => overview 2026-Q4
    Q3のカテゴリ別売上 >> じゃあその前の四半期は？ => sales_data 2026-Q2
    Q3のカテゴリ別売上 >> 前年は？ => sales_data 2025-Q3
    Q3のカテゴリ別売上 >> Q2は？ => sales_data 2026-Q2
    Q3のカテゴリ別売上 >> では南部ではどうですか => sales_data 2026-Q3 South
  `),
  )('follows "%s"', (conversation, reading) => expect(read(conversation)).toBe(reading));

  it.each(
    table(`
    What was our profit by category in Q3? => unknown: profit
    Sales by category in Tokyo => unknown: tokyo
    Sales by category excluding electronics => unknown: excluding
    Stores that are not outliers => unknown: not
    Which stores weren't outliers? => unknown: weren't
    Forecast next quarter's revenue => unknown: forecast, next, quarter's
    Why did sales drop in Q1? => unknown: why
    How many units did we sell? => unknown: many, units
    Top products in Q3 => unknown: products
    Top customers => unknown: customers
    Average order value by store => unknown: order, value
    Sales tax for Q3 => unknown: sales tax
    How can we increase sales? => unknown: how can we increase
    Month-over-month growth => unknown: month-over-month
    Sales in FY2026 => fiscal
    Sales for Q5 => unknown: q5
    Sales on Feb 30 => unclearPeriod
    Sales before Q3 => unknown: before
    Stores with sales over 100000 => unknown: 100000
    Stores with sales over $2000 => unknown: $
    Online sales trend => unknown: online
    Same-store sales => unknown: same-store sales
    Stores above average => unknown: above average
    Average sale => tooMuch
    Is revenue up since March? => unclearPeriod
    Are sales down from last quarter? => tooMuch
    3月から伸びた店舗 => unclearPeriod
    boots sales in Bolton => unknown: boots, bolton
    Sales in Nevada => unknown: nevada
    Sales in IN => unknown: in
    Top stores by category => tooMuch
    Best store in each region => tooMuch
    West vs South by month => tooMuch
    West vs South in Q2 and Q3 => tooMuch
    Compare LA and the West => tooMuch
    Outliers as a pie chart => tooMuch
    Sales in the north => unknown: north
    What's the weather in Seattle? => unknown: weather
    Book a table for two => unknown: book, two
    Delete the Q3 sales => unknown: delete
    Q3 vs Q2 sales by category => tooMuch
    Sales compared to last quarter => tooMuch
    Sales up to March => unclearPeriod
    Monthly trend by category => tooMuch
    Sales by category by region => tooMuch
    Outlier categories => tooMuch
    Top 0 stores => tooMuch
    Q3の利益率を教えて => unknown: 利益率
    来月の売上予測 => unknown: 来月, 予測
    本店の売上 => unknown: 本店
    東京の店舗の売上 => unknown: 東京
    りんごの売上 => unknown: りん
    アパレル以外の売上内訳 => unknown: 以外
    外れ値ではない店舗 => unknown: ではない
    異常がない店舗 => unknown: ない
    なぜ売上が減ったの？ => unknown: なぜ
    2025年度の売上 => fiscal
    Show me => unclear
    How are you doing today? => greeting
    何ができますか => greeting
    Thanks! => thanks
  `),
  )('does not answer "%s"', (question, reading) => expect(read(question)).toBe(reading));

  it('declines any known question to which a word is added that it does not know', () => {
    const words = fc.constantFrom(
      'sales by category for Q3',
      'top 5 stores in the West',
      'any outliers last year',
    );
    fc.assert(
      fc.property(words, fc.stringMatching(/^zx[a-z]{1,8}$/), fc.nat(6), (question, word, at) => {
        expect(read(question.split(' ').toSpliced(at, 0, word).join(' '))).toMatch(
          new RegExp(`^unknown: .*${word}`),
        );
      }),
      {seed: 1},
    );
  });

  it('reads any mix of phrases and noise without throwing, and names only real periods', () => {
    const phrase = fc.constantFrom(
      ..."sales Q3 2025 last 0 12 months top to since vs March 先月 から 店舗 West - '".split(' '),
    );
    fc.assert(
      fc.property(
        fc.array(fc.oneof({arbitrary: phrase, weight: 9}, fc.string({unit: 'binary'})), {
          maxLength: 6,
        }),
        parts => {
          const reading = readQuestion(parts.join(' '), {today, coverage});
          const period = 'tool' in reading ? reading.query.period : undefined;
          expect(period === undefined || parsePeriod(period) !== undefined).toBe(true);
        },
      ),
      {seed: 2, numRuns: 200},
    );
  });
});
