import type {Size} from 'a2ui-renderer/private';
import {geoMercator, type GeoProjection} from 'd3-geo';

/** A place on the earth, in degrees. */
export type LatLng = {readonly lat: number; readonly lng: number};

/** What a map shows. The zoom is Google's: the world is 256 × 2^zoom pixels wide. */
export type MapView = LatLng & {readonly zoom: number};

/** A box in degrees. */
export type Bounds = [west: number, south: number, east: number, north: number];

/** A place in pixels. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The zooms that a map can have. */
export const zoomRange = {min: 0, max: 20};
/** The width of the world at zoom 0. */
export const worldSize = 256;

/** Mercator cannot draw the poles. */
const maxLatitude = 85;
const closestFit = 12;
/** Space for a pin and part of its label. */
const fitPadding = 44;

/** A view at a size: converts between places and pixels. */
export class Viewport {
  readonly projection: GeoProjection;

  constructor(
    readonly view: MapView,
    readonly size: Size,
  ) {
    this.projection = geoMercator()
      .scale((worldSize * 2 ** view.zoom) / (2 * Math.PI))
      .center([view.lng, clampLatitude(view.lat)])
      .translate([size.width / 2, size.height / 2])
      .precision(0);
  }

  pointOf({lat, lng}: LatLng): Point {
    const [x, y] = this.projection([lng, clampLatitude(lat)])!;
    return {x, y};
  }

  /** The place under a pixel, or the nearest one if that is off the world. */
  placeAt({x, y}: Point): LatLng {
    const {view, size, projection} = this;
    // The projection's own inverse would wrap around.
    const lng = view.lng + ((x - size.width / 2) * 360) / (worldSize * 2 ** view.zoom);
    return {lat: clampLatitude(projection.invert!([x, y])![1]), lng: clamp(lng, -180, 180)};
  }

  /** What is on screen, or within `margin` pixels of it. */
  bounds(margin = 0): Bounds {
    const {width, height} = this.size;
    const {lng: west, lat: north} = this.placeAt({x: -margin, y: -margin});
    const {lng: east, lat: south} = this.placeAt({x: width + margin, y: height + margin});
    return [west, south, east, north];
  }

  /** Whether a pixel is on screen, and at least `inset` pixels from the edge. */
  contains({x, y}: Point, inset = 0): boolean {
    const {width, height} = this.size;
    return x >= inset && x <= width - inset && y >= inset && y <= height - inset;
  }

  /** The view after its middle moves by some pixels. */
  pannedBy(x: number, y: number): MapView {
    const middle = {x: this.size.width / 2 + x, y: this.size.height / 2 + y};
    return {...this.placeAt(middle), zoom: this.view.zoom};
  }

  /** The view after zooming in or out about its middle. */
  zoomedBy(levels: number): MapView {
    return viewOf(this.view, this.view.zoom + levels);
  }
}

/** A view of a place, at the nearest zoom that a map can have. */
export function viewOf({lat, lng}: LatLng, zoom: number): MapView {
  return {lat, lng, zoom: clamp(zoom, zoomRange.min, zoomRange.max)};
}

/** The closest view that shows all of some places. */
export function fitView(places: readonly LatLng[], size: Size): MapView {
  if (!places.length) return {lat: 30, lng: 0, zoom: 1};
  const world = new Viewport({lat: 0, lng: 0, zoom: 0}, size);
  const points = places.map(place => world.pointOf(place));
  const [across, down] = (['x', 'y'] as const).map(axis => {
    const low = points.reduce((least, point) => Math.min(least, point[axis]), Infinity);
    const high = points.reduce((most, point) => Math.max(most, point[axis]), -Infinity);
    return {middle: (low + high) / 2, length: high - low};
  });
  const space = (length: number): number => Math.max(1, length - 2 * fitPadding);
  const scale = Math.min(space(size.width) / across.length, space(size.height) / down.length);
  const middle = world.placeAt({x: across.middle, y: down.middle});
  return viewOf(middle, Math.min(closestFit, Math.log2(scale)));
}

/**
 * The view to start with. An agent cannot know the screen's size, so its view gives way where
 * zooming out by at most two levels would bring every pin into sight.
 */
export function homeView(
  wanted: {center: LatLng | undefined; zoom: number | undefined},
  pins: readonly LatLng[],
  size: Size,
): MapView {
  const fitted = fitView(wanted.center ? [wanted.center, ...pins] : pins, size);
  const asked = viewOf(wanted.center ?? fitted, wanted.zoom ?? fitted.zoom);
  const viewport = new Viewport(asked, size);
  const showsAll = pins.every(pin => viewport.contains(viewport.pointOf(pin), fitPadding * 0.75));
  if (showsAll || fitted.zoom < asked.zoom - 2) return asked;
  return viewOf(fitted, Math.min(fitted.zoom, asked.zoom));
}

/** Limits a number to a range. */
export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

function clampLatitude(lat: number): number {
  return clamp(lat, -maxLatitude, maxLatitude);
}
