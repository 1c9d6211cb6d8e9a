import {computed, inject, linkedSignal, LOCALE_ID, type Signal} from '@angular/core';
import type {SortDirection} from '@angular/material/sort';
import {A2uiNode} from 'a2ui-renderer';
import type {JsonObject} from 'a2ui-renderer/protocol';
import type {CellEdits} from './cell-edits';
import {RowFilter} from './row-filter';
import {RowOrder} from './row-order';
import type {ShownColumn} from './shown-columns';

/** Which rows the sort and the filter list, and in what order. Create it in an injection context. */
export class RowListing {
  private readonly node = inject(A2uiNode);
  private readonly locale = inject(LOCALE_ID);

  // The key, unlike the column's place, still means the same after the agent changes the columns.
  private readonly sortKey = this.node.state<string | null>('sortKey', null);
  readonly direction = this.node.state<SortDirection>('sortDirection', '');
  readonly filterText = this.node.state<string>('filter', '');
  /** Edited rows as they were before, by key. A key may be a position, which a removal changes. */
  private readonly pins = linkedSignal<number, ReadonlyMap<string | undefined, JsonObject>>({
    source: computed(() => this.records().length),
    computation: () => new Map(),
  });

  readonly sortColumn = computed(() => this.columns().find(({key}) => key === this.sortKey()));
  readonly filter = computed(() => (this.isFilterable() ? this.filterText().trim() : ''));

  /** The rows as they are sorted and filtered: an edit must not move a row from under the user. */
  private readonly placed = computed(() => {
    const [records, pins] = [this.records(), this.pins()];
    if (!pins.size) return records;
    const placed = records.slice();
    for (const index of this.edits.editedIndexes())
      placed[index] = pins.get(this.edits.cells.keyAt(index)) ?? records[index];
    return placed;
  });

  private readonly rowOrder = computed(() => {
    const [column, direction] = [this.sortColumn(), this.direction()];
    if (!column || !direction || this.isAgents()) return undefined;
    return new RowOrder(column, direction === 'desc', this.locale);
  });
  private readonly order = computed(() => this.rowOrder()?.of(this.placed()));
  private readonly rowFilter = computed(() => new RowFilter(this.columns()));

  /** The indexes of the listed rows. Nothing stands for all of them, as they came. */
  readonly indexes = computed((): readonly number[] | undefined => {
    if (!this.filter() || this.isAgents()) return this.order();
    const verdicts = this.rowFilter().of(this.placed(), this.filter());
    return (this.order() ?? verdicts.map((_, index) => index)).filter(index => verdicts[index]);
  });
  readonly count = computed(() => (this.indexes() ?? this.records()).length);
  /** The listed rows, in any order. */
  readonly rows = computed(() => {
    const records = this.records();
    return this.count() === records.length ? records : this.indexes()!.map(index => records[index]);
  });

  /** `isAgents` tells whether the agent sorts and filters. */
  constructor(
    private readonly records: Signal<readonly JsonObject[]>,
    private readonly columns: Signal<readonly ShownColumn[]>,
    private readonly edits: CellEdits,
    private readonly isFilterable: () => boolean,
    private readonly isAgents: () => boolean,
  ) {}

  sort(key: string | null, direction: SortDirection): void {
    this.sortKey.set(key);
    this.direction.set(direction);
    this.pins.set(new Map());
  }

  setFilter(text: string): void {
    this.filterText.set(text);
    this.pins.set(new Map());
  }

  /** Keeps a row that is about to be edited in its place, until the next sort or filter. */
  keepInPlace(index: number): void {
    const [key, record] = [this.edits.cells.keyAt(index), this.placed()[index]];
    if (this.pins().get(key) !== record) this.pins.update(pins => new Map(pins).set(key, record));
  }
}
