import type {Group} from '../query/figures';
import {idOf} from './phrases';
import type {Pin, Section} from './report';
import type {Scope} from './scope';

/** A map of the groups that have a place. Its title counts the others, or with no map `note` does. */
export function mapOf(
  groups: readonly Group[],
  key: string,
  scope: Scope,
  legend: string,
  pinOf: (group: Group) => Omit<Pin, 'id' | 'name' | 'lat' | 'lng'>,
): {map: Section[]; note?: string} {
  const places = scope.dataset.places?.[key] ?? {};
  const pins = groups.flatMap(group => {
    const name = group.names[key];
    if (!Object.hasOwn(places, name)) return [];
    const [lat, lng] = places[name];
    return {id: idOf(group), name: scope.valueName(name), lat, lng, ...pinOf(group)};
  });
  const left = groups.length - pins.length;
  const note = left ? scope.words.unplaced(left, groups.length) : '';
  if (!pins.length) return {map: [], note: /^(city|state|country)$/.test(key) ? note : ''};
  return {map: [{kind: 'map', name: 'map', title: `${legend} ${note}`.trim(), pins}]};
}
