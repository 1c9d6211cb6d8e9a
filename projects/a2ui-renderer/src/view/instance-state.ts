import {computed, untracked, type WritableSignal} from '@angular/core';
import type {Json} from 'a2ui-renderer/protocol';
import type {Handle} from '../store/keyed-signals';
import type {PropOwner} from './resolve-prop';

/** What one component instance keeps in the store, so that it outlives the instance's view. */
export class InstanceState {
  private readonly held = new Map<string, {key: string; handle: Handle}>();

  constructor(private readonly owner: PropOwner) {}

  /** Names something of this instance for as long as its row lives, on screen or not. Reactive. */
  keyFor(name: string): string {
    const {id, definition} = this.owner;
    return JSON.stringify([id, definition.name, name, ...(this.owner.row()?.keys ?? [])]);
  }

  /** Reactive. */
  read(name: string): Json | undefined {
    const {componentSignals, model} = this.owner.surfaceView.surface;
    const key = this.keyFor(name);
    let held = this.held.get(name);
    if (held?.key !== key) {
      held?.handle.release();
      this.held.set(name, (held = {key, handle: componentSignals.hold(key)}));
    }
    held.handle.track();
    return model.viewState.get(key)?.value;
  }

  write(name: string, value: Json, secret?: boolean): void {
    const {componentSignals, model, environment} = this.owner.surfaceView.surface;
    const key = untracked(() => this.keyFor(name));
    model.viewState.set(key, {value, secret});
    componentSignals.notify(key);
    environment.changed();
  }

  /** A signal whose value lives in the store. */
  signal<T extends Json>(name: string, initial: T): WritableSignal<T> {
    const value = computed(() => {
      const stored = this.read(name);
      return (stored === undefined ? initial : stored) as T;
    });
    const set = (next: T): void => {
      if (next !== untracked(value)) this.write(name, next);
    };
    const update = (change: (current: T) => T): void => set(change(untracked(value)));
    return Object.assign(value, {set, update, asReadonly: () => value}) as WritableSignal<T>;
  }

  release(): void {
    for (const {handle} of this.held.values()) handle.release();
  }
}
