import {signal, type WritableSignal} from '@angular/core';

/** A dependency that a reader holds until it lets go. */
export interface Handle {
  /** Makes the current reactive context depend on the key. */
  track(): void;
  release(): void;
}

/** One change signal per key, which exists only while someone reads it. */
export class KeyedSignals {
  private readonly entries = new Map<string, {version: WritableSignal<number>; holders: number}>();

  hold(key: string): Handle {
    const entry = this.entries.get(key) ?? {version: signal(0), holders: 0};
    this.entries.set(key, entry);
    entry.holders++;
    return {
      track: entry.version,
      release: () => {
        if (--entry.holders === 0) this.entries.delete(key);
      },
    };
  }

  notify(key: string): void {
    this.entries.get(key)?.version.update(version => version + 1);
  }
}
