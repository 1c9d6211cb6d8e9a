import {
  lengthOf,
  SalesQueryError,
  type Coverage,
  type DayRange,
  type SalesFilter,
  type SalesQueries,
} from '../data';
import {overlap} from '../data/days';
import {escapeMarkdown, Formats} from '../wording/formats';
import {wordings, type Language, type Wording} from '../wording/wording';
import {keyOf, lastComplete, parsePeriod} from './period';
import {Unanswerable, type Filters, type Query} from './query';
import type {Findings, Report} from './report';

/** What a report works with. */
export interface ReportScope {
  readonly sales: SalesQueries;
  readonly coverage: Coverage;
  readonly query: Query;
  /** The period as asked, which may reach beyond the data. */
  readonly asked: DayRange;
  readonly filter: SalesFilter;
  /** The filters and the period, to stand in a sentence of Markdown. */
  readonly scope: string;
  readonly words: Wording;
  readonly format: Formats;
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
    const {sales, coverage, words, format} = this;
    const asked = this.#periodOf(query);
    const days = overlap(asked, this.data);
    if (!days) throw new Unanswerable(words.noSales(format.period(asked), format.days(this.data)));

    const {store, ...named} = namesIn(query);
    const filter = {...days, ...named, storeId: store ? this.#storeId(store) : undefined};
    const isRunning = days.from === asked.from && days.to < asked.to;
    const period = isRunning ? words.toDate(format.period(asked)) : format.period(days);
    const names = [named.subcategory ?? named.category, store ?? named.city ?? named.region].filter(
      name => name !== undefined,
    );
    const scope = words.scope(names.map(escapeMarkdown), period);

    const {subject, summary, ...findings} = await write({
      sales,
      coverage,
      query,
      asked,
      filter,
      scope,
      words,
      format,
    }).catch(error => {
      throw error instanceof SalesQueryError
        ? new Unanswerable(escapeMarkdown(error.message))
        : error;
    });
    const isEarly = isRunning && lengthOf(days) < daysToJudgeBy;
    return {
      ...findings,
      kind,
      title: words.title(
        subject,
        names.filter(name => name !== subject),
        period,
      ),
      caption: [format.days(days), coverage.generated && words.generated]
        .filter(Boolean)
        .join(' · '),
      summary: [...summary, isEarly && words.earlyDays(lengthOf(days))]
        .filter(Boolean)
        .join('\n\n'),
      currency: coverage.currency,
      filters: {...namesIn(query), period: keyOf(asked)},
    };
  }

  #periodOf({period}: Query): DayRange {
    if (!period) return overlap(lastComplete(this.data.to, 'month', 12), this.data) ?? this.data;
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

/** Models tend to fill in what they should leave out. */
function namesIn({region, city, store, category, subcategory}: Query): Omit<Filters, 'period'> {
  return Object.fromEntries(
    Object.entries({region, city, store, category, subcategory}).filter(
      ([, name]) => name && !/^all$/i.test(name),
    ),
  );
}
