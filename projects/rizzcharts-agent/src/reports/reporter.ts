import {lengthOf, type Day} from '../data/days';
import type {Dataset, Sales} from '../dataset/dataset';
import type {Query} from '../query/query';
import {Formats} from '../wording/formats';
import {wordings, type Language, type Wording} from '../wording/wording';
import {breakdownReport} from './breakdown-report';
import {chipsOf} from './chips';
import {outlierReport} from './outlier-report';
import {overviewReport, totalReport} from './overview-report';
import {notesOf} from './phrases';
import type {Report} from './report';
import {Scope} from './scope';

const daysToJudgeBy = 14;
const presets = {overview: overviewReport, outliers: outlierReport};

/** Answers queries of some sales in one language. */
export class Reporter {
  readonly dataset: Dataset;
  readonly words: Wording;
  readonly format: Formats;

  constructor(
    readonly sales: Sales,
    readonly language: Language,
    /** The user's day. */
    readonly today: Day,
  ) {
    this.dataset = sales.dataset;
    this.words = wordings[language];
    this.format = new Formats(this.words, this.dataset.currency);
  }

  /** The report that a query's shape calls for. Throws `Unanswerable` if the data has none. */
  async report(query: Query): Promise<Report> {
    const {dataset, words, format} = this;
    const scope = new Scope(this, query);
    const plain = scope.breakdowns.length ? breakdownReport : totalReport;
    const write = query.preset ? presets[query.preset] : plain;
    const {subject, summary, ...findings} = await write(scope);
    const days = lengthOf(scope.days);
    const isEarly = scope.isRunning && days < daysToJudgeBy;
    const filterNames = scope.filters.map(filter => scope.filterName(filter));
    const hasChart = findings.sections.some(({kind}) => kind === query.chart);
    return {
      ...findings,
      query: scope.query,
      chips: chipsOf(scope),
      title: [...new Set([subject, ...filterNames]), scope.periodTitle].join(' · '),
      caption: notesOf([format.days(scope.days), dataset.generated && words.generated]),
      summary: [
        ...summary,
        isEarly && words.earlyDays(days),
        query.chart && !hasChart && (query.chart === 'map' ? words.noMap : words.otherChart),
      ]
        .filter(Boolean)
        .join('\n\n'),
      currency: dataset.currency,
    };
  }
}
