/// <reference types="google.maps" />

class FakeEvents implements Pick<google.maps.MVCObject, 'addListener'> {
  private readonly events = new EventTarget();

  addListener(name: string, handler: () => void): google.maps.MapsEventListener {
    this.events.addEventListener(name, handler);
    return {remove: () => this.events.removeEventListener(name, handler)};
  }

  fire(name: string) {
    this.events.dispatchEvent(new Event(name));
  }
}

/**
 * Stands in for the parts of the Maps JavaScript API that the map uses, checked against Google's
 * published types. With it in place, the loader requests nothing.
 */
export function installFakeGoogleMaps({loads = true} = {}) {
  const maps: FakeMap[] = [];
  const markers: FakeMarker[] = [];

  class FakeMap
    extends FakeEvents
    implements Pick<google.maps.Map, 'getCenter' | 'getZoom' | 'setCenter' | 'setZoom'>
  {
    constructor(
      readonly element: HTMLElement,
      readonly options: google.maps.MapOptions,
    ) {
      super();
      maps.push(this);
    }

    getCenter() {
      return {toJSON: () => this.options.center} as google.maps.LatLng;
    }

    getZoom() {
      return this.options.zoom ?? undefined;
    }

    setCenter(center: google.maps.LatLngLiteral) {
      this.options.center = center;
    }

    setZoom(zoom: number) {
      this.options.zoom = zoom;
    }
  }

  class FakeMarker extends FakeEvents implements google.maps.marker.AdvancedMarkerElementOptions {
    declare map?: google.maps.Map | null;
    declare title?: string;
    declare content?: Node & google.maps.marker.PinElementOptions;

    constructor(options: google.maps.marker.AdvancedMarkerElementOptions) {
      super();
      markers.push(Object.assign(this, options));
    }
  }

  class FakeInfoWindow
    extends FakeEvents
    implements Pick<google.maps.InfoWindow, 'open' | 'close' | 'get' | 'setOptions'>
  {
    constructor(private options: google.maps.InfoWindowOptions) {
      super();
    }

    open({map}: google.maps.InfoWindowOpenOptions = {}) {
      (map as unknown as FakeMap).element.append(this.options.content as Element);
    }

    close() {
      (this.options.content as Element).remove();
    }

    get() {
      return undefined;
    }

    setOptions(options: google.maps.InfoWindowOptions) {
      this.options = {...this.options, ...options};
    }
  }

  function FakePinElement(options: google.maps.marker.PinElementOptions) {
    return Object.assign(document.createElement('div'), options);
  }

  const api = {
    Map: FakeMap,
    InfoWindow: FakeInfoWindow,
    marker: {AdvancedMarkerElement: FakeMarker, PinElement: FakePinElement},
    importLibrary: async () => {
      if (!loads) throw new Error('The Google Maps JavaScript API could not load.');
    },
  };
  Object.assign(window, {google: {maps: api}});
  return {maps, shownMarkers: () => markers.filter(({map}) => map)};
}

export function removeFakeGoogleMaps() {
  Reflect.deleteProperty(window, 'google');
}
