import {computed, effect, inject, untracked, type Signal, type WritableSignal} from '@angular/core';
import {A2uiNode} from 'a2ui-renderer';
import type {Json, JsonObject} from 'a2ui-renderer/protocol';
import {cellOf} from './columns';

/** The rows that the user selected, by their ids. Create it in an injection context. */
export class RowSelection {
  private readonly node = inject(A2uiNode);

  readonly isOn = computed(() => this.node.declares('selection'));
  // An agent may send the id 7 as "7".
  private readonly chosen = computed(() => new Set(this.ids().map(nameOf)));
  readonly count = computed(() => this.chosen().size);

  private readonly rowIds = computed(() => this.records().map(row => cellOf(row, 'id')), {
    equal: (a, b) => a.length === b.length && a.every((id, index) => id === b[index]),
  });
  /** For each id, whether one row alone has it. */
  private readonly owners = computed(() => {
    const owners = new Map<string, boolean>();
    for (const name of this.rowIds().map(nameOf)) owners.set(name, !!name && !owners.has(name));
    return owners;
  });

  /** How much of what "Select all" covers is selected. */
  readonly extent = computed(() => {
    const rows = this.count() ? this.listed() : [];
    if (!rows.some(row => this.has(row))) return 'none';
    return rows.every(row => this.has(row) || !this.allows(row)) ? 'all' : 'some';
  });

  /** `isWhole` tells whether the records are all that there are, and not one page. */
  constructor(
    private readonly ids: WritableSignal<Json[]>,
    private readonly records: Signal<readonly JsonObject[]>,
    private readonly listed: Signal<readonly JsonObject[]>,
    isWhole: () => boolean,
  ) {
    let earlier: ReadonlyMap<string, boolean> | undefined;
    effect(() => {
      if (!this.isOn()) return;
      const [before, now] = [earlier, (earlier = this.owners())];
      untracked(() => {
        if (now.size < this.records().length || now.has(''))
          this.node.report('Each row needs an "id" of its own to be selected.', 'rows');
        // An action must not carry a row that has gone. One that is yet to come stays selected.
        const kept = ids().filter(id => now.has(nameOf(id)) || !before?.has(nameOf(id)));
        if (isWhole() && kept.length < ids().length) ids.set(kept);
      });
    });
  }

  allows(row: JsonObject): boolean {
    return !!this.owners().get(nameOf(cellOf(row, 'id')));
  }

  has(row: JsonObject): boolean {
    return this.chosen().has(nameOf(cellOf(row, 'id'))) && this.allows(row);
  }

  /** Adds rows to the selection or takes them out. The others stay as they are. */
  set(rows: readonly JsonObject[], isSelected: boolean): void {
    const ids = rows.filter(row => this.allows(row)).map(row => row['id']);
    const names = new Set(ids.map(nameOf));
    const others = this.ids().filter(id => !names.has(nameOf(id)));
    this.ids.set(isSelected ? others.concat(ids) : others);
  }

  setOnly(row?: JsonObject): void {
    this.ids.set(row ? [row['id']] : []);
  }
}

function nameOf(id: Json): string {
  return typeof id === 'string' || typeof id === 'number' ? `${id}` : '';
}
