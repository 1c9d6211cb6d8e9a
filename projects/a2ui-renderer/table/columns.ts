import type {Json, JsonObject} from 'a2ui-renderer/protocol';
import {
  isRecord,
  readItems,
  readName,
  readText,
  Skipped,
  skippedField,
  type ReadItems,
} from 'a2ui-renderer/private';
import {isEditable, isNumeric, statedType, type ColumnType} from './cell-rules';
import {maxColumns, statedColumns} from './stated-columns';

const mostFactors = 4;
const mostOptions = 500;
const mostTotals = 20;

/** One choice for a cell. */
export interface CellOption {
  readonly value: string;
  readonly label: string;
}

/** A column, with its defaults filled in. */
export interface Column {
  /** Unique in the table, and safe in the class names that Material makes from it. */
  readonly name: string;
  readonly key: string;
  readonly label: string;
  readonly type: ColumnType;
  readonly currency?: string;
  readonly hasTotal: boolean;
  /** The fields that are multiplied, in a column that the rows do not hold. */
  readonly factors: readonly string[];
  readonly options: readonly CellOption[];
  /** The agent's own fields, if the column is editable. */
  readonly rules?: JsonObject;
}

/** Reads the agent's columns or, where it sent none, makes one for each field of some rows. */
export function readColumns(
  columns: readonly Json[],
  sample: readonly JsonObject[],
): ReadItems<Column> {
  let totals = 0;
  return readItems(
    statedColumns(columns, sample).map(column =>
      typeof column === 'string' ? {key: column} : column,
    ),
    (fields, index) => {
      if (index >= maxColumns) return new Skipped(`a table has at most ${maxColumns} columns`);
      const key = readText(fields['key']);
      if (key === undefined) return skippedField(fields, 'key', 'text');
      const factors = listOf(fields['product']).map(factor => readText(factor) ?? '');
      if (fields['product'] && (!factors.length || factors.length > mostFactors))
        return new Skipped(`"product" must list 1 to ${mostFactors} fields`);
      const options = listOf(fields['options']);
      if (options.length > mostOptions)
        return new Skipped(`a column has at most ${mostOptions} options`);
      const type = statedType(fields) ?? typeOf(sample.map(row => cellOf(row, key)));
      const hasTotal = fields['total'] === true && isNumeric(type);
      if (hasTotal && ++totals > mostTotals)
        return new Skipped(`a table has at most ${mostTotals} totals`);
      return {
        name: `column${index}`,
        key,
        label: readName(fields['label']) || labelFor(readName(key)!),
        type,
        currency: readText(fields['currency']),
        hasTotal,
        factors,
        options: options.flatMap(readOption),
        rules: isEditable(fields) ? fields : undefined,
      };
    },
  );
}

/** A row's value for a key that an agent chose, without reaching a prototype. */
export function cellOf(row: JsonObject, key: string): Json {
  return Object.hasOwn(row, key) ? row[key] : null;
}

/** v0.8's data holds a list as a map. */
function listOf(value: Json | undefined): Json[] {
  return value && typeof value === 'object' ? Object.values(value) : [];
}

function readOption(option: Json): CellOption[] {
  const fields = isRecord(option) ? (option as JsonObject) : {value: option};
  const value = readText(fields['value'] ?? fields['label']);
  return value ? [{value, label: readName(fields['label']) || readName(value)!}] : [];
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
