import type {StoreBreakdown} from '../data';
import {escapeMarkdown} from '../wording/formats';
import type {Findings, Section} from './report';
import type {ReportScope} from './reporter';
import {revenueHeadline} from './trend-report';

/** A store or a region, by its place in a ranking. */
interface Ranked {
  readonly name: string;
  readonly cents: number;
  readonly share: number;
  readonly rank: number;
  readonly change?: number;
}

/** The stores with the most or the least revenue, or all regions by revenue. */
export async function rankingReport(scope: ReportScope): Promise<Findings> {
  const {sales, filter, words, format} = scope;
  const {focus, limit = 10} = scope.query;
  const [breakdown, trend] = await Promise.all([sales.stores(filter), sales.trend(filter)]);
  const ofStores = focus !== 'regions';
  const all = rank(breakdown, ofStores ? 'name' : 'region');
  const shown = ofStores ? (focus === 'bottom' ? all.toReversed() : all).slice(0, limit) : all;
  const subject = ofStores
    ? words.rankedStores(shown.length, focus !== 'bottom')
    : words.subjects.regions;
  const share = shown.reduce((sum, entry) => sum + entry.share, 0);
  const bullet = ({name, cents, share}: Ranked): string =>
    format.bullet(name, cents, words.shareOfSales(format.percent(share)));

  return {
    subject,
    summary: [words.rankingLead(subject, scope.scope), format.bullets(shown.map(bullet), 10)],
    headlines: [
      revenueHeadline(trend, scope),
      {
        label: focus === 'bottom' ? words.labels.lowest : words.labels.highest,
        value: format.shortMoney(shown[0].cents),
        note: escapeMarkdown(shown[0].name),
      },
      ...(ofStores
        ? [
            {
              label: words.labels.theirShare,
              value: format.percent(share),
              note: words.someStores(shown.length, all.length),
            },
          ]
        : []),
    ],
    sections: [
      {
        kind: 'bar',
        name: 'bars',
        title: words.labels.revenue,
        opensStores: ofStores,
        chartData: shown.map(({name, cents}) => ({id: name, label: name, value: cents / 100})),
      },
      rankingTable(words.labels.ranking, shown, ofStores, scope),
    ],
  };
}

/** A table of the five stores with the most revenue. */
export function topStoresTable(breakdown: StoreBreakdown, scope: ReportScope): Section {
  const top = rank(breakdown, 'name').slice(0, 5);
  return rankingTable(scope.words.rankedStores(top.length, true), top, true, scope);
}

function rank({stores, totalCents, comparison}: StoreBreakdown, by: 'name' | 'region'): Ranked[] {
  const totals = new Map<string, {cents: number; before: number}>();
  for (const store of stores) {
    const {cents, before} = totals.get(store[by]) ?? {cents: 0, before: 0};
    // A store with no year behind it leaves the change of its whole group unknown.
    const reference =
      comparison?.basis === 'year-before' ? store.baseline?.referenceCents : undefined;
    totals.set(store[by], {cents: cents + store.cents, before: before + (reference ?? NaN)});
  }
  return [...totals]
    .sort(([, a], [, b]) => b.cents - a.cents)
    .map(([name, {cents, before}], index) => ({
      name,
      cents,
      rank: index + 1,
      share: totalCents > 0 ? cents / totalCents : 0,
      change: before > 0 ? cents / before - 1 : undefined,
    }));
}

function rankingTable(
  title: string,
  entries: readonly Ranked[],
  ofStores: boolean,
  {words, format}: ReportScope,
): Section {
  return {
    kind: 'table',
    name: 'ranking',
    title,
    opensStores: ofStores,
    columns: [
      {key: 'id', label: ofStores ? words.labels.store : words.labels.region, type: 'text'},
      {key: 'revenue', label: words.labels.revenue, type: 'currency'},
      {key: 'share', label: words.labels.share, type: 'percent'},
      {key: 'change', label: words.labels.yearOnYear, type: 'change'},
    ],
    rows: entries.map(({name, cents, share, change}) => ({
      id: name,
      revenue: cents / 100,
      share,
      change,
    })),
    lines: entries.map(({name, cents, share, rank}) => ({
      id: name,
      label: escapeMarkdown(name),
      value: format.money(cents),
      note: `${words.place(rank)} · ${words.shareOfSales(format.percent(share))}`,
    })),
  };
}
