import {overlap, type DayRange} from '../data/days';
import {fieldOf, type Dataset, type Measure} from '../dataset/dataset';
import {groupsOf, time, type Group, type Request} from '../query/figures';
import {defaultPeriod, parsePeriod, spanOf, unitOf} from '../query/period';
import {Unanswerable, type Filter, type Query} from '../query/query';
import {areAlike, Timeline, uncompared, type Baseline, type Step} from '../query/timeline';
import {escapeMarkdown, type Formats} from '../wording/formats';
import {fieldName, valueName} from '../wording/names';
import type {Wording} from '../wording/wording';
import {checkQuery} from './check-query';
import type {Reporter} from './reporter';

const mostSteps = 1500;
const relativeBaseline = /^previous_(year|period|step)$/;

/** A query made ready to run: checked against the data, with its days worked out and its names. */
export class Scope {
  readonly dataset: Dataset;
  readonly words: Wording;
  readonly format: Formats;
  readonly query: Query;
  readonly timeline: Timeline;
  readonly measures: readonly Measure[];
  readonly filters: Filter[];
  /** The filter whose share of the sales is asked for. It is not among `filters`. */
  readonly part?: Filter;
  /** Keys of dimensions, after `time` if the query has steps. */
  readonly breakdowns: readonly string[];
  /** Each period asked for, as a whole. */
  readonly periods: readonly Step[];
  readonly steps: readonly Step[];
  /** From the first to the last day that is counted. */
  readonly days: DayRange;
  readonly baseline?: Baseline;
  readonly isCompared: boolean;
  readonly isPartlyCompared: boolean;
  /** Whether the total goes uncompared, since some days would be on both sides. */
  readonly overlapsBaseline: boolean;
  readonly isRanking: boolean;

