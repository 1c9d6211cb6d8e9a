import {
  computed,
  effect,
  inputBinding,
  signal,
  untracked,
  type ComponentRef,
  type Injector,
  type Signal,
  type ViewContainerRef,
} from '@angular/core';
import {messageOf, problem, type ComponentRecord} from '../engine';
import {placementOf, removeView, type Placement, type View} from './arrange-views';
import type {ChildRef} from './child-ref';
import {keepFocus} from './keep-focus';
import {NodeView} from './node-view';
import {Placeholder} from './placeholder';
import {lazyPartsOf, slotState, type SlotState} from './slot-state';

/**
 * One child's place in an outlet. A computed says what it should show, and an effect makes it so:
 * the component, which stays while its id and type do, or a placeholder.
 */
export class ChildSlot implements View {
  placement?: Placement;

  private readonly broken = signal<ComponentRecord | undefined>(undefined);
  private node?: NodeView;
  private stopFollowing?: () => void;

  constructor(
    public child: ChildRef,
    private readonly outletInjector: Injector,
  ) {}

  /** Takes the same child again, whose row may have moved. */
  update(child: ChildRef): void {
    this.child = child;
    this.node?.row.set(child.row);
  }

  mayCreate(): boolean {
    return this.child.parent.surfaceView.mayCreate();
  }

  create(container: ViewContainerRef, index: number): Placement {
    const {surfaceView} = this.child.parent;
    const changes = surfaceView.surface.componentSignals.hold(this.child.id);
    const state = computed(() => {
      changes.track();
      return slotState(this.child, this.broken(), this.node?.definition);
    });
    surfaceView.count(1, 0);
    const placement = this.show(state, container, index);
    const follower = effect(() => this.apply(state, container), {
      injector: this.outletInjector,
      manualCleanup: true,
    });
    this.stopFollowing = () => {
      follower.destroy();
      changes.release();
      surfaceView.count(-1, 0);
    };
    return placement;
  }

  /** Draws the component now, if it has an error boundary. */
  check(): void {
    if (this.node && !this.node.definition.neverThrows) untracked(() => this.refresh());
  }

  release(): void {
    this.stopFollowing?.();
    this.node?.close();
  }

  private apply(state: Signal<SlotState>, container: ViewContainerRef): void {
    const current = state();
    const {surface} = this.child.parent.surfaceView;
    if (current.kind === 'failed' && current.error) surface.report(current.error);

    const record = current.kind === 'ready' ? current.record : undefined;
    if (record?.definition === this.node?.definition) {
      if (record) untracked(() => this.node!.update(record));
    } else if (this.mayCreate()) {
      untracked(() => this.replace(state, container));
    }
    this.refresh();
  }

  private replace(state: Signal<SlotState>, container: ViewContainerRef): void {
    const index = container.indexOf(this.placement!.view);
    keepFocus(container);
    this.node?.close();
    this.node = undefined;
    removeView(container, index);
    this.placement = this.show(state, container, index);
  }

  private show(state: Signal<SlotState>, container: ViewContainerRef, index: number): Placement {
    const current = state();
    if (current.kind === 'ready') {
      const node = (this.node = new NodeView(this.child, current.record));
      const injector = (node.surfaceView.injector ??= this.outletInjector);
      try {
        const ref = node.create(current.type, container, index, injector);
        // Drawing it now also lets the queue's clock see how long it takes.
        this.refresh();
        return placementOf(ref);
      } catch (error) {
        this.fail(node, error);
        node.close();
        this.node = undefined;
      }
    }
    return placementOf(this.createPlaceholder(state, container, index));
  }

  /** Counts the component's values and draws it. Reactive in those values. */
  private refresh(): void {
    const {node} = this;
    if (!node) return;
    node.countValues();
    try {
      if (!node.definition.neverThrows) untracked(() => node.draw());
    } catch (error) {
      untracked(() => this.fail(node, error));
    }
  }

  private fail({surface, id, record}: NodeView, error: unknown): void {
    const cause = `It failed to draw: ${messageOf(error)}`;
    surface.report(problem({surfaceId: surface.id, componentId: id}, cause, 'RENDER_ERROR'));
    this.broken.set(record());
  }

  private createPlaceholder(
    state: Signal<SlotState>,
    container: ViewContainerRef,
    index: number,
  ): ComponentRef<Placeholder> {
    const {model, environment, settled} = this.child.parent.surfaceView.surface;
    const retry = (): void => {
      this.broken.set(undefined);
      for (const part of lazyPartsOf(model.graph.get(this.child.id)!))
        environment.loader.retry(part);
    };
    const isPending = ({kind}: SlotState): boolean =>
      kind === 'missing' ? !settled() : kind !== 'failed';
    const canRetry = (current: SlotState): boolean =>
      current.kind === 'failed' && !!current.canRetry;
    return container.createComponent(Placeholder, {
      index,
      bindings: [
        inputBinding('pending', () => isPending(state())),
        inputBinding('retry', () => (canRetry(state()) ? retry : undefined)),
      ],
    });
  }
}
