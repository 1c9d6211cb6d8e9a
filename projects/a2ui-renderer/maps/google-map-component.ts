import {dashboardComponents, implementComponent} from 'a2ui-renderer/protocol';

/** GoogleMap: Google's map after `withGoogleMaps`, else a keyless one. It loads when first shown. */
export const googleMapComponent = /* @__PURE__ */ (() =>
  implementComponent(dashboardComponents.GoogleMap, {
    load: () => import('./google-map').then(m => m.A2uiGoogleMap),
  }))();
