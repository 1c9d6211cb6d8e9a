import {defineCatalog} from 'a2ui-renderer';
import {chartComponent} from 'a2ui-renderer/charts';
import {canvasComponent} from 'a2ui-renderer/chat';
import {googleMapComponent} from 'a2ui-renderer/maps';
import {materialCatalog} from 'a2ui-renderer/material';
import {
  dashboardCatalog,
  implementComponent,
  rizzchartsCatalog,
  type ComponentDefinition,
} from 'a2ui-renderer/protocol';
import {tableComponent} from 'a2ui-renderer/table';
import {analysisCatalog, queryChips} from '../../rizzcharts-agent/src/views/query-chips';

const upstream = defineCatalog({id: rizzchartsCatalog.id, extends: materialCatalog});

const dashboard = defineCatalog({
  id: dashboardCatalog.id,
  extends: upstream,
  components: [canvasComponent, chartComponent, googleMapComponent, tableComponent],
});

/** What the dashboard can draw. It serves each catalog that this one extends too. */
export const catalog = defineCatalog({
  id: analysisCatalog.id,
  extends: dashboard,
  components: [
    ...['Grid', 'Metric', 'Alert'].map(businessComponent),
    implementComponent(queryChips, {
      load: () => import('./query/query-chips').then(m => m.QueryChips),
    }),
  ],
});

/** The business catalog loads with the first of its components, and so not with the app. */
function businessComponent(name: string): ComponentDefinition {
  return {
    ...analysisCatalog.components.get(name)!,
    load: async () => {
      const {businessCatalog} = await import('a2ui-renderer/business');
      return businessCatalog.components.get(name)!.load!();
    },
  };
}
