import {
  computed,
  effect,
  inputBinding,
  linkedSignal,
  outputBinding,
  signal,
  untracked,
  type Binding,
  type ComponentRef,
  type Injector,
  type ModelSignal,
  type Signal,
  type Type,
  type ViewContainerRef,
  type WritableSignal,
} from '@angular/core';
import {
  isRecord,
  type A2uiChild,
  type A2uiFailedCheck,
  type ComponentDefinition,
  type Json,
  type Prop,
} from 'a2ui-renderer/protocol';
import {
  locate,
  problem,
  sameJson,
  sameRow,
  toJson,
  type AgentEvent,
  type Call,
  type ComponentRecord,
  type PropSource,
  type Row,
} from '../engine';
import {A2uiNode} from '../node';
import {isThenable} from '../store/agent-link';
import {DataReader} from '../store/data-signals';
import type {Handle} from '../store/keyed-signals';
import type {LiveSurface} from '../store/live-surface';
import {sameChild, sameChildren, type ChildRef, type Stage} from './child-ref';
import {fireAction} from './fire-action';
import {HostAttributes} from './host-attributes';
import {defaultOf, resolveProp, type Accessibility, type PropOwner} from './resolve-prop';

const accessibilityProp: Prop = {kind: 'accessibility'};

/** One component on the page: it binds an Angular class to a definition in the store. */
export class NodeView extends A2uiNode implements PropOwner {
  readonly id: string;
  readonly stage: Stage;
  readonly depth: number;
  readonly surface: LiveSurface;
  readonly readOnly: Signal<boolean>;
  readonly definition: ComponentDefinition;
  readonly row: WritableSignal<Row | undefined>;

  private readonly record: WritableSignal<ComponentRecord>;
  private readonly values: Record<string, Signal<unknown> | undefined> = {};
  private readonly readers: DataReader[] = [];
  private handles?: Map<string, Handle>;
  private busySignal?: Signal<boolean>;
  private writes?: Record<string, WritableSignal<number>>;
  private isEchoing = false;
  private ref?: ComponentRef<unknown>;
  private host?: HostAttributes;

  constructor(child: ChildRef, record: ComponentRecord) {
    super();
    this.id = child.id;
    this.stage = child.parent.stage;
    this.depth = child.parent.depth + 1;
    this.surface = this.stage.surface;
    this.readOnly = this.stage.readOnly;
    this.definition = record.definition!;
    this.record = signal(record);
    this.row = signal(child.row, {equal: sameRow});
  }

  get busy(): Signal<boolean> {
    return (this.busySignal ??= computed(() => {
      const busy = this.surface.busy();
      return busy.size > 0 && busy.has(this.keyFor(''));
    }));
  }

  create(
    type: Type<unknown>,
    container: ViewContainerRef,
    index: number,
    parent: Injector,
  ): ComponentRef<unknown> {
    const bindings: Binding[] = [];
    const {props} = this.definition;
    for (const name in props) {
      const prop = props[name];
      if (prop.kind === 'action') {
        bindings.push(
          outputBinding(name, detail =>
            this.fire(name, prop.schema && isRecord(detail) ? detail : undefined),
          ),
        );
      } else {
        bindings.push(inputBinding(name, () => this.value(name, prop)));
        if (prop.kind === 'model')
          bindings.push(outputBinding<Json>(`${name}Change`, value => this.write(name, value)));
      }
    }
    const injector: Injector = {
      get: (token: never, ...rest: []): unknown =>
        token === A2uiNode ? this : parent.get(token, ...rest),
    };
    const ref = (this.ref = container.createComponent(type, {
      index,
      injector,
      bindings,
      environmentInjector: this.stage.environmentInjector,
    }));
    this.stage.nodeCount++;
    ref.onDestroy(() => this.destroy());
    this.decorate(this.record());
    return ref;
  }

  update(child: ChildRef, record: ComponentRecord): void {
    this.row.set(child.row);
    if (record === this.record()) return;
    this.record.set(record);
    this.decorate(record);
  }

  declares(property: string): boolean {
    return this.record().props[property] !== undefined;
  }

  typeOf({id}: A2uiChild): string | undefined {
    this.track(`component ${id}`, () => this.surface.componentSignals.hold(id));
    return this.surface.typeOf(id);
  }

  state<T extends Json>(name: string, initial: T): WritableSignal<T> {
    const stored = linkedSignal(() => {
      const value = this.readState(`#${name}`);
      return (value === undefined ? initial : value) as T;
    });
    const set = stored.set;
    stored.set = value => {
      this.writeState(`#${name}`, value);
      set(value);
    };
    stored.update = change => stored.set(change(untracked(stored)));
    return stored;
  }

  report(cause: unknown, property?: string): void {
    this.surface.report(
      problem({surfaceId: this.surface.id, componentId: this.id, property}, cause, 'RENDER_ERROR'),
    );
  }

  warn(cause: string, property?: string): void {
    this.surface.warn(problem({surfaceId: this.surface.id, componentId: this.id, property}, cause));
  }

  /** An input's value. Only what depends on data or on the row pays for a computed signal. */
  private value(name: string, prop: Prop): unknown {
    const source = this.sourceOf(name, prop);
    if (prop.kind !== 'model' && prop.kind !== 'accessibility') {
      if (source?.kind === 'literal' && prop.kind !== 'list') return source.value;
    }
    if (!source && prop.kind !== 'model') return defaultOf(prop);
    return (this.values[name] ??= this.compute(name, prop))();
  }

