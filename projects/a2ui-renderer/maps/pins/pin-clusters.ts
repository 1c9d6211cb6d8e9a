import Supercluster from 'supercluster';
import {zoomRange, type LatLng, type Viewport} from '../viewport';
import type {Pin} from './pin';

/** What is drawn for one pin, or for a cluster of them. */
export interface Marker extends LatLng {
  readonly key: string;
  readonly count: number;
  /** The pin, if this is no cluster. */
  readonly pin?: Pin;
  readonly clusterId?: number;
  /** The colour of the pin, or of a coloured one in the cluster, so that it is not overlooked. */
  readonly background?: string;
}

/** A cluster that would not part until closer than this is as good as one place. */
const closestExpansion = 17;
const clusterRadius = 52;

/** The marker of one pin. */
export function markerOf(pin: Pin): Marker {
  return {key: pin.key, lat: pin.lat, lng: pin.lng, count: 1, pin, background: pin.background};
}

/** Gathers pins that would crowd each other, at every zoom. */
export class PinClusters {
  private readonly index = new Supercluster<{pin: Pin}, {background?: string}>({
    radius: clusterRadius,
    extent: 256,
    maxZoom: zoomRange.max,
    map: ({pin}) => ({background: pin.background}),
    reduce: (cluster, {background}) => void (cluster.background ??= background),
  });

  constructor(pins: readonly Pin[]) {
    this.index.load(
      pins.map(pin => ({
        type: 'Feature',
        geometry: {type: 'Point', coordinates: [pin.lng, pin.lat]},
        properties: {pin},
      })),
    );
  }

  /** The markers on or near the screen. */
  markersIn(viewport: Viewport): Marker[] {
    const bounds = viewport.bounds(clusterRadius);
    // A pin beyond Mercator's reach is drawn at its edge.
    if (bounds[1] <= -85) bounds[1] = -90;
    if (bounds[3] >= 85) bounds[3] = 90;

    return this.index.getClusters(bounds, viewport.view.zoom).map(({geometry, properties}) => {
      if ('pin' in properties) return markerOf(properties.pin);
      const [lng, lat] = geometry.coordinates;
      const {cluster_id: clusterId, point_count: count, background} = properties;
      return {key: `cluster ${clusterId}`, lat, lng, count, clusterId, background};
    });
  }

  /** The zoom at which a cluster parts, if it ever usefully does. */
  partingZoom(clusterId: number): number | undefined {
    const zoom = this.index.getClusterExpansionZoom(clusterId);
    return zoom <= closestExpansion ? zoom : undefined;
  }

  pinsOf(clusterId: number): Pin[] {
    return this.index.getLeaves(clusterId, Infinity).map(({properties}) => properties.pin);
  }
}
