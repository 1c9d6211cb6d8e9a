import {computed, signal, untracked, type Signal} from '@angular/core';
import type {
  A2uiError,
  A2uiInspection,
  A2uiSurfaceStyles,
  A2uiWireVersion,
  FunctionBody,
  FunctionDefinition,
  Json,
  JsonObject,
} from 'a2ui-renderer/protocol';
import {
  Pending,
  SurfaceInspector,
  checkTree,
  findUndefined,
  standInForRoot,
  stopsSurface,
  type AgentCall,
  type SurfaceModel,
} from '../engine';
import {A2uiSurfaceRef} from '../surface-ref';
import {AgentCalls} from './agent-calls';
import type {AgentLink} from './agent-link';
import {DataReader, DataSignals} from './data-signals';
import type {Environment} from './environment';
import {KeyedSignals} from './keyed-signals';

const mostErrorsRemembered = 1000;
// Thousands of values may wait, and a stack trace for each would cost more than they do.
const codeIsPending = /* @__PURE__ */ new Pending();

/** A surface's model, with the signals that its views read. */
export class LiveSurface extends A2uiSurfaceRef {
  readonly id: string;
  readonly version: A2uiWireVersion;
  readonly locale: string;

  readonly dataSignals = new DataSignals(() => this.environment.changed());
  /** By a component's id, or by the key of something that it stores. */
  readonly componentSignals = new KeyedSignals();
  readonly agentCalls: AgentCalls;
  /** The instances whose action is under way. */
  readonly busy = signal<ReadonlySet<string>>(new Set());
  readonly settled = signal(false);
  readonly inspector: SurfaceInspector;

  private readonly starts = signal(0);
  private readonly rootChanges = signal(0);
  private readonly componentChanges = signal(0);
  private readonly inspectionReader = new DataReader(this.dataSignals);
  private readonly reported = new Set<string>();
  private checkedTree = -1;
  private isGone = false;

  readonly root = computed(() => (this.starts(), this.model.root));
  readonly stopped = computed(() => (this.starts(), this.model.isStopped));
  readonly catalog = computed(() => (this.starts(), this.model.catalog));

  readonly rootType: Signal<string | undefined> = computed(() => {
    this.rootChanges();
    const root = this.root();
    return root === undefined ? undefined : this.typeOf(root);
  });

  readonly styles: Signal<A2uiSurfaceStyles> = computed(() => {
    this.starts();
    const {primaryColor, font, ...identity} = this.model.styles;
    return this.environment.refusesAgentStyles ? identity : this.model.styles;
  });

  readonly inspection: Signal<A2uiInspection> = computed(() => {
    this.starts();
    this.componentChanges();
    this.inspectionReader.read(() => this.inspectionReader.value([]));
    return this.inspector.inspect();
  });

  constructor(
    readonly key: string,
    readonly model: SurfaceModel,
    readonly link: AgentLink,
    readonly environment: Environment,
  ) {
    super();
    this.id = model.id;
    this.version = model.dialect.wireVersion;
    this.locale = environment.locale;
    this.agentCalls = new AgentCalls(model, message => link.send(message));
    this.inspector = new SurfaceInspector(model, this);

    model.data.listener = this.dataSignals;
    model.listener = {
      componentChanged: id => {
        environment.changed();
        this.componentSignals.notify(id);
        this.componentChanges.update(count => count + 1);
        if (id === model.root) this.rootChanges.update(count => count + 1);
      },
      started: () => {
        environment.changed();
        this.starts.update(count => count + 1);
      },
    };
  }

  data(): JsonObject {
    return this.inspector.data();
  }

  conceal(value: unknown): unknown {
    return this.inspector.conceal(value);
  }

  typeOf(id: string): string | undefined {
    const record = this.model.graph.get(id);
    return record && (record.definition?.name ?? record.source.component);
  }

  bodyOf(definition: FunctionDefinition): FunctionBody {
    const {bind, loader} = this.environment;
    if (definition.run) return bind(definition.run);
    const {code, failure} = loader.get(definition);
    if (code) return bind(code);
    throw failure ?? codeIsPending;
  }

  askAgent(call: AgentCall): Json {
    return this.agentCalls.value(call);
  }

  /** Reports what the agent left undefined, now that it has finished, and shows what has no root. */
  settle(): void {
    this.settled.set(true);
    if (this.model.isStopped) return;
    const root = this.model.root!;
    if (!this.model.graph.get(root))
      for (const error of findUndefined(this.model)) this.report(error);
    standInForRoot(this.model);
    if (this.checkedTree === this.model.treeChanges) return;
    this.checkedTree = this.model.treeChanges;
    const missing = findUndefined(this.model);
    // A tree that exceeds a limit may not have been drawn yet, and needs that one error alone.
    const excess = missing.length && checkTree(this.model).find(stopsSurface);
    for (const error of excess ? [excess] : missing) this.report(error);
  }

  /** Reports an error once, however many rows meet it. One for a limit stops the surface. */
  report(error: A2uiError): void {
    if (!this.isNew(error)) return;
    this.link.reportSoon(error, this.model.dialect);
    if (stopsSurface(error)) untracked(() => this.model.stop());
  }

  warn(warning: A2uiError): void {
    if (this.isNew(warning)) this.link.warn(warning);
  }

  /** Whether the surface still exists, so that its views may write and act. */
  get isLive(): boolean {
    return !this.isGone && !this.model.isStopped;
  }

  close(): void {
    this.isGone = true;
  }

  private isNew({message}: A2uiError): boolean {
    if (!this.isLive || this.reported.has(message)) return false;
    if (this.reported.size >= mostErrorsRemembered)
      this.reported.delete(this.reported.values().next().value!);
    this.reported.add(message);
    return true;
  }
}
