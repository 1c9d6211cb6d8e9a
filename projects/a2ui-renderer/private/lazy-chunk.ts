import {DestroyRef, inject, PendingTasks, signal, untracked} from '@angular/core';
import {A2uiNode} from 'a2ui-renderer';

/** Code or data that loads on demand, as one component sees it. The app is not stable meanwhile. */
export interface LazyChunk<Value> {
  /** Starts to load it, and gives it once it is there. Reactive. */
  read(): Value | undefined;
  load(): Promise<Value>;
  /**
   * For an input: hands it over unless the component has gone. An action that the input would hold
   * back waits meanwhile, and a download that fails is reported.
   */
  use(task: (value: Value) => unknown): void;
}

/**
 * Declares a chunk that is fetched when first needed, and from then on is there at once for
 * everyone. Call the function that it gives in an injection context.
 */
export function lazyChunk<Value>(fetch: () => Promise<Value>): () => LazyChunk<Value> {
  const loaded = signal<Value | undefined>(undefined);
  let loading: Promise<Value> | undefined;
  const load = (): Promise<Value> =>
    (loading ??= fetch().then(
      value => (loaded.set(value), value),
      (error: unknown) => {
        loading = undefined;
        throw error;
      },
    ));

  return () => {
    const tasks = inject(PendingTasks);
    const destroyRef = inject(DestroyRef);
    const node = inject(A2uiNode, {optional: true});
    return {
      load,
      read: () => {
        if (!loaded()) untracked(() => tasks.run(load));
        return loaded();
      },
      use: task => {
        const done = load()
          .then(value => destroyRef.destroyed || task(value))
          .catch((error: unknown) =>
            node?.report(`Part of the input could not be loaded: ${error}`),
          );
        node?.waitFor(done);
      },
    };
  };
}
