// What the importer and its users tell each other. All of it is plain JSON, and this file imports
// nothing, so the dashboard can share it.

/** What an import refuses. */
export const importLimits = {
  fileBytes: 2_000_000_000,
  /** Of an Excel workbook, once unzipped. */
  unzippedBytes: 500_000_000,
  columns: 500,
  rowCharacters: 1_000_000,
} as const;

/** The roles that at most one column has. */
export const singleRoles = [
  'date',
  'time',
  'amount',
  'price',
  'quantity',
  'discount',
  'discount_rate',
  'refund',
  'cost',
  'unit_cost',
  'profit',
  'currency',
  'id',
  'order',
  'item',
  'store',
  'store_id',
  'city',
  'state',
  'region',
  'country',
  'lat',
  'lng',
  'category',
  'subcategory',
  'product',
  'channel',
  'customer',
  'customer_id',
] as const;

/**
 * The roles that any number of columns have. A `status` says whether its row counts, and a row with
 * anything under `cancelled` does not. A `deduction`, a `deduction_rate` and `returned` units come off
 * revenue besides the discount and the refund. `personal` and `ignored` columns are left out.
 */
export const sharedRoles = [
  'status',
  'cancelled',
  'deduction',
  'deduction_rate',
  'returned',
  'dimension',
  'sum',
  'average',
  'personal',
  'ignored',
] as const;

/**
 * The last three undo a spreadsheet's mistake. With `ydm`, it took days for months wherever it could.
 * With the others, it took a date's first number for the year.
 */
export const dateChoices = ['dmy', 'mdy', 'ymd', 'ydm', 'was_dmy', 'was_mdy'] as const;

export type SingleRole = (typeof singleRoles)[number];
export type Role = SingleRole | (typeof sharedRoles)[number];
export type DateOrder = (typeof dateChoices)[number];
export type DecimalMark = 'point' | 'comma';

/** What becomes of the rows that have a certain status, or a label such as "Total". */
export type Treatment = 'count' | 'subtract' | 'leave_out';

/** What the user has settled. The rest is read from the file, or asked. */
export interface ImportChoices {
  /** By column name. To keep a personal column, make it a `dimension`. */
  readonly roles?: Readonly<Record<string, Role>>;
  /** By status or label. */
  readonly treatments?: Readonly<Record<string, Treatment>>;
  /** The value for rows that have none. */
  readonly fill?: Readonly<Partial<Record<'store' | 'category' | 'region', string>>>;
  /** An ISO 4217 code. */
  readonly currency?: string;
  readonly dates?: DateOrder;
  readonly decimal?: DecimalMark;
  /** Whether money is written in cents, as payment services' APIs do. */
  readonly unit?: 'cents' | 'whole';
  readonly encoding?: string;
  readonly sheet?: string;
  /** Whether the discount has yet to be taken off the amount. */
  readonly discounts?: 'subtract' | 'included';
  /** Whether an amount that an order's lines repeat is each line's, or the whole order's. */
  readonly amounts?: 'per_line' | 'per_order';
  /** Whether to round each row to the cent. */
  readonly round?: boolean;
  /** Whether to go on without the rows that cannot be read. */
  readonly skipBadRows?: boolean;
  readonly leaveOutDays?: readonly string[];
  /** Whether the file takes the place of earlier imports. Otherwise it adds to them. */
  readonly replace?: boolean;
  /** Whether it holds other sales than the imports of the same days that have other columns. */
  readonly separate?: boolean;
}

/** Adds to the choices. A role that one column alone can have moves to the column named last. */
export function withChoices(choices: ImportChoices, more: ImportChoices): ImportChoices {
  const moved = singleRoles.filter(role => Object.values(more.roles ?? {}).includes(role));
  const kept = Object.entries(choices.roles ?? {}).filter(
    ([, role]) => !moved.some(other => other === role),
  );
  return {
    ...choices,
    ...more,
    roles: {...Object.fromEntries(kept), ...more.roles},
    treatments: {...choices.treatments, ...more.treatments},
  };
}

/** The place in the file that something is about. */
export interface Evidence {
  readonly line?: number;
  readonly column?: string;
  readonly value?: string;
}

/** Something that must be settled before the file is imported. */
export interface Question extends Evidence {
  readonly code:
    | 'sheet' // Which sheet holds the sales? Options: sheet names.
    | 'encoding' // Which reading of the names is right? Options: encodings.
    | 'date_column' // Options: column names.
    | 'amount_column' // Options: column names.
    | 'date_order' // How is `value` read? Options: date orders.
    | 'rewritten_date' // The same, where a spreadsheet seems to have mistaken the order.
    | 'decimal_mark' // How is `value` read? Options: decimal marks.
    | 'unit' // Is `value` in cents? Options: cents, whole.
    | 'currency' // The file does not show which. Options: likely codes; any code will do.
    | 'discount_kind' // Is `column` money or a rate? Options: discount, discount_rate.
    | 'cost_kind' // Is `column` the cost of one unit or of the row? Options: unit_cost, cost.
    | 'discounts' // Is `column` yet to be taken off? Options: subtract, included, and other ways to.
    | 'amounts' // An order's lines repeat `column`. Options: per_order, per_line.
    | 'status' // Do rows with `value` in `column` count? Options: treatments.
    | 'total' // Is the row labelled `value` a sum of others? Options: leave_out, count.
    | 'bad_rows' // Some rows cannot be read; `leftOut` has them. Option: skip.
    | 'repeated_id' // The id `value` stands for different sales. Options: order, ignored.
    | 'reused_id' // The id `value` was imported for another day or store. Options: ignored, replace.
    | 'other_currency' // Earlier imports are in `value`. Option: replace.
    | 'overlap'; // The import `value` has the same days but other columns. Options: replace, separate.
  readonly options: readonly {
    readonly name: string;
    /** What the question's `value` would be read as. */
    readonly reading?: string;
    /** What to add to the choices, through `withChoices`. */
    readonly choices: ImportChoices;
  }[];
}

