import type {Json, JsonObject} from 'a2ui-renderer/protocol';
import type {CellEdits} from './cell-edits';
import {cellOf} from './columns';
import {figureOf, sumOf} from './exact-figures';
import type {ShownColumn} from './shown-columns';

/** The last row of a table. */
export interface Totals {
  /** Whether the sums are of one page, and other rows exist. */
  readonly isPartial: boolean;
  /** By the column's name. A sum that cannot be known is missing. */
  readonly sums: ReadonlyMap<string, Json | undefined>;
}

/** Adds up the rows. Where they are only a part, the agent's sums stand until a cell is edited. */
export function totalsOf(
  columns: readonly ShownColumn[],
  rows: readonly JsonObject[],
  edits: CellEdits,
  part?: {readonly agentSums: JsonObject},
): Totals {
  const summed = columns.filter(column => column.hasTotal);
  const given = summed.map(({name, key}) => [name, part && cellOf(part.agentSums, key)] as const);
  const isGiven = given.every(([, sum]) => figureOf(sum ?? null) !== undefined);
  if (isGiven && !(edits.cells.edits().length && edits.cells.hasUnsent()))
    return {isPartial: false, sums: new Map(given)};

  const sums = summed.map(
    column =>
      [
        column.name,
        edits.lacksFigure(column, rows) ? undefined : sumOf(rows, column.read),
      ] as const,
  );
  return {isPartial: !!part, sums: new Map(sums)};
}
