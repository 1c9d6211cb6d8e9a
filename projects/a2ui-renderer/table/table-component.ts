import {dashboardComponents, implementComponent} from 'a2ui-renderer/protocol';
import {maxColumns, statedColumns} from './stated-columns';

/** Table, on Angular Material's table. It loads when first shown. */
export const tableComponent = /* @__PURE__ */ (() =>
  implementComponent(dashboardComponents.Table, {
    load: () => import('./table').then(m => m.A2uiTable),
    extraCost: ({rows = [], columns = [], pageSize = 1}) =>
      Math.min(statedColumns(columns, rows).length, maxColumns) *
      (1 + Math.min(rows.length, pageSize)),
  }))();
