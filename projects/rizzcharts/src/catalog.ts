import {defineCatalog} from 'a2ui-renderer';
import {chartComponent} from 'a2ui-renderer/charts';
import {canvasComponent} from 'a2ui-renderer/chat';
import {googleMapComponent} from 'a2ui-renderer/maps';
import {materialCatalog} from 'a2ui-renderer/material';
import {dashboardCatalog, rizzchartsCatalog} from 'a2ui-renderer/protocol';
import {tableComponent} from 'a2ui-renderer/table';

const upstream = defineCatalog({id: rizzchartsCatalog.id, extends: materialCatalog});

/** What the dashboard can draw. It serves upstream's catalog and the standard one too. */
export const catalog = defineCatalog({
  id: dashboardCatalog.id,
  extends: upstream,
  components: [canvasComponent, chartComponent, googleMapComponent, tableComponent],
});
