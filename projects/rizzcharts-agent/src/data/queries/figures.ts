import type {Day, DayRange} from '../days';

// Money is in `cents`: whole hundredths of the currency's unit, for yen too. Shares and changes
// are fractions: 0.15 is 15%.

/** Which sales to count. Names are those of `Coverage`, in any case. Leave one out for all. */
export interface SalesFilter {
  readonly from?: Day;
  readonly to?: Day;
  readonly region?: string;
  readonly state?: string;
  readonly city?: string;
  readonly storeId?: number;
  readonly category?: string;
  readonly subcategory?: string;
}

/** A store. An imported one may have no state, city or coordinates. */
export interface Store {
  readonly id: number;
  /** No other store has it. */
  readonly name: string;
  readonly region: string;
  readonly state?: string;
  readonly city?: string;
  readonly location?: {readonly lat: number; readonly lng: number};
  /** The day of its first sale. */
  readonly firstDay: Day;
}

/** What the database has sales for. */
export interface Coverage {
  readonly firstDay: Day;
  readonly lastDay: Day;
  /** An ISO 4217 code. */
  readonly currency: string;
  /** Whether the sales are made up, which every answer should say. */
  readonly generated: boolean;
  readonly regions: readonly string[];
  readonly states: readonly string[];
  readonly cities: readonly string[];
  readonly categories: readonly {
    readonly name: string;
    readonly subcategories: readonly string[];
  }[];
  readonly stores: readonly Store[];
}

/** What every answer states. */
export interface Figures {
  /** The days counted: those asked for, cut to the days that the data covers. */
  readonly period: DayRange;
  readonly currency: string;
  readonly generated: boolean;
  readonly totalCents: number;
}

/** A named part of a total. Refunds can make it negative. */
export interface Share {
  readonly name: string;
  readonly cents: number;
  readonly share: number;
}

/** A category, with its sub-categories as shares of it. They add up to it, or there are none. */
export interface CategoryShare extends Share {
  readonly subcategories: readonly Share[];
}

/** Sales by category, largest first. */
export interface CategoryBreakdown extends Figures {
  readonly categories: readonly CategoryShare[];
}

/** The same days a year earlier. Absent if the data does not reach back that far. */
export interface YearOnYear {
  readonly previousCents?: number;
  /** Also absent if nothing was sold then. */
  readonly change?: number;
}

/** One step of a trend, such as a month. */
export interface StepSales extends YearOnYear {
  /** Its days that lie in the period. The year before is cut to match. */
  readonly days: DayRange;
  readonly cents: number;
  /** Whether the period holds only part of the step. */
  readonly partial: boolean;
}

/** Sales over time against the year before. */
export interface Trend extends Figures, YearOnYear {
  readonly steps: readonly StepSales[];
}

/** What sales can be grouped by. */
export const GROUPINGS = ['store', 'city', 'state', 'region', 'category', 'subcategory'] as const;

/** One of `GROUPINGS`. */
export type Grouping = (typeof GROUPINGS)[number];

/** The sales of a store, a place or a category. */
export interface GroupSales extends Share, YearOnYear {}

/** How a store did against what its own earlier sales predict. */
export interface Baseline {
  /** How far its sales are above (or, if negative, below) the expected. */
  readonly deviation: number;
  /** The modified z-score of that deviation among all stores. */
  readonly score: number;
}

/** A store's sales in a period. */
export interface StoreSales extends Store {
  readonly cents: number;
  /** Absent if it had no sales to compare with, as a new store has not. */
  readonly baseline?: Baseline;
  readonly outlier?: 'above' | 'below';
}

/** What the stores were compared with. */
export interface Comparison {
  /** The days just before the period stand in when the data does not reach back a year. */
  readonly basis: 'year-before' | 'period-before';
  readonly reference: DayRange;
  /** The median store's change from the reference period, by the day. */
  readonly typicalChange: number;
  /** How many stores, in all regions, were compared. */
  readonly storeCount: number;
}

/** Sales by store, largest first. */
export interface StoreBreakdown extends Figures {
  readonly stores: readonly StoreSales[];
  /** The outliers among `stores`, most unusual first. */
  readonly outliers: readonly StoreSales[];
  /** Absent if outliers cannot be judged: there are no earlier sales, or too few stores. */
  readonly comparison?: Comparison;
}

/** One store in a period. */
export interface StoreDetail extends Trend, CategoryBreakdown {
  readonly store: StoreSales;
  /** Its place by sales among all `storeCount` stores, from 1. */
  readonly rank: number;
  readonly storeCount: number;
  readonly comparison?: Comparison;
}

/** A period at a glance. */
export type Overview = Trend & CategoryBreakdown & StoreBreakdown;

/** A question that the data cannot answer. The message suits a user or a model. */
export class SalesQueryError extends Error {
  override readonly name = 'SalesQueryError';

  constructor(
    /** The part of the filter at fault; `period` if it has no data, `dates` if they are invalid. */
    readonly subject: 'dates' | 'period' | Grouping,
    message: string,
  ) {
    super(message);
  }
}
