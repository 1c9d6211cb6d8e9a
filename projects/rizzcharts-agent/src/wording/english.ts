/* eslint-disable @typescript-eslint/explicit-function-return-type -- Each is a string. */

import type {Grouping} from '../data';
import type {Step} from '../reports/period';

const groups = {
  store: ['store', 'stores'],
  city: ['city', 'cities'],
  state: ['state', 'states'],
  region: ['region', 'regions'],
  category: ['category', 'categories'],
  subcategory: ['sub-category', 'sub-categories'],
};
const counted = (count: number, by: Grouping) => `${count} ${groups[by][count === 1 ? 0 : 1]}`;
const stores = (count: number) => counted(count, 'store');
const capital = (text: string) => text[0].toUpperCase() + text.slice(1);

/** The agent's words in English. Sentences are Markdown. */
export const english = {
  locale: 'en-US',
  headlineDigits: 3,
  colon: ': ',
  comma: ', ',
  aside: (text: string) => ` (${text})`,
  more: (count: number) => `and ${count} more`,

  periods: {
    year: (year: string) => year,
    half: (year: string, half: number) => `H${half} ${year}`,
    quarter: (year: string, quarter: number) => `Q${quarter} ${year}`,
  },
  toDate: (period: string) => `${period} to date`,
  scope: (names: readonly string[], period: string) =>
    names.length ? `${names.join(', ')} in ${period}` : period,
  generated: 'Generated sample data',

  subjects: {
    categories: 'Sales by category',
    subcategories: 'Sales by sub-category',
    trend: 'Revenue trend',
    outliers: 'Outlier stores',
    overview: 'Sales overview',
  },
  group: (by: Grouping) => capital(groups[by][0]),
  salesBy: (by: Grouping) => `Sales by ${groups[by][0]}`,
  ranked: (count: number, by: Grouping, top: boolean) =>
    `${top ? 'Top' : 'Bottom'} ${count === 1 ? groups[by][0] : counted(count, by)}`,
  byGrowth: (subject: string) => `${subject} by growth`,
  state: (name: string) => `${name} State`,
  versus: ' vs. ',
  step: (step: Step) => ({
    name: capital(step),
    table: `${capital(step)} by ${step}`,
    chart: `${step === 'day' ? 'Dai' : capital(step)}ly revenue`,
    best: `Best ${step}`,
    weakest: `Weakest ${step}`,
    average: `Average ${step}`,
    ahead: (ahead: number, all: number) =>
      `Ahead of the year before in ${ahead} of ${all} ${step}s`,
  }),

  labels: {
    revenue: 'Revenue',
    share: 'Share',
    yearOnYear: 'YoY',
    yearBefore: 'Year before',
    sameDays: 'Same days',
    thisPeriod: 'This period',
    perDay: 'Per day',
    average: 'On average',
    category: 'Category',
    categories: 'Categories',
    topCategory: 'Top category',
    largest: 'Top share',
    bestGrowth: 'Best YoY',
    mix: 'Share of revenue',
    partial: 'part',
    store: 'Store',
    topStore: 'Top store',
    comparison: 'Comparison',
    rank: 'Rank',
    ranking: 'Ranking',
    highest: 'Highest',
    lowest: 'Lowest',
    theirShare: 'Their share',
    outlier: 'Outlier',
    outliers: 'Outliers',
    usual: 'In the usual range',
    aboveBaseline: 'Far above baseline',
    belowBaseline: 'Far below baseline',
    againstBaseline: 'vs. baseline',
    typicalStore: 'Typical store',
    whyTheyStandOut: 'Why they stand out',
    reason: 'Reason',
    period: 'Period',
    update: 'Update',
    openStore: 'Store details',
  },

  movement: (percent: string, up: boolean) => `${up ? 'up' : 'down'} ${percent}`,
  yearOnYear: (change: string) => `${change} YoY`,
  shareOfSales: (percent: string) => `${percent} of sales`,
  place: (rank: number) => `No. ${rank}`,
  ofStores: (count: number) => `of ${stores(count)}`,
  someOf: (some: number, all: number, by: Grouping) => `${some} of ${counted(all, by)}`,
  revenueAlone: (scope: string, total: string) =>
    `Revenue for ${scope} was **${total}**. There are no sales from a year earlier to compare it with.`,
  revenueCompared: (scope: string, total: string, movement: string, before: string) =>
    `Revenue for ${scope} was **${total}**, ${movement} from ${before} a year earlier.`,
  shareOfCategories: (percent: string) => `That is ${percent} of the sales of all categories.`,
  shareOfStores: (percent: string) => `That is ${percent} of the sales of all stores.`,
  averageOf: (count: number, by: Grouping, average: string) =>
    `The average of the ${counted(count, by)} is ${average}.`,
  upAndDown: (up: number, down: number) => `Against the year before: ${up} up, ${down} down.`,
  difference: (larger: string, smaller: string, amount: string) =>
    `${larger} is ahead of ${smaller} by ${amount}.`,
  together: (total: string) => `Together: ${total}.`,
  bestGrowth: (name: string, movement: string) =>
    `${name} did best against the year before, ${movement}.`,
  rankingLead: (subject: string, scope: string) => `${subject} for ${scope}:`,
  storeRank: (rank: number, all: number) => `No. ${rank} of ${stores(all)} by revenue`,
  earlyDays: (days: number) =>
    `This period has only ${days === 1 ? 'one day' : `${days} days`} of sales so far. For a fuller picture, ask about last quarter or last year.`,

  bases: {'year-before': 'YoY', 'period-before': 'on the period before'},
  noBaseline: 'No earlier sales to set a baseline',
  fromBaseline: (percent: string, above: boolean) =>
    `${percent} ${above ? 'above' : 'below'} its baseline`,
  reason: (own: string, typical: string, basis: string) =>
    `${capital(own)} ${basis}; typical store ${typical}`,
  mapLegend: 'Blue pins sold far above their baseline, orange pins far below.',
  outliersFound: (scope: string, count: number, all: number) =>
    count
      ? `For ${scope}, **${count} of ${stores(all)}** sold far above or below their baseline.`
      : `For ${scope}, **no store** of the ${all} was far from its baseline.`,
  outliersUnknown: (scope: string, needed: number) =>
    `I can't judge outliers for ${scope}: that takes at least ${stores(needed)} with earlier sales.`,
  outlierMethod: (reference: string, deviation: string, score: number) =>
    `A store's baseline is its own sales in ${reference}, moved as the median store's moved. An outlier is at least ${deviation} from it, with a robust z-score beyond ${score}.`,

  progress: {reading: 'Reading sales…', drawing: 'Drawing the view…'},
  examples: {
    overview: 'Give me an overview',
    breakdown: 'Show my sales breakdown by product category for Q3',
    outliers: 'Were there any outlier stores?',
    trend: 'What is the year-over-year revenue trend?',
    ranking: 'Top 5 stores last quarter',
  },
  analyst: {
    greeting: "I'm the built-in analyst: I follow rules, and I'm not a language model.",
    thanks: "You're welcome.",
    unknownWords: (words: readonly string[]) =>
      `I can't answer that, because I don't understand ${words.map(word => `“${word}”`).join(', ')}.`,
    unclear: "I can't tell what you would like to see.",
    tooMuch:
      "I can't answer that. I show one view at a time, and compare the totals of periods, of places or of categories.",
    unclearPeriod:
      "I can't tell which days you mean. Name a period, such as “Q3” or “March 1 to 15”.",
    fiscal: 'I know calendar years only. Name the months, such as “April 2025 to March 2026”.',
    readAs: (typed: string, meant: string) => `I read “${typed}” as “${meant}”.`,
    unknownAction: "I don't know that action, so nothing has changed.",
    noPeriodChosen: 'Choose a period first.',
    abilities: (regions: string, categories: string) =>
      `I can report on revenue for a day, month, quarter or year, and for a store, city, state, region (${regions}) or category (${categories}). For example:`,
  },
  noSales: (period: string, days: string) =>
    `There are no sales for ${period}. The data covers ${days}.`,
  nothingSold: (scope: string) => `Nothing was sold for ${scope}.`,
  noGrowth: (scope: string) =>
    `There are no sales from a year before ${scope} to measure growth by.`,
  noGroups: (by: Grouping) => `The data names no ${groups[by][1]}.`,
  noPins: 'There is no map, because the data has no coordinates for these stores.',
  tooManySteps: (most: number) => `A trend has at most ${most} steps. Ask for a shorter period.`,
  noStore: (name: string) => `There is no store called “${name}”.`,
  failures: {
    timeout: 'The model took too long to answer. Please try again.',
    rateLimit: 'The model is over its rate limit or quota. Please try again in a moment.',
    badKey: "The model's provider refused the API key. Ask whoever runs this agent to check it.",
    unknownModel:
      "The provider doesn't have this model. Ask whoever runs this agent to check its name.",
    unavailable: "The model can't be reached right now. Please try again.",
    refused: 'The provider refused the request. If this conversation is long, start a new one.',
    invalidOutput:
      "The model couldn't produce a valid answer. Please try again, or ask in other words.",
    cutOff: "The model's answer was cut off. Please try again, or ask for less.",
    stopping: 'The agent is restarting. Please try again.',
    internal: 'Something went wrong in the agent. Please try again.',
  },
  unread: 'The model wrote this without reading the sales, so do not rely on any figure in it.',
  emptyMessage: 'That message has no question or action that I can read.',
  longMessage: (characters: number, actions: number) =>
    `That message is too long. The limits are ${characters} characters and ${actions} actions.`,
  signIn: {
    title: 'Sign in to RizzCharts',
    hint: 'Use the token that your administrator gave you.',
    token: 'Access token',
    submit: 'Sign in',
    refused: 'That token is not valid.',
  },
};
