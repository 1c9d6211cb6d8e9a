import type {Json, JsonObject} from 'a2ui-renderer/protocol';
import {
  readItems,
  readName,
  readText,
  Skipped,
  skippedField,
  type ReadItems,
} from 'a2ui-renderer/private';
import {maxColumns, sampleSize, statedColumns} from './stated-columns';

const columnTypes = ['text', 'number', 'currency', 'percent', 'change', 'date', 'boolean'] as const;

/** How a column's values are written and sorted. */
export type ColumnType = (typeof columnTypes)[number];

/** A column, with its defaults filled in. */
export interface Column {
  /** Unique in the table, and safe in the class names that Material makes from it. */
  readonly name: string;
  readonly key: string;
  readonly label: string;
  readonly type: ColumnType;
  readonly currency?: string;
}

/** Reads the agent's columns or, where it sent none, makes one for each field of the rows. */
export function readColumns(
  columns: readonly Json[],
  rows: readonly JsonObject[],
): ReadItems<Column> {
  const sample = rows.slice(0, sampleSize);

  return readItems(
    statedColumns(columns, rows).map(column =>
      typeof column === 'string' ? {key: column} : column,
    ),
    (fields, index) => {
      if (index >= maxColumns) return new Skipped(`a table has at most ${maxColumns} columns`);
      const key = readText(fields['key']);
      if (key === undefined) return skippedField(fields, 'key', 'text');
      const currency = readText(fields['currency']);
      return {
        name: `column${index}`,
        key,
        label: readName(fields['label']) || labelFor(readName(key)!),
        type:
          columnTypes.find(type => type === fields['type']) ??
          (currency ? 'currency' : typeOf(sample.map(row => cellOf(row, key)))),
        currency,
      };
    },
  );
}

/** A row's value for a key that an agent chose, without reaching a prototype. */
export function cellOf(row: JsonObject, key: string): Json {
  return Object.hasOwn(row, key) ? row[key] : null;
}

/** Turns `unitsSold` or `units_sold` into `Units sold`. */
function labelFor(key: string): string {
  const words = key
    .replace(/(?<=[a-z])[A-Z](?=[a-z])/g, letter => ` ${letter.toLowerCase()}`)
    .replaceAll('_', ' ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

function typeOf(values: readonly Json[]): ColumnType {
  const present = values.filter(value => value !== null);
  const plainTypes = ['number', 'boolean'] as const;
  const shared = plainTypes.find(type => present.every(value => typeof value === type));
  return shared && present.length ? shared : 'text';
}
