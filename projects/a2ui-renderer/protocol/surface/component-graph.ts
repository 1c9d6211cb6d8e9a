import type {ComponentRecord} from './component-record';

/** The replaced components that a surface keeps, in case the agent returns to them. */
const mostReplaced = 5_000;

/** A surface's components by id, and the references between them. */
export class ComponentGraph {
  /** The components that hold a template. */
  readonly templateHolders = new Set<ComponentRecord>();

  private readonly records = new Map<string, ComponentRecord>();
  private templatedIds?: Set<string>;
  private newlyTemplated: string[] = [];
  private sweepAt = mostReplaced;
  private mostShown = 0;

  get size(): number {
    return this.records.size;
  }

  get(id: string): ComponentRecord | undefined {
    return this.records.get(id);
  }

  all(): Iterable<ComponentRecord> {
    return this.records.values();
  }

  set(record: ComponentRecord): void {
    const previous = this.records.get(record.id);
    if (previous) {
      this.templateHolders.delete(previous);
      for (const edge of previous.edges) for (const id of edge.ids) this.supersede(id);
    }
    this.records.set(record.id, record);
    if (record.edges.some(edge => edge.kind === 'template')) this.templateHolders.add(record);
    if (!this.templatedIds) return;

    // A stream mostly adds references, and only the loss of one calls for a fresh start.
    const inRows = new Set(this.childrenInRows(record));
    if (previous && this.childrenInRows(previous).some(id => !inRows.has(id)))
      this.templatedIds = undefined;
    else this.markTemplated(inRows);
  }

  /** Notes that a component may have lost its place in the tree. */
  supersede(id: string): void {
    const record = this.records.get(id);
    if (record) record.superseded = true;
  }

  /** The given ids and all that they lead to, defined or not. */
  reach(ids: Iterable<string>, throughTemplates = true): Set<string> {
    const reached = new Set(ids);
    for (const id of reached) {
      for (const edge of this.records.get(id)?.edges ?? []) {
        if (throughTemplates || edge.kind !== 'template')
          for (const child of edge.ids) reached.add(child);
      }
    }
    return reached;
  }

  /** Whether a component is part of a template's rows. */
  isTemplated(id: string): boolean {
    return this.findTemplated().has(id);
  }

  /** The ids that became part of a template's rows since the last call, and perhaps older ones. */
  takeNewlyTemplated(): string[] {
    this.findTemplated();
    return this.newlyTemplated.splice(0);
  }

  /**
   * Forgets the oldest components that lost their place, once there are many, and gives their ids.
   * The protocol has no way to delete one, so a long-lived surface would otherwise only grow.
   */
  sweep(root: string): string[] {
    if (this.size <= this.sweepAt) return [];
    const shown = this.reach([root]);
    const all = [...this.records.values()];
    const replaced = this.reach(
      all.filter(({id, superseded}) => superseded && !shown.has(id)).map(({id}) => id),
    );
    const unused = all.filter(({id}) => replaced.has(id) && !shown.has(id));

    this.mostShown = Math.max(this.mostShown, shown.size);
    const kept = Math.max(mostReplaced, this.mostShown);
    const forgotten = unused.slice(0, Math.max(0, unused.length - kept));
    // What a forgotten parent leaves behind must go with a later sweep.
    for (const record of unused) record.superseded = true;
    for (const record of forgotten) {
      this.records.delete(record.id);
      this.templateHolders.delete(record);
      this.templatedIds = undefined;
    }
    this.sweepAt = this.records.size * 1.25;
    return forgotten.map(({id}) => id);
  }

  private findTemplated(): ReadonlySet<string> {
    if (!this.templatedIds) {
      this.templatedIds = new Set();
      this.newlyTemplated = [];
      this.markTemplated(
        new Set([...this.templateHolders].flatMap(holder => this.childrenInRows(holder))),
      );
    }
    return this.templatedIds;
  }

  private markTemplated(queue: Set<string>): void {
    for (const id of queue) {
      if (this.templatedIds!.has(id)) continue;
      this.templatedIds!.add(id);
      this.newlyTemplated.push(id);
      for (const edge of this.records.get(id)?.edges ?? [])
        for (const child of edge.ids) queue.add(child);
    }
  }

  private childrenInRows({id, edges}: ComponentRecord): string[] {
    const isInRow = this.templatedIds!.has(id);
    return edges.flatMap(edge => (isInRow || edge.kind === 'template' ? edge.ids : []));
  }
}
