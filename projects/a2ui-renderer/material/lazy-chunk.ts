import {signal, untracked, type PendingTasks} from '@angular/core';

/** Code that is fetched when first needed, and from then on is there at once for everyone. */
export class LazyChunk<Exports> {
  private readonly exports = signal<Exports | undefined>(undefined);

  constructor(private readonly fetch: () => Promise<Exports>) {}

  /** The chunk's exports, once loaded. Reactive. Until then, the application is not stable. */
  read(tasks: PendingTasks): Exports | undefined {
    const exports = this.exports();
    if (!exports) untracked(() => tasks.run(() => this.load()));
    return exports;
  }

  /** Resolves once `read` gives the exports. */
  async load(): Promise<void> {
    this.exports.set(await this.fetch());
  }
}
