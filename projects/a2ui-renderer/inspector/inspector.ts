import {ChangeDetectionStrategy, Component, computed, inject, input, signal} from '@angular/core';
import {takeUntilDestroyed} from '@angular/core/rxjs-interop';
import {MatTab, MatTabContent, MatTabGroup, MatTabLabel} from '@angular/material/tabs';
import {A2uiSurfaceService, type A2uiAction, type A2uiError} from 'a2ui-renderer';
import {ComponentOutline} from './component-outline';
import {JsonView} from './json-view';
import {A2UI_INSPECTOR_LABELS} from './labels';

const mostEntries = 200;
const errorsTab = 3;

/**
 * Shows the components and the data of the nearest `A2uiSurfaceService`, and the latest actions and
 * errors since the inspector was created. It never shows an obscured value.
 *
 * ```html
 * <a2ui-inspector />
 * ```
 */
@Component({
  selector: 'a2ui-inspector',
  imports: [ComponentOutline, JsonView, MatTab, MatTabContent, MatTabGroup, MatTabLabel],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {role: 'region', '[attr.aria-label]': 'labels.inspector'},
  templateUrl: './inspector.html',
  styleUrl: './inspector.scss',
})
export class A2uiInspector {
  /** What `A2uiValidator` found in the same messages, to list with the renderer's own errors. */
  readonly validationErrors = input<readonly A2uiError[]>([]);
  /** For a host that lists the errors itself, as the inspector's content: how many there are. */
  readonly errorCount = input<number>();

  protected readonly tab = signal(0);
  protected readonly labels = inject(A2UI_INSPECTOR_LABELS);
  protected readonly ui = inject(A2uiSurfaceService);
  protected readonly actions = signal<readonly {action: A2uiAction; context: unknown}[]>([]);
  private readonly rendererErrors = signal<readonly A2uiError[]>([]);

  /** A fault that both found is listed once. */
  protected readonly errors = computed(() => {
    const strict = this.validationErrors();
    const known = new Set(strict.map(error => error.message));
    const others = this.rendererErrors().filter(error => !known.has(error.message));
    return [
      ...strict.map(error => ({...error, origin: this.labels.fromValidation})),
      ...others.map(error => ({...error, origin: this.labels.fromRenderer})),
    ];
  });

  constructor() {
    this.ui.actions$.pipe(takeUntilDestroyed()).subscribe(action => this.record(action));
    this.ui.errors$.pipe(takeUntilDestroyed()).subscribe(error => {
      this.rendererErrors.update(errors => [...errors, error].slice(-mostEntries));
    });
  }

  /** Forgets the actions and the renderer's errors so far. */
  clear(): void {
    this.actions.set([]);
    this.rendererErrors.set([]);
  }

  /** Opens the tab of the errors. */
  showErrors(): void {
    this.tab.set(errorsTab);
  }

  private record(action: A2uiAction): void {
    const context = this.ui
      .surfaces()
      .filter(surface => surface.id === action.surfaceId)
      .reduce<unknown>((value, surface) => surface.conceal(value), action.context);
    this.actions.update(actions => [{action, context}, ...actions].slice(0, mostEntries));
  }
}
