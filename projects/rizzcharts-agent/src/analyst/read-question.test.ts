import fc from 'fast-check';
import {beforeAll, describe, expect, it} from 'vitest';
import {mostValues, type Dataset} from '../dataset/dataset';
import {generatedSales} from '../dataset/generated/generated-sales';
import {parsePeriod} from '../query/period';
import {querySchema, type Query} from '../query/query';
import type {QuestionSetting} from './question';
import {languageOf, readQuestion, suggestedQuestions} from './read-question';
import {labelledQuestions, queryOf} from './test-support/labels';
import {load, market, office} from './test-support/seeded-sales';

const today = '2027-01-02';
const datasets: Record<string, Dataset> = {};

beforeAll(async () => {
  const all = {
    generated: await generatedSales('2026-12-01', today),
    office: await load(office),
    market: await load(market),
  };
  for (const [name, {dataset, engine}] of Object.entries(all)) {
    datasets[name] = {...dataset, days: {from: '2024-01-01', to: today}};
    engine.close();
  }
}, 60_000);

function read(text: string, setting: Partial<QuestionSetting> = {}) {
  return readQuestion(text, {dataset: datasets['generated'], today, language: 'en', ...setting});
}

/** The seeded supermarket, with other dimensions. */
function withNames(names: Record<string, string[]>): Dataset {
  const dimensions = Object.entries(names).map(([key, values]) => ({key, values}));
  return {
    ...datasets['market'],
    dimensions: [...dimensions, datasets['market'].dimensions.at(-1)!],
  };
}

describe('periods', () => {
  it.each(
    `in Q1 => 2026-Q1
    in January => 2026-01
    in Q1 2027 => 2027-Q1
    this quarter => this_quarter
    YTD => this_year
    in Q3 last year => 2026-Q3
    in the last quarter of 2025 => 2025-Q4
    in the second half of 2025 => 2025-H2
    in 2025-09 => 2025-09
    in 2025Q2 => 2025-Q2
    over the last 6 months => last_6_months
    over the past two years => last_24_months
    in the last 30 days => last_30_days
    last week => last_week
    2 months ago => 2026-11
    last Saturday => 2026-12-26
    last weekend => 2026-12-26..2026-12-27
    from March to May => 2026-03..2026-05
    from November to February 2026 => 2025-11..2026-02
    between Nov 2024 and Jan 2025 => 2024-11..2025-01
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
    今年 => this_year
    一昨年の12月 => 2025-12
    過去3か月 => last_3_months
    10月以降 => 2026-10..today`
      .split('\n')
      .map(line => line.trim().split(' => ')),
  )('takes "%s" for %s on the 2nd of January', (words, period) => {
    expect(read(`sales ${words}`)).toMatchObject({query: {period}});
  });

  it.each([
    ['2026-07-13', '2025-Q3'],
    ['2026-07-14', '2026-Q3'],
  ])('takes a bare Q3 on %s for %s', (today, period) => {
    const dataset = {...datasets['generated'], days: {from: '2024-01-01', to: today}};
    expect(read('sales in Q3', {dataset, today})).toMatchObject({query: {period}});
  });
});

it.each([
  ['去年の上期の売上', '2026-H1', '2026-04..2026-09'],
  ['2025年の下期の売上', '2025-H2', '2025-10..2026-03'],
])('offers %s for a year from January and one from April', (text, ...periods) => {
  expect(read(text)).toMatchObject({choices: periods.map(period => ({query: {period}}))});
});

it('offers the share of either name, where the wording leaves it open', () => {
  expect(read('share of online sales in the West')).toMatchObject({
    choices: [{query: {share: 'channel'}}, {query: {share: 'region'}}],
  });
});

it('offers weekends against weekdays day by day, or each alone', () => {
  expect(read('weekend vs weekday profit')).toMatchObject({
    choices: [
      {query: queryOf('profit; by weekday')},
      {query: queryOf('profit; weekday=Saturday|Sunday')},
      {query: queryOf('profit; weekday=Monday|Tuesday|Wednesday|Thursday|Friday')},
    ],
  });
});

it('offers the last years of a file that ended before this one', () => {
  const dataset = {...datasets['office'], days: {from: '2014-01-03', to: '2017-12-30'}};
  expect(read('profit last year', {dataset})).toMatchObject({
    say: expect.stringContaining('no sales for 2026'),
    choices: [{query: queryOf('profit; 2017')}, {query: queryOf('profit; 2016')}],
  });
});

it('says what a follow-up would change, when it declines a question after a view', () => {
  const note = expect.stringContaining('a follow-up changes that view');
  expect(read('median sales', {earlier: {}})).toMatchObject({say: note});
  expect(read('sales this year', {earlier: {}, today: '2030-06-01'})).toMatchObject({say: note});
  expect(read('median sales')).not.toMatchObject({say: note});
});

