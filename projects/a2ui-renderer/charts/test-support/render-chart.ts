import type {RenderOptions} from '../../tests/test-support/render-surface';
import {renderVisual} from '../../private/test-support/render-visual';

export const sales = [
  {
    label: 'Apparel',
    value: 600,
    drillDown: [
      {label: 'Tops', value: 400, drillDown: [{label: 'Shirts', value: 400, id: 'sku-1'}]},
      {label: 'Shoes', value: 200},
    ],
  },
  {label: 'Toys', value: 400},
];

export const years = [
  {label: 'Jan', series: '2025', value: 10},
  {label: 'Feb', series: '2025', value: 20},
  {label: 'Mar', series: '2025', value: 15},
  {label: 'Jan', series: '2026', value: 30},
  {label: 'Feb', series: '2026', value: -5},
];

export function renderChart(props: object, items: unknown, options?: RenderOptions) {
  const chart = {component: 'Chart', type: 'doughnut', title: 'Sales', chartData: {path: '/items'}};
  return renderVisual({...chart, ...props}, items, options);
}
