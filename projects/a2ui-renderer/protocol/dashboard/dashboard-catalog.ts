import {basicCatalog} from '../basic/basic-catalog';
import {defineCatalog, type Catalog} from '../catalog/catalog';
import {dashboardCanvas, dashboardChart, dashboardMap} from './dashboard-components';
import {dashboardTable} from './table-definition';
import {upstreamCanvas, upstreamChart, upstreamMap} from './upstream-components';

// Each value is built in a pure call, so that a bundle that does not use it drops it.

/** The definitions of Canvas, Chart, GoogleMap and Table, for `implementComponent`. */
export const dashboardComponents = /* @__PURE__ */ (() => ({
  Canvas: dashboardCanvas(),
  Chart: dashboardChart(),
  GoogleMap: dashboardMap(),
  Table: dashboardTable(),
}))();

/** Upstream's RizzCharts catalog, with only what upstream defines, and without classes. */
export const rizzchartsCatalog: Catalog = /* @__PURE__ */ (() =>
  defineCatalog({
    id: 'https://github.com/google/A2UI/blob/main/samples/agent/adk/rizzcharts/rizzcharts_catalog_definition.json',
    extends: basicCatalog,
    components: [upstreamCanvas(), upstreamChart(), upstreamMap()],
  }))();

/** The RizzCharts catalog with more kinds of chart, actions and Table, without classes. */
export const dashboardCatalog: Catalog = /* @__PURE__ */ (() =>
  defineCatalog({
    id: 'urn:a2ui-renderer:catalog:dashboard:v1',
    extends: rizzchartsCatalog,
    components: Object.values(dashboardComponents),
  }))();
