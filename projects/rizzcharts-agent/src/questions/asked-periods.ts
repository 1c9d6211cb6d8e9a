import {addDays, isDay, lengthOf, addMonths, type DayRange} from '../data/days';
import {defaultPeriod, keyOf, parsePeriod, stepAround, unitOf} from '../query/period';
import type {Grain, Query} from '../query/query';
import {escapeMarkdown, Formats} from '../wording/formats';
import {wordings} from '../wording/wording';
import type {Meaning} from './phrases';
import {QuestionBack, type Question} from './question';
import type {Token} from './scanner';
import {stepFrom, thanksgiving} from './time-phrases';

/** The words for one period: "Q3", "2025", both, or a range. */
type Mention = Token & {readonly end?: Mention};

interface Period extends DayRange {
  readonly key: string;
}

type Times = Pick<Query, 'period' | 'compare'>;

/** On the 2nd of January, "Q1" means last year's: a period is meant once it has this many days. */
const daysToBeMeant = 14;

/** Whether a phrase names a time. */
export function isTime({period, partOfYear, shift}: Meaning): boolean {
  return !!(period ?? partOfYear ?? shift);
}

/** Whether a period is exactly one day, week, month, quarter or year. */
export function isOneStep(period: DayRange, grain: Grain): boolean {
  return keyOf(stepAround(period.from, grain)) === keyOf(period);
}

/** Reads the period of a question and what it is compared with. */
export class PeriodReader {
  /** The period of the view that the question follows up, if that names one. */
  readonly #shown?: Period;
  readonly #changes: boolean;
  readonly #compares: boolean;

  constructor(
    private readonly question: Question,
    private readonly earlier: Query | undefined,
  ) {
    this.#shown = earlier?.period ? this.#parse(earlier.period) : undefined;
    this.#changes = question.says('growth', 'decline', 'change');
    this.#compares = question.says('against', 'compare', 'more', 'less');
  }

