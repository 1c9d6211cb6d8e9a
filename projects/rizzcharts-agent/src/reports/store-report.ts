import {categoryChart} from './category-report';
import {reasonFor, standingOf} from './outlier-report';
import {Unanswerable} from './query';
import type {Findings} from './report';
import type {ReportScope} from './reporter';
import {revenueHeadline, revenueSentence, shareSentences} from './revenue';
import {trendChart} from './trend-report';

/** One store: its revenue, rank, baseline, months and categories. */
export async function storeReport(scope: ReportScope): Promise<Findings> {
  const {filter, words, format} = scope;
  if (filter.storeId === undefined) throw new Unanswerable('Name the store.');
  const detail = await scope.sales.store(filter.storeId, filter);
  const {store, rank, storeCount, comparison} = detail;
  const verdict = store.outlier ? words.labels.outlier : words.labels.usual;

  return {
    subject: store.name,
    summary: [
      revenueSentence(detail, scope),
      ...(await shareSentences(detail, scope)),
      format.bullets([
        words.storeRank(rank, storeCount),
        store.baseline ? verdict + words.colon + standingOf(store, scope) : words.noBaseline,
        ...(store.outlier ? [reasonFor(store, comparison, scope)] : []),
      ]),
    ],
    headlines: [
      revenueHeadline(detail, scope),
      {label: words.labels.rank, value: words.place(rank), note: words.ofStores(storeCount)},
      {
        label: words.labels.againstBaseline,
        value: format.change(store.baseline?.deviation),
        note: store.baseline ? verdict : '',
      },
    ],
    sections: [trendChart(detail, scope), categoryChart(detail, scope)],
  };
}
