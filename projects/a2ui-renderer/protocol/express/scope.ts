import type {Json, JsonObject} from 'a2ui-renderer/protocol';
import {sameJson} from './engine';
import {ComponentCompiler, isComponent} from './component-compiler';
import {is, isOpen, type Group} from './syntax';
import {ValueCompiler, type CompileContext} from './value-compiler';

/** Where a scope's results go. */
export interface ScopeHost {
  /** The characters that have been read. */
  readonly position: number;
  component(component: JsonObject, references: ReadonlyMap<string, number>, line: number): void;
  data(path: string, value: Json, line: number): void;
  error(cause: string, line: number): void;
  /** Counts a size against the limits. */
  count(size: number): void;
}

/** What became of a component's call, or of a statement that assigns data. */
interface Result {
  sent?: Json;
  isWhole?: boolean;
  repeated: number;
}

/**
 * For each character that is read, how much may be compiled again: to show a statement that grows,
 * and to follow a variable that is defined late. This keeps the time and the output linear.
 */
const workPerCharacter = {draft: 128, redo: 32};

/** The statements about one surface, and the variables that they share. */
export class Scope {
  readonly context: CompileContext;

  private readonly variables = new Map<string, Group>();
  private readonly results = new Map<Group, Result>();
  private readonly readers = new Map<string, Set<Group>>();
  private readonly used = new Set<string>();
  private readonly waiting = new Set<Group>();
  private readonly stale = new Set<Group>();
  /** Data is written in order, so those from `written` on wait with the first of them. */
  private readonly writes: Group[] = [];
  private written = 0;
  private readonly work = {draft: 0, redo: 0};
  private readonly start: number;
  private isEnding = false;

  constructor(
    context: Omit<CompileContext, 'variables'>,
    private readonly host: ScopeHost,
    /** Whether a user could send the data, or have an edit overwritten by the rest of it. */
    private isDataInUse: boolean,
  ) {
    this.context = {...context, variables: this.variables};
    this.start = host.position;
  }

  /** Shows what there is of a statement that is still being written. */
  draft(statement: Group): void {
    // A call by itself is a command or a fault, and has nothing to show.
    if (!statement.name) return;
    const isNext = this.written === this.writes.length;
    if (isData(statement) && isNext && !this.isDataInUse)
      this.work.draft += this.compile(statement);
    else this.work.draft += this.compileComponent(statement);
  }

  /** Whether the text so far pays for more of that work. */
  affords(kind: keyof typeof workPerCharacter): boolean {
    return this.work[kind] <= (this.host.position - this.start) * workPerCharacter[kind];
  }

  add(statement: Group): void {
    const {name, items} = statement;
    if (!items.length) return;
    if (isData(statement)) {
      if (statement.isOpen && this.isDataInUse) return;
      if (this.writes.push(statement) === this.written + 1) this.writeData();
      return;
    }
    this.compileComponent(statement);
    // Of a statement that was cut off, only a component is of any use to others.
    if (statement.isOpen && !this.callOf(statement)) return;
    this.variables.set(name, statement);
    this.readers.get(name)?.forEach(reader => this.stale.add(reader));
    this.readers.delete(name);
    this.redo();
  }

  /** Sends what was waiting for a variable, without it. */
  end(): void {
    this.isEnding = true;
    this.waiting.forEach(unit => this.stale.add(unit));
    this.redo();
  }

  /** The variables that hold no component, and that nothing reads. */
  unused(): Group[] {
    return [...this.variables.values()].filter(
      statement => !this.callOf(statement) && !this.used.has(statement.name),
    );
  }

  private redo(): void {
    for (const unit of this.stale) {
      if (!this.isEnding && !this.affords('redo')) return;
      this.stale.delete(unit);
      const {statement} = unit;
      if (unit === this.writes[this.written]) this.work.redo += this.writeData();
      else if (statement && this.variables.get(statement.name) === statement)
        this.work.redo += this.compile(unit);
    }
  }

  /** Sends the data statements up to the first that waits for a variable. Gives the work. */
  private writeData(): number {
    let work = 0;
    for (; this.written < this.writes.length; this.written++) {
      const statement = this.writes[this.written];
      work += this.compile(statement);
      if (this.waiting.has(statement)) break;
    }
    return work;
  }

  private callOf({items: [value]}: Group): Group | undefined {
    const isCall = is(value, 'call') && isComponent(value, this.context.catalog.functions);
    return isCall ? value : undefined;
  }

  private compileComponent(statement: Group): number {
    const call = isData(statement) ? undefined : this.callOf(statement);
    return call ? this.compile(call) : 0;
  }

  /** Sends a component with those inside it, or data, where they have changed. Gives the work. */
  private compile(first: Group): number {
    // Not recursive, since variables can chain components to any depth.
    const stack: Group[] = [];
    let work = this.send(first, stack);
    for (let unit = stack.pop(); unit; unit = stack.pop()) {
      if (!this.results.get(unit)?.isWhole) work += this.send(unit, stack);
    }
    return work;
  }

  /** Sends one component or value, and adds the components inside it to the stack. */
  private send(unit: Group, stack: Group[]): number {
    const {host, results} = this;
    const {name, line, items} = unit;
    const values = new ValueCompiler(this.context);
    const compiler = unit.kind === 'call' ? new ComponentCompiler(unit, values) : undefined;
    const value = compiler ? compiler.compile() : values.data(items[0], line);

    const result = results.get(unit) ?? {repeated: 0};
    results.set(unit, result);
    host.count(Math.max(0, values.repeated - result.repeated));
    result.repeated = Math.max(result.repeated, values.repeated);
    result.isWhole = !unit.isOpen;
    this.isDataInUse ||= !!compiler?.actsOnData;
    for (const used of values.used) {
      this.used.add(used);
      this.readers.set(used, (this.readers.get(used) ?? new Set()).add(unit));
    }
    if (values.isWaiting && !this.isEnding) {
      this.waiting.add(unit);
      return values.size;
    }

    this.waiting.delete(unit);
    if (!unit.isOpen) for (const fault of values.faults) host.error(fault.cause, fault.line);
    const isLost = !compiler && value === null && (values.faults.length > 0 || isOpen(items[0]));
    if (value === undefined || isLost) return values.size;
    if (!sameJson(value, result.sent)) {
      if (compiler) host.component(value as JsonObject, compiler.references, line);
      else host.data(name.replace(/^\$\/?/, '/'), value, line);
    }
    result.sent = value;
    for (const child of compiler?.inline.reverse() ?? []) stack.push(child);
    return values.size;
  }
}

function isData({name, items}: Group): boolean {
  return name.startsWith('$') && items.length > 0;
}
