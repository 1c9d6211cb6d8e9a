import {inject} from '@angular/core';
import {symbols} from './symbols.generated';
import {HOST_ICONS} from './with-icons';

/** An outline, ready to draw. */
export interface Glyph {
  readonly path: string;
  readonly viewBox: string;
  /** Whether it points along the line of text, and so turns round in right-to-left pages. */
  readonly directional?: boolean;
}

const directionalNames = ['arrowBack', 'arrowForward', 'send'];

/** Drawn for a name that nobody knows. */
export const neutralGlyph = symbolGlyph('circle');

const bundled = new Map(Object.keys(symbols).map(name => [keyOf(name), symbolGlyph(name)]));

/** A glyph for path data on the 24 by 24 grid that agents and hosts draw on. */
export function pathGlyph(path: string): Glyph {
  return {path, viewBox: '0 0 24 24'};
}

/** Returns a look-up of the host's icons, then the bundled ones, in camel, snake or kebab case. */
export function injectIconSet(): (name: string) => Glyph | undefined {
  const sets = inject(HOST_ICONS, {optional: true}) ?? [];
  return name => {
    const key = keyOf(name);
    const path = sets.map(set => indexOf(set).get(key)).findLast(Boolean);
    return path ? pathGlyph(path) : bundled.get(key);
  };
}

const indexes = new WeakMap<object, Map<string, string>>();

function indexOf(set: Readonly<Record<string, string>>): Map<string, string> {
  const index =
    indexes.get(set) ?? new Map(Object.entries(set).map(([name, path]) => [keyOf(name), path]));
  indexes.set(set, index);
  return index;
}

/** A bundled glyph, by its name in camel case. */
export function symbolGlyph(name: string): Glyph {
  const directional = directionalNames.includes(name);
  return {path: symbols[name], viewBox: '0 -960 960 960', directional};
}

function keyOf(name: string): string {
  return name.replace(/[-_]/g, '').toLowerCase();
}
