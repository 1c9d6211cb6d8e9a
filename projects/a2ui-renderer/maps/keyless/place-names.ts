import {textWidth} from 'a2ui-renderer/private';
import type {Point, Viewport} from '../viewport';
import type {Place} from './atlas';
import {isInside, type LabelSpace} from './label-space';

/** Square pixels of map for each name. */
const areaPerName = 9000;

/** A place whose name has space on screen. */
export interface PlaceName extends Point {
  readonly place: Place;
  readonly baseline: number;
  readonly isMajor: boolean;
}

/** Names the largest places on screen that have space. `places` has the largest first. */
export function placeNames(
  places: readonly Place[],
  viewport: Viewport,
  space: LabelSpace,
): PlaceName[] {
  const [west, south, east, north] = viewport.bounds();
  const {size, view} = viewport;
  // 500,000 people at the scale of a continent, and half as many for each level closer.
  const smallest = 500 / 2 ** (view.zoom - 4);
  const names: PlaceName[] = [];

  for (const place of places) {
    if (place.population < smallest || names.length * areaPerName > size.width * size.height) break;
    if (place.lng < west || place.lng > east || place.lat < south || place.lat > north) continue;
    const {x, y} = viewport.pointOf(place);
    const width = textWidth(place.name) + 12;
    const baseline = [y - 6, y + 15].find(at => {
      const box = {x: x - width / 2, y: at - 14, width, height: 20};
      return isInside(box, size) && space.reserve(box);
    });
    const isMajor = place.population >= Math.max(500, smallest * 4);
    if (baseline !== undefined) names.push({place, x, y, baseline, isMajor});
  }
  return names;
}
