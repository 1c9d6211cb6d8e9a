/// <reference types="google.maps" />
import {setOptions} from '@googlemaps/js-api-loader';
import {firstValueFrom, from, timeout} from 'rxjs';
import type {GoogleMapsOptions} from './google-maps-feature';

/** A filtering proxy may hold the request for minutes, with no error. */
const patienceMs = 10_000;

/** Loads Google's script, unless the page has it already, and the libraries that the map uses. */
export async function loadGoogleMaps({apiKey}: GoogleMapsOptions): Promise<void> {
  if (!globalThis.google?.maps?.importLibrary) setOptions({key: apiKey, v: 'quarterly'});
  const libraries = Promise.all(['maps', 'marker'].map(name => google.maps.importLibrary(name)));
  await firstValueFrom(from(libraries).pipe(timeout(patienceMs)));
}
