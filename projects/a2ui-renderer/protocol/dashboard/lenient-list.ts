import type {ComponentDescription} from '../catalog/component-definition';
import {prop, type Prop, type PropOptions} from '../catalog/prop';
import {mapValues, type Json, type JsonSchema} from '../json';

/**
 * A list whose items the renderer does not check, because one bad item would lose the whole list.
 * The class skips and reports bad items instead. Give agents the real shape with `itemSpellings`.
 */
export function lenientList({
  maxLength,
  ...options
}: PropOptions & {maxLength?: number}): Prop<'value', Json[]> {
  return prop.value({type: 'array', default: [], ...(maxLength && {maxLength})}, options);
}

/** Shows agents and strict validation, in every version, the items of each `lenientList`. */
export function itemSpellings(
  itemsByProp: Readonly<Record<string, JsonSchema>>,
): ComponentDescription['spellings'] {
  const props = mapValues(itemsByProp, items => ({schema: {type: 'array', items} as const}));
  return {'v0.8': {props}, 'v0.9': {props}, 'v1.0': {props}};
}
