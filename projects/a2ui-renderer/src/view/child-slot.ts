import {
  inputBinding,
  signal,
  untracked,
  type Injector,
  type Type,
  type ViewContainerRef,
  type WritableSignal,
} from '@angular/core';
import type {ComponentDefinition, FunctionDefinition} from 'a2ui-renderer/protocol';
import {
  Claim,
  Overload,
  limitRefusal,
  messageOf,
  problem,
  smallSize,
  type ComponentRecord,
} from '../engine';
import type {Handle} from '../store/keyed-signals';
import {placementOf, type Placement, type View} from './arrange-views';
import type {ChildRef} from './child-ref';
import {ErrorBoundary} from './error-boundary';
import {NodeView} from './node-view';
import {Placeholder} from './placeholder';

/** Why a slot shows a placeholder. */
type Absence = 'undefined' | 'loading' | 'refused' | 'failed';

/** Which limit keeps a child from showing. */
type Excess = 'nodes' | 'other';

/** One child's place in an outlet: it shows the component, or a placeholder while it cannot. */
export class ChildSlot {
  /** Set by `currentView` where a limit refuses the child. */
  excess?: Excess;

  private readonly definitionChanges: Handle;
  private view?: View;
  private node?: NodeView;
  /** A node that awaits its turn, or whose value is past a limit until it changes. */
  private undrawnNode?: NodeView;
  private boundary?: ErrorBoundary;
  private absence?: WritableSignal<Absence>;
  /** The definition that threw. It is tried again when it changes, or when the user asks. */
  private brokenRecord?: ComponentRecord;
  private admitted?: ComponentRecord;
  private cost = 0;
  private claim?: Claim;

  constructor(
    public child: ChildRef,
    private readonly outletInjector: Injector,
    private readonly redraw: () => void,
  ) {
    this.definitionChanges = child.parent.stage.surface.componentSignals.hold(child.id);
  }

  /**
   * The view to show now, or none while it awaits its turn. It stays the same while the component's
   * id and type do. Reactive.
   */
  currentView(): View | undefined {
    this.definitionChanges.track();
    const {id, parent} = this.child;
    const {surface, suspensions} = parent.stage;
    const record = surface.model.graph.get(id);
    const cut = surface.cuts().get(parent.id)?.get(id);
    const isSuspended = suspensions.has(id);
    this.excess = this.admit(cut || isSuspended ? undefined : record);
    if (isSuspended || cut?.code === 'LIMIT_EXCEEDED') this.excess = 'other';
    if (cut || this.excess) return this.placeholder('refused');
    if (!record) return this.placeholder('undefined');
    if (!record.definition) return this.placeholder('refused');
    if (record === this.brokenRecord) return this.placeholder('failed');

    const kept = this.node ?? this.undrawnNode;
    if (kept?.definition !== record.definition) return this.load(record);
    untracked(() => kept.update(this.child, record));
    return this.node && !kept.inputs.refusal ? this.view : this.offer(kept);
  }

  /** Draws the component now, if it has an error boundary. */
  check(): void {
    this.boundary?.check();
  }

  release(): void {
    this.definitionChanges.release();
    this.child.parent.stage.addNodes(-this.cost);
    this.claim?.release();
    this.closeNodes();
  }

  private load(record: ComponentRecord): View | undefined {
    const {loader} = this.child.parent.stage.surface.environment;
    // Functions load with the component, so that it never shows without their values.
    const parts = lazyPartsOf(record).map(part => loader.get<unknown>(part));
    const failure = parts.find(part => part.failure)?.failure;
    if (failure) {
      this.report(failure);
      return this.placeholder('failed');
    }
    if (parts.some(part => !part.code)) return this.placeholder('loading');
    this.closeNodes();
    return this.offer(new NodeView(this.child, record, this.redraw));
  }

  /** Shows a node if its values are within the limits, and the frame has time for it. */
  private offer(node: NodeView): View | undefined {
    const {inputs, stage} = node;
    // Only a refused node's values should wake the outlet, which is why it is checked again.
    const refusal = untracked(() => inputs.check()) && inputs.check();
    if (!refusal && node === this.node) return this.view;
    this.node = this.undrawnNode = undefined;
    if (!refusal && stage.hasTime()) return this.component(node);

    const view = this.placeholder(refusal ? 'refused' : 'loading');
    if (refusal instanceof Overload) this.suspend(refusal, node);
    else this.undrawnNode = node;
    return view;
  }

