import {computed, inject, LOCALE_ID, type Signal} from '@angular/core';
import {readNumber} from 'a2ui-renderer/private';
import type {Json, JsonObject} from 'a2ui-renderer/protocol';
import {cellJudge, isNumeric, type CellProblem} from './cell-rules';
import {valueWriter} from './column-values';
import {readColumns, type Column} from './columns';
import {cellReader} from './exact-figures';
import {A2UI_TABLE_LABELS} from './labels';

/** A column with the functions for its cells. It lasts until the agent changes the columns. */
export interface ShownColumn extends Column {
  readonly isNumeric: boolean;
  read(row: JsonObject): Json;
  /** Writes a value in one way whatever the other rows hold: money has its minor unit. */
  writeInFull(value: Json): string;
  /** Set if the column is editable. */
  readonly judge?: (value: Json) => CellProblem | undefined;
}

/** A table's columns, and how their values are written. Create it in an injection context. */
export class ShownColumns {
  private readonly language = {...inject(A2UI_TABLE_LABELS), locale: inject(LOCALE_ID)};
  readonly read = computed(() => readColumns(this.stated(), this.sample()));
  private readonly plain = computed(() => this.read().items, {
    equal: (a, b) => JSON.stringify(a) === JSON.stringify(b),
  });

  readonly all = computed(() =>
    this.plain().map((column): ShownColumn => ({
      ...column,
      isNumeric: isNumeric(column.type),
      read: cellReader(column),
      writeInFull: valueWriter(column, [0.5], this.language),
      judge: column.rules && cellJudge(column.rules),
    })),
  );
  readonly hasEditable = computed(() => this.all().some(({judge}) => judge));
  readonly hasTotals = computed(() => this.all().some(({hasTotal}) => hasTotal));

  /** Beside fields, money keeps its minor unit, so that it does not come and go with each key. */
  private readonly writers = computed(() => {
    const writerOf = (column: ShownColumn): ((value: Json) => string) =>
      column.type === 'currency' && !this.hasEditable()
        ? valueWriter(column, figuresIn(this.records(), column), this.language)
        : column.writeInFull;
    return new Map(this.all().map(column => [column.name, writerOf(column)]));
  });

  constructor(
    private readonly stated: Signal<readonly Json[]>,
    private readonly records: Signal<readonly JsonObject[]>,
    private readonly sample: Signal<readonly JsonObject[]>,
  ) {}

  write(column: ShownColumn, value: Json): string {
    return this.writers().get(column.name)?.(value) ?? '';
  }

  /** The agent's sum may have cents where this page has none. */
  writeSum(column: ShownColumn, sum: Json): string {
    return Number.isInteger(readNumber(sum)) ? this.write(column, sum) : column.writeInFull(sum);
  }
}

/** Reads only as many rows as a format asks for. */
function* figuresIn(
  rows: readonly JsonObject[],
  column: ShownColumn,
): Generator<number | undefined> {
  for (const row of rows) yield readNumber(column.read(row));
}