/** Why a row cannot be read. Such rows are left out only with `skipBadRows`. */
export const faults = [
  'bad_date',
  'bad_number',
  'no_date',
  'no_amount',
  'bad_cells', // More cells than the header has, or a quote that is not closed.
  'other_currency',
  'split_order', // The line stands apart from the rest of its order.
] as const;

/** Why a row is not imported. A `note` has no date or amount; a `repeat` has another's id. */
export type Reason = (typeof faults)[number] | 'status' | 'total' | 'note' | 'day' | 'repeat';

export interface LeftOutRow extends Evidence {
  readonly line: number;
  readonly reason: Reason;
}

/** The rows that are left out for one reason. */
export interface LeftOut {
  readonly reason: Reason;
  readonly count: number;
  /** The first hundred. */
  readonly rows: readonly LeftOutRow[];
}

/** Something to know, which does not hold up the import. */
export interface Notice extends Evidence {
  readonly code:
    | 'assumed_currency' // Nothing in the file shows that it is in `value`.
    | 'far_date' // The day `value` is far from the rest. `leaveOutDays` drops it.
    | 'partial_measure'; // Some sales have no `column`, so its figures cover only the rest.
}

export interface PreviewColumn {
  /** Its header, made unique. */
  readonly name: string;
  readonly role: Role;
  readonly samples: readonly string[];
  /** For a `status`: what becomes of the rows with each value. */
  readonly treatments?: Readonly<Record<string, Treatment>>;
}

/** The sales in a file. */
export interface Summary {
  readonly currency: string;
  readonly rows: number;
  /** Exact decimal text, such as `1200.5`. */
  readonly total: string;
  /** Without far-off dates. Absent if no row could be read. */
  readonly days?: {readonly from: string; readonly to: string};
}

/** How a file is read. While questions are open, the figures follow their first options. */
export interface Preview extends Summary {
  readonly columns: readonly PreviewColumn[];
  /** The columns that revenue comes from, such as `Quantity × Price − Discount`. */
  readonly formula: string;
  /** Empty for a text file. */
  readonly sheets: readonly string[];
  /** The settings that were used, whether chosen or read from the file. */
  readonly read: Pick<
    ImportChoices,
    'sheet' | 'encoding' | 'dates' | 'decimal' | 'discounts' | 'amounts'
  >;
  readonly leftOut: readonly LeftOut[];
  readonly notices: readonly Notice[];
  /** The file can be imported once there are none. */
  readonly questions: readonly Question[];
  /** What it does to the stored sales. Absent while a question keeps that from being known. */
  readonly change?: Change;
}

/** What an import does to the stored sales. The rest of its rows are there already. */
export interface Change {
  readonly added: number;
  readonly corrected: number;
  /** Stored sales that the file shows to be cancelled. */
  readonly removed: number;
  /** All sales afterwards. */
  readonly rows: number;
  readonly total: string;
}

/** An import that was made. */
export interface ImportRecord extends Summary {
  readonly id: string;
  /** The file's name. Empty for sales that an earlier release imported. */
  readonly name: string;
  /** An ISO 8601 instant. */
  readonly at: string;
  readonly by?: string;
  readonly replaced: boolean;
  readonly change: Change;
  readonly leftOut: Readonly<Partial<Record<Reason, number>>>;
}

/** The imports, newest first. Only the newest can be undone, and then the one before it. */
export interface ImportList {
  readonly imports: readonly ImportRecord[];
  readonly canUndo: boolean;
  /** Whether answers come from the generated sales. */
  readonly generated: boolean;
}

export interface ImportProgress {
  readonly step: 'opening' | 'reading' | 'merging' | 'writing';
  readonly rows: number;
  /** The part of the file that has been read, from 0 to 1. */
  readonly fraction: number;
}

/** Why a file cannot be previewed at all, or an import cannot be stored. */
export interface Refusal extends Evidence {
  readonly code:
    | 'no_file'
    | 'empty'
    | 'no_header'
    | 'too_large' // `value` is the limit in bytes, here and below.
    | 'too_large_unzipped'
    | 'too_many_columns'
    | 'long_row'
    | 'uncalculated' // A formula on `line` has no saved value.
    | 'not_a_table' // Neither text nor an .xlsx workbook that opens.
    | 'encoding' // Not text in the encoding `value`.
    | 'bad_choice' // `value` is no column, sheet, currency or encoding.
    | 'changed'; // Someone else has imported or undone meanwhile.
  /** The same in English. */
  readonly message: string;
}
