import type {Routes} from '@angular/router';
import {assistantRoute} from './assistant-page';
import {OrderPage} from './order-page';

export const routes: Routes = [
  assistantRoute,
  {path: 'order/client', component: OrderPage},
  {path: 'order/:source', component: OrderPage},
];
