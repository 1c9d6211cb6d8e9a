import type {Group} from '../query/figures';
import {idOf} from './phrases';
import type {Pin, Section} from './report';
import type {Scope} from './scope';

/** A map of the groups that have a place, whose title counts those that have none. */
export function mapOf(
  groups: readonly Group[],
  key: string,
  scope: Scope,
  legend: string,
  pinOf: (group: Group) => Omit<Pin, 'id' | 'name' | 'lat' | 'lng'>,
): Section[] {
  const places = scope.dataset.places?.[key] ?? {};
  const pins = groups.flatMap(group => {
    const name = group.names[key];
    if (!Object.hasOwn(places, name)) return [];
    const [lat, lng] = places[name];
    return {id: idOf(group), name: scope.valueName(name), lat, lng, ...pinOf(group)};
  });
  const unplaced = groups.length - pins.length;
  const title = [legend, unplaced > 0 && scope.words.unplaced(unplaced, groups.length)];
  return pins.length
    ? [{kind: 'map', name: 'map', title: title.filter(Boolean).join(' '), pins}]
    : [];
}
