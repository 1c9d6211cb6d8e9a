import {defineLabels} from 'a2ui-renderer';

/** The map's strings, for `withLabels`. */
export const A2UI_MAP_LABELS = /* @__PURE__ */ defineLabels('maps', {
  map: 'Map',
  mapKeys: 'Use the arrow keys to move, and plus and minus to zoom.',
  loading: 'Loading the map…',
  empty: 'No places to show',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  showAll: 'Show all places',
  cluster: (count: string) => `${count} places`,
  position: (position: string, count: string) => `${position} of ${count}`,
  previousPlace: 'Previous place',
  nextPlace: 'Next place',
  details: 'View details',
  close: 'Close',
  credits: 'Natural Earth · US Census · GeoNames',
});
