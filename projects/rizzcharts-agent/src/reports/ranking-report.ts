import type {Grouping, GroupSales} from '../data';
import {escapeMarkdown} from '../wording/formats';
import {localName} from '../wording/local-name';
import {mostRanked, Unanswerable} from './query';
import type {Findings, Section} from './report';
import type {ReportScope} from './reporter';
import {revenueHeadline} from './revenue';

/** A group, with its place from the top. */
type Ranked = GroupSales & {readonly rank: number};

const mostBullets = 10;

/** The stores, places or categories with the most or the least revenue or growth. */
export async function rankingReport(scope: ReportScope): Promise<Findings> {
  const {sales, filter, words, format} = scope;
  const {by = 'store', order, measure, limit} = scope.query;
  requireNames(by, scope);
  const [found, trend] = await Promise.all([sales.groups(filter, by), sales.trend(filter)]);
  const groups = found.map(group => ({...group, name: localName(group.name, scope)}));
  if (!groups.length) throw new Unanswerable(words.nothingSold(scope.scope));
  const ofGrowth = measure === 'growth';
  const all = ranked(ofGrowth ? byGrowth(groups) : groups);
  if (!all.length) throw new Unanswerable(words.noGrowth(scope.scope));

  const isTop = order !== 'bottom';
  const shown = (isTop ? all : all.toReversed()).slice(0, limit ?? (order ? 10 : mostRanked));
  const isWhole = isTop && !ofGrowth && shown.length === all.length;
  const ranking = isWhole ? words.salesBy(by) : words.ranked(shown.length, by, isTop);
  const subject = ofGrowth ? words.byGrowth(ranking) : ranking;
  const bullet = ({name, cents, share, change}: Ranked): string =>
    format.bullet(
      name,
      cents,
      ofGrowth
        ? words.yearOnYear(format.change(change))
        : words.shareOfSales(format.percent(share)),
    );
  const moved = (sign: number): number => all.filter(({change}) => change! * sign > 0).length;
  const theirShare = {
    label: words.labels.theirShare,
    value: format.percent(shown.reduce((sum, group) => sum + group.share, 0)),
    note: words.someOf(shown.length, groups.length, by),
  };

  return {
    subject,
    summary: [
      words.rankingLead(subject, scope.scope),
      format.bullets(shown.map(bullet), mostBullets),
      isTop && shown.length === all.length && all.length > mostBullets
        ? words.labels.lowest + words.colon + bullet(all.at(-1)!)
        : undefined,
      ofGrowth
        ? words.upAndDown(moved(1), moved(-1))
        : words.averageOf(all.length, by, format.money(trend.totalCents / all.length)),
    ],
    headlines: [
      revenueHeadline(trend, scope),
      {
        label: isTop ? words.labels.highest : words.labels.lowest,
        value: ofGrowth ? format.change(shown[0].change) : format.shortMoney(shown[0].cents),
        note: escapeMarkdown(shown[0].name),
      },
      ...(isWhole ? [] : [theirShare]),
    ],
    sections: [
      {
        kind: 'bar',
        name: 'bars',
        title: ofGrowth ? words.labels.yearOnYear : words.labels.revenue,
        format: ofGrowth ? 'percent' : 'currency',
        opensStores: by === 'store',
        chartData: shown.map(({name, cents, change}) => ({
          id: name,
          label: name,
          value: ofGrowth ? change! : cents / 100,
        })),
      },
      rankingTable(words.labels.ranking, shown, by, scope),
    ],
  };
}

/** A table of the five stores with the most revenue. */
export async function topStoresTable(scope: ReportScope): Promise<Section> {
  const top = ranked(await scope.sales.groups(scope.filter, 'store')).slice(0, 5);
  return rankingTable(scope.words.ranked(top.length, 'store', true), top, 'store', scope);
}

function requireNames(by: Grouping, {coverage, words}: ReportScope): void {
  const optional: Partial<Record<Grouping, readonly string[]>> = {
    city: coverage.cities,
    state: coverage.states,
    subcategory: coverage.categories.flatMap(category => category.subcategories),
  };
  if (optional[by]?.length === 0) throw new Unanswerable(words.noGroups(by));
}

function byGrowth(groups: readonly GroupSales[]): GroupSales[] {
  return groups.filter(group => group.change !== undefined).sort((a, b) => b.change! - a.change!);
}

function ranked(groups: readonly GroupSales[]): Ranked[] {
  return groups.map((group, index) => ({...group, rank: index + 1}));
}

function rankingTable(
  title: string,
  entries: readonly Ranked[],
  by: Grouping,
  {words, format}: ReportScope,
): Section {
  return {
    kind: 'table',
    name: 'ranking',
    title,
    opensStores: by === 'store',
    columns: [
      {key: 'id', label: words.group(by), type: 'text'},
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
    lines: entries.map(({name, cents, share, change, rank}) => ({
      id: name,
      label: escapeMarkdown(name),
      value: format.money(cents),
      note: [
        words.place(rank),
        words.shareOfSales(format.percent(share)),
        ...(change === undefined ? [] : [words.yearOnYear(format.change(change))]),
      ].join(' · '),
    })),
  };
}
