import {checkoutDefinition, implementComponent} from 'a2ui-renderer/protocol';

/** Checkout: AP2's Trusted Surface. It needs `withPayments`, and loads when first shown. */
export const checkoutComponent = /* @__PURE__ */ (() =>
  implementComponent(checkoutDefinition, {
    load: () => import('./view/checkout').then(m => m.A2uiCheckout),
  }))();
