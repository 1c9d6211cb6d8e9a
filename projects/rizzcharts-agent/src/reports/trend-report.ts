import type {MonthSales, Trend} from '../data';
import type {ChartItem, Findings, Headline, Line, Section} from './report';
import type {ReportScope} from './reporter';

/** Monthly revenue against the year before. */
export async function trendReport(scope: ReportScope): Promise<Findings> {
  const {words, format} = scope;
  const trend = await scope.sales.trend(scope.filter);
  const ranked = trend.months.filter(month => !month.partial).sort((a, b) => b.cents - a.cents);
  const compared = trend.months.filter(month => month.change !== undefined);
  const ahead = compared.filter(month => month.change! > 0).length;
  const bullet = (label: string, month: MonthSales): string =>
    `${label}${words.colon}${format.month(month.month)}${words.aside(format.money(month.cents))}`;

  return {
    subject: words.subjects.trend,
    summary: [
      revenueSentence(trend, scope),
      format.bullets([
        ...(ranked.length > 1
          ? [
              bullet(words.labels.bestMonth, ranked[0]),
              bullet(words.labels.weakestMonth, ranked.at(-1)!),
            ]
          : []),
        ...(compared.length > 1 ? [words.monthsAhead(ahead, compared.length)] : []),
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
        label: words.labels.bestMonth,
        value: format.shortMoney(ranked.at(0)?.cents),
        note: ranked.length ? format.month(ranked[0].month) : '',
      },
    ],
    sections: [
      {...trendChart(trend, scope), lines: undefined},
      {
        kind: 'table',
        name: 'months',
        title: words.labels.months,
        columns: [
          {key: 'month', label: words.labels.month, type: 'text'},
          {key: 'revenue', label: words.labels.revenue, type: 'currency'},
          {key: 'yearBefore', label: words.labels.yearBefore, type: 'currency'},
          {key: 'change', label: words.labels.yearOnYear, type: 'change'},
        ],
        rows: trend.months.map(month => ({
          // As digits, so that the column sorts by date.
          month: marked(month.month, month, scope),
          revenue: month.cents / 100,
          yearBefore: month.previousCents === undefined ? undefined : month.previousCents / 100,
          change: month.change,
        })),
        lines: trend.months.map(month => monthLine(month, scope)),
      },
    ],
  };
}

/** The period's months and, where there were sales, the same months a year earlier. */
export function trendChart({months, period}: Trend, scope: ReportScope): Section {
  const {words, format} = scope;
  const year = period.from.slice(0, 4);
  const inOneYear = period.to.startsWith(year);
  const [current, earlier] = inOneYear
    ? [year, String(Number(year) - 1)]
    : [words.labels.thisPeriod, words.labels.yearBefore];
  const point = (month: MonthSales, series: string, cents?: number): ChartItem[] => {
    const label = marked(format.month(month.month, !inOneYear), month, scope);
    return cents === undefined ? [] : [{label, series, value: cents / 100}];
  };
  return {
    kind: months.length < 3 ? 'bar' : 'line',
    name: 'trend',
    title: words.labels.monthlyRevenue,
    chartData: [
      ...months.flatMap(month => point(month, current, month.cents)),
      ...months.flatMap(month => point(month, earlier, month.previousCents)),
    ],
    lines: months.map(month => monthLine(month, scope)),
  };
}

/** The total, with its change from a year earlier. */
export function revenueHeadline(
  {totalCents, change}: Trend,
  {words, format}: ReportScope,
): Headline {
  return {
    label: words.labels.revenue,
    value: format.shortMoney(totalCents),
    note: change === undefined ? '' : words.yearOnYear(format.change(change)),
  };
}

/** The total and its change from a year earlier, as the sentence that opens a summary. */
export function revenueSentence(
  {totalCents, previousCents, change}: Trend,
  {scope, words, format}: ReportScope,
): string {
  const total = format.money(totalCents);
  return change === undefined
    ? words.revenueAlone(scope, total)
    : words.revenueCompared(scope, total, format.movement(change), format.money(previousCents!));
}

function monthLine(month: MonthSales, scope: ReportScope): Line {
  const {words, format} = scope;
  return {
    label: marked(format.month(month.month), month, scope),
    value: format.money(month.cents),
    note:
      month.change === undefined
        ? ''
        : words.yearOnYear(format.change(month.change)) +
          words.aside(format.money(month.previousCents!)),
  };
}

function marked(label: string, {partial}: MonthSales, {words}: ReportScope): string {
  return partial ? label + words.aside(words.labels.partial) : label;
}