  /** The period and the comparison, as far as the question names them. */
  read(): Times {
    const mentions = this.#mentions();
    const base = mentions.findLast((mention, index) => this.#isBase(mention, index));
    const periods = mentions.filter(mention => mention !== base && !(base && mention.isBase));
    const [first, second, third] = periods.map(mention => this.#resolve(mention, mentions));
    if (this.question.says('since') && !first?.key.endsWith('..today') && !base) this.#refuse();
    if (base && !second) return this.#compared(first ?? this.#shown, base, mentions);
    if (!first) return {};
    if (!second) return {period: this.#confirmed(first, periods[0]).key};
    if (
      !third &&
      !base &&
      (this.#compares ||
        (this.question.says('top') && / or /.test(this.question.text)) ||
        (this.#changes && /from|から|between/.test(this.question.text)))
    ) {
      return this.#compared(first, periods[1], mentions);
    }
    const isYearBase = base?.shift?.unit === 'year' && !base.partOfYear;
    if (base && !isYearBase && !this.question.between(periods[1], base).includes('vs'))
      this.#refuse();
    const listed = this.#listed(isYearBase || !base ? periods : mentions, mentions);
    return {period: listed, compare: isYearBase ? 'previous_year' : undefined};
  }

  /** Pairs each part of a year with a year next to it, and joins the two ends of a range. */
  #mentions(): Mention[] {
    const {question} = this;
    const mentions: Mention[] = [];
    const isYear = (token: Token): boolean =>
      !token.partOfYear &&
      !token.isBase &&
      (token.shift?.unit === 'year' ||
        /^(\d{4}|(this|last)_year)$/.test(token.period?.(question.setting.today) ?? ''));
    const isPart = (token: Token): boolean => !!token.partOfYear && !token.period && !token.shift;
    const joined = (a: Token, b: Token): Token => ({
      ...a,
      ...b,
      before: a.before,
      text: a.text + question.between(a, b) + b.text,
    });
    for (const token of question.tokens.filter(isTime)) {
      const last = mentions.at(-1);
      const pairs =
        last &&
        /^(,? ?|( of| in|'s) (the )?|の)$/.test(question.between(last, token)) &&
        ((isYear(last) && isPart(token)) ||
          (isPart(last) && isYear(token) && /^[ -~]/.test(token.text)));
      mentions.push(pairs ? joined(mentions.pop()!, token) : token);
    }
    return mentions.reduce<Mention[]>((all, end) => {
      const start = all.at(-1);
      if (!start || start.end || !this.#isRange(start, end)) return [...all, end];
      return [
        ...all.slice(0, -1),
        {...start, end, text: joined(start, end).text, after: end.after},
      ];
    }, []);
  }

  /** "The change from Q2 to Q3" sets them side by side; "the trend from Q2 to Q3" runs through them. */
  #isRange(start: Token, end: Token): boolean {
    const {question} = this;
    const gap = question.between(start, end);
    if (/^ ?([-–~〜]|through|thru|until|till) ?$/.test(gap)) return true;
    const runs = question.says('trend') || question.tokens.some(({grain}) => grain);
    if (gap === 'から') return !this.#changes || runs || /^(まで|の)/.test(end.after);
    const isBetween = gap === ' and ' && /between $/.test(start.before);
    if (!isBetween && !/^ (up )?to (the )?$/.test(gap)) return false;
    const isCompared =
      question.says('compare') &&
      !/from $/.test(start.before) &&
      question.tokens.filter(isTime).length < 4;
    return runs ? !isCompared : !isCompared && !this.#changes;
  }

  #isBase({isBase, shift, period, before, after}: Mention, index: number): boolean {
    return (
      !!isBase ||
      (index > 0 && !!shift && !period) ||
      /\b(vs?\.?|versus|against|than|beat|relative to|(ahead|short) of|behind)( in| the| for| on| last)* $/.test(
        before,
      ) ||
      (this.#compares && /\b(to|with)( the)? $/.test(before)) ||
      (this.#changes &&
        !!shift &&
        /\b(on|from|over|since)( the)? $/.test(before) &&
        !/^ to /.test(after)) ||
      /^(の[^とに]{1,4})?([とに]の?(比|対し|差|違)|より|を?[上下]回|対?比)/.test(after) ||
      (this.#changes &&
        !!shift &&
        after.startsWith('から') &&
        index === this.question.tokens.filter(isTime).length - 1)
    );
  }

  #resolve(mention: Mention, all: readonly Mention[], anchor = this.#shown): Period {
    const {end, before, after} = mention;
    if (end) return this.#range({...mention, end: undefined}, end, all);
    if (/\b(through|thru|until|till|up to) $/.test(before) || after.startsWith('まで'))
      this.#refuse();
    const period = this.#single(mention, all, anchor);
    const isOpen =
      /since (the |last )?$/.test(before) ||
      /^(以降|以来| onward| (to|until|till) now)/.test(after) ||
      (all.length === 1 && after.startsWith('から')) ||
      (!!mention.partOfYear && /from $/.test(before) && /^ to date/.test(after));
    if (!isOpen) return period;
    // "Up since March" asks for a change over the months, and ours is from the year before.
    if (this.#changes) this.#refuse();
    return this.#parse(`${period.key.split('..')[0]}..today`) ?? this.#refuse();
  }

  #single(mention: Mention, all: readonly Mention[], anchor: Period | undefined): Period {
    const {today, dataset} = this.question.setting;
    const {period, shift, text} = mention;
    const own = period && this.#parse(period(today));
    // "Q3 2025 and 2026" names two third quarters, and "Q1 and Q2 2025" two of one year.
    const isYear = own && /^\d{4}$/.test(own.key) && all.at(0)?.period && !all[0].end;
    const partOfYear = mention.partOfYear ?? (isYear ? all[0].partOfYear : undefined);
    if (partOfYear) {
      const shared = all
        .flatMap(other => other.end ?? other)
        .find(
          other =>
            other.period &&
            other.partOfYear &&
            partOfYear(2000).from !== other.partOfYear(2000).from,
        );
      const year =
        own ??
        ((shared && !this.#isBase(shared, 0)) || (shared && !shared.shift)
          ? this.#parse(shared.period!(today))
          : undefined);
      const days = partOfYear(
        year ? yearOf(year.from) : this.#likelyYear(partOfYear, mention) + (shift?.offset ?? 0),
      );
      return this.#period(days);
    }
    const from =
      anchor ?? (this.earlier && !own ? this.#period(defaultPeriod(dataset.days)) : undefined);
    const moved = shift && from && (!own || /pre|prior|前/.test(text)) && shifted(from, shift);
    return (moved ? this.#period(moved) : own) ?? this.#refuse();
  }

  /** An end without a year of its own takes the one that makes the shortest range: Nov to Feb. */
  #range(start: Mention, end: Mention, all: readonly Mention[]): Period {
    let [first, last] = [start, end].map(mention =>
      this.#single(mention, [start, end, ...all], undefined),
    );
    if (start.partOfYear && !start.period) {
      const year = yearOf(last.to);
      first = this.#period(
        start.partOfYear(start.partOfYear(year).from > last.to ? year - 1 : year),
      );
    } else if (end.partOfYear && !end.period) {
      const year = yearOf(first.from);
      last = this.#period(end.partOfYear(end.partOfYear(year).to < first.from ? year + 1 : year));
    }
    const range = this.#period({from: first.from, to: last.to});
    return /^\d/.test(last.key)
      ? range
      : {...range, key: `${first.key.split('..')[0]}..${last.key}`};
  }

  #likelyYear(inYear: (year: number) => DayRange, {before}: Mention): number {
    const {days: data} = this.question.setting.dataset;
    const latest = yearOf(data.to);
    const mustHaveEnded = /\b(last|past) $/.test(before);
    const isMeant = (year: number): boolean => {
      const days = inYear(year);
      const needed = Math.min(lengthOf(days), mustHaveEnded ? Infinity : daysToBeMeant);
      return lengthOf({from: days.from, to: data.to}) >= needed && days.to >= data.from;
    };
    const shown = this.#shown && !mustHaveEnded ? [yearOf(this.#shown.to)] : [];
    return [...shown, latest, latest - 1].find(isMeant) ?? latest;
  }

  /** After a quarter, "and 2025?" may mean that year, or the same quarter of it. */
  #confirmed(period: Period, {text, before, shift}: Mention): Period {
    const shown = this.#shown;
    const isPartOfYear = shown && !/^last_\d|\.\./.test(shown.key) && lengthOf(shown) < 365;
    const isWhole =
      /all|whole|full|entire|全体|通年|年間/.test(this.question.text) || before.length > 20;
    if (!isPartOfYear || unitOf(period) !== 'year' || isWhole || period.key === 'this_year')
      return period;
    const years = shift ? -1 : yearOf(period.from) - yearOf(shown.from);
    if (!years) return period;
    const {dataset, language} = this.question.setting;
    const formats = new Formats(wordings[language], dataset.currency);
    const token = this.question.tokens.find(isTime)!;
    const options = [this.#period(inOtherYear(shown, years)), period].map(days => ({
      label: formats.period(days),
      question: this.question.with(token, {partOfYear: () => days}),
    }));
    throw new QuestionBack(this.question.replies.which(escapeMarkdown(text)), options);
  }

  #compared(subject: Period | undefined, base: Mention, all: readonly Mention[]): Times {
    const {today, dataset} = this.question.setting;
    const {shift, partOfYear, end} = base;
    const key = base.period?.(today);
    const period = subject?.key;
    if (key === 'previous_period') return {period, compare: key};
    if (shift && shift.offset < 0 && !end) {
      const isSamePart =
        !partOfYear || (subject && keyOf(partOfYear(yearOf(subject.to))) === keyOf(subject));
      if (shift.unit === 'year' && isSamePart) return {period, compare: 'previous_year'};
      if (!subject && !partOfYear) {
        const isLast = /last|[先昨]/.test(base.text);
        return {period: `${isLast ? 'this' : 'last'}_${shift.unit}`, compare: 'previous_period'};
      }
      if (!partOfYear && !isOneStep(subject!, shift.unit)) this.#refuse();
    }
    if (!subject && key?.startsWith('last_') && !partOfYear)
      return {period: key, compare: 'previous_period'};
    const first = subject ?? this.#period(defaultPeriod(dataset.days));
    let other = this.#resolve(base, all, subject);
    if (unitOf(other) === 'year' && lengthOf(first) < 365) {
      other = this.#period(inOtherYear(first, yearOf(other.from) - yearOf(first.from)));
    }
    if (keyOf(other) === keyOf(first)) {
      return key?.startsWith('last_') || shift
        ? {period, compare: 'previous_period'}
        : this.#refuse();
    }
    // "Better in Q2 than in Q3" has a direction, which must not be turned round.
    const keepsOrder = other.from < first.from || / than |より/.test(this.question.text);
    const [late, early] = keepsOrder ? [first, other] : [other, first];
    if (keyOf(addMonths(late, -12)) === keyOf(early))
      return {period: subject && late.key, compare: 'previous_year'};
    if (!subject) throw new QuestionBack(this.question.replies.withWhat);
    const isRunning =
      /^(this_|today)/.test(late.key) &&
      addDays(early.to, 1) === late.from &&
      !/^\d|\d_/.test(early.key);
    return {period: late.key, compare: isRunning ? 'previous_period' : early.key};
  }

  /** Periods side by side, or as one where they adjoin and the question sums or splits them. */
  #listed(mentions: readonly Mention[], all: readonly Mention[]): string {
    const {question} = this;
    const gaps = mentions
      .slice(1)
      .map((mention, index) => question.between(mentions[index], mention));
    const unique = new Map(
      mentions.map(mention => this.#resolve(mention, all)).map(period => [keyOf(period), period]),
    );
    const periods = [...unique.values()].sort((a, b) => a.from.localeCompare(b.from));
    if (
      periods.length > 1 &&
      !gaps.every(gap => /[,、・とや&+/]|\b(and|or|vs|versus|plus)\b/.test(gap))
    )
      this.#refuse();
    const adjoin = periods
      .slice(1)
      .every(({from}, index) => from === addDays(periods[index].to, 1));
    const isOne =
      question.says('trend') ||
      (question.says('total') && !this.#compares) ||
      question.tokens.some(({grain}) => grain);
    return adjoin && isOne
      ? keyOf({from: periods[0].from, to: periods.at(-1)!.to})
      : periods.map(({key}) => key).join(',');
  }

  #parse(key: string): Period | undefined {
    const {today, dataset} = this.question.setting;
    const days = key === 'all' ? dataset.days : parsePeriod(key, today);
    return days && {...days, key};
  }

  #period({from, to}: DayRange): Period {
    return isDay(from) && isDay(to) && from <= to
      ? {from, to, key: keyOf({from, to})}
      : this.#refuse();
  }

  #refuse(): never {
    throw new QuestionBack(this.question.replies.unclearPeriod);
  }
}

function shifted(
  period: DayRange,
  {unit, offset}: NonNullable<Meaning['shift']>,
): DayRange | undefined {
  if (unit === 'year') return inOtherYear(period, offset);
  return isOneStep(period, unit) ? stepFrom(period.from, unit, offset) : undefined;
}

/** The same dates some years on. The days around Black Friday move with it. */
function inOtherYear({from, to}: DayRange, years: number): DayRange {
  const year = yearOf(from);
  const feast = thanksgiving(year);
  if (from >= addDays(feast, -3) && to <= addDays(feast, 4)) {
    const days = lengthOf({from: feast, to: thanksgiving(year + years)}) - 1;
    return {from: addDays(from, days), to: addDays(to, days)};
  }
  const move = (day: string): string => `${yearOf(day) + years}${day.slice(4)}`;
  return {from: move(from), to: addDays(move(addDays(to, 1)), -1)};
}

function yearOf(day: string): number {
  return Number(day.slice(0, 4));
}
