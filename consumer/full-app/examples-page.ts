import {ChangeDetectionStrategy, Component, inject} from '@angular/core';
import {A2uiSurface, A2uiSurfaceService} from 'a2ui-renderer';
import {of} from 'rxjs';
import {examples} from './examples';

/** Shows every official example, each from an agent of its own. */
@Component({
  selector: 'app-examples-page',
  imports: [A2uiSurface],
  providers: [A2uiSurfaceService],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @for (surface of ui.surfaces(); track surface.key) {
      <a2ui-surface [surface]="surface" />
    }
  `,
})
export class ExamplesPage {
  protected readonly ui = inject(A2uiSurfaceService);

  constructor() {
    for (const messages of examples) {
      this.ui.connect({messages$: of(messages), send: () => undefined});
    }
  }
}
