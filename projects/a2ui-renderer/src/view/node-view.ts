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
  type ViewRef,
  type WritableSignal,
} from '@angular/core';
import type {A2uiChild, ComponentDefinition, Json} from 'a2ui-renderer/protocol';
import {
  problem,
  sameRow,
  type ComponentRecord,
  type Instance,
  type Row,
  type TypedText,
} from '../engine';
import {isRequired} from '../forms/checks';
import {boundPaths, modelsOf} from '../forms/field';
import {findFields} from '../forms/find-fields';
import {A2uiNode} from '../node';
import type {Handle} from '../store/keyed-signals';
import type {LiveSurface} from '../store/live-surface';
import type {ChildRef} from './child-ref';
import {fireAction} from './fire-action';
import {HostAttributes} from './host-attributes';
import {InstanceState} from './instance-state';
import {nodeKey, type Host} from './keep-focus';
import {memberModel, ModelWriter, type Model} from './model-writer';
import {NodeInputs, accessibilityProp, derivedProps} from './node-inputs';
import {defaultOf, type Accessibility} from './resolve-prop';
import type {ShownNode} from './shown-node';
import type {SurfaceView} from './surface-view';

/** One component on the page: it binds an Angular class to a definition in the store. */
export class NodeView extends A2uiNode implements ShownNode {
  readonly id: string;
  readonly surfaceView: SurfaceView;
  readonly instance: Instance;
  readonly surface: LiveSurface;
  readonly readOnly: Signal<boolean>;
  readonly definition: ComponentDefinition;
  readonly record: WritableSignal<ComponentRecord>;
  readonly row: WritableSignal<Row | undefined>;
  readonly inputs: NodeInputs;
  /** Unset once it has thrown. */
  view?: ViewRef;
  /** Set by an `AdapterHost`, whose models are not its own members. */
  models?: Readonly<Record<string, Model>>;

  // A page may hold thousands of nodes, so these are made on first use.
  private childTypes?: Map<string, Handle>;
  private instanceState?: InstanceState;
  private busySignal?: Signal<boolean>;
  private heldSignal?: Signal<boolean>;
  private writers?: Record<string, ModelWriter | undefined>;
  private host?: HostAttributes;
  private ref?: ComponentRef<unknown>;
  private countedSize = 0;

  constructor(child: ChildRef, record: ComponentRecord) {
    super();
    this.id = child.id;
    this.surfaceView = child.parent.surfaceView;
    this.instance = {record, row: child.row, parent: child.parent.instance};
    this.surface = this.surfaceView.surface;
    this.definition = record.definition!;
    this.record = signal(record);
    this.row = signal(child.row, {equal: sameRow});
    this.inputs = new NodeInputs(this);
    const inherited = child.parent.readOnly ?? this.surfaceView.readOnly;
    const {disabled} = this.definition.props;
    this.readOnly = disabled?.role
      ? computed(() => inherited() || !!this.inputs.get('disabled', disabled))
      : inherited;
  }

  get busy(): Signal<boolean> {
    return (this.busySignal ??= computed(() => {
      const busy = this.surface.busy();
      return busy.size > 0 && busy.has(this.stored.keyFor(''));
    }));
  }

  get held(): Signal<boolean> {
    return (this.heldSignal ??= computed(() => {
      const keys = this.surfaceView.held.keys();
      return keys.size > 0 && keys.has(this.stored.keyFor(''));
    }));
  }

  get reveal(): A2uiNode['reveal'] {
    return this.surfaceView.held.reveal;
  }

  get element(): HTMLElement | undefined {
    return this.ref?.location.nativeElement;
  }

  get injector(): Injector | undefined {
    return this.ref?.injector;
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
    const {environmentInjector} = this.surfaceView;
    const host = this.definition.adapters?.[0]?.host as Type<unknown> | undefined;
    const ref = container.createComponent(host ?? type, {
      index,
      injector,
      environmentInjector,
      bindings: host ? [inputBinding('type', () => type)] : this.bindings(),
    });
    this.ref = ref;
    this.view = ref.hostView;
    (this.element as Host)[nodeKey] = this;
    if (modelsOf(this.record()).length)
      this.surfaceView.held.hosts.set(this.element!, () => this.stored.keyFor(''));
    this.decorate(this.record());
    return ref;
  }

  /** Counts the component's values toward the limits, and reports their faults. Reactive in them. */
  countAndReport(): void {
    const record = this.record();
    let {size} = record;
    for (const name of derivedProps(record)) {
      const result = this.inputs.resultOf(name);
      size += result.size;
      result.faults?.forEach(({cause, property, isWarning}) =>
        isWarning ? this.warn(`${cause}`, property) : this.report(cause, property),
      );
    }
    if (size !== this.countedSize) this.surfaceView.count(0, size - this.countedSize);
    this.countedSize = size;
  }

  update(record: ComponentRecord): void {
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

  /** Lets go of the store, once the view has gone. */
  close(): void {
    this.surfaceView.count(0, -this.countedSize);
    this.surfaceView.held.hosts.delete(this.element!);
    this.inputs.close();
    this.childTypes?.forEach(handle => handle.release());
    this.instanceState?.release();
    this.ref = undefined;
  }

  /** Whether the user's writes and actions count. */
  isActive(): boolean {
    return !this.readOnly() && this.surface.isLive;
  }

  isRequired(): boolean {
    return isRequired(this);
  }

  enter(
    property: string,
    text: Json,
    value: Json | undefined,
    rest = defaultOf(this.definition.props[property]) as Json | undefined,
  ): void {
    const unreadable = value === undefined;
    this.write(property, unreadable ? rest : value, {text, unreadable});
  }

  enteredText(property: string): Json | undefined {
    return this.inputs.typed(property)?.text;
  }

  givenValue(property: string): Json | undefined {
    return this.inputs.given(property);
  }

  sharesValue(): boolean {
    const paths = boundPaths(this.surfaceView, this.record(), this.row());
    return findFields(this.surfaceView, paths).some(({record}) => record.id !== this.id);
  }

  waitFor(loading: Promise<unknown>): void {
    void this.surface.environment.loader.track(loading);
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

  /** Binds properties to the inputs and outputs that have their names, or those that `nameOf` gives. */
  bindings(props = this.definition.props, nameOf = (member: string) => member): Binding[] {
    const bindings: Binding[] = [];
    for (const name in props) {
      const prop = props[name];
      if (prop.role) continue;
      if (prop.kind === 'action') {
        bindings.push(
          outputBinding(nameOf(name), emitted => untracked(() => fireAction(this, name, emitted))),
        );
        continue;
      }
      bindings.push(inputBinding(nameOf(name), () => this.inputs.get(name, prop)));
      if (prop.kind === 'model') {
        bindings.push(
          outputBinding<Json>(nameOf(`${name}Change`), value => this.write(name, value)),
        );
      }
    }
    return bindings;
  }

  write(name: string, value: Json | undefined, typed?: TypedText): void {
    const {ref} = this;
    if (!ref) return;
    const writers = (this.writers ??= {});
    untracked(() => {
      writers[name] ??= new ModelWriter(
        this,
        name,
        this.models?.[name] ?? memberModel(ref, name),
        ref.injector,
      );
      writers[name].write(value, typed);
    });
  }

  private decorate(record: ComponentRecord): void {
    if (!this.ref || (!this.host && record.weight === undefined && !record.accessibility)) return;
    this.host ??= new HostAttributes(
      this.ref,
      this.definition.props['accessibility']?.kind === 'accessibility',
      () => this.inputs.get('accessibility', accessibilityProp) as Accessibility,
    );
    this.host.update(record);
  }
}
