import {ChangeDetectionStrategy, Component, computed, inject, input, output} from '@angular/core';
import {GoogleMap, MapAdvancedMarker, MapInfoWindow} from '@angular/google-maps';
import type {Pin} from '../pins/pin';
import {A2uiPinCard} from '../pins/pin-card';
import {colouredFirst, type Marker} from '../pins/pin-clusters';
import {PinState} from '../pins/pin-state';
import {zoomRange, type MapView, type Viewport} from '../viewport';
import {GOOGLE_MAPS_OPTIONS} from './google-maps-feature';
import {PinElementPipe} from './pin-element-pipe';

/** Google rounds the coordinates that it gives back. */
const tolerance = 1e-6;

/** Google's map, with advanced markers and an info window. The API must have loaded. */
@Component({
  selector: 'a2ui-google-view',
  imports: [A2uiPinCard, GoogleMap, MapAdvancedMarker, MapInfoWindow, PinElementPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  styles: `
    /* An info window is white in any theme. */
    a2ui-pin-card {
      --mat-sys-on-surface: #1f1f1f;
      --mat-sys-on-surface-variant: #474747;
    }
  `,
  template: `
    <google-map
      #map="googleMap"
      width="100%"
      height="100%"
      [options]="options()"
      [center]="center()"
      [zoom]="viewport().view.zoom"
      (idle)="settle(map)"
      (authFailure)="refused.emit()"
    >
      @for (marker of markers(); track marker.key) {
        <map-advanced-marker
          #anchor="mapAdvancedMarker"
          [options]="markerOptions"
          [title]="state.nameOf(marker)"
          [position]="{lat: marker.lat, lng: marker.lng}"
          [zIndex]="marker.background ? 2 : 1"
          [content]="
            marker.count
              | pinElement: marker.background : marker.pin?.borderColor : marker.pin?.glyphColor
          "
          (mapClick)="open(marker, anchor, infoWindow)"
        />
      }
      <map-info-window #infoWindow="mapInfoWindow" (closeclick)="state.close()">
        @if (state.opened().length) {
          <a2ui-pin-card
            [pins]="state.opened()"
            [actionLabel]="actionLabel()"
            (act)="act.emit($event)"
          />
        }
      </map-info-window>
    </google-map>
  `,
})
export class A2uiGoogleView {
  readonly viewport = input.required<Viewport>();
  readonly pins = input.required<readonly Pin[]>();
  readonly scheme = input.required<'LIGHT' | 'DARK'>();
  readonly actionLabel = input<string>();
  readonly moved = output<MapView>();
  readonly act = output<Pin>();
  /** Google did not accept the key. */
  readonly refused = output();

  private readonly mapId = inject(GOOGLE_MAPS_OPTIONS).mapId ?? 'DEMO_MAP_ID';
  protected readonly options = computed((): google.maps.MapOptions => ({
    mapId: this.mapId,
    colorScheme: this.scheme(),
    maxZoom: zoomRange.max,
    isFractionalZoomEnabled: true,
    gestureHandling: 'cooperative',
    clickableIcons: false,
    mapTypeControl: false,
    streetViewControl: false,
    // The markers are chosen for the element's own size.
    fullscreenControl: false,
    scaleControl: true,
  }));
  protected readonly markerOptions = {gmpClickable: true};

  protected readonly state = new PinState(this.pins);
  protected readonly markers = computed(() =>
    colouredFirst(this.state.clusters().markersIn(this.viewport())),
  );
  protected readonly center = computed(
    () => ({lat: this.viewport().view.lat, lng: this.viewport().view.lng}),
    {equal: (a, b) => a.lat === b.lat && a.lng === b.lng},
  );

  protected settle(map: GoogleMap): void {
    const center = map.getCenter()?.toJSON();
    const zoom = map.getZoom();
    if (!center || zoom === undefined) return;
    // Google's longitude keeps counting as the user goes around the world.
    const view = {lat: center.lat, lng: center.lng - 360 * Math.round(center.lng / 360), zoom};
    const shown = this.viewport().view;
    const fields = ['lat', 'lng', 'zoom'] as const;
    if (fields.some(field => Math.abs(view[field] - shown[field]) > tolerance)) {
      this.moved.emit(view);
    }
  }

  protected open(marker: Marker, anchor: MapAdvancedMarker, infoWindow: MapInfoWindow): void {
    const closer = this.state.open(marker);
    if (closer) {
      infoWindow.close();
      this.moved.emit(closer);
    } else {
      infoWindow.open(anchor);
    }
  }
}
