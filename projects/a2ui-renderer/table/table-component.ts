import {dashboardComponents, implementComponent} from 'a2ui-renderer/protocol';
import {rowsPerPage} from './page-budget';
import {maxColumns, statedColumns} from './stated-columns';

/** Table, on Angular Material's table. It loads when first shown. */
export const tableComponent = /* @__PURE__ */ (() =>
  implementComponent(dashboardComponents.Table, {
    load: () => import('./table').then(m => m.A2uiTable),
    extraCost({rows = [], columns = [], pageSize = 1}) {
      const width = Math.min(statedColumns(columns, rows).length, maxColumns);
      return width * (1 + Math.min(rows.length, rowsPerPage(pageSize, width)));
    },
  }))();
