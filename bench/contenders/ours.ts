import {ChangeDetectionStrategy, Component, inject} from '@angular/core';
import {bootstrapApplication} from '@angular/platform-browser';
import {A2uiSurface, A2uiSurfaceService, provideA2ui, withCatalog, withLimits} from 'a2ui-renderer';
import {materialCatalog} from 'a2ui-renderer/material';
import {Subject} from 'rxjs';
import {enter} from './contender';

@Component({
  selector: 'app-root',
  imports: [A2uiSurface],
  providers: [A2uiSurfaceService],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `@for (surface of ui.surfaces(); track surface.key) {
    <a2ui-surface [surface]="surface" />
  }`,
})
class App {
  protected readonly ui = inject(A2uiSurfaceService);

  constructor() {
    const messages$ = new Subject<unknown>();
    this.ui.connect({messages$, send: () => undefined});
    this.ui.errors$.subscribe(error => console.error(error.message));
    enter({
      version: 'v0.9',
      catalogId: materialCatalog.id,
      send: messages => messages$.next(messages),
    });
  }
}

const limits = location.hash === '#every-row' ? [withLimits({eagerRows: Infinity})] : [];
void bootstrapApplication(App, {providers: [provideA2ui(withCatalog(materialCatalog), ...limits)]});
