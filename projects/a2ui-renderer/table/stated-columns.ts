import {isRecord} from 'a2ui-renderer/private';
import type {Json} from 'a2ui-renderer/protocol';

export const maxColumns = 100;
/** How many rows are read to find columns and types that the agent did not state. */
export const sampleSize = 100;

/** The agent's columns or, where it sent none, the fields of the first rows. */
export function statedColumns(columns: readonly Json[], rows: readonly Json[]): readonly Json[] {
  if (columns.length) return columns;
  return [
    ...new Set(rows.slice(0, sampleSize).flatMap(row => (isRecord(row) ? Object.keys(row) : []))),
  ];
}
