export {googleMapComponent} from './google-map-component';
export {withGoogleMaps, type GoogleMapsOptions} from './google/google-maps-feature';
export {A2UI_MAP_LABELS} from './labels';
