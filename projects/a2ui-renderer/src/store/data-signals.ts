import {signal, type WritableSignal} from '@angular/core';
import {childOf, sameShape, type Data, type Path, type Tracker} from '../engine';

/** A path that someone reads, or that leads to one. */
interface Cell {
  readonly parent?: Cell;
  readonly key: string;
  children?: Map<string, Cell>;
  value?: WritableSignal<number>;
  shape?: WritableSignal<number>;
  readers: number;
}

/** A signal for each path that is being read, so that a write wakes only the readers it concerns. */
export class DataSignals {
  private readonly root: Cell = {key: '', readers: 1};

  constructor(private readonly onChange: () => void) {}

  valueChanged(path: Path, before: Data | undefined, after: Data | undefined): void {
    this.onChange();
    let cell: Cell | undefined = this.root;
    for (const segment of path) {
      bump(cell.value);
      cell = cell.children?.get(`${segment}`);
      if (!cell) return;
    }
    notifyBelow(cell, before, after, false);
  }

  shapeChanged(path: Path): void {
    let cell: Cell | undefined = this.root;
    for (const segment of path) cell = cell?.children?.get(`${segment}`);
    bump(cell?.shape);
  }

  acquire(path: Path): Cell {
    let cell = this.root;
    for (const segment of path) {
      const key = `${segment}`;
      const children = (cell.children ??= new Map<string, Cell>());
      let child = children.get(key);
      if (!child) children.set(key, (child = {parent: cell, key, readers: 0}));
      cell = child;
    }
    cell.readers++;
    return cell;
  }

  release(cell: Cell): void {
    cell.readers--;
    for (; cell.parent && !cell.readers && !cell.children?.size; cell = cell.parent) {
      cell.parent.children!.delete(cell.key);
    }
  }
}

/** Something that went wrong with a value. Whoever shows the value reports it. */
export interface Fault {
  readonly cause: unknown;
  readonly property?: string;
  readonly isWarning?: boolean;
}

/** Learns what a value is made from, and what goes wrong on the way. */
export interface Reader extends Tracker {
  fault?(fault: Fault): void;
}

/** The paths that one computation read. It holds their signals until it runs again or ends. */
export class DataReader implements Reader {
  /** The size of what the last run read and made. */
  size = 0;
  faults?: Fault[];

  private cells: Cell[] = [];
  private isClosed = false;

  constructor(private readonly signals: DataSignals) {}

  /** Runs the computation, which reports its reads to this reader. What it throws is a fault. */
  read<T>(compute: (reader: Reader) => T): T | undefined {
    const earlier = this.cells;
    this.cells = [];
    this.size = 0;
    this.faults = undefined;
    try {
      return compute(this);
    } catch (cause) {
      return void this.fault({cause});
    } finally {
      for (const cell of earlier) this.signals.release(cell);
    }
  }

  value(path: Path): void {
    if (!this.isClosed) (this.hold(path).value ??= signal(0))();
  }

  shape(path: Path): void {
    if (!this.isClosed) (this.hold(path).shape ??= signal(0))();
  }

  count(size: number): void {
    this.size += size;
  }

  fault(fault: Fault): void {
    (this.faults ??= []).push(fault);
  }

  close(): void {
    this.isClosed = true;
    this.read(() => undefined);
  }

  private hold(path: Path): Cell {
    const cell = this.signals.acquire(path);
    this.cells.push(cell);
    return cell;
  }
}

function notifyBelow(
  cell: Cell,
  before: Data | undefined,
  after: Data | undefined,
  always: boolean,
): void {
  if (before === after && !always) return;
  bump(cell.value);
  if (cell.shape && (always || !sameShape(before, after))) bump(cell.shape);
  if (!cell.children) return;
  // Where a map turns into a list or into JSON text, paths below it may lead elsewhere.
  const isSameKind =
    before instanceof Map ? after instanceof Map : Array.isArray(before) && Array.isArray(after);
  for (const [key, child] of cell.children) {
    notifyBelow(child, childOf(before, key), childOf(after, key), always || !isSameKind);
  }
}

function bump(version: WritableSignal<number> | undefined): void {
  version?.update(count => count + 1);
}
