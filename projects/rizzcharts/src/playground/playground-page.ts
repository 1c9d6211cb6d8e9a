import {ChangeDetectionStrategy, Component, inject, viewChild} from '@angular/core';
import {takeUntilDestroyed} from '@angular/core/rxjs-interop';
import {A2uiSurfaceService} from 'a2ui-renderer';
import {A2uiInspector} from 'a2ui-renderer/inspector';
import {STRINGS} from '../language/strings';
import {PageHeading} from '../shell/page-heading';
import {Player} from './player';
import {Preview} from './preview';
import {SourceEditor} from './source-editor';

/** Renders and inspects any A2UI stream, without an agent. */
@Component({
  selector: 'rizz-playground-page',
  imports: [A2uiInspector, Preview, SourceEditor],
  providers: [A2uiSurfaceService, Player],
  changeDetection: ChangeDetectionStrategy.OnPush,
  styleUrl: './playground-page.scss',
  template: `
    <rizz-source-editor />
    <rizz-preview />
    <a2ui-inspector [validationErrors]="player.validationErrors()" />
  `,
})
export class PlaygroundPage {
  protected readonly player = inject(Player);
  private readonly inspector = viewChild(A2uiInspector);

  constructor() {
    inject(PageHeading).text.set(inject(STRINGS).playground.title);
    this.player.restarts$.pipe(takeUntilDestroyed()).subscribe(() => this.inspector()?.clear());
  }
}
