import {Injectable} from '@angular/core';

let nextId = 0;

/** The look of the surface that a component is in. The frame of `materialCatalog` provides it. */
@Injectable()
export class A2uiSurfaceTheme {
  /**
   * One class name that carries the surface's colours and font. Put it on a dialog, picker, menu
   * or tooltip: they open outside the surface.
   */
  readonly panelClass: string = `a2ui-theme-${nextId++}`;
}
