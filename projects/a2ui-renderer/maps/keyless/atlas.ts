import {Injectable} from '@angular/core';
import {lazyChunk} from 'a2ui-renderer/private';
import {geoArea} from 'd3-geo';
import type {Polygon} from 'geojson';
import {feature} from 'topojson-client';
import type {GeometryCollection, Topology} from 'topojson-specification';
import type {Bounds, LatLng} from '../viewport';

/** One piece of land, with the box that says when it can be skipped. */
export interface Shape {
  readonly polygon: Polygon;
  readonly bounds: Bounds;
  /** The ISO number of its country, or the FIPS code of its state or county. */
  readonly id: unknown;
}

/** A town or a city. */
export interface Place extends LatLng {
  readonly name: string;
  /** In thousands. */
  readonly population: number;
}

function part<Stored, Part>(
  load: () => Promise<{json: string}>,
  read: (stored: Stored) => Part,
): () => Part | undefined {
  return lazyChunk(async () => read(JSON.parse((await load()).json)))().read;
}

/** The bundled outlines and place names. Each part loads when it is first read. */
@Injectable({providedIn: 'root'})
export class Atlas {
  readonly world = part(
    () => import('./atlas/world.generated'),
    (topology: Topology) => shapesOf(topology, 'countries'),
  );
  readonly detailedWorld = part(
    () => import('./atlas/detailed-world.generated'),
    (topology: Topology) => shapesOf(topology, 'countries'),
  );
  readonly states = part(
    () => import('./atlas/states.generated'),
    (topology: Topology) => shapesOf(topology, 'states'),
  );
  readonly detailedUs = part(
    () => import('./atlas/counties.generated'),
    (topology: Topology) => ({
      states: shapesOf(topology, 'states'),
      counties: shapesOf(topology, 'counties'),
    }),
  );
  /** The largest come first. */
  readonly places = part(
    () => import('./atlas/places.generated'),
    (rows: [string, number, number, number][]): Place[] =>
      rows.map(([name, lng, lat, population]) => ({name, lng, lat, population})),
  );
}

/** The shapes that reach into a box. */
export function shapesIn(shapes: readonly Shape[], [west, south, east, north]: Bounds): Shape[] {
  return shapes.filter(
    ({bounds}) =>
      bounds[0] <= east && bounds[2] >= west && bounds[1] <= north && bounds[3] >= south,
  );
}

function shapesOf(topology: Topology, name: string): Shape[] {
  const {features} = feature(topology, topology.objects[name] as GeometryCollection);
  return features.flatMap(({id, geometry}) => {
    const pieces =
      geometry?.type === 'MultiPolygon'
        ? geometry.coordinates
        : [(geometry as Polygon).coordinates];
    return (
      pieces
        .map((coordinates): Polygon => ({type: 'Polygon', coordinates}))
        // Rounding has turned a few islets inside out, so that they would cover the globe.
        .filter(polygon => geoArea(polygon) < 2 * Math.PI)
        .map(polygon => ({id, polygon, bounds: boundsOf(polygon)}))
    );
  });
}

function boundsOf({coordinates: [ring]}: Polygon): Bounds {
  const lngs = ring.map(([lng]) => lng);
  const lats = ring.map(([, lat]) => lat);
  return [Math.min(...lngs), Math.min(...lats), Math.max(...lngs), Math.max(...lats)];
}
