import {DestroyRef, inject} from '@angular/core';
import {A2uiNode} from 'a2ui-renderer';

/** Waits for code that loads on demand, and hands it over unless the component has gone. */
export type PartLoader = <Part>(loading: Promise<Part>, use: (part: Part) => void) => void;

/** A `PartLoader` that keeps the app unstable meanwhile, and reports a download that fails. */
export function injectPartLoader(): PartLoader {
  const destroyRef = inject(DestroyRef);
  const node = inject(A2uiNode);

  return (loading, use) =>
    node.waitFor(
      loading.then(
        part => (destroyRef.destroyed ? undefined : use(part)),
        (error: unknown) => node.report(`Part of the input could not be loaded: ${error}`),
      ),
    );
}
