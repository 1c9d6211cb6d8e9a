import {toData, toJson} from '../data/data';
import {tolerate, type DataModel} from '../data/data-model';
import type {Edits} from '../data/edits';
import {locate} from '../data/locate';
import type {Path} from '../data/path';
import type {Row} from '../data/rows';
import {sizeOf, valueSize} from '../data/size';
import {sameJson, type Json} from '../json';
import {overLimit} from '../problem';
import type {ComponentGraph} from './component-graph';
import type {ComponentRecord} from './component-record';
import {forEachInstance} from './instances';

interface Write {
  readonly path: Path;
  readonly initial: Json;
  readonly previous: Json | undefined;
}

/** Writes the literals that v0.8 allows beside a path: they set the data, then bind to it. */
export class InitialValues {
  private readonly holders = new Map<string, ComponentRecord>();
  /** Writes made outside any row, which a template that arrives later may prove wrong. */
  private readonly written = new Map<string, Write[]>();
  private mayBeAbsent = false;

  constructor(
    private readonly graph: ComponentGraph,
    private readonly data: DataModel,
    private readonly edits: Edits,
  ) {}

  track(record: ComponentRecord): void {
    if (record.initials.length) this.holders.set(record.id, record);
    else this.forget(record.id);
  }

  forget(id: string): void {
    this.holders.delete(id);
    this.written.delete(id);
  }

  /** Writes the literals that are new or changed, once a message's components are in the graph. */
  componentsArrived(records: readonly ComponentRecord[]): void {
    if (!this.holders.size && !records.some(record => record.initials.length)) return;
    for (const record of records) {
      const known = this.holders.get(record.id)?.initials ?? [];
      this.track(record);
      if (!record.initials.length) continue;
      if (this.graph.isTemplated(record.id)) this.mayBeAbsent = true;
      else this.writeChanged(record, known);
    }
    if (records.some(record => record.edges.length) && this.graph.templateHolders.size) {
      this.takeBackFromTemplates();
      this.mayBeAbsent = true;
    }
  }

  /** Notes that an update may have removed a value or added a row. */
  dataReshaped(): void {
    this.mayBeAbsent = true;
  }

  /** Writes the literals whose places are empty, and gives their size. Throws if that is too much. */
  fillAbsent(root: string | undefined): number {
    const isDue = this.mayBeAbsent && this.holders.size > 0;
    this.mayBeAbsent = false;
    if (!isDue) return 0;

    // A literal can create rows that have literals of their own, so none is written while looking.
    const {data} = this;
    const instances: [ComponentRecord, Row?][] = [];
    let places = 0;
    const holders = new Set(this.holders.values());
    forEachInstance(this.graph, data, root, holders, (record, row) => {
      this.checkSize((places += record.initials.length) * valueSize);
      instances.push([record, row]);
    });

    const absent: [Path, Json][] = [];
    let size = 0;
    for (const [{initials}, row] of instances) {
      for (const {path, initial} of initials) {
        const location = locate(data, path, row);
        if (location.value !== undefined) continue;
        absent.push([location.path, initial]);
        this.checkSize((size += sizeOf(initial) + path.segments.length * valueSize));
      }
    }
    for (const [path, initial] of absent) {
      if (data.get(path) === undefined) tolerate(() => data.set(path, toData(initial)));
    }
    return size;
  }

  private checkSize(size: number): void {
    const {limits} = this.data;
    if (size > limits.shownSize)
      throw overLimit('The literals beside paths fill too many rows', limits, 'shownSize');
  }

  private writeChanged(record: ComponentRecord, known: ComponentRecord['initials']): void {
    const seen = new Set(known.map(entry => JSON.stringify(entry)));
    const writes = this.written.get(record.id) ?? [];
    for (const entry of record.initials) {
      const {path, value} = locate(this.data, entry.path);
      const {initial} = entry;
      if (!path.length || this.edits.covers(path)) continue;
      if (value !== undefined && seen.has(JSON.stringify(entry))) continue;

      const previous = value === undefined ? undefined : toJson(value);
      tolerate(() => this.data.set(path, toData(initial)));
      writes.push({path, initial, previous});
    }
    this.written.set(record.id, writes.slice(-record.initials.length - 1));
  }

  private takeBackFromTemplates(): void {
    for (const id of this.graph.takeNewlyTemplated()) {
      const writes = this.written.get(id) ?? [];
      this.written.delete(id);
      for (const {path, initial, previous} of writes.reverse()) {
        if (!sameJson(toJson(this.data.get(path)), initial)) continue;
        if (previous === undefined) this.data.delete(path);
        else this.data.set(path, toData(previous));
      }
    }
  }
}
