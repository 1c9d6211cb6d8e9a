import {InjectionToken} from '@angular/core';
import type {A2uiFeature} from 'a2ui-renderer';

/** Icons by name. Each is SVG path data on a 24 by 24 grid, or comes with a `viewBox` of its own. */
export type A2uiIcons = Readonly<
  Record<string, string | {readonly path: string; readonly viewBox: string}>
>;

/** The sets of icons that the host added. */
export const HOST_ICONS = new InjectionToken<readonly A2uiIcons[]>('A2UI icons');

/**
 * Adds icons, or replaces bundled ones.
 *
 * ```ts
 * provideA2ui(withCatalog(materialCatalog), withIcons({triangle: 'M12 4 2 20h20z'}));
 * ```
 */
export function withIcons(icons: A2uiIcons): A2uiFeature {
  return {providers: [{provide: HOST_ICONS, useValue: icons, multi: true}]};
}
