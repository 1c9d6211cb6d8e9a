import type {Query} from '../query/query';
import type {Chip} from '../views/query-chips';

/** A headline figure, in plain text. */
export type Headline = {readonly label: string; readonly value: string; readonly note: string};

/** A figure in Markdown, for clients that cannot draw its section. */
export type Line = Headline & {readonly id?: string};

/** A slice, a bar or a point. Here and below, `id` is what a click narrows to, as JSON. */
export type ChartItem = {
  readonly label: string;
  readonly value: number | null;
  readonly series?: string;
  readonly id?: string;
  readonly drillDown?: readonly ChartItem[];
};

/** A place on the map. */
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
  /** Shown where the section cannot be drawn. Absent where another section has the same figures. */
  readonly lines?: readonly Line[];
} & (
  | {
      readonly kind: 'doughnut' | 'pie' | 'bar' | 'line' | 'area';
      readonly format: 'number' | 'currency' | 'percent';
      readonly stacked?: boolean;
      readonly chartData: readonly ChartItem[];
    }
  | {readonly kind: 'map'; readonly pins: readonly Pin[]}
  | {readonly kind: 'table'; readonly columns: readonly Column[]; readonly rows: readonly Row[]}
);

/** What a report says, whichever way it is shown. */
export interface Findings {
  /** What is measured, such as "Sales by category". */
  readonly subject: string;
  /** Paragraphs of Markdown. Empty ones are left out. */
  readonly summary: readonly (string | false | undefined)[];
  readonly headlines: readonly Headline[];
  readonly sections: readonly Section[];
  readonly footnote?: string;
  /** The leading rows in order, for a follow-up that points back at one. */
  readonly shown?: readonly {readonly dimension: string; readonly value: string}[];
}

/** An answer in the user's language, ready to be shown with any catalog or as text. */
export interface Report extends Omit<Findings, 'subject' | 'summary'> {
  readonly query: Query;
  /** States the subject, the filters and the period. */
  readonly title: string;
  /** States the exact days, and whether the data is generated. */
  readonly caption: string;
  readonly summary: string;
  readonly currency: string;
  readonly chips: readonly Chip[];
}
