import {overlap, yearBefore, type CategoryBreakdown, type CategoryShare, type Share} from '../data';
import {escapeMarkdown} from '../wording/formats';
import {localName} from '../wording/local-name';
import {keyOf, unitAround} from './period';
import type {ChartItem, Findings, Line, Section} from './report';
import type {ReportScope} from './reporter';
import {revenueHeadline, revenueSentence, shareSentences} from './revenue';

/** Sales by category, or by sub-category within one category. */
export async function categoryReport(scope: ReportScope): Promise<Findings> {
  const {sales, filter, words, format} = scope;
  const [breakdown, trend] = await Promise.all([sales.categories(filter), sales.trend(filter)]);
  const shares = partsOf(breakdown, scope);
  const groups = await sales.groups(
    filter,
    innerOf(breakdown, scope).length ? 'subcategory' : 'category',
  );
  const changes = new Map(groups.map(({name, change}) => [localName(name, scope), change]));
  const parts = shares.map(part => ({...part, change: changes.get(part.name)}));
  const isNarrowed = filter.category ?? filter.subcategory;
  const largest = parts.at(0);
  const fastest = parts
    .filter(part => part.change !== undefined)
    .sort((a, b) => b.change! - a.change!)
    .at(0);
  const bullet = ({name, cents, share}: Share): string =>
    format.bullet(name, cents, words.shareOfSales(format.percent(share)));

  return {
    subject: isNarrowed ? words.subjects.subcategories : words.subjects.categories,
    summary: [
      revenueSentence(trend, scope),
      ...(await shareSentences(trend, scope)),
      format.bullets(parts.map(bullet), 6),
      fastest && parts.length > 1
        ? words.bestGrowth(escapeMarkdown(fastest.name), format.movement(fastest.change!))
        : undefined,
    ],
    headlines: [
      revenueHeadline(trend, scope),
      {
        label: words.labels.largest,
        value: largest ? format.percent(largest.share) : format.none,
        note: escapeMarkdown(largest?.name ?? ''),
      },
      {
        label: words.labels.bestGrowth,
        value: format.change(fastest?.change),
        note: escapeMarkdown(fastest?.name ?? ''),
      },
    ],
    sections: [
      {...categoryChart(breakdown, scope), lines: undefined},
      {
        kind: 'table',
        name: 'categories',
        title: words.labels.categories,
        columns: [
          {key: 'name', label: words.labels.category, type: 'text'},
          {key: 'revenue', label: words.labels.revenue, type: 'currency'},
          {key: 'share', label: words.labels.share, type: 'percent'},
          {key: 'change', label: words.labels.yearOnYear, type: 'change'},
        ],
        rows: parts.map(({name, cents, share, change}) => ({
          name,
          revenue: cents / 100,
          share,
          change,
        })),
        lines: parts.map(part => categoryLine(part, scope)),
      },
    ],
    periods: periodChoices(scope),
  };
}

/** A doughnut of the categories, each of which opens into its sub-categories. */
export function categoryChart(breakdown: CategoryBreakdown, scope: ReportScope): Section {
  const parts = partsOf(breakdown, scope);
  const item = ({name, cents}: Share): ChartItem => ({label: name, value: cents / 100});
  return {
    kind: 'doughnut',
    name: 'mix',
    title: scope.words.labels.mix,
    chartData: parts.map(part => ({
      ...item(part),
      ...(part.subcategories.length > 0 && {drillDown: part.subcategories.map(item)}),
    })),
    lines: parts.map(part => categoryLine(part, scope)),
  };
}

/** The sub-categories of the one category that was asked for, if there is one. */
function innerOf({categories}: CategoryBreakdown, {filter}: ReportScope): readonly Share[] {
  return (filter.category || filter.subcategory) && categories.length === 1
    ? categories[0].subcategories
    : [];
}

function partsOf(breakdown: CategoryBreakdown, scope: ReportScope): readonly CategoryShare[] {
  const inner = innerOf(breakdown, scope);
  const parts = inner.length
    ? inner.map(part => ({...part, subcategories: []}))
    : breakdown.categories;
  const named = (part: Share): Share => ({...part, name: localName(part.name, scope)});
  return parts.map(part => ({...named(part), subcategories: part.subcategories.map(named)}));
}

function categoryLine(part: CategoryShare & {change?: number}, {words, format}: ReportScope): Line {
  const inner = part.subcategories.map(
    ({name, cents}) => `${escapeMarkdown(name)} ${format.money(cents)}`,
  );
  return {
    label: escapeMarkdown(part.name),
    value: format.money(part.cents),
    note: [
      words.shareOfSales(format.percent(part.share)),
      ...(part.change === undefined ? [] : [words.yearOnYear(format.change(part.change))]),
      ...inner,
    ].join(' · '),
  };
}

/** The period shown, and its year with that year's quarters; early in a year, last year's. */
function periodChoices({asked, coverage, format}: ReportScope): Findings['periods'] {
  const data = {from: coverage.firstDay, to: coverage.lastDay};
  const ownYear = unitAround(asked.from, 'year');
  const year = unitAround(ownYear.from, 'quarter').to > data.to ? yearBefore(ownYear) : ownYear;
  const quarters = [0, 1, 2, 3].map(offset => unitAround(year.from, 'quarter', offset));
  const choices = [...quarters, year, asked].filter(period => overlap(period, data));
  return [...new Map(choices.map(period => [keyOf(period), format.period(period)]))].map(
    ([value, label]) => ({value, label}),
  );
}
