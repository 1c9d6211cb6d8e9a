import {dashboardComponents, implementComponent} from 'a2ui-renderer/protocol';
import {A2uiCanvas} from './canvas';

/**
 * Canvas, for a catalog. In an `A2uiChatWorkspace` it opens beside the chat and leaves a card in the
 * conversation. Anywhere else it shows its children in place.
 */
export const canvasComponent = /* @__PURE__ */ (() =>
  implementComponent(dashboardComponents.Canvas, {component: A2uiCanvas}))();