describe('names', () => {
  it('says how it read a slip', () => {
    expect(read('sales in Chicgo')).toMatchObject({notes: ['I read “chicgo” as “chicago”.']});
  });

  it('mends a slip for one of many names only where a name belongs', () => {
    const dataset = withNames({city: [...Array(200).keys()].map(String).with(0, 'Marino')});
    expect(read('sales in marion', {dataset})).toMatchObject({query: queryOf('city=Marino')});
    expect(read('marion sales', {dataset})).toHaveProperty('say');
  });

  it('tells a person called May from the month', () => {
    const dataset = withNames({rep: ['May', 'Ken']});
    expect(read('how much did May sell in May', {dataset})).toMatchObject({
      query: queryOf('rep=May; 2026-05'),
    });
  });

  it('takes a name that a store and its city share for the store, unless there are more', () => {
    const dataset = withNames({store: ['Leeds', 'York', 'York Mall'], city: ['Leeds', 'York']});
    expect(read('Leeds sales', {dataset})).toMatchObject({query: queryOf('store=Leeds')});
    expect(read('York sales', {dataset})).toMatchObject({
      choices: [{label: 'Store: York'}, {label: 'City: York'}],
    });
  });

  it('asks about a name that it would otherwise skip as a common word', () => {
    const dataset = withNames({status: ['Open', 'Paid']});
    expect(read('open sales', {dataset})).toMatchObject({
      choices: [{query: queryOf('status=Open')}],
    });
  });

  it('knows a header whose words run together, and the US from "us"', () => {
    const {dimensions, ...rest} = withNames({country: ['USA', 'Spain']});
    const size = {key: 'dealsize', label: 'DEALSIZE', values: ['Small', 'Large']};
    const dataset = {...rest, dimensions: [size, ...dimensions]};
    expect(read('show us sales by deal size outside the US', {dataset})).toMatchObject({
      query: queryOf('by dealsize; not country=USA'),
    });
  });

  it('knows countries by their Japanese names', () => {
    const dataset = withNames({country: ['Germany', 'France']});
    expect(read('ドイツの売上', {dataset})).toMatchObject({query: queryOf('country=Germany')});
  });

  it('counts customers under the header Customer, and finds a rate of discount', () => {
    const {measures, ...rest} = datasets['office'];
    const rate = {key: 'discount_2', format: 'percent', kind: 'average', column: 'd'} as const;
    const dimensions = [{key: 'customer', label: 'Customer', values: ['Ann', 'Bob']}];
    const dataset = {...rest, dimensions, measures: [...measures, rate]};
    expect(read('how many customers', {dataset})).toMatchObject({query: queryOf('customers')});
    expect(read('割引率', {dataset})).toMatchObject({query: queryOf('discount_2')});
  });

  it('never says that the data has nothing on a word that a header holds', () => {
    const {measures, dimensions, ...rest} = datasets['market'];
    const rate = {key: 'discount_pct', format: 'percent', kind: 'average', column: 'd'} as const;
    const age = {key: 'age_2', label: 'customer_age_group', values: ['18–24', '55+']};
    const dataset = {...rest, dimensions: [age, dimensions[0]], measures: [...measures, rate]};
    expect(read('average discount', {dataset})).toMatchObject({query: queryOf('discount_pct')});
    expect(read('年齢層別の売上', {dataset})).toMatchObject({query: queryOf('by age_2')});
    expect(read('discount amount', {dataset})).toMatchObject({choices: [{label: 'discount pct'}]});
    expect(read('sales by customer', {dataset})).toMatchObject({
      choices: [{label: 'customer age group', query: queryOf('by age_2')}],
    });
  });

  it('finds a product among the most that a dataset holds, and offers those that a word fits', () => {
    const product = Array.from({length: mostValues}, (_, n) => `Acme Widget ${n} for the Home`);
    const dataset = withNames({
      product: product.with(7, 'Acme Stapler, Red').with(8, 'Acme Pen, Red'),
    });
    expect(read('acme widget 19999 for the home sales', {dataset})).toMatchObject({
      query: queryOf('product=Acme Widget 19999 for the Home'),
    });
    expect(read('stapler sales', {dataset})).toMatchObject({
      choices: [{query: queryOf('product=Acme Stapler, Red')}],
    });
    expect(read('red sales', {dataset})).toHaveProperty(
      'choices.2.label',
      'Product: Acme Stapler, Red, Acme Pen, Red',
    );
  }, 30_000);
});

describe('the language of a question', () => {
  it.each([
    ['Q2?', undefined],
    ['2025', undefined],
    ['Cash', undefined],
    ['渋谷店', undefined],
    ['A vs B', undefined],
    ['and Q2?', 'en'],
    ['sales for 渋谷店', 'en'],
    ['Cashの売上', 'ja'],
  ])('of "%s" is %s', (text, language) => {
    expect(languageOf(text, datasets['market'])).toBe(language);
  });
});

it.each(['en', 'ja'] as const)('suggests questions that it can read, in %s', language => {
  for (const dataset of [...Object.values(datasets), withNames({}), withNames({'*': ['a', 'b']})]) {
    const questions = suggestedQuestions(dataset, language);
    expect(questions).toHaveLength(4);
    for (const text of questions) expect(read(text, {dataset, language})).toHaveProperty('query');
  }
});

