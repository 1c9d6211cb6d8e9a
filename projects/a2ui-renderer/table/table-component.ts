import {withCellRules} from 'a2ui-renderer';
import {dashboardComponents, implementComponent, type Json} from 'a2ui-renderer/protocol';
import {cellRules} from './cell-rules';

/** Table, on Angular Material's table. It loads when first shown. */
export const tableComponent = /* @__PURE__ */ (() =>
  withCellRules(
    implementComponent(dashboardComponents.Table, {
      load: () => import('./table').then(m => m.A2uiTable),
    }),
    'rows',
    read => cellRules(read('columns') as Json[]),
  ))();
