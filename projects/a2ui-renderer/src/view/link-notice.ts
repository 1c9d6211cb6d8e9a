import {A2UI_LABELS} from '../config/labels';
import type {ShownNode} from './shown-node';

/** Opens a link. If that fails, the component says so at its foot until a later try succeeds. */
export function withLinkNotice({element, surfaceView}: ShownNode, open: () => void): void {
  element?.querySelector(':scope > .a2ui-link-notice')?.remove();
  try {
    open();
  } catch (error) {
    element?.append(
      Object.assign(element.ownerDocument.createElement('div'), {
        className: 'a2ui-link-notice',
        role: 'alert',
        textContent: surfaceView.environmentInjector.get(A2UI_LABELS).linkUnavailable,
      }),
    );
    throw error;
  }
}
