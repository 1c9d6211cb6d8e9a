import {ChangeDetectionStrategy, Component, input} from '@angular/core';
import {A2uiOutlet, type A2uiSurfaceRef} from 'a2ui-renderer';
import type {A2uiChild} from 'a2ui-renderer/protocol';
import {A2uiSurfaceTheme} from '../theme/surface-theme';

/** Themes a surface. */
@Component({
  selector: 'a2ui-frame',
  imports: [A2uiOutlet],
  providers: [A2uiSurfaceTheme],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `<ng-container [a2uiOutlet]="root()" />`,
})
export class A2uiFrame {
  readonly root = input.required<A2uiChild>();
  readonly surface = input.required<A2uiSurfaceRef>();
}