it('suggests a small breakdown, and profit where the data has it', () => {
  expect(suggestedQuestions(datasets['office'], 'en')).toEqual(
    expect.arrayContaining(['Revenue by category', 'Profit by region']),
  );
});

describe.each(['generated', 'office', 'market'])('any question about the %s sales', name => {
  const labelled = labelledQuestions(name).filter(({label}) => !/^asks |#/.test(label));
  const questions = labelled.flatMap(({questions}) => questions);
  const words = fc.constantFrom(...questions.flatMap(text => text.split(/ |(?<=[のはで別])/)));

  function expectValid(query: Query, {measures, dimensions}: Dataset) {
    const valuesOf = (key: string) => dimensions.find(field => field.key === key)!.values;
    const {by = [], grain, period = 'all', compare = 'none', within} = querySchema.parse(query);
    expect(measures.map(({key}) => key)).toEqual(expect.arrayContaining(query.measures ?? []));
    const breakdowns = [...by, ...(grain || period.includes(',') ? ['time'] : [])];
    expect(by.map(valuesOf).length + Number(!!grain || period.includes(','))).toBeLessThan(3);
    if (within) expect(breakdowns).toContain(within);
    for (const {dimension, values} of query.filters ?? []) {
      expect(valuesOf(dimension)).toEqual(expect.arrayContaining(values));
    }
    for (const key of [...period.split(','), compare]) {
      if (!/^(all|none|previous_(year|period|step))$/.test(key)) {
        expect(parsePeriod(key, today), key).toBeDefined();
      }
    }
  }

  it('gives a valid query or a reply, and never throws', () => {
    const part = fc.oneof({arbitrary: words, weight: 30}, fc.string({unit: 'binary'}));
    const earlier = fc.option(fc.constantFrom(...labelled.map(({label}) => queryOf(label))), {
      nil: undefined,
    });
    const property = fc.property(fc.array(part, {maxLength: 7}), earlier, (parts, earlier) => {
      const dataset = datasets[name];
      const {key: dimension, values} = dataset.dimensions[0];
      const shown = values.slice(0, 3).map(value => ({dimension, value}));
      const reading = read(parts.join(' '), {dataset, earlier, shown});
      const choices = 'query' in reading ? [reading] : (reading.choices ?? []);
      for (const {query} of choices) expectValid(query, dataset);
    });
    fc.assert(property, {seed: 15, numRuns: 1000});
  }, 60_000);

  it('is not answered once it holds a word that the analyst does not know', () => {
    const unknown = fc.stringMatching(/^zx[a-z]{1,8}$/);
    const property = fc.property(
      fc.constantFrom(...questions),
      unknown,
      fc.nat(6),
      (text, word, at) => {
        const changed = text.split(' ').toSpliced(at, 0, word).join(' ');
        expect(read(changed, {dataset: datasets[name]})).toHaveProperty(
          'say',
          expect.stringContaining(word),
        );
      },
    );
    fc.assert(property, {seed: 15});
  });

  it('holds what an added phrase says, or is asked back', () => {
    const {key, values} = datasets[name].dimensions.findLast(({key}) => key === 'category')!;
    const value = values.find(value => value.length > 6)!;
    const has = ({filters}: Query, exclude?: true) =>
      filters?.some(f => f.dimension === key && f.exclude === exclude && f.values.includes(value));
    const marks: Record<string, (query: Query) => unknown> = {
      [`for ${value}`]: query => has(query) || query.by?.includes(key),
      [`excluding ${value}`]: query => !has(query) && query.filters?.some(f => f.dimension === key),
      'on Tuesdays': ({filters, by}) => /Tuesday|weekday/.test(JSON.stringify([filters, by])),
      'in 2024': ({period, compare}) => /2024/.test(`${period} ${compare}`) || !!compare,
      'by quarter': ({grain, period}) => grain === 'quarter' || /Q\d|_quarter/.test(period!),
      'by day of the week': ({by, filters}) => /weekday/.test(JSON.stringify([by, filters])),
      'and profit': ({measures}) => measures?.includes('profit'),
      'top 7': ({limit}) => limit === 7,
      'as a table': ({chart}) => chart === 'table',
    };
    const starts = labelled.filter(({questions}) => /^[ -~]+$/.test(questions.at(-1)!));
    const ignored = starts.flatMap(({questions, label}) =>
      Object.entries(marks).flatMap(([phrase, isHeld]) => {
        const text = `${questions.at(-1)!.replace(/[?.]$/, '')}, ${phrase}`;
        const earlier = questions[1] ? queryOf(label) : undefined;
        const reading = read(text, {dataset: datasets[name], earlier});
        return 'query' in reading && !isHeld(reading.query) ? [[text, reading.query]] : [];
      }),
    );
    expect(ignored).toEqual([]);
  }, 60_000);

  it('is refused unread at 8,000 characters', () => {
    const property = fc.property(words, word => {
      const text = `${word} ? `.repeat(4000).slice(0, 8000);
      expect(read(text, {dataset: datasets[name]})).toEqual({say: expect.stringContaining('500')});
    });
    fc.assert(property, {seed: 15});
  });
});
