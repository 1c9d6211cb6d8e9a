import type {Filters, Query} from './query';

/** A headline figure, in words. */
export type Headline = {readonly label: string; readonly value: string; readonly note: string};

/** A figure in words, for clients that cannot draw its section. `id` names a store to open. */
export type Line = Headline & {readonly id?: string};

/** A slice, a bar or a point, in units of the currency unless its chart is in percent. */
export type ChartItem = {
  readonly label: string;
  readonly value: number;
  readonly series?: string;
  readonly id?: string;
  readonly drillDown?: readonly ChartItem[];
};

/** A store on the map. */
export type Pin = {
  readonly id: string;
  readonly name: string;
  readonly lat: number;
  readonly lng: number;
  readonly description: string;
  readonly background?: string;
  readonly borderColor?: string;
  readonly glyphColor?: string;
};

/** A table's column. */
export type Column = {
  readonly key: string;
  readonly label: string;
  readonly type: 'text' | 'number' | 'currency' | 'percent' | 'change';
};

/** A table's row. */
export type Row = Readonly<Record<string, string | number | undefined>>;

/** A chart, a map or a table of a report. */
export type Section = {
  /** The key of the section's data. */
  readonly name: string;
  readonly title: string;
  /** Whether picking an item, a pin or a row opens the store that its `id` names. */
  readonly opensStores?: boolean;
  /** Shown where the section cannot be drawn. Absent where another section has the same figures. */
  readonly lines?: readonly Line[];
} & (
  | {
      readonly kind: 'doughnut' | 'pie' | 'bar' | 'line' | 'area';
      readonly format?: 'currency' | 'percent';
      readonly chartData: readonly ChartItem[];
    }
  | {readonly kind: 'map'; readonly pins: readonly Pin[]}
  | {readonly kind: 'table'; readonly columns: readonly Column[]; readonly rows: readonly Row[]}
);

/** What a report says, whichever way it is shown. */
export interface Findings {
  /** What is measured, such as "Sales by category". */
  readonly subject: string;
  /** Paragraphs of Markdown. */
  readonly summary: readonly (string | undefined)[];
  readonly headlines: readonly Headline[];
  readonly sections: readonly Section[];
  readonly footnote?: string;
  /** The periods that the user may switch to. */
  readonly periods?: readonly {readonly label: string; readonly value: string}[];
}

/** An answer in the user's language, ready to be shown with any catalog or as text. */
export interface Report extends Omit<Findings, 'subject' | 'summary'> {
  /** Reports of one kind have one layout. */
  readonly kind: string;
  /** States the subject, the filters and the period. */
  readonly title: string;
  /** States the exact days, and whether the data is generated. */
  readonly caption: string;
  readonly summary: string;
  readonly currency: string;
  readonly filters: Filters & Pick<Query, 'chart'> & {readonly period: string};
}
