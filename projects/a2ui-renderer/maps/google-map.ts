import {NgTemplateOutlet} from '@angular/common';
import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  output,
  PendingTasks,
  signal,
} from '@angular/core';
import {A2uiNode, A2uiSchemeProbe} from 'a2ui-renderer';
import type {Json, JsonObject} from 'a2ui-renderer/protocol';
import {injectSize, reportSkipped} from 'a2ui-renderer/private';
import {GOOGLE_MAPS_OPTIONS, type GoogleMapsOptions} from './google/google-maps-feature';
import {A2uiGoogleView} from './google/google-view';
import {GoogleKeyStatus} from './google/key-status';
import {A2uiKeylessMap} from './keyless/keyless-map';
import {A2UI_MAP_LABELS} from './labels';
import {readDegrees, readPins, type Pin} from './pins/pin';
import {homeView, Viewport, type LatLng, type MapView} from './viewport';

/** Where the user moved the map, and the agent's view at that time. */
type MovedView = {view: MapView; from: string};

/** Shows pins on Google's map where that is configured and works, and else on the keyless one. */
@Component({
  selector: 'a2ui-google-map',
  imports: [A2uiGoogleView, A2uiKeylessMap, A2uiSchemeProbe, NgTemplateOutlet],
  changeDetection: ChangeDetectionStrategy.OnPush,
  styleUrl: './google-map.scss',
  template: `
    <div class="frame">
      @if (!wanted().center && !places().length) {
        <p>{{ labels.empty }}</p>
      } @else if (source() === 'loading') {
        <p role="status">{{ labels.loading }}</p>
      } @else if (size().width && source() === 'google' && !key.isRefused()) {
        <a2ui-scheme-probe (dark)="isDark.set($event)" />
        <!-- Google reads the scheme only once, so each has a map of its own. -->
        @if (isDark() === true) {
          <ng-container [ngTemplateOutlet]="view" />
        } @else if (isDark() === false) {
          <ng-container [ngTemplateOutlet]="view" />
        }
        <ng-template #view>
          @defer (on immediate) {
            <a2ui-google-view
              [scheme]="isDark() ? 'DARK' : 'LIGHT'"
              [viewport]="viewport()"
              [pins]="places()"
              [actionLabel]="shownActionLabel()"
              (moved)="move($event)"
              (act)="act($event)"
              (refused)="refuseKey()"
            />
          }
        </ng-template>
      } @else if (size().width) {
        <a2ui-keyless-map
          [viewport]="viewport()"
          [pins]="places()"
          [actionLabel]="shownActionLabel()"
          (moved)="move($event)"
          (act)="act($event)"
        />
      }
    </div>
  `,
})
export class A2uiGoogleMap {
  readonly center = input<Partial<LatLng>>();
  readonly zoom = input<number>();
  readonly pins = input.required<readonly Json[]>();
  readonly actionLabel = input<string>();
  readonly action = output<JsonObject>();

  protected readonly labels = inject(A2UI_MAP_LABELS);
  private readonly node = inject(A2uiNode);
  private readonly google = inject(GOOGLE_MAPS_OPTIONS, {optional: true});
  protected readonly key = inject(GoogleKeyStatus);
  protected readonly size = injectSize();
  protected readonly source = signal<'loading' | 'google' | 'keyless'>(
    this.google ? 'loading' : 'keyless',
  );
  protected readonly isDark = signal<boolean | undefined>(undefined);

  private readonly readPins = computed(() => readPins(this.pins()));
  protected readonly places = computed(() => this.readPins().items);
  protected readonly shownActionLabel = computed(() =>
    this.node.declares('action') && !this.node.readOnly()
      ? this.actionLabel() || this.labels.details
      : undefined,
  );

  protected readonly wanted = computed(() => {
    const lat = readDegrees(this.center()?.lat, 90);
    const lng = readDegrees(this.center()?.lng, 180);
    const center = lat === undefined || lng === undefined ? undefined : {lat, lng};
    return {center, zoom: this.zoom()};
  });
  private readonly home = computed(() => homeView(this.wanted(), this.places(), this.size()));
  private readonly moved = this.node.state<MovedView | null>('view', null);

  /** The user's view holds until the agent sets another. */
  protected readonly viewport = computed(
    () => {
      const moved = this.moved();
      const view = moved?.from === JSON.stringify(this.wanted()) ? moved.view : this.home();
      return new Viewport(view, this.size());
    },
    {equal: (a, b) => a.size === b.size && JSON.stringify(a.view) === JSON.stringify(b.view)},
  );

  constructor() {
    reportSkipped('pins', this.readPins);
    effect(() => {
      const {lat, lng} = this.center() ?? {};
      if (lat !== undefined && lng !== undefined && !this.wanted().center) {
        this.node.report('"lat" must be from -90 to 90, and "lng" from -180 to 180.', 'center');
      }
    });

    const {google} = this;
    const tasks = inject(PendingTasks);
    if (google) afterNextRender(() => tasks.run(() => this.loadGoogle(google)));
  }

  protected move(view: MapView): void {
    this.moved.set({view, from: JSON.stringify(this.wanted())});
  }

  protected act({id, name, lat, lng}: Pin): void {
    this.action.emit({...(id && {id}), name, lat, lng});
  }

  protected refuseKey(): void {
    this.key.isRefused.set(true);
    this.fallBack('Google refused the API key.');
  }

  private fallBack(cause: string): void {
    this.node.warn(`Showing the keyless map. ${cause}`);
    this.source.set('keyless');
  }

  private async loadGoogle(options: GoogleMapsOptions): Promise<void> {
    try {
      const {loadGoogleMaps} = await import('./google/load-google-maps');
      await loadGoogleMaps(options);
      this.source.set('google');
    } catch (cause) {
      this.fallBack(String(cause));
    }
  }
}
