import type {Routes} from '@angular/router';
import {defineCatalog, provideA2ui, withCatalog} from 'a2ui-renderer';
import {chartComponent} from 'a2ui-renderer/charts';
import {canvasComponent} from 'a2ui-renderer/chat';
import {googleMapComponent} from 'a2ui-renderer/maps';
import {materialCatalog} from 'a2ui-renderer/material';
import {dashboardCatalog} from 'a2ui-renderer/protocol';
import {tableComponent} from 'a2ui-renderer/table';
import {assistantRoute} from './assistant-page';
import {DashboardPage} from './dashboard-page';
import {ExamplesPage} from './examples-page';
import {OrderPage} from './order-page';

export const catalog = defineCatalog({
  id: dashboardCatalog.id,
  extends: materialCatalog,
  components: [canvasComponent, chartComponent, googleMapComponent, tableComponent],
});

export const routes: Routes = [
  assistantRoute,
  {path: 'order/client', component: OrderPage},
  {path: 'order/:source', component: OrderPage},
  {path: 'examples', component: ExamplesPage},
  {path: 'dashboard', component: DashboardPage, providers: [provideA2ui(withCatalog(catalog))]},
];
