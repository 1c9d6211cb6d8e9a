import {lengthOf, type StepSales, type Trend} from '../data';
import {keyOf, stepAround, type Step} from './period';
import {Unanswerable} from './query';
import type {ChartItem, Findings, Line, Section} from './report';
import type {ReportScope} from './reporter';
import {revenueHeadline, revenueSentence} from './revenue';

const mostSteps = 400;

/** Revenue over time against the year before. */
export async function trendReport(scope: ReportScope): Promise<Findings> {
  const {filter, words, format} = scope;
  const step = stepOf(scope);
  const labels = words.step(step);
  if (lengthOf(filter) / lengthOf(stepAround(filter.from, step)) > mostSteps) {
    throw new Unanswerable(words.tooManySteps(mostSteps));
  }
  const trend = await scope.sales.trend(filter, day => stepAround(day, step));
  const ranked = trend.steps.filter(({partial}) => !partial).sort((a, b) => b.cents - a.cents);
  const average = ranked.reduce((sum, {cents}) => sum + cents, 0) / ranked.length;
  const compared = trend.steps.filter(({change}) => change !== undefined);
  const ahead = compared.filter(({change}) => change! > 0).length;
  const bullet = (label: string, sales: StepSales): string =>
    `${label}${words.colon}${labelOf(sales, scope)}${words.aside(format.money(sales.cents))}`;

  return {
    subject: words.subjects.trend,
    summary: [
      revenueSentence(trend, scope),
      format.bullets([
        ...(ranked.length > 1
          ? [
              bullet(labels.best, ranked[0]),
              bullet(labels.weakest, ranked.at(-1)!),
              labels.average + words.colon + format.money(average),
            ]
          : []),
        ...(compared.length > 1 ? [labels.ahead(ahead, compared.length)] : []),
      ]),
    ],
    headlines: [
      revenueHeadline(trend, scope),
      {
        label: words.labels.yearBefore,
        value: format.shortMoney(trend.previousCents),
        note: words.labels.sameDays,
      },
      {
        label: labels.best,
        value: format.shortMoney(ranked.at(0)?.cents),
        note: ranked.length ? labelOf(ranked[0], scope) : '',
      },
    ],
    sections: [
      {...trendChart(trend, scope), lines: undefined},
      {
        kind: 'table',
        name: 'steps',
        title: labels.table,
        columns: [
          {key: 'step', label: labels.name, type: 'text'},
          {key: 'revenue', label: words.labels.revenue, type: 'currency'},
          {key: 'yearBefore', label: words.labels.yearBefore, type: 'currency'},
          {key: 'change', label: words.labels.yearOnYear, type: 'change'},
        ],
        rows: trend.steps.map(sales => ({
          // As digits, so that the column sorts by date.
          step: marked(
            step === 'week' ? sales.days.from : keyOf(stepAround(sales.days.from, step)),
            sales,
            scope,
          ),
          revenue: sales.cents / 100,
          yearBefore: sales.previousCents === undefined ? undefined : sales.previousCents / 100,
          change: sales.change,
        })),
        lines: trend.steps.map(sales => lineOf(sales, scope)),
      },
    ],
  };
}

/** The period's steps and, where there were sales, the same steps a year earlier. */
export function trendChart({steps, period}: Trend, scope: ReportScope): Section {
  const {words} = scope;
  const step = stepOf(scope);
  const year = period.from.slice(0, 4);
  const inOneYear = period.to.startsWith(year);
  const [current, earlier] = inOneYear
    ? [year, String(Number(year) - 1)]
    : [words.labels.thisPeriod, words.labels.yearBefore];
  const point = (sales: StepSales, series: string, cents?: number): ChartItem[] =>
    cents === undefined
      ? []
      : [{label: labelOf(sales, scope, !inOneYear), series, value: cents / 100}];
  return {
    kind: steps.length < 3 || step === 'quarter' || step === 'year' ? 'bar' : 'line',
    name: 'trend',
    title: words.step(step).chart,
    chartData: [
      ...steps.flatMap(sales => point(sales, current, sales.cents)),
      // Each year already stands beside the one before it.
      ...(step === 'year'
        ? []
        : steps.flatMap(sales => point(sales, earlier, sales.previousCents))),
    ],
    lines: steps.map(sales => lineOf(sales, scope)),
  };
}

function stepOf({query}: ReportScope): Step {
  return query.step ?? 'month';
}

function lineOf(sales: StepSales, scope: ReportScope): Line {
  const {words, format} = scope;
  return {
    label: labelOf(sales, scope),
    value: format.money(sales.cents),
    note:
      sales.change === undefined
        ? ''
        : words.yearOnYear(format.change(sales.change)) +
          words.aside(format.money(sales.previousCents!)),
  };
}

function labelOf(sales: StepSales, scope: ReportScope, withYear = true): string {
  return marked(scope.format.step(sales.days.from, stepOf(scope), withYear), sales, scope);
}

function marked(label: string, {partial}: StepSales, {words}: ReportScope): string {
  return partial ? label + words.aside(words.labels.partial) : label;
}
