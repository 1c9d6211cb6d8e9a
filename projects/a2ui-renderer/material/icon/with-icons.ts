import {InjectionToken} from '@angular/core';
import type {A2uiFeature} from 'a2ui-renderer';

/** The sets of icons that the host added. */
export const HOST_ICONS = new InjectionToken<readonly Readonly<Record<string, string>>[]>(
  'A2UI icons',
);

/**
 * Adds icons, or replaces bundled ones. Each is SVG path data on a 24 by 24 grid.
 *
 * ```ts
 * provideA2ui(withCatalog(materialCatalog), withIcons({triangle: 'M12 4 2 20h20z'}));
 * ```
 */
export function withIcons(icons: Readonly<Record<string, string>>): A2uiFeature {
  return {providers: [{provide: HOST_ICONS, useValue: icons, multi: true}]};
}
