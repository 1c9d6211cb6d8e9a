import {Injectable} from '@angular/core';

let nextId = 0;

/** The look of the surface that a component is in. */
@Injectable()
export class A2uiSurfaceTheme {
  /** Put this class on a dialog, menu or tooltip, which open outside the surface. */
  readonly panelClass: string = `a2ui-theme-${nextId++}`;
}
