import {dashboardCatalog} from 'a2ui-renderer/protocol';
import type {Example} from './example';
import {text} from './parts';

const note = text('note', 'Made-up figures', 'caption');
const months = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun'];
const revenue = {Stores: [412, 398, 455, 470, 521, 548], Online: [180, 205, 231, 226, 274, 310]};

/** A doughnut that drills down, and a line for each series. */
export const charts: Example = {
  catalog: dashboardCatalog,
  components: [
    {
      id: 'root',
      component: 'Canvas',
      title: 'First half-year',
      children: ['note', 'share', 'trend'],
    },
    note,
    {
      id: 'share',
      component: 'Chart',
      type: 'doughnut',
      title: 'Revenue by range',
      format: 'currency',
      chartData: {path: '/share'},
    },
    {
      id: 'trend',
      component: 'Chart',
      type: 'line',
      title: 'Revenue by month',
      format: 'currency',
      chartData: {path: '/trend'},
      action: {event: {name: 'pick_month'}},
    },
  ],
  data: {
    share: [
      {
        label: 'Apparel',
        value: 1_900_000,
        drillDown: [
          {label: 'Jackets', value: 1_100_000},
          {label: 'Boots', value: 800_000},
        ],
      },
      {label: 'Electronics', value: 1_400_000},
      {label: 'Home', value: 930_000},
    ],
    trend: Object.entries(revenue).flatMap(([series, values]) =>
      values.map((value, index) => ({series, label: months[index], value: value * 1000})),
    ),
  },
};

const stores = [
  {name: 'Seattle', lat: 47.61, lng: -122.33, revenue: 684_000, change: 0.08},
  {name: 'Denver', lat: 39.74, lng: -104.99, revenue: 512_000, change: -0.03},
  {name: 'Austin', lat: 30.27, lng: -97.74, revenue: 731_000, change: 0.14},
  {name: 'Chicago', lat: 41.88, lng: -87.63, revenue: 877_000, change: 0.02},
];

/** A map and a table of the same places. */
export const places: Example = {
  catalog: dashboardCatalog,
  components: [
    {id: 'root', component: 'Canvas', title: 'Stores', children: ['note', 'map', 'table']},
    note,
    {id: 'map', component: 'GoogleMap', center: {path: '/center'}, zoom: 3, pins: {path: '/pins'}},
    {
      id: 'table',
      component: 'Table',
      rows: {path: '/rows'},
      columns: {path: '/columns'},
      action: {event: {name: 'pick_store'}},
    },
  ],
  data: {
    center: {lat: 39.5, lng: -102},
    pins: stores.map(({name, lat, lng}) => ({name, lat, lng})),
    rows: stores.map(({lat, lng, ...row}) => row),
    columns: [
      {key: 'name', label: 'Store'},
      {key: 'revenue', label: 'Revenue', type: 'currency'},
      {key: 'change', label: 'Change', type: 'change'},
    ],
  },
};
