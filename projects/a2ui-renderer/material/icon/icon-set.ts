import {inject} from '@angular/core';
import type {Glyph} from 'a2ui-renderer/private';
import {symbols} from './symbols.generated';
import {HOST_ICONS, type A2uiIcons} from './with-icons';

const directionalNames = ['arrowBack', 'arrowForward', 'send'];

/** Drawn for a name that nobody knows. */
export const neutralGlyph: Glyph = {path: symbols.circle};

/** A glyph for path data on the 24 by 24 grid that agents and hosts draw on. */
export function pathGlyph(path: string): Glyph {
  return {path, viewBox: '0 0 24 24'};
}

const bundled = new Map(
  Object.entries(symbols).map(([name, path]) => [
    keyOf(name),
    {path, directional: directionalNames.includes(name)},
  ]),
);

/** Returns a look-up of the host's icons, then the bundled ones, in camel, snake or kebab case. */
export function injectIconSet(): (name: string) => Glyph | undefined {
  const sets = inject(HOST_ICONS, {optional: true}) ?? [];
  return name => {
    const key = keyOf(name);
    return sets.map(set => indexOf(set).get(key)).findLast(Boolean) ?? bundled.get(key);
  };
}

const indexes = new WeakMap<object, Map<string, Glyph>>();

function indexOf(set: A2uiIcons): Map<string, Glyph> {
  const index =
    indexes.get(set) ??
    new Map(
      Object.entries(set).map(([name, icon]) => [
        keyOf(name),
        typeof icon === 'string' ? pathGlyph(icon) : icon,
      ]),
    );
  indexes.set(set, index);
  return index;
}

function keyOf(name: string): string {
  return name.replace(/[-_]/g, '').toLowerCase();
}
