import {
  computed,
  effect,
  inputBinding,
  signal,
  untracked,
  type ComponentRef,
  type EffectRef,
  type Injector,
  type ViewContainerRef,
} from '@angular/core';
import {messageOf, type ComponentRecord} from '../engine';
import type {Handle} from '../store/keyed-signals';
import type {ChildRef} from './child-ref';
import {keepFocus} from './keep-focus';
import {NodeView} from './node-view';
import {Placeholder} from './placeholder';
import {lazyPartsOf, slotState} from './slot-state';
import {placementOf, removeView, type ChildView, type Placement} from './view-list';

/**
 * One child's place in an outlet. A computed says what it should show, and an effect makes it so:
 * the component, which stays while its id and type do, or a placeholder.
 */
export class ChildSlot implements ChildView {
  placement?: Placement;

  /** The record whose class threw. */
  private readonly broken = signal<ComponentRecord | undefined>(undefined);
  private readonly state = computed(() => {
    this.changes!.track();
    return slotState(this.child, this.broken());
  });
  private changes?: Handle;
  private follower?: EffectRef;
  private node?: NodeView;

  constructor(
    public child: ChildRef,
    private readonly outletInjector: Injector,
  ) {}

  update(child: ChildRef): void {
    this.child = child;
    this.node?.row.set(child.row);
  }

  create(container: ViewContainerRef, index: number): Placement {
    const {surfaceView} = this.child.parent;
    this.changes = surfaceView.surface.componentSignals.hold(this.child.id);
    this.follower = effect(() => this.apply(container), {
      injector: this.outletInjector,
      manualCleanup: true,
    });
    surfaceView.count(1, 0);
    return this.show(container, index);
  }

  check(): void {
    if (this.node && !this.node.definition.neverThrows) untracked(() => this.draw());
  }

  release(): void {
    this.follower!.destroy();
    this.changes!.release();
    this.node?.close();
    this.child.parent.surfaceView.count(-1, 0);
  }

  private apply(container: ViewContainerRef): void {
    const {kind, record, error} = this.state();
    const {surfaceView} = this.child.parent;
    const {node} = this;
    if (node && record?.definition === node.definition) {
      untracked(() => node.update(record));
    } else {
      if (error) surfaceView.surface.report(error);
      if ((node || kind === 'ready') && surfaceView.mayCreate())
        untracked(() => this.replace(container));
    }
    this.node?.countAndReport();
    this.check();
  }

  private replace(container: ViewContainerRef): void {
    const index = container.indexOf(this.placement!.view);
    keepFocus(container);
    removeView(container, index);
    this.node?.close();
    this.node = undefined;
    this.placement = this.show(container, index);
  }

  private show(container: ViewContainerRef, index: number): Placement {
    const {record, type} = this.state();
    if (record && type) {
      const node = (this.node = new NodeView(this.child, record));
      const injector = (node.surfaceView.injector ??= this.outletInjector);
      try {
        const ref = node.create(type, container, index, injector);
        node.countAndReport();
        // Its children come at once, so that rows appear whole and the queue's clock sees their time.
        this.draw();
        return placementOf(ref);
      } catch (error) {
        this.fail(node, error);
        node.close();
        this.node = undefined;
      }
    }
    return placementOf(this.createPlaceholder(container, index));
  }

  /** Draws the component just before Angular would, since Angular has no error boundary of its own. */
  private draw(): void {
    const node = this.node!;
    try {
      node.view?.detectChanges();
    } catch (error) {
      node.view!.detach();
      node.view = undefined;
      this.fail(node, error);
    }
  }

  private fail(node: NodeView, error: unknown): void {
    node.report(`It failed to draw: ${messageOf(error)}`);
    this.broken.set(node.record());
  }

  private createPlaceholder(container: ViewContainerRef, index: number): ComponentRef<Placeholder> {
    const {model, environment, settled} = this.child.parent.surfaceView.surface;
    const retry = (): void => {
      this.broken.set(undefined);
      for (const part of lazyPartsOf(model.graph.get(this.child.id)!))
        environment.loader.retry(part);
    };
    const isPending = ({kind} = this.state()): boolean =>
      kind === 'missing' ? !settled() : kind !== 'failed';
    return container.createComponent(Placeholder, {
      index,
      bindings: [
        inputBinding('pending', isPending),
        inputBinding('retry', () => (this.state().canRetry ? retry : undefined)),
      ],
    });
  }
}
