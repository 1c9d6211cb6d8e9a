import {InjectionToken} from '@angular/core';
import type {A2uiFeature} from 'a2ui-renderer';

/** What `withGoogleMaps` takes. */
export interface GoogleMapsOptions {
  /** A browser key for the Maps JavaScript API. With an empty one, the map stays keyless. */
  readonly apiKey: string;
  /** Advanced markers need a map id. The default is Google's `DEMO_MAP_ID`, meant for trials. */
  readonly mapId?: string;
}

/** The options of `withGoogleMaps`, where it has a key. */
export const GOOGLE_MAPS_OPTIONS = /* @__PURE__ */ new InjectionToken<GoogleMapsOptions>(
  'GOOGLE_MAPS_OPTIONS',
);

/**
 * Draws GoogleMap on Google's own map. Its script loads when the first map is shown, and Google
 * then learns which area each map shows.
 *
 * ```ts
 * provideA2ui(withCatalog(catalog), withGoogleMaps({apiKey, mapId}));
 * ```
 */
export function withGoogleMaps(options: GoogleMapsOptions): A2uiFeature {
  return {providers: options.apiKey ? [{provide: GOOGLE_MAPS_OPTIONS, useValue: options}] : []};
}
