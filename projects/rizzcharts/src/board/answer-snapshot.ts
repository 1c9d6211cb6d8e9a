import {Injector} from '@angular/core';
import {A2uiSurfaceService, type A2uiSnapshot} from 'a2ui-renderer';

/** A snapshot with one of another's surfaces. */
export function keepOnly(key: string, snapshot: A2uiSnapshot, parent: Injector): A2uiSnapshot {
  const scratch = Injector.create({providers: [A2uiSurfaceService], parent});
  const ui = scratch.get(A2uiSurfaceService);
  ui.restore(snapshot);
  for (const surface of ui.surfaces()) if (surface.key !== key) ui.remove(surface);
  const single = ui.snapshot();
  scratch.destroy();
  return single;
}
