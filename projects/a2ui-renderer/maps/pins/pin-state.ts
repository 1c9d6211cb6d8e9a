import {computed, inject, LOCALE_ID, signal, type Signal} from '@angular/core';
import {A2UI_MAP_LABELS} from '../labels';
import {viewOf, type MapView} from '../viewport';
import type {Pin} from './pin';
import {PinClusters, type Marker} from './pin-clusters';

/** A map's clusters, and the pins that the user has open. Create it in an injection context. */
export class PinState {
  private readonly labels = inject(A2UI_MAP_LABELS);
  private readonly locale = inject(LOCALE_ID);
  private readonly openKeys = signal<ReadonlySet<string>>(new Set());

  readonly clusters = computed(() => new PinClusters(this.clusterable()));
  /** One pin, or several that share a place. They follow the agent's updates. */
  readonly opened = computed(() => this.pins().filter(({key}) => this.openKeys().has(key)));

  constructor(
    private readonly pins: Signal<readonly Pin[]>,
    private readonly clusterable = pins,
  ) {}

  nameOf({pin, count}: Marker): string {
    return pin?.name ?? this.labels.cluster(count.toLocaleString(this.locale));
  }

  /** Opens a marker's pins, or returns the view in which they part. */
  open(marker: Marker): MapView | undefined {
    const {pin, cluster} = marker;
    const zoom = pin ? undefined : this.clusters().partingZoom(cluster!);
    const pins = pin ? [pin] : zoom ? [] : this.clusters().pinsOf(cluster!);
    this.openKeys.set(new Set(pins.map(({key}) => key)));
    return zoom ? viewOf(marker, zoom) : undefined;
  }

  close(): void {
    this.openKeys.set(new Set());
  }
}
