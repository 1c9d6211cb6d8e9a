import {lengthOf, overlap} from '../data';
import {escapeMarkdown} from '../wording/formats';
import type {Filters} from './query';
import type {Findings} from './report';
import type {ReportScope} from './reporter';
import {revenueHeadline} from './revenue';

const mostHeadlines = 3;

/** The totals of several periods, places or categories, side by side. */
export async function comparisonReport(scope: ReportScope): Promise<Findings> {
  const {sales, words, format} = scope;
  const sides = await Promise.all(
    scope.query.sides!.map(async filters => {
      const own = scope.changed(filters);
      const trend = await sales.trend(own.filter);
      const names = own.names.filter(name => !scope.names.includes(name));
      const name = [...names, ...(filters.period || !names.length ? [own.period] : [])].join(' · ');
      const label = escapeMarkdown(name);
      return {...trend, filters, name, label, headline: {...revenueHeadline(trend, scope), label}};
    }),
  );
  const [first, second] = sides.toSorted((a, b) => b.totalCents - a.totalCents);
  const lead = first.totalCents - second.totalCents;
  const leadInWords =
    format.money(lead) +
    (second.totalCents > 0 ? words.aside(format.percent(lead / second.totalCents)) : '');
  const addUp = sides.every((a, index) =>
    sides.slice(index + 1).every(b => !overlap(a.period, b.period) || differ(a.filters, b.filters)),
  );
  const total = sides.reduce((sum, side) => sum + side.totalCents, 0);
  const subject = sides.map(side => side.name).join(words.versus);

  return {
    subject,
    summary: [
      sides.some(side => side.filters.period) && !scope.names.length
        ? undefined
        : words.rankingLead(words.labels.revenue, scope.scope),
      format.bullets(
        sides.map(side => format.bullet(side.name, side.totalCents, side.headline.note)),
      ),
      lead ? words.difference(first.label, second.label, leadInWords) : undefined,
      addUp ? words.together(format.money(total)) : undefined,
    ],
    headlines: sides.length > mostHeadlines ? [] : sides.map(side => side.headline),
    sections: [
      {
        kind: 'bar',
        name: 'bars',
        title: words.labels.revenue,
        chartData: sides.map(({name, totalCents}) => ({label: name, value: totalCents / 100})),
      },
      {
        kind: 'table',
        name: 'sides',
        title: words.labels.comparison,
        columns: [
          {key: 'name', label: words.labels.comparison, type: 'text'},
          {key: 'revenue', label: words.labels.revenue, type: 'currency'},
          {key: 'perDay', label: words.labels.perDay, type: 'currency'},
          {key: 'change', label: words.labels.yearOnYear, type: 'change'},
        ],
        rows: sides.map(({name, totalCents, period, change}) => ({
          name,
          revenue: totalCents / 100,
          perDay: Math.round(totalCents / lengthOf(period)) / 100,
          change,
        })),
        lines: sides.map(side => ({...side.headline, value: format.money(side.totalCents)})),
      },
    ],
  };
}

/** Whether two sides have different names for one filter, so that no sale is in both. */
function differ({period, ...a}: Filters, b: Filters): boolean {
  return Object.entries(a).some(([key, name]) => (b[key as keyof Filters] || name) !== name);
}
