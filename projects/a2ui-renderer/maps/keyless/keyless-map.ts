import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  Injector,
  input,
  LOCALE_ID,
  output,
  viewChild,
  type ElementRef,
} from '@angular/core';
import {MatIconButton} from '@angular/material/button';
import {A2uiGlyph, createNumberFormat, lineGlyphs} from 'a2ui-renderer/private';
import {A2UI_MAP_LABELS} from '../labels';
import type {Pin} from '../pins/pin';
import {A2uiPinCard} from '../pins/pin-card';
import {markerOf} from '../pins/pin-clusters';
import {PinState} from '../pins/pin-state';
import {clamp, fitView, viewOf, type MapView, type Viewport} from '../viewport';
import {A2uiBaseMap} from './base-map';
import {
  clustersDots,
  maxSpreadPins,
  placeMarkers,
  shaped,
  spreadMarkers,
  type PlacedMarker,
} from './marker-layout';
import {A2uiPanZoom} from './pan-zoom';
import {scaleBarOf} from './scale-bar';

const popupWidth = 264;
const popupMargin = 8;
/** How far a pin reaches above its tip, with a little space. */
const pinReach = 36;

/** A map drawn from bundled outlines. It needs no key and makes no outside request. */
@Component({
  selector: 'a2ui-keyless-map',
  imports: [A2uiBaseMap, A2uiGlyph, A2uiPanZoom, A2uiPinCard, MatIconButton],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {'(keydown.escape)': 'dismiss($event)'},
  templateUrl: './keyless-map.html',
  styleUrls: ['./keyless-map.scss', './markers.scss'],
})
export class A2uiKeylessMap {
  readonly viewport = input.required<Viewport>();
  readonly pins = input.required<readonly Pin[]>();
  readonly actionLabel = input<string>();
  readonly moved = output<MapView>();
  readonly act = output<Pin>();

  protected readonly glyphs = lineGlyphs;
  protected readonly labels = inject(A2UI_MAP_LABELS);
  private readonly locale = inject(LOCALE_ID);
  private readonly injector = inject(Injector);
  private readonly sheet = viewChild.required<ElementRef<HTMLElement>>('sheet');
  private readonly dialog = viewChild<ElementRef<HTMLElement>>('dialog');
  private opener?: HTMLElement;

  protected readonly counts = createNumberFormat(this.locale, 'number', []);
  private readonly isTight = computed(() =>
    clustersDots(this.pins().length, this.viewport().size.width),
  );
  protected readonly state = new PinState(
    this.pins,
    computed(() => this.pins().filter(pin => !this.isTight() || !pin.background)),
  );
  protected readonly scaleBar = computed(() => scaleBarOf(this.viewport().view, this.locale));

  /** Ignores panning, so that pins keep their spots during a drag. */
  private readonly framing = computed(() => this.viewport(), {
    equal: (a, b) => a.view.zoom === b.view.zoom && a.size === b.size,
  });
  private readonly spread = computed(() => {
    const pins = this.pins();
    const markers = this.isTight()
      ? [
          ...pins.filter(pin => pin.background).map(markerOf),
          ...this.state.clusters().markersAt(this.framing().view.zoom),
        ]
      : pins.map(markerOf);
    return spreadMarkers(
      markers.map(marker => shaped(marker, pins.length)),
      this.framing(),
    );
  });
  protected readonly layout = computed(() =>
    placeMarkers(
      this.pins().length <= maxSpreadPins
        ? this.spread()
        : this.state
            .clusters()
            .markersIn(this.viewport())
            .map(marker => shaped(marker, this.pins().length)),
      this.viewport(),
    ),
  );

  /** The lines from pins that were moved aside to their places. */
  protected readonly leaders = computed(() =>
    this.layout()
      .markers.map(({x, y, shift}) => (shift ? `M${x},${y}l${-shift.x},${-shift.y}` : ''))
      .join(''),
  );

  /** The open pin's card, on the side of the pin that has more space. */
  protected readonly popup = computed(() => {
    const [pin] = this.state.opened();
    if (!pin) return undefined;
    const {width, height} = this.viewport().size;
    const point =
      this.layout().markers.find(({key}) => key === pin.key) ?? this.viewport().pointOf(pin);
    const y = clamp(point.y, 0, height);
    const isAbove = y - pinReach > height - y;
    const offset = isAbove ? height - y + pinReach : y + popupMargin;
    return {
      name: pin.name,
      width: popupWidth,
      left: clamp(point.x - popupWidth / 2, popupMargin, width - popupWidth - popupMargin),
      top: isAbove ? null : offset,
      bottom: isAbove ? offset : null,
      maxHeight: height - offset - popupMargin,
    };
  });

  protected open(marker: PlacedMarker, button: HTMLElement): void {
    const closer = this.state.open(marker);
    if (closer) this.moved.emit(closer);
    this.opener = button;
    afterNextRender(() => (this.dialog() ?? this.sheet()).nativeElement.focus(), {
      injector: this.injector,
    });
  }

  protected dismiss(event: Event): void {
    if (!this.popup()) return;
    event.stopPropagation();
    this.state.close();
    (this.opener?.isConnected ? this.opener : this.sheet().nativeElement).focus();
  }

  /** Brings a marker into sight when the keyboard reaches it. */
  protected reveal(marker: PlacedMarker, button: HTMLElement): void {
    if (button.matches(':focus-visible') && !this.viewport().contains(marker, pinReach)) {
      this.moved.emit(viewOf(marker, this.viewport().view.zoom));
    }
  }

  protected zoomBy(levels: number): void {
    this.moved.emit(this.viewport().zoomedBy(levels));
  }

  protected showAll(): void {
    this.moved.emit(fitView(this.pins(), this.viewport().size));
  }
}
