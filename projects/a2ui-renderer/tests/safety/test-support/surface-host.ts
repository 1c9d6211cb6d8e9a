import {Component, inject} from '@angular/core';
import {A2uiSurface, A2uiSurfaceService} from 'a2ui-renderer';

/** The least that an app needs to show surfaces. */
@Component({
  imports: [A2uiSurface],
  providers: [A2uiSurfaceService],
  template: `
    @for (surface of ui.surfaces(); track surface.key) {
      <a2ui-surface [surface]="surface" />
    }
  `,
})
export class SurfaceHost {
  readonly ui = inject(A2uiSurfaceService);
}