  private sourceOf(name: string, prop: Prop): PropSource | undefined {
    const record = this.record();
    return prop.kind === 'accessibility' ? record.accessibility : record.props[name];
  }

  private compute(name: string, prop: Prop): Signal<unknown> {
    const reader = new DataReader(this.surface.dataSignals);
    this.readers.push(reader);
    const resolve = (): unknown => {
      const source = this.sourceOf(name, prop);
      const value = resolveProp(this, name, prop, source, reader);
      if (prop.kind !== 'model' || source?.kind === 'path') return value;
      // An unbound input keeps what the user entered until the agent gives another value.
      const entered = this.readState(name);
      return Array.isArray(entered) && sameJson(entered[0], value ?? null)
        ? (entered[1] ?? defaultOf(prop))
        : value;
    };
    return computed(() => reader.read(resolve), {equal: equalityOf(prop)});
  }

  private write(name: string, entered: Json | undefined): void {
    if (this.isEchoing) return;
    untracked(() => {
      this.keepInStep(name);
      if (this.readOnly() || !this.surface.isLive) return;
      const {props, secrets} = this.record();
      const source = props[name];
      const secret = secrets.some(entry => entry.name === name);
      const value = toJson(entered);
      const row = this.row();
      if (source?.kind !== 'path') {
        const given = resolveProp(this, name, this.definition.props[name], source, {
          value: () => undefined,
          shape: () => undefined,
        });
        return this.writeState(name, [(given ?? null) as Json, value], secret);
      }
      try {
        const {data, edits} = this.surface.model;
        const {path, rowEnds} = locate(data, source.path, row);
        data.startMessage();
        edits.enter({path, value, secret, rowEnds: [...rowEnds, ...(row?.endsWithin(path) ?? [])]});
      } catch (error) {
        this.report(error, name);
      }
    });
  }

  /**
   * A binding writes only when its own value changes. If the store refuses a write, or the agent
   * undoes it before the next paint, the model must be set back by hand.
   */
  private keepInStep(name: string): void {
    const writes = (this.writes ??= {});
    if (writes[name]) return writes[name].update(count => count + 1);
    if (!this.ref) return;
    const count = (writes[name] = signal(0));
    const model = (this.ref.instance as Record<string, ModelSignal<unknown>>)[name];
    const echo = (): void => {
      count();
      const value = this.value(name, this.definition.props[name]);
      if (sameJson(untracked(model), value)) return;
      this.isEchoing = true;
      untracked(() => model.set(value));
      this.isEchoing = false;
    };
    effect(echo, {injector: this.ref.injector});
  }

  private fire(name: string, detail: unknown): void {
    untracked(() => {
      const {surface} = this;
      const source = this.record().props[name] as AgentEvent | Call | undefined;
      if (!source || this.readOnly() || !surface.isLive || this.busy() || this.failsCheck()) return;
      try {
        const outcome = fireAction({
          surface,
          componentId: this.id,
          row: this.row(),
          source,
          detail,
        });
        if (isThenable(outcome)) void this.stayBusy(outcome, name);
      } catch (error) {
        this.report(error, name);
      }
    });
  }

  private failsCheck(): boolean {
    const prop = this.definition.props['checks'];
    const failures =
      prop?.kind === 'checks' ? (this.value('checks', prop) as A2uiFailedCheck[]) : [];
    return failures.some(({severity}) => severity === 'error');
  }

  private async stayBusy(outcome: PromiseLike<unknown>, property: string): Promise<void> {
    const key = this.keyFor('');
    const {busy} = this.surface;
    busy.update(keys => new Set(keys).add(key));
    try {
      await outcome;
    } catch (error) {
      this.report(error, property);
    }
    busy.update(keys => new Set([...keys].filter(other => other !== key)));
  }

  private decorate(record: ComponentRecord): void {
    if (!this.host && record.weight === undefined && !record.accessibility) return;
    this.host ??= new HostAttributes(
      this.ref!,
      this.definition.props['accessibility']?.kind === 'accessibility',
      () => this.value('accessibility', accessibilityProp) as Accessibility,
    );
    this.host.update(record);
  }

  /** Names something of this instance for as long as its row lives, on screen or not. */
  private keyFor(name: string): string {
    return JSON.stringify([this.id, this.definition.name, name, ...(this.row()?.keys ?? [])]);
  }

  private readState(name: string): Json | undefined {
    const key = this.keyFor(name);
    this.track(key, () => this.surface.stateSignals.hold(key));
    return this.surface.model.viewState.get(key)?.value;
  }

  private writeState(name: string, value: Json, secret?: boolean): void {
    const key = untracked(() => this.keyFor(name));
    this.surface.model.viewState.set(key, {value, secret});
    this.surface.stateSignals.notify(key);
  }

  private track(key: string, hold: () => Handle): void {
    const handles = (this.handles ??= new Map<string, Handle>());
    if (!handles.has(key)) handles.set(key, hold());
    handles.get(key)!.track();
  }

  private destroy(): void {
    this.stage.nodeCount--;
    for (const reader of this.readers) reader.close();
    this.handles?.forEach(handle => handle.release());
  }
}

function equalityOf({kind}: Prop): typeof Object.is {
  if (kind === 'children') return sameChildren as typeof Object.is;
  if (kind === 'child')
    return ((a, b) => a === b || (!!a && !!b && sameChild(a, b))) as typeof Object.is;
  return kind === 'list' ? Object.is : sameJson;
}
