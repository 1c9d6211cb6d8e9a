import {
  lengthOf,
  overlap,
  SalesQueryError,
  type Coverage,
  type DayRange,
  type SalesFilter,
  type SalesQueries,
} from '../data';
import {escapeMarkdown, Formats} from '../wording/formats';
import {localName} from '../wording/local-name';
import {wordings, type Language, type Wording} from '../wording/wording';
import {defaultPeriod, keyOf, parsePeriod, spanOf} from './period';
import {Unanswerable, type Filters, type Query} from './query';
import type {Findings, Report} from './report';
import {withChart} from './with-chart';

/** What a report works with. */
export interface ReportScope {
  readonly sales: SalesQueries;
  readonly coverage: Coverage;
  readonly query: Query;
  /** The period as asked, which may reach beyond the data. */
  readonly asked: DayRange;
  readonly filter: SalesFilter & DayRange;
  /** The product and the place that the sales are narrowed to. */
  readonly names: readonly string[];
  /** The days counted, in words. */
  readonly period: string;
  /** The filters and the period, to stand in a sentence of Markdown. */
  readonly scope: string;
  readonly words: Wording;
  readonly format: Formats;
  /** The scope with some filters changed. */
  readonly changed: (filters: Filters) => ReportScope;
}

/** Finds out one kind of thing. */
export type ReportWriter = (scope: ReportScope) => Promise<Findings>;

const daysToJudgeBy = 14;

/** Writes reports on the sales in one language. */
export class Reporter {
  readonly words: Wording;
  readonly format: Formats;

  constructor(
    private readonly sales: SalesQueries,
    readonly coverage: Coverage,
    readonly language: Language,
  ) {
    this.words = wordings[language];
    this.format = new Formats(this.words, coverage.currency);
  }

  /** The days that have sales. */
  get data(): DayRange {
    return {from: this.coverage.firstDay, to: this.coverage.lastDay};
  }

  /** Runs a writer on the sales that a query selects. Throws `Unanswerable` if there are none. */
  async report(kind: string, write: ReportWriter, query: Query): Promise<Report> {
    const {coverage, words, format} = this;
    const scope = this.#scopeOf(query);
    const {asked, filter: days, names} = scope;
    const {subject, summary, sections, ...findings} = await write(scope).catch(error => {
      throw error instanceof SalesQueryError
        ? new Unanswerable(escapeMarkdown(error.message))
        : error;
    });
    const isEarly = isRunning(days, asked) && lengthOf(days) < daysToJudgeBy;
    const subjectHasPeriods = query.sides?.some(side => side.period);
    return {
      ...findings,
      kind,
      sections: withChart(sections, query.chart),
      title: [
        subject,
        ...names.filter(name => name !== subject),
        !subjectHasPeriods && scope.period,
      ]
        .filter(Boolean)
        .join(' · '),
      caption: [format.days(days), coverage.generated && words.generated]
        .filter(Boolean)
        .join(' · '),
      summary: [...summary, isEarly && words.earlyDays(lengthOf(days))]
        .filter(Boolean)
        .join('\n\n'),
      currency: coverage.currency,
      filters: {...namesIn(query), period: keyOf(asked), ...(query.chart && {chart: query.chart})},
    };
  }

  #scopeOf(query: Query): ReportScope {
    const {sales, coverage, words, format} = this;
    const asked = this.#periodOf(query);
    const days = overlap(asked, this.data);
    if (!days) throw new Unanswerable(words.noSales(format.period(asked), format.days(this.data)));

    const {store, ...named} = namesIn(query);
    const period = isRunning(days, asked)
      ? words.toDate(format.period(asked))
      : format.period(days);
    const {state} = named;
    const names = [
      named.subcategory ?? named.category,
      store ??
        named.city ??
        (state && coverage.cities.includes(state) ? words.state(state) : state) ??
        named.region,
    ].flatMap(name => (name === undefined ? [] : [localName(name, this)]));
    return {
      sales,
      coverage,
      query,
      asked,
      filter: {...days, ...named, storeId: store ? this.#storeId(store) : undefined},
      names,
      period,
      scope: words.scope(names.map(escapeMarkdown), period),
      words,
      format,
      changed: filters => this.#scopeOf({...query, sides: undefined, ...filters}),
    };
  }

  #periodOf({period, step, sides}: Query): DayRange {
    if (sides) return spanOf(sides.map(side => this.#periodOf({period, ...side})));
    if (!period) return defaultPeriod(this.data, step);
    const asked = parsePeriod(period);
    if (asked) return asked;
    throw new Unanswerable(
      'Write the period as 2026, 2026-H1, 2026-Q3, 2026-09 or 2026-03..2026-05.',
    );
  }

  #storeId(name: string): number {
    const {stores} = this.coverage;
    const store = stores.find(candidate => candidate.name.toLowerCase() === name.toLowerCase());
    if (store) return store.id;
    throw new Unanswerable(this.words.noStore(escapeMarkdown(name)));
  }
}

function isRunning(days: DayRange, asked: DayRange): boolean {
  return days.from === asked.from && days.to < asked.to;
}

/** Models tend to fill in what they should leave out. */
function namesIn({
  region,
  state,
  city,
  store,
  category,
  subcategory,
}: Query): Omit<Filters, 'period'> {
  return Object.fromEntries(
    Object.entries({region, state, city, store, category, subcategory}).filter(
      ([, name]) => name && !/^all$/i.test(name),
    ),
  );
}
