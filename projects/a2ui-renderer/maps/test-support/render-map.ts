import type {RenderOptions} from '../../tests/test-support/render-surface';
import {renderVisual} from '../../private/test-support/render-visual';

export const losAngeles = {lat: 34.05, lng: -118.25};

export const stores = [
  {
    id: 'sm',
    name: 'Seaside',
    lat: 34.02,
    lng: -118.45,
    description: '<b>15%</b> above baseline',
    background: '#4285F4',
    borderColor: '#FFFFFF',
    glyphColor: 'black',
  },
  {name: 'Downtown', ...losAngeles},
];

export function renderMap(props: object, pins: unknown, options?: RenderOptions) {
  const map = {component: 'GoogleMap', center: losAngeles, zoom: 10, pins: {path: '/items'}};
  return renderVisual({...map, ...props}, pins, options);
}
