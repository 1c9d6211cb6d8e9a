import type {Routes} from '@angular/router';
import {OrderPage} from './order-page';

export const routes: Routes = [
  {path: 'order/client', component: OrderPage},
  {path: 'order/:source', component: OrderPage},
];
