import type {DayRange} from '../data/days';
import type {Engine} from './engine';

/** The measures that every language has words for. Any other is named by its `label`. */
export const knownMeasures = [
  'revenue',
  'profit',
  'cost',
  'discount',
  'units',
  'orders',
  'customers',
  'transactions',
  'margin',
  'average_order',
  'average_price',
] as const;

/** The dimensions that every language has words for. Any other is named by its `label`. */
export const knownDimensions = [
  'store',
  'city',
  'state',
  'region',
  'country',
  'category',
  'subcategory',
  'product',
  'channel',
  'customer',
  'weekday',
] as const;

/** The values of `weekday`, which every dataset has. */
export const weekdays = 'Monday Tuesday Wednesday Thursday Friday Saturday Sunday'.split(' ');

/** What a query calls a measure or a dimension. Keys are unique among both. */
export interface Field {
  readonly key: string;
  /** The header in the user's file. */
  readonly label?: string;
}

/** A figure that can be worked out for any set of rows. */
export type Measure = Field & {readonly format: 'money' | 'number' | 'percent'} & (
    | {readonly kind: 'sum' | 'average' | 'distinct'; readonly column: string}
    | {readonly kind: 'count'}
    | {readonly kind: 'ratio'; readonly of: string; readonly per: string}
  );

/** A text column, named by its key, that sales can be split and filtered by. It may hold nulls. */
export interface Dimension extends Field {
  /** The values with the most revenue, largest first: all of them, up to `mostValues`. */
  readonly values: readonly string[];
}

/** How many values of one dimension can be asked about by name. */
export const mostValues = 20_000;

/**
 * What the columns of a table of sales mean. The table has `day`, a DATE, and `revenue`, a DECIMAL.
 * It may have columns that nothing here names.
 */
export interface Layout {
  /** An ISO 4217 code. */
  readonly currency: string;
  /** `revenue` comes first. Ratios of known measures, such as `margin`, need not be listed. */
  readonly measures: readonly Measure[];
  readonly dimensions: readonly Field[];
  /** Latitude and longitude by value, for each dimension that can be mapped. */
  readonly places?: Readonly<Record<string, Readonly<Record<string, readonly [number, number]>>>>;
}

/** All that is known of a table of sales without a query. */
export interface Dataset extends Layout {
  readonly generated: boolean;
  /** The first and the last day with sales. */
  readonly days: DayRange;
  readonly rows: number;
  readonly dimensions: readonly Dimension[];
}

/** A dataset with the engine that holds its rows. */
export interface Sales {
  readonly dataset: Dataset;
  readonly engine: Engine;
}

/** The measure or dimension with a key, which a checked query is sure to have. */
export function fieldOf<Kind extends Field>(fields: readonly Kind[], key: string): Kind {
  return fields.find(field => field.key === key)!;
}
