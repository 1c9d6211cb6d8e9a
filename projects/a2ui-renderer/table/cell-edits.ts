import {computed, inject, signal, type Signal} from '@angular/core';
import {A2uiNode, injectCells, type A2uiCellEdit} from 'a2ui-renderer';
import type {JsonObject} from 'a2ui-renderer/protocol';
import type {CellProblem} from './cell-rules';
import type {ShownColumn} from './shown-columns';
import {sampleSize} from './stated-columns';

/** What the user entered in a table's cells, and what is wrong with them. Create it in an injection context. */
export class CellEdits {
  private readonly node = inject(A2uiNode);
  readonly cells = injectCells('rows');

  /** Set once an invalid cell has held one of the table's own actions. */
  readonly heldOwnAction = signal(false);
  /** Whether cells that the user has not visited show their errors too. */
  readonly showsAll = computed(() => this.node.held() || this.heldOwnAction());

  private readonly byRow = computed(() => {
    const byRow = new Map<number, A2uiCellEdit[]>();
    for (const edit of this.cells.edits())
      byRow.set(edit.index, [...(byRow.get(edit.index) ?? []), edit]);
    return byRow;
  });

  /** The first rows as the agent sent them, so that no edit changes the type of a column. */
  readonly sample = computed(() =>
    this.records()
      .slice(0, sampleSize)
      .map((row, index): JsonObject => {
        const given = this.inRow(index).map(({field, given}) => [field, given ?? null]);
        return given.length ? {...row, ...Object.fromEntries(given)} : row;
      }),
  );

  constructor(private readonly records: Signal<readonly JsonObject[]>) {}

  at(index: number, field: string): A2uiCellEdit | undefined {
    return this.inRow(index).find(edit => edit.field === field);
  }

  editedIndexes(): number[] {
    return [...this.byRow().keys()];
  }

  problemAt(index: number, {key, judge, read}: ShownColumn): CellProblem | undefined {
    const row = this.records()[index];
    if (!judge || !row) return undefined;
    return this.at(index, key)?.unreadable ? 'unreadable' : judge(read(row));
  }

  /** Whether text that cannot be read stands in for one of a column's figures, in these rows. */
  lacksFigure({key, factors}: ShownColumn, rows: readonly JsonObject[]): boolean {
    const fields = factors.length ? factors : [key];
    return this.cells
      .edits()
      .some(
        ({unreadable, field, index}) =>
          unreadable && fields.includes(field) && rows.includes(this.records()[index]),
      );
  }

  private inRow(index: number): readonly A2uiCellEdit[] {
    return this.byRow().get(index) ?? [];
  }
}
