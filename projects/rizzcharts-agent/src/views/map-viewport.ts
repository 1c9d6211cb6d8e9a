import type {Pin} from '../reports/report';

// The least room that a map is likely to have, in tiles of 256 pixels.
const tilesAcross = 2.4;
const tilesDown = 1.3;
const cityZoom = 11;

/** The centre and zoom at which all pins show. */
export function viewportOf(pins: readonly Pin[]): {center: Pick<Pin, 'lat' | 'lng'>; zoom: number} {
  const lat = extentOf(pins.map(pin => pin.lat));
  const lng = extentOf(pins.map(pin => pin.lng));
  // Mercator's projection stretches a degree of latitude away from the equator.
  const height = lat.span / Math.cos((lat.middle * Math.PI) / 180);
  const zoom = Math.log2(360 * Math.min(tilesAcross / lng.span, tilesDown / height));
  return {
    center: {lat: lat.middle, lng: lng.middle},
    zoom: Math.max(1, Math.min(cityZoom, Math.floor(zoom))),
  };
}

function extentOf(degrees: readonly number[]): {middle: number; span: number} {
  const [least, most] = [Math.min(...degrees), Math.max(...degrees)];
  return {middle: (least + most) / 2, span: most - least};
}
