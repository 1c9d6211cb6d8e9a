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
    short = [reading.tool.replace('get_', ''), ...Object.values(reading.query)]
      .filter(Boolean)
      .join(' ');
  }
  return short;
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
    I’d like a pie chart of sales for March 2025 => sales_data 2025-03
    May I see the product mix for May? => sales_data 2026-05
    CATEGORY SPLIT, WEST, Q1 '25 => sales_data 2025-Q1 West
    How much did we make on electronics in the Midwest last year? => sales_data 2026 Midwest Electronics
    Health and beauty sales in LA => sales_data Los Angeles Health & Beauty
    sales of phones in electronics => sales_data Phones
    Which category grew the most? => sales_data
    Category breakdown for the SoHo store in New York => sales_data New York SoHo
    Where did our revenue come from in Q3? => sales_data 2026-Q3
    Were there any outlier stores? => store_sales outliers
    Any other outliers? => store_sales outliers
    Which stores are underperforming in the South? => store_sales South outliers
    Did any locations stand out last month? => store_sales 2026-12 outliers
    anything unusual in Q3? => store_sales 2026-Q3 outliers
    Show me a map of our stores in Los Angeles => store_sales Los Angeles outliers
    Which shops need attention? => store_sales outliers
    Which stores should I worry about? => store_sales outliers
    How many outliers were there across all stores? => store_sales outliers
    Where are our stores? => store_sales outliers
    What is the year-over-year revenue trend? => revenue_trend
    How has revenue changed since last year? => revenue_trend
    How are sales trending? => revenue_trend
    monthly revenue for 2025 => revenue_trend 2025
    Are we growing? => revenue_trend
    How does this year compare to last year? => revenue_trend 2027
    Q3 2026 vs Q3 2025 => revenue_trend 2026-Q3
    Compare 2025 and 2026 => revenue_trend 2026
    Is apparel up on last year in the Northeast? => revenue_trend Northeast Apparel
    What was our best month? => revenue_trend
    Plot Seattle's sales over time => revenue_trend Seattle Pike Street
    Top 5 stores last quarter => store_sales 2026-Q4 top 5
    What are my three worst-performing stores? => store_sales bottom 3
    Which store sold the most toys in November? => store_sales 2026-11 Toys top
    sales by store in the West => store_sales West top
    Revenue by region for H1 => store_sales 2026-H1 regions
    Which region did best? => store_sales regions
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
    先月の西部の商品構成を円グラフで見たい => sales_data 2026-12 West
    去年のアパレルの売上はいくらでしたか => sales_data 2026 Apparel
    7〜9月期は何が一番売れましたか => sales_data 2026-Q3
    地域に外れ値の店舗はありましたか？ => store_sales outliers
    外れ値の店舗はありましたか => store_sales outliers
    ロサンゼルスで売上が異常なお店を地図で見せて => store_sales Los Angeles outliers
    中西部に不振の店舗はないですか => store_sales Midwest outliers
    前年比の収益トレンドはどうですか？ => revenue_trend
    家電の月別売上の推移をお願いします => revenue_trend Electronics
    第三四半期の売上は昨年と比べてどう？ => revenue_trend 2026-Q3
    前四半期の売上トップ5の店舗は？ => store_sales 2026-Q4 top 5
    一番売れている店はどこ？ => store_sales top
    売上ワースト3の店舗 => store_sales bottom 3
    上半期の地域別売上 => store_sales 2026-H1 regions
    サンタモニカ店の詳細 => store_detail Santa Monica Branch
    どのカテゴリが一番売れていますか？ => sales_data
    売上は去年より伸びていますか => revenue_trend
    先月の売上はどうだった？ => overview 2026-12
    売上の良い店舗を5つ教えて => store_sales top 5
    概要を見せて => overview
    最近の業績はどんな感じ？ => overview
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
    top 3 stores in Q3 >> South => store_sales 2026-Q3 South top 3
    outliers in the West in Q2 >> and all regions? => store_sales 2026-Q2 outliers
    overview for the West in Q2 >> break it down by category => sales_data 2026-Q2 West
    How did Santa Monica do in Q2? >> and the top stores? => store_sales 2026-Q2 top
    How did Santa Monica do in Q2? >> how about the South? => overview 2026-Q2 South
    trend for apparel >> now electronics => revenue_trend Electronics
    top stores in the West in Q2 >> What is the year-over-year revenue trend? => revenue_trend
    top stores in the West in Q2 >> What were total sales in Q3? => overview 2026-Q3
    sales this year >> and Q3? => overview 2026-Q3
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
    Why did sales drop in Q1? => unknown: why, drop
    How many units did we sell? => unknown: many, units
    Top products in Q3 => unknown: products
    Top customers => unknown: customers
    Average order value by store => unknown: average, order, value
    Sales tax for Q3 => unknown: sales tax
    How can we increase sales? => unknown: how can we increase
    Month-over-month growth => unknown: month-over-month
    Sales in FY2026 => unknown: fy2026
    Sales for Q5 => unknown: q5
    Sales on March 15 => unknown: 15
    Sales before Q3 => unknown: before
    Stores with sales over 100000 => unknown: 100000
    Stores with sales over $2000 => unknown: $
    Online sales trend => unknown: online
    Weekly sales => unknown: weekly
    Sales in the north => unknown: north
    What's the weather in Seattle? => unknown: weather
    Book a table for two => unknown: book, two
    Delete the Q3 sales => unknown: delete
    Compare Q2 and Q3 => tooMuch
    Q3 vs Q2 sales by category => tooMuch
    Sales in Q1 and Q3 => tooMuch
    Sales compared to last quarter => tooMuch
    Sales up to March => tooMuch
    Compare the West and the South => tooMuch
    Apparel or electronics sales => tooMuch
    Monthly trend by category => tooMuch
    Sales by category by region => tooMuch
    Which stores grew the most? => tooMuch
    Outlier categories => tooMuch
    Best and worst stores => tooMuch
    Top 0 stores => tooMuch
    Q3の利益率を教えて => unknown: 利益率
    来月の売上予測 => unknown: 来月, 予測
    東京の店舗の売上 => unknown: 東京
    りんごの売上 => unknown: りん
    アパレル以外の売上内訳 => unknown: 以外
    外れ値ではない店舗 => unknown: ではない
    異常がない店舗 => unknown: ない
    なぜ売上が減ったの？ => unknown: なぜ
    2025年度の売上 => unknown: 度
    Q2とQ3の売上を比較して => tooMuch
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
      {seed: 2, numRuns: 500},
    );
  });
});
