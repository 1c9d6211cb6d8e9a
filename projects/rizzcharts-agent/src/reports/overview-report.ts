import {lengthOf} from '../data';
import {escapeMarkdown} from '../wording/formats';
import {localName} from '../wording/local-name';
import {categoryChart} from './category-report';
import {topStoresTable} from './ranking-report';
import type {Findings} from './report';
import type {ReportScope} from './reporter';
import {revenueHeadline, revenueSentence, shareSentences} from './revenue';
import {trendChart} from './trend-report';

/** The business at a glance: headline figures, the trend, the top stores and the categories. */
export async function overviewReport(scope: ReportScope): Promise<Findings> {
  const {words, format} = scope;
  const overview = await scope.sales.overview(scope.filter);
  const {categories, stores, outliers, comparison, totalCents, period} = overview;
  const leader = (label: string, first?: {name: string; cents: number}): string[] =>
    first
      ? [
          `${label}${words.colon}**${escapeMarkdown(localName(first.name, scope))}**${words.aside(format.money(first.cents))}`,
        ]
      : [];

  return {
    subject: words.subjects.overview,
    summary: [
      revenueSentence(overview, scope),
      ...(await shareSentences(overview, scope)),
      format.bullets([
        ...leader(words.labels.topCategory, categories.length > 1 ? categories[0] : undefined),
        ...leader(words.labels.topStore, stores.at(0)),
        ...(comparison
          ? [
              `${words.subjects.outliers}${words.colon}${words.someOf(outliers.length, stores.length, 'store')}`,
            ]
          : []),
      ]),
    ],
    headlines: [
      revenueHeadline(overview, scope),
      {
        label: words.labels.perDay,
        value: format.shortMoney(totalCents / lengthOf(period)),
        note: words.labels.average,
      },
      {
        label: words.labels.outliers,
        value: comparison ? String(outliers.length) : format.none,
        note: words.ofStores(stores.length),
      },
    ],
    sections: [
      trendChart(overview, scope),
      await topStoresTable(scope),
      categoryChart(overview, scope),
    ],
  };
}
