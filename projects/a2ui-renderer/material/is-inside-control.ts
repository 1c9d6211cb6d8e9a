/** Whether a click on an element already means something, so that it must hold no control. */
export function isInsideControl(element: Element): boolean {
  return !!element.closest('button, .a2ui-modal-trigger');
}