  private component(node: NodeView): View {
    const {definition, stage, inputs} = node;
    const {loader} = stage.surface.environment;
    const type = (definition.component ?? loader.get(definition).code) as Type<unknown>;
    stage.spendTime(inputs.work);
    this.node = node;
    this.absence = undefined;
    return (this.view = {
      create: (container, index) => {
        try {
          const ref = node.create(
            type,
            container,
            index,
            (node.stage.injector ??= this.outletInjector),
          );
          if (!node.definition.neverThrows) {
            this.boundary = new ErrorBoundary(
              ref,
              () => node.inputs.track(),
              this.outletInjector,
              error => this.fail(error),
            );
          }
          return placementOf(ref);
        } catch (error) {
          this.fail(error);
          return this.createPlaceholder(container, index, () => 'failed');
        }
      },
    });
  }

  /**
   * Takes room for the component, or tells why there is none. This catches what the audit cannot
   * foresee, such as rows that it did not sample, large values and other surfaces.
   */
  private admit(record: ComponentRecord | undefined): Excess | undefined {
    if (this.cost && record === this.admitted) return undefined;
    const {stage, depth} = this.child.parent;
    const {limits} = stage.surface.model.config;
    this.claim?.release();
    this.admitted = undefined;
    const cost = record?.cost ?? 1;
    if (!stage.addNodes(cost - this.cost)) return 'nodes';
    this.cost = cost;
    try {
      if (depth >= limits.depth) throw limitRefusal('Components nest too deeply', limits, 'depth');
      if (record && record.size > smallSize)
        (this.claim ??= new Claim(stage.repeats)).value(record.source);
      this.admitted = record;
      return undefined;
    } catch (refusal) {
      if (refusal instanceof Overload) this.suspend(refusal);
      else this.report(refusal);
      return 'other';
    }
  }

  private suspend(cause: Overload, node?: NodeView): void {
    this.excess = 'other';
    this.child.parent.stage.suspensions.add(this.child, cause, node);
    untracked(this.redraw);
  }

  private closeNodes(): void {
    (this.node ?? this.undrawnNode)?.close();
    this.node = this.undrawnNode = undefined;
  }

  private fail(error: unknown): void {
    this.brokenRecord = this.child.parent.stage.surface.model.graph.get(this.child.id);
    this.report(`It failed to draw: ${messageOf(error)}`);
    this.redraw();
  }

  private report(cause: unknown): void {
    const {surface} = this.child.parent.stage;
    surface.report(
      problem({surfaceId: surface.id, componentId: this.child.id}, cause, 'RENDER_ERROR'),
    );
  }

  private placeholder(reason: Absence): View | undefined {
    this.closeNodes();
    if (this.absence) {
      untracked(() => this.absence!.set(reason));
      return this.view;
    }
    const {stage} = this.child.parent;
    if (!stage.hasTime()) return undefined;
    stage.spendTime(1);
    const absence = (this.absence = signal(reason));
    return (this.view = {
      create: (container, index) => this.createPlaceholder(container, index, absence),
    });
  }

  private createPlaceholder(
    container: ViewContainerRef,
    index: number,
    absence: () => Absence,
  ): Placement {
    const {surface} = this.child.parent.stage;
    const retry = (): void => this.retry(surface.model.graph.get(this.child.id));
    const ref = container.createComponent(Placeholder, {
      index,
      bindings: [
        inputBinding(
          'pending',
          () => absence() === 'loading' || (absence() === 'undefined' && !surface.settled()),
        ),
        inputBinding('retry', () => (absence() === 'failed' ? retry : undefined)),
      ],
    });
    return placementOf(ref);
  }

  private retry(record: ComponentRecord | undefined): void {
    this.brokenRecord = undefined;
    const {loader} = this.child.parent.stage.surface.environment;
    for (const part of record ? lazyPartsOf(record) : []) loader.retry(part);
    this.redraw();
  }
}

/** The definitions whose code a component must load: its own, and those of its functions. */
function lazyPartsOf({
  definition,
  functions,
}: ComponentRecord): (ComponentDefinition | FunctionDefinition)[] {
  const lazy = functions.filter(({run}) => !run);
  return definition && !definition.component ? [definition, ...lazy] : lazy;
}
