import {afterAll, beforeAll, describe, expect, it} from 'vitest';
import type {Sales} from '../dataset/dataset';
import {generatedSales} from '../dataset/generated/generated-sales';
import type {Group} from '../query/figures';
import {keyOf} from '../query/period';
import type {Query} from '../query/query';
import type {Report} from '../reports/report';
import {Reporter} from '../reports/reporter';
import {resultOf} from '../reports/result';
import {Scope} from '../reports/scope';
import {reportText} from '../views/report-view';
import {languageOf, readQuestion} from './read-question';
import {labelledQuestions, queryOf} from './test-support/labels';
import {load, market, office, type Row, type Seeded} from './test-support/seeded-sales';
import {workedOut, type Expected} from './test-support/worked-out';

const today = '2027-01-02';

async function generated(): Promise<[Sales, readonly Row[]]> {
  const sales = await generatedSales('2025-01-01', today);
  const texts = ['day', ...sales.dataset.dimensions.map(({key}) => key).slice(0, -1)];
  const keys = [...texts, 'revenue', 'profit', 'units', 'orders'];
  const columns = keys.map(key => `${key}::${texts.includes(key) ? 'text' : 'double'}`);
  const rows = await sales.engine.rows<(string | number)[]>(`select ${columns} from sales`);
  return [sales, rows.map(row => Object.fromEntries(keys.map((key, at) => [key, row[at]])))];
}

async function seeded(source: Seeded): Promise<[Sales, readonly Row[]]> {
  return [await load(source), source.rows];
}

function inOrder({filters, ...query}: Query): Query {
  return {...query, filters: filters?.toSorted((a, b) => a.dimension.localeCompare(b.dimension))};
}

function rounded({names, figures}: Expected): string {
  return `${names.join(' / ')}: ${figures.map(figure => +(figure + 1e-7).toFixed(3))}`;
}

function found({names, step, figures}: Group, {by = [], grain}: Query): string {
  const time = step && (grain === 'week' ? step.whole.from : keyOf(step.whole));
  return rounded({
    names: [...by.map(key => names[key]), ...(time ? [time] : [])],
    figures: figures.map(({value}) => value!),
  });
}

describe.each([
  ['generated', generated],
  ['office', () => seeded(office)],
  ['market', () => seeded(market)],
])('the labelled questions about the %s sales', (name, open) => {
  let sales: Sales;
  let workOut: ReturnType<typeof workedOut>;

  beforeAll(async () => {
    const [opened, rows] = await open();
    [sales, workOut] = [opened, workedOut(rows)];
  }, 120_000);
  afterAll(() => sales.engine.close());

  /** Asks in turn, and gives the last reading with the view that it followed. */
  async function converse(questions: readonly string[]) {
    let view: Report | undefined;
    for (const [index, text] of questions.entries()) {
      const {dataset} = sales;
      const language = languageOf(text, dataset) ?? 'en';
      const setting = {dataset, today, language, earlier: view?.query, shown: view?.shown};
      const [reading, reporter] = [
        readQuestion(text, setting),
        new Reporter(sales, language, today),
      ];
      if (index === questions.length - 1 || !('query' in reading)) return {reading, reporter, view};
      view = await reporter.report(reading.query);
    }
    throw new Error('There is no question.');
  }

  const all = labelledQuestions(name);

  it.each(all.filter(({label}) => !label.startsWith('asks ')))(
    'answers $conversation',
    async ({questions, label}) => {
      const {reading, reporter, view} = await converse(questions);
      const rows = label.includes('#')
        ? workOut(view!.query).groups.map(({names}) => names[0])
        : [];
      const meant = queryOf(label, rows);
      if (!('query' in reading)) throw new Error(reading.say);
      expect(inOrder(reading.query)).toEqual(inOrder(meant));

      const text = reportText(await reporter.report(reading.query), reporter.language);
      if (meant.preset === 'outliers') return expect(text).toMatch(/outlier|外れ値/);
      const {total, before, groups} = workOut(meant);
      const scope = new Scope(reporter, reading.query);
      expect(text).toContain(reporter.format.figure(total.figures[0], scope.measures[0]));
      const [whole] = await scope.groups([]);
      expect(whole.figures.map(({value}) => value)).toEqual(
        total.figures.map(figure => expect.closeTo(figure, 2)),
      );
      if (before !== undefined) expect(whole.figures[0].before).toBeCloseTo(before, 2);
      if (!groups.length) return;

      const result = (await resultOf(scope)).groups.filter(({figures}) => figures[0].value);
      const [actual, expected] = [result.map(group => found(group, meant)), groups.map(rounded)];
      expect(actual.toSorted()).toEqual(expected.toSorted());
      if (meant.order && scope.breakdowns.length === 1) expect(actual).toEqual(expected);
    },
    60_000,
  );

  it.each(all.filter(({label}) => label.startsWith('asks ')))(
    'asks back after $conversation',
    async ({questions, label}) => {
      const {reading, reporter} = await converse(questions);
      const {say = '', choices = []} = 'say' in reading ? reading : {};
      const reply = [say.split('\n')[0], ...choices.map(({label}) => label)].join('\n');
      expect(reply).toContain(label.slice('asks '.length));
      for (const {query} of choices) await reporter.report(query);
    },
    60_000,
  );
});
