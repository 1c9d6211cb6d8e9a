import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  resource,
  viewChild,
} from '@angular/core';
import {takeUntilDestroyed} from '@angular/core/rxjs-interop';
import {A2uiSurfaceService, withCatalog} from 'a2ui-renderer';
import {businessCatalog} from 'a2ui-renderer/business';
import {A2uiInspector} from 'a2ui-renderer/inspector';
import {loadPatternMatcher} from 'a2ui-renderer/protocol';
import {catalog} from '../catalog';
import {STRINGS} from '../language/strings';
import {PageHeading} from '../shell/page-heading';
import {SourceEditor} from './editor/source-editor';
import {demoCatalog, demoPayments} from './payments/demo-payments';
import {Player} from './player';
import {Preview} from './preview';
import {listProblems, validate} from './problems/find-problems';
import {ProblemList} from './problems/problem-list';
import {Replay} from './replay';
import {Tokens} from './tokens';

/** Renders and inspects any A2UI stream, without an agent. */
@Component({
  selector: 'rizz-playground-page',
  imports: [A2uiInspector, Preview, ProblemList, SourceEditor],
  providers: [
    // The business catalog loads with this page, which alone needs all of it.
    withCatalog(catalog).providers,
    withCatalog(businessCatalog).providers,
    withCatalog(demoCatalog).providers,
    demoPayments.providers,
    A2uiSurfaceService,
    Player,
    Replay,
    Tokens,
  ],
  changeDetection: ChangeDetectionStrategy.OnPush,
  styleUrl: './playground-page.scss',
  template: `
    <rizz-source-editor #editor [problems]="problems()" />
    <rizz-preview />
    <a2ui-inspector [errorCount]="problems().length">
      <rizz-problem-list [problems]="problems()" (chosen)="editor.select($event)" />
    </a2ui-inspector>
  `,
})
export class PlaygroundPage {
  private readonly player = inject(Player);
  private readonly inspector = viewChild(A2uiInspector);
  private readonly matcher = resource({loader: loadPatternMatcher});

  private readonly findings = computed(() =>
    validate(this.player.stream(), this.matcher.hasValue() ? this.matcher.value() : undefined),
  );
  protected readonly problems = computed(() =>
    listProblems(this.player.stream(), [
      ...this.findings(),
      ...this.player.rendererErrors().map(error => ({error})),
    ]),
  );

  constructor() {
    inject(PageHeading).text.set(inject(STRINGS).playground.title);
    this.player.restarts$.pipe(takeUntilDestroyed()).subscribe(() => this.inspector()?.clear());
    const hasProblems = computed(() => this.problems().length > 0);
    effect(() => {
      if (hasProblems()) this.inspector()?.showErrors();
    });
  }
}
