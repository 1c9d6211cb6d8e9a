import {readNumber} from 'a2ui-renderer/private';
import type {Json, JsonObject} from 'a2ui-renderer/protocol';
import {cellJudge, isNumeric, type CellProblem} from './cell-rules';
import {valueWriter, type CellLanguage} from './column-values';
import type {Column} from './columns';
import {cellReader} from './exact-figures';

/** A column with the functions for its cells. It lasts until the agent changes the columns. */
export interface ShownColumn extends Column {
  readonly isNumeric: boolean;
  read(row: JsonObject): Json;
  /** Writes a value in one way whatever the other rows hold: money has its minor unit. */
  writeInFull(value: Json): string;
  /** Set if the column is editable. */
  readonly judge?: (value: Json) => CellProblem | undefined;
}

export function showColumn(column: Column, language: CellLanguage): ShownColumn {
  return {
    ...column,
    isNumeric: isNumeric(column.type),
    read: cellReader(column),
    writeInFull: valueWriter(column, [0.5], language),
    judge: column.rules && cellJudge(column.rules),
  };
}

/** Reads only as many rows as a format asks for. */
export function* figuresIn(
  rows: readonly JsonObject[],
  column: ShownColumn,
): Generator<number | undefined> {
  for (const row of rows) yield readNumber(column.read(row));
}
