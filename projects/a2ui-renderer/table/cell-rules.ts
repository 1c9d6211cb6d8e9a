// What makes an editable cell invalid. It is apart from the table's class, which may never load.
import type {A2uiCellRules} from 'a2ui-renderer';
import {isRecord, readNumber, readText} from 'a2ui-renderer/private';
import type {Json, JsonObject} from 'a2ui-renderer/protocol';
import {maxColumns} from './stated-columns';

const columnTypes = ['text', 'number', 'currency', 'percent', 'change', 'date', 'boolean'] as const;

/** How a column's values are written and sorted. */
export type ColumnType = (typeof columnTypes)[number];

/** What is wrong with a cell. */
export type CellProblem = 'required' | 'unreadable' | 'min' | 'max';

/** The type that an agent's column states, or that its other fields imply. */
export function statedType(column: JsonObject): ColumnType | undefined {
  const isFigure = ['min', 'max', 'total', 'product'].some(
    name => (column[name] ?? false) !== false,
  );
  const implied = column['currency'] ? 'currency' : isFigure ? 'number' : undefined;
  return columnTypes.find(type => type === column['type']) ?? implied;
}

export function isNumeric(type: ColumnType | undefined): boolean {
  return !!type && type !== 'text' && type !== 'date' && type !== 'boolean';
}

export function isEditable(column: JsonObject): boolean {
  return column['editable'] === true && !column['product'];
}

/** The day that a value starts with, if it is a real one in ISO 8601. */
export function dayOf(value: Json): string | undefined {
  const day = typeof value === 'string' ? /^\d{4}-\d\d-\d\d(?=T|$)/.exec(value)?.[0] : undefined;
  return day && new Date(day).toJSON()?.startsWith(day) ? day : undefined;
}

/** Makes the function that judges the values of an agent's column. */
export function cellJudge(column: JsonObject): (value: Json) => CellProblem | undefined {
  const type = statedType(column);
  const [min = -Infinity, max = Infinity] = [column['min'], column['max']].map(readNumber);
  return value => {
    // A required box must be ticked, as a CheckBox must. Elsewhere `false` is a value.
    const isBox = !column['options'] && (type ?? typeof value) === 'boolean';
    if (isBox ? value !== true : value === null || readText(value)?.trim() === '')
      return column['required'] === true ? 'required' : undefined;
    if (type === 'date') return dayOf(value) ? undefined : 'unreadable';
    if (!isNumeric(type)) return undefined;
    const number = readNumber(value);
    if (number === undefined) return 'unreadable';
    return number < min ? 'min' : number > max ? 'max' : undefined;
  };
}

export function cellRules(columns: readonly Json[]): A2uiCellRules {
  const stated = columns.slice(0, maxColumns).filter(isRecord) as JsonObject[];
  return new Map(
    stated.filter(isEditable).flatMap(column => {
      const [key, judge] = [readText(column['key']), cellJudge(column)];
      return key === undefined ? [] : [[key, (value: Json) => !judge(value)]];
    }),
  );
}
