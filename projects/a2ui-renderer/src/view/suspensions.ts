import {effect, signal, untracked} from '@angular/core';
import {DataReader} from '../store/data-signals';
import type {ChildRef} from './child-ref';
import type {NodeView} from './node-view';

/**
 * The components whose rows together have passed a limit. All of their rows give way, since the
 * ones that fit would take all the room, and about as long to lay out as the limit is to prevent.
 */
export class Suspensions {
  private readonly ends = signal<ReadonlyMap<string, () => void>>(new Map());

  /** Reactive. */
  has(id: string): boolean {
    return this.ends().has(id);
  }

  /**
   * Suspends a component until the tree, the lists around it or the values of the refused `node`
   * change. That node then belongs to the suspension.
   */
  add({id, row, parent: {stage}}: ChildRef, node?: NodeView): void {
    const {surface, environmentInjector} = stage;
    const definitionChanges = surface.componentSignals.hold(id);
    const lists = new DataReader(surface.dataSignals);
    let hasRun = false;

    const watch = (): void => {
      if (hasRun) return untracked(end);
      hasRun = true;
      surface.structure();
      definitionChanges.track();
      node?.inputs.check();
      for (let around = row; around; around = around.parent) lists.shape(around.list);
    };
    const watcher = untracked(() => effect(watch, {injector: environmentInjector}));
    const end = (): void => {
      watcher.destroy();
      definitionChanges.release();
      lists.close();
      node?.close();
      this.ends.update(ends => new Map([...ends].filter(([other]) => other !== id)));
    };
    untracked(() => this.ends.update(ends => new Map(ends).set(id, end)));
  }

  close(): void {
    untracked(() => this.ends().forEach(end => end()));
  }
}
