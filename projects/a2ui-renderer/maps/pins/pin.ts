import type {Json} from 'a2ui-renderer/protocol';
import {
  readColor,
  readItems,
  readName,
  readNumber,
  readText,
  skippedField,
  type ReadItems,
} from 'a2ui-renderer/private';
import {color as parseColor} from 'd3-color';
import type {LatLng} from '../viewport';

/** A place on the map. Its colours are hex. */
export interface Pin extends LatLng {
  /** Unique on the map, and the same after the agent reorders or moves the pins. */
  readonly key: string;
  readonly id?: string;
  readonly name: string;
  readonly description?: string;
  readonly background?: string;
  readonly borderColor?: string;
  readonly glyphColor?: string;
}

/** Reads an agent's `pins`. One without a name goes by its coordinates. */
export function readPins(list: readonly Json[]): ReadItems<Pin> {
  const repeats = new Map<string, number>();

  return readItems(list, fields => {
    const lat = readDegrees(fields['lat'], 90);
    const lng = readDegrees(fields['lng'], 180);
    if (lat === undefined) return skippedField(fields, 'lat', 'a number from -90 to 90');
    if (lng === undefined) return skippedField(fields, 'lng', 'a number from -180 to 180');

    const id = readText(fields['id']);
    const name = readName(fields['name']) || `${lat}, ${lng}`;
    const repeat = repeats.get(id ?? name) ?? 0;
    repeats.set(id ?? name, repeat + 1);
    return {
      key: `${repeat}:${id ?? name}`,
      id,
      lat,
      lng,
      name,
      description: readText(fields['description']),
      background: readColor(fields['background'], parseColor),
      borderColor: readColor(fields['borderColor'], parseColor),
      glyphColor: readColor(fields['glyphColor'], parseColor),
    };
  });
}

/** An angle, if it is no further from zero than `limit`. */
export function readDegrees(value: Json | undefined, limit: number): number | undefined {
  const degrees = readNumber(value);
  return degrees !== undefined && Math.abs(degrees) <= limit ? degrees : undefined;
}
