import Supercluster from 'supercluster';
import type {Bounds, LatLng, Viewport} from '../viewport';
import type {Pin} from './pin';

type Index = Supercluster<{pin: Pin}, {background: string | undefined}>;

/** Names a cluster: its id holds at one zoom only. */
export interface Cluster {
  readonly id: number;
  readonly zoom: number;
}

/** What is drawn for one pin, or for a cluster of them. */
export interface Marker extends LatLng {
  readonly key: string;
  readonly count: number;
  /** The pin, if this is no cluster. */
  readonly pin?: Pin;
  readonly cluster?: Cluster;
  /** The colour of the pin, or of a coloured one in the cluster, so that it is not overlooked. */
  readonly background?: string;
}

/** A cluster that would not part until closer than this is as good as one place. */
const closestExpansion = 17;
const clusterRadius = 52;
const world: Bounds = [-180, -90, 180, 90];

/** The marker of one pin. */
export function markerOf(pin: Pin): Marker {
  return {key: pin.key, lat: pin.lat, lng: pin.lng, count: 1, pin, background: pin.background};
}

/** An agent colours the pins that matter, so those come first, for the keyboard too. */
export function colouredFirst<T extends Marker>(markers: readonly T[]): T[] {
  return markers.toSorted((a, b) => Number(!a.background) - Number(!b.background));
}

/** Gathers pins that would crowd each other. A zoom is worked out when it is first shown. */
export class PinClusters {
  private readonly indexes = new Map<number, Index>();

  constructor(private readonly pins: readonly Pin[]) {}

  /** The markers on or near the screen. */
  markersIn(viewport: Viewport): Marker[] {
    const bounds = viewport.bounds(clusterRadius);
    // A pin beyond Mercator's reach is drawn at its edge.
    if (bounds[1] <= -85) bounds[1] = -90;
    if (bounds[3] >= 85) bounds[3] = 90;
    return this.markersAt(viewport.view.zoom, bounds);
  }

  /** The markers at a zoom, by default in the whole world. */
  markersAt(exactZoom: number, bounds = world): Marker[] {
    const zoom = Math.floor(exactZoom);
    return this.indexAt(zoom)
      .getClusters(bounds, zoom)
      .map(({geometry, properties}) => {
        if ('pin' in properties) return markerOf(properties.pin);
        const [lng, lat] = geometry.coordinates;
        const {cluster_id: id, point_count: count, background} = properties;
        return {key: `cluster ${zoom} ${id}`, lat, lng, count, cluster: {id, zoom}, background};
      });
  }

  /** The zoom at which a cluster parts, if it ever usefully does. */
  partingZoom(cluster: Cluster): number | undefined {
    const pins = this.pinsOf(cluster);
    for (let zoom = cluster.zoom + 1; zoom <= closestExpansion; zoom++) {
      if (indexOf(pins, zoom).getClusters(world, zoom).length > 1) return zoom;
    }
    return undefined;
  }

  pinsOf({id, zoom}: Cluster): Pin[] {
    return this.indexAt(zoom)
      .getLeaves(id, Infinity)
      .map(({properties}) => properties.pin);
  }

  private indexAt(zoom: number): Index {
    if (!this.indexes.has(zoom)) this.indexes.set(zoom, indexOf(this.pins, zoom));
    return this.indexes.get(zoom)!;
  }
}

function indexOf(pins: readonly Pin[], zoom: number): Index {
  const index: Index = new Supercluster({
    radius: clusterRadius,
    extent: 256,
    minZoom: zoom,
    maxZoom: zoom,
    map: ({pin}) => ({background: pin.background}),
    reduce: (cluster, {background}) => void (cluster.background ??= background),
  });
  return index.load(
    pins.map(pin => ({
      type: 'Feature',
      geometry: {type: 'Point', coordinates: [pin.lng, pin.lat]},
      properties: {pin},
    })),
  );
}