  constructor(
    readonly reporter: Reporter,
    query: Query,
  ) {
    const {dataset, words, format, today} = reporter;
    [this.dataset, this.words, this.format] = [dataset, words, format];
    this.query = checkQuery(query, reporter);
    this.timeline = new Timeline(dataset.days, today);
    const {measures = ['revenue'], by = [], filters = [], grain, period, compare} = this.query;
    this.part = filters.find(({dimension}) => dimension === this.query.share);
    this.filters = filters.filter(filter => filter !== this.part);
    const share = {format: 'percent', kind: 'ratio', of: measures[0], per: measures[0]} as const;
    this.measures = measures.map(key =>
      this.part ? {key, ...share} : fieldOf(dataset.measures, key),
    );

    // A trend by day is of the last few weeks, but "the best day" is not.
    const ranksDays = (grain === 'day' || grain === 'week') && !!query.order;
    const isRanked = ranksDays && (!by[0] || query.within === by[0]);
    const usual = defaultPeriod(this.timeline.covered, isRanked ? undefined : grain);
    const asked = period?.split(',').map(key => this.#parse(key)) ?? [usual];
    if (compare !== 'none') {
      const other = compare && !relativeBaseline.test(compare) && this.#parse(compare);
      // Periods of different lengths have no fair rate of change, so they stand side by side.
      if (other && (asked.length > 1 || !areAlike(asked[0], other))) asked.push(other);
      else if (other && overlap(other, asked[0])) throw new Unanswerable(words.overlapping);
      else this.baseline = other || ((compare ?? 'previous_year') as Baseline);
    }
    asked.sort((a, b) => a.from.localeCompare(b.from));
    if (asked.some((range, index) => index && overlap(range, asked[index - 1]))) {
      throw new Unanswerable(words.overlapping);
    }
    const read = asked.map(range => {
      const days = this.timeline.read(range, this.baseline, grain);
      if (days) return days;
      throw new Unanswerable(words.noSales(format.period(range), format.days(dataset.days)));
    });
    const totals = read.map(({total}) => total);
    this.overlapsBaseline = totals.some(({compared}) =>
      totals.some(({days}) => compared && overlap(compared.before, days)),
    );
    this.periods = this.overlapsBaseline ? totals.map(uncompared) : totals;
    this.steps = grain || asked[1] ? read.flatMap(({steps}) => steps) : this.periods;
    this.days = overlap(spanOf(this.periods.map(({days}) => days)), dataset.days)!;
    this.isCompared = this.periods.every(({compared}) => compared);
    this.isPartlyCompared = this.periods.some(step => step.isPartlyCompared);
    this.isRanking = !!(query.order || query.limit);
    this.breakdowns = grain || asked.length > 1 ? [time, ...by] : by;
    if (this.breakdowns.length > 2) throw new Unanswerable(words.tooManyBreakdowns);
    if (this.steps.length > mostSteps) throw new Unanswerable(words.tooManySteps(mostSteps));
  }

  /** Whether the last period is cut short because it is not over. */
  get isRunning(): boolean {
    const {whole, days} = this.periods.at(-1)!;
    return days.to < whole.to && whole.to >= this.reporter.today;
  }

  /** The periods in words. One that the data covers in part says so. */
  get periodName(): string {
    const {words, format, reporter} = this;
    const nameOf = ({whole, days, isPartial}: Step): string => {
      if (!isPartial) return format.period(whole);
      if (days.from === whole.from && whole.to > reporter.today)
        return words.toDate(format.period(whole));
      return unitOf(whole)
        ? format.period(whole) + words.aside(format.days(days))
        : format.period(days);
    };
    return this.periods.map(nameOf).join(words.comma);
  }

  /** The days compared with, in words. */
  get baselineName(): string {
    const ranges = this.periods.flatMap(({compared}) => compared?.before ?? []);
    return ranges.map(range => this.format.period(range)).join(this.words.comma);
  }

  /** The periods for a title, with the other one if the user named it. */
  get periodTitle(): string {
    const isNamed = this.isCompared && this.baseline !== 'previous_year';
    return this.periodName + (isNamed ? this.words.versus + this.baselineName : '');
  }

  /** The filters and the period, to stand in a sentence of Markdown. */
  get phrase(): string {
    const names = (exclude: boolean): string[] =>
      this.filters
        .filter(f => !!f.exclude === exclude)
        .map(f => escapeMarkdown(this.filterName(f)));
    return this.words.scope(names(false), this.periodName, names(true));
  }

  /** A filter in words. A value that says little by itself comes after `label`. */
  filterName({dimension, values, exclude}: Filter, label = `${this.nameOf(dimension)} `): string {
    const names = values.map(value => {
      const holders = this.dataset.dimensions.filter(other => other.values.includes(value));
      const isClear = holders.length === 1 && /\p{L}{3}|[^ -~]/u.test(value);
      return (isClear ? '' : label) + this.valueName(value);
    });
    const list = this.format.some(names, 3).join(this.words.comma);
    return exclude ? this.words.excluding(list) : list;
  }

  /** The values that a dimension is narrowed to, if it is. */
  picked(key: string): readonly string[] | undefined {
    return this.filters.find(({dimension, exclude}) => dimension === key && !exclude)?.values;
  }

  /** What a measure, a dimension or `time` is called. */
  nameOf(key: string): string {
    const {measures, dimensions} = this.dataset;
    const field = [...measures, ...dimensions].find(candidate => candidate.key === key);
    if (!field) return this.words.grains[this.query.grain ?? 'period'];
    const name = fieldName(field, this.reporter.language);
    const part = key === this.measures[0].key && this.part;
    return part ? this.words.partOf(name, this.filterName(part)) : name;
  }

  valueName(value: string): string {
    return valueName(value, this.dataset, this.reporter.language);
  }

  /** The same sales under a changed query. */
  with(change: Query): Scope {
    return new Scope(this.reporter, {...this.query, preset: undefined, ...change});
  }

  /** The groups of some breakdowns, or with none the total. */
  groups(by: readonly string[], more: Partial<Request> = {}): Promise<Group[]> {
    const {measures, filters, part} = this;
    const steps = by.includes(time) ? this.steps : this.periods;
    return groupsOf(this.reporter.sales, {measures, by, filters, part, steps, ...more});
  }

  #parse(key: string): DayRange {
    const range =
      key === 'all' ? this.timeline.covered : parsePeriod(key.trim(), this.reporter.today);
    if (range) return range;
    throw new Unanswerable(this.words.badPeriod(escapeMarkdown(key)));
  }
}
