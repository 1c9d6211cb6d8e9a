import {dashboardComponents, implementComponent} from 'a2ui-renderer/protocol';

/** Chart, drawn with ngx-charts. It loads when first shown. */
export const chartComponent = /* @__PURE__ */ (() =>
  implementComponent(dashboardComponents.Chart, {
    load: () => import('./chart').then(m => m.A2uiChart),
  }))();
