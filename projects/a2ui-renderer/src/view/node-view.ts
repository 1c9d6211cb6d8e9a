import {
  computed,
  inputBinding,
  outputBinding,
  signal,
  untracked,
  type Binding,
  type ComponentRef,
  type Injector,
  type Signal,
  type Type,
  type ViewContainerRef,
  type WritableSignal,
} from '@angular/core';
import type {A2uiChild, ComponentDefinition, Json, Prop} from 'a2ui-renderer/protocol';
import {
  problem,
  sameJson,
  sameRow,
  type ComponentRecord,
  type PropSource,
  type Row,
} from '../engine';
import {A2uiNode} from '../node';
import {DataReader} from '../store/data-signals';
import type {Handle} from '../store/keyed-signals';
import type {LiveSurface} from '../store/live-surface';
import {sameChild, sameChildren, type ChildRef, type Stage} from './child-ref';
import {fireAction} from './fire-action';
import {HostAttributes} from './host-attributes';
import {InstanceState} from './instance-state';
import {nodesByHost} from './keep-focus';
import {ModelWriter, unboundValue} from './model-writer';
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
  readonly record: WritableSignal<ComponentRecord>;
  readonly row: WritableSignal<Row | undefined>;

  // A page may hold thousands of these, so all but the first two are made on first use.
  private readonly values: Record<string, Signal<unknown> | undefined> = {};
  private readonly readers: DataReader[] = [];
  private childTypes?: Map<string, Handle>;
  private instanceState?: InstanceState;
  private busySignal?: Signal<boolean>;
  private host?: HostAttributes;
  private ref?: ComponentRef<unknown>;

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
      return busy.size > 0 && busy.has(this.stored.keyFor(''));
    }));
  }

  get stored(): InstanceState {
    return (this.instanceState ??= new InstanceState(this));
  }

  create(
    type: Type<unknown>,
    container: ViewContainerRef,
    index: number,
    parent: Injector,
  ): ComponentRef<unknown> {
    const injector: Injector = {
      get: (token: never, ...rest: []): unknown =>
        token === A2uiNode ? this : parent.get(token, ...rest),
    };
    const {environmentInjector} = this.stage;
    const ref = container.createComponent(type, {
      index,
      injector,
      environmentInjector,
      bindings: this.bindings(),
    });
    this.ref = ref;
    nodesByHost.set(ref.location.nativeElement, this);
    ref.onDestroy(() => this.destroy());
    this.decorate(this.record());
    return ref;
  }

  update(child: ChildRef, record: ComponentRecord): void {
    this.row.set(child.row);
    if (record === this.record()) return;
    this.record.set(record);
    this.decorate(record);
    const childIds = this.childTypes && new Set(record.edges.flatMap(edge => edge.ids));
    this.childTypes?.forEach((handle, id) => {
      if (childIds!.has(id)) return;
      handle.release();
      this.childTypes!.delete(id);
    });
  }

  /** Whether the user's writes and actions count. */
  isActive(): boolean {
    return !this.readOnly() && this.surface.isLive;
  }

  /** An input's value. Only what depends on data or on the row pays for a computed signal. */
  value(name: string, prop: Prop): unknown {
    const source = this.sourceOf(name, prop);
    if (prop.kind !== 'model') {
      if (!source) return defaultOf(prop);
      if (source.kind === 'literal' && prop.schema) return source.value;
    }
    return (this.values[name] ??= this.compute(name, prop))();
  }

  /** Makes the current reactive context depend on every input. */
  trackInputs(): void {
    for (const [name, prop] of Object.entries(this.definition.props)) {
      if (prop.kind !== 'action') this.value(name, prop);
    }
  }

  declares(property: string): boolean {
    return this.record().props[property] !== undefined;
  }

  typeOf({id}: A2uiChild): string | undefined {
    const handles = (this.childTypes ??= new Map<string, Handle>());
    if (!handles.has(id)) handles.set(id, this.surface.componentSignals.hold(id));
    handles.get(id)!.track();
    return this.surface.typeOf(id);
  }

  state<T extends Json>(name: string, initial: T): WritableSignal<T> {
    // The mark keeps these names apart from those of unbound inputs.
    return this.stored.signal(`#${name}`, initial);
  }

  report(cause: unknown, property?: string): void {
    this.surface.report(
      problem({surfaceId: this.surface.id, componentId: this.id, property}, cause, 'RENDER_ERROR'),
    );
  }

  warn(cause: string, property?: string): void {
    this.surface.warn(problem({surfaceId: this.surface.id, componentId: this.id, property}, cause));
  }

  private bindings(): Binding[] {
    const bindings: Binding[] = [];
    const {props} = this.definition;
    for (const name in props) {
      const prop = props[name];
      if (prop.kind === 'action') {
        bindings.push(
          outputBinding(name, emitted => untracked(() => fireAction(this, name, emitted))),
        );
        continue;
      }
      bindings.push(inputBinding(name, () => this.value(name, prop)));
      if (prop.kind === 'model') {
        let writer: ModelWriter | undefined;
        const write = (value: Json): void =>
          (writer ??= new ModelWriter(this, name, this.ref!)).write(value);
        bindings.push(outputBinding<Json>(`${name}Change`, value => untracked(() => write(value))));
      }
    }
    return bindings;
  }

  private sourceOf(name: string, prop: Prop): PropSource | undefined {
    const record = this.record();
    return prop.kind === 'accessibility' ? record.accessibility : record.props[name];
  }

  private compute(name: string, prop: Prop): Signal<unknown> {
    const reader = new DataReader(this.surface.dataSignals, this.stage.repeats);
    this.readers.push(reader);
    const resolve = (): unknown => {
      const source = this.sourceOf(name, prop);
      const value = resolveProp(this, name, prop, source, reader);
      if (prop.kind !== 'model' || source?.kind === 'path') return value;
      return unboundValue(value, this.stored.read(name), defaultOf(prop));
    };
    return computed(() => reader.read(resolve), {equal: equalityOf(prop)});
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

  private destroy(): void {
    for (const reader of this.readers) reader.close();
    this.childTypes?.forEach(handle => handle.release());
    this.instanceState?.release();
  }
}

function equalityOf({kind}: Prop): typeof Object.is {
  if (kind === 'children') return sameChildren;
  if (kind === 'child') return (a, b) => a === b || (!!a && !!b && sameChild(a, b));
  return kind === 'list' ? Object.is : sameJson;
}
