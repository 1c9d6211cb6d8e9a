/* eslint-disable @typescript-eslint/explicit-function-return-type -- Each is a string. */

/** A name within a sentence. One that is not a plain word, such as SKU or Ship Mode, stays. */
const lower = (name: string) => name.replace(/^[A-Z](?=[a-z -]+($|\())/, c => c.toLowerCase());
const plural = (name: string) =>
  lower(name.replace(/([^aeiou])y$/, '$1ie').replace(/[a-rt-z]$/, '$&s'));
const counted = (count: number, name: string) =>
  `${count} ${count === 1 ? lower(name) : plural(name)}`;
const list = (names: readonly string[]) => new Intl.ListFormat('en').format(names);

const sides = {rose: 'Rose', fell: 'Fell', lost: 'Made a loss'};

/** What a ranking is of. */
interface Ranking {
  readonly isTop: boolean;
  readonly count?: number;
  readonly of: string;
  readonly by: string;
  readonly only?: keyof typeof sides;
  readonly within?: string;
  readonly split?: string;
}

/** The agent's words in English. Sentences are Markdown. */
export const english = {
  locale: 'en-US',
  headlineDigits: 3,
  colon: ': ',
  comma: ', ',
  points: 'pts',
  aside: (text: string) => ` (${text})`,
  more: (count: number) => `and ${count} more`,

  periods: {
    year: (year: string) => year,
    half: (year: string, half: number) => `H${half} ${year}`,
    quarter: (year: string, quarter: number) => `Q${quarter} ${year}`,
  },
  toDate: (period: string) => `${period} to date`,
  scope: (names: readonly string[], period: string, exclusions: readonly string[]) =>
    [names.length ? `${names.join(', ')} in ${period}` : period, ...exclusions].join(', '),
  generated: 'Generated sample data',

  versus: ' vs. ',
  excluding: (names: string) => `excluding ${names}`,
  counted,

  subjects: {overview: 'Sales overview', outliers: (name: string) => `Outlier ${plural(name)}`},
  measuresBy: ([first, ...measures]: string[], by: string[]) =>
    (first === 'Revenue' && !measures.length ? 'Sales' : list([first, ...measures.map(lower)])) +
    (by.length ? ` by ${list(by.map(lower))}` : ''),
  ranking: ({isTop, count, of, by, only, within, split}: Ranking) =>
    (only && !count
      ? of[0].toUpperCase() + plural(of).slice(1)
      : `${isTop ? 'Top' : 'Bottom'} ${count === 1 ? lower(of) : count ? counted(count, of) : plural(of)}`) +
    (only ? ` ${only === 'lost' ? 'that' : `whose ${lower(by)}`} ${lower(sides[only])}` : '') +
    (only || by === 'Revenue' ? '' : ` by ${lower(by)}`) +
    (within ? ` for each ${lower(within)}` : split ? `, by ${lower(split)}` : ''),
  gainOf: (measure: string) => `Change in ${lower(measure)}`,
  growthOf: (measure: string) => (measure === 'Revenue' ? 'Growth' : `${measure} growth`),
  shareOf: (measure: string) => `Share of ${lower(measure)}`,
  partOf: (measure: string, part: string) => `Share of ${lower(measure)} (${part})`,
  topOf: (name: string) => `Top ${lower(name)}`,
  averagePer: (step: string) => `Average ${lower(step)}`,
  grains: {
    day: 'Day',
    week: 'Week',
    month: 'Month',
    quarter: 'Quarter',
    year: 'Year',
    period: 'Period',
  },
  leader: {
    highest: 'Highest',
    lowest: 'Lowest',
    most_growth: 'Most growth',
    least_growth: 'Least growth',
    most_gain: 'Most gained',
    least_gain: 'Least gained',
  },
  sides,
  comparisons: {previous_year: 'The year before', previous_period: 'The period before'},
  relativePeriods: {
    today: 'Today',
    yesterday: 'Yesterday',
    last_week: 'Last week',
    last_30_days: 'Last 30 days',
    this_month: 'This month',
    last_month: 'Last month',
    this_quarter: 'This quarter',
    last_quarter: 'Last quarter',
    this_year: 'This year',
    last_year: 'Last year',
    last_12_months: 'Last 12 months',
    all: 'All time',
  },
  chips: {
    group: 'How the question was read',
    measure: 'Measure',
    by: 'By',
    filter: 'Filter',
    period: 'Period',
    compare: 'Compared with',
    order: 'Order',
    only: 'Only those that',
    all: 'Show all',
    limit: 'Limit',
    add: 'Add',
    include: 'Keep only these',
    exclude: 'Exclude instead',
    noData: 'no data',
    remove: (chip: string) => `Remove ${chip}`,
  },
  labels: {
    details: 'Details',
    share: 'Share',
    itsShare: 'Its share',
    ofTotal: 'Of the total',
    yearOnYear: 'YoY',
    before: 'Compared with',
    periodBefore: 'the period before',
    thisPeriod: 'This period',
    perDay: 'Per day',
    partial: 'part',
    rest: 'All the rest',
    outlier: 'Outlier',
    usual: 'In the usual range',
    aboveBaseline: 'Far above baseline',
    belowBaseline: 'Far below baseline',
    againstBaseline: 'vs. baseline',
    typical: 'Typical change',
    whyTheyStandOut: 'Why they stand out',
    reason: 'Reason',
    open: 'Show details',
  },

  movement: (size: string, up: boolean) => `${up ? 'up' : 'down'} ${size}`,
  unchanged: 'level',
  changeNote: (change: string, basis: string) => `${change} ${basis}`,
  against: (period: string) => `vs. ${period}`,
  shareOfTotal: (percent: string) => `${percent} of the total`,
  outOf: (all: string) => `of ${all}`,
  measureFor: (measure: string, scope: string) => `${measure} for ${scope}`,
  total: (subject: string, value: string, compared?: string) =>
    `${subject}: **${value}**${compared ? `, ${compared}` : ''}.`,
  compared: (movement: string, period: string, before: string) =>
    `${movement} against ${period} (${before})`.trim(),
  onDays: (days: string, compared: string) => ` Only ${days} can be compared: ${compared}.`,
  noComparison: (days: string) => `There is nothing to compare it with: the data covers ${days}.`,
  shareOfAll: (percent: string, all: string) => `That is ${percent} of the total, ${all}.`,
  difference: (larger: string, smaller: string, amount: string) =>
    `${larger} is ahead of ${smaller} by ${amount}.`,
  perDayNote: 'Periods can differ in length, so the table also gives each one per day.',
  rankingLead: (subject: string, scope: string) => `${subject} for ${scope}:`,
  overall: (measure: string) => `Overall ${lower(measure)}`,
  ahead: (ahead: number, all: number, basis: string) => `Up in ${ahead} of ${all} (${basis})`,
  rank: (rank: number, all: string, measure: string) =>
    `No. ${rank} of ${all} by ${lower(measure)}`,
  firstOnly: (count: number) => `first ${count}`,
  largestOnly: (count: number) => `${count} largest series`,
  tally: (count: number, all: number, side: keyof typeof sides) =>
    `${count || 'None'} of ${all} ${lower(sides[side])}.`,
  together: (value: string, percent: string) => `Together: ${value}, ${percent} of the total.`,
  unranked: (days: string) => `Only whole periods are ranked, which leaves out ${days}.`,
  largestOf: (count: number, all: number) => `The first ${count} of ${all} are shown.`,
  earlyDays: (days: number) =>
    `This period has only ${days === 1 ? 'one day' : `${days} days`} of sales so far. For a fuller picture, ask about last quarter or last year.`,

  noBaseline: 'Too few earlier sales to set a baseline',
  fromBaseline: (percent: string, above: boolean) =>
    `${percent} ${above ? 'above' : 'below'} its baseline`,
  reason: (own: string, typical: string) =>
    `${own[0].toUpperCase()}${own.slice(1)}; typical change ${typical}`,
  mapLegend: 'Blue pins are far above their baseline, orange pins far below.',
  unplaced: (count: number, all: number) => `${count} of ${all} could not be placed on the map.`,
  unjudged: (count: number) => `${count} had too few earlier sales to be judged.`,
  outliersFound: (scope: string, count: number, all: string) =>
    `For ${scope}, **${count || 'none'} of ${all}** stood far above or below their baseline.`,
  outliersUnknown: (scope: string, needed: string) =>
    `I can't judge outliers for ${scope}: that takes at least ${needed} with earlier sales.`,
  outlierMethod: (reference: string, deviation: string, score: number) =>
    `Each baseline is its own figure for ${reference}, moved as the median one moved. An outlier is at least ${deviation} from it, with a robust z-score beyond ${score}.`,

  progress: {reading: 'Reading sales…', drawing: 'Drawing the view…'},
  examples: {
    overview: 'Give me an overview',
    breakdown: 'Show my sales breakdown by product category for Q3',
    outliers: 'Were there any outlier stores?',
    trend: 'What is the year-over-year revenue trend?',
    ranking: 'Top 5 stores last quarter',
  },
  unknownAction: "I don't know that action, so nothing has changed.",
  noSales: (period: string, days: string) =>
    `There are no sales for ${period}. The data covers ${days}.`,
  nothingSold: (scope: string) => `Nothing was sold for ${scope}.`,
  noGrowth: (scope: string) => `There are no earlier sales to measure growth by for ${scope}.`,
  notInData: (name: string, known: string) => `The data has no “${name}”. It has: ${known}.`,
  badPeriod: (key: string) =>
    `“${key}” is not a period. Write 2026, 2026-Q3, 2026-09, 2026-03..2026-05 or last\\_month.`,
  overlapping: "Those periods overlap, so I can't set them against each other.",
  overlapsBaseline:
    'That period overlaps the one that it would be compared with. Ask for one year, or by year.',
  tooManyBreakdowns: 'A view has at most two breakdowns, and time counts as one.',
  tooManySteps: (most: number) => `A trend has at most ${most} steps. Ask for a shorter period.`,
  outliersNeed: 'Outliers are judged for one period, on a figure that adds up, such as revenue.',
  noMap: 'There is no map, because the data has no places for this view.',
  otherChart: 'The kind of chart that you asked for does not fit these figures.',
  emptyMessage: 'That message has no question or action that I can read.',
  longMessage: (characters: number, actions: number) =>
    `That message is too long. The limits are ${characters} characters and ${actions} actions.`,
};
