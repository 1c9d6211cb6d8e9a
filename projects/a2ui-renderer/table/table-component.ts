import {dashboardComponents, implementComponent} from 'a2ui-renderer/protocol';

/** Table, on Angular Material's table. It loads when first shown. */
export const tableComponent = /* @__PURE__ */ (() =>
  implementComponent(dashboardComponents.Table, {
    load: () => import('./table').then(m => m.A2uiTable),
  }))();
