import {effect, signal, untracked, type EffectRef} from '@angular/core';
import {problem, type Overload} from '../engine';
import {DataReader} from '../store/data-signals';
import type {Handle} from '../store/keyed-signals';
import type {ChildRef} from './child-ref';
import type {NodeView} from './node-view';
import type {Stage} from './stage';

interface Suspension {
  readonly child: ChildRef;
  readonly cause: Overload;
  readonly definitionChanges: Handle;
  readonly node?: NodeView;
}

/**
 * The components whose rows together have passed a limit. All of their rows give way, since the
 * ones that fit would take about as long to lay out as the limit is meant to prevent.
 *
 * The room may have been held by views that were about to go, so each is tried once more before it
 * is reported. It then stays suspended until the tree, a list around it or its values change.
 */
export class Suspensions {
  private readonly byId = new Map<string, Suspension>();
  private readonly changes = signal(0);
  private watcher?: EffectRef;
  private isSecondTry = false;

  constructor(private readonly stage: Stage) {}

  /** Reactive. */
  has(id: string): boolean {
    this.changes();
    return this.byId.has(id);
  }

  /** Suspends a child's component. The node whose value was refused then belongs to this class. */
  add(child: ChildRef, cause: Overload, node?: NodeView): void {
    const definitionChanges = this.stage.surface.componentSignals.hold(child.id);
    this.byId.set(child.id, {child, cause, definitionChanges, node});
    untracked(() => {
      this.changes.update(count => count + 1);
      // It is no effect of a view, so it runs once all the views have given their room back.
      this.watcher?.destroy();
      this.watcher = this.isSecondTry ? this.watch() : this.retrySoon();
    });
  }

  /** Ends every suspension. */
  lift(): void {
    if (!this.byId.size) return;
    this.watcher?.destroy();
    for (const {definitionChanges, node} of this.byId.values()) {
      definitionChanges.release();
      node?.close();
    }
    this.byId.clear();
    this.changes.update(count => count + 1);
  }

  private retrySoon(): EffectRef {
    const retry = (): void => {
      this.isSecondTry = true;
      this.stage.whileDrawing(isDone => (this.isSecondTry = !isDone));
      this.lift();
    };
    return effect(() => untracked(retry), {injector: this.stage.environmentInjector});
  }

  private watch(): EffectRef {
    const {surface, environmentInjector} = this.stage;
    let hasRun = false;
    return effect(
      onCleanup => {
        if (hasRun) return untracked(() => this.lift());
        hasRun = true;
        const lists = new DataReader(surface.dataSignals);
        onCleanup(() => lists.close());
        surface.structure();
        for (const {child, cause, definitionChanges, node} of this.byId.values()) {
          surface.report(problem({surfaceId: surface.id, componentId: child.id}, cause));
          definitionChanges.track();
          node?.inputs.check();
          for (let row = child.row; row; row = row.parent) lists.shape(row.list);
        }
      },
      {injector: environmentInjector},
    );
  }
}
