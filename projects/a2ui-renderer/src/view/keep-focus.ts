import type {ViewContainerRef} from '@angular/core';
import type {Field} from '../forms/field';

/** The key under which a host element holds its component. A weak map of thousands slows the page. */
export const nodeKey = /* @__PURE__ */ Symbol();

export type Host = Element & {[nodeKey]?: Field};

/**
 * Call it before views are removed. A component that the agent moves to another parent gets a new
 * view, and this hands the focus and the caret over to that view.
 */
export function keepFocus(container: ViewContainerRef): void {
  const document = (container.element.nativeElement as Node).ownerDocument!;
  const control = document.activeElement as HTMLInputElement | null;
  let host: Host | null = control;
  while (host && !host[nodeKey]) host = host.parentElement;
  if (!host || !control) return;

  const {surfaceView, stored} = host[nodeKey]!;
  const key = stored.keyFor('');
  const {localName, selectionStart, selectionEnd} = control;
  const index = [...host.querySelectorAll(localName)].indexOf(control);
  const hostName = host.localName;

  const refocus = (): void => {
    if (control.isConnected || document.activeElement !== document.body) return;
    const heir = [...document.querySelectorAll<Host>(hostName)].find(candidate => {
      const node = candidate[nodeKey];
      return node?.surfaceView === surfaceView && node.stored.keyFor('') === key;
    });
    const next = heir?.querySelectorAll<HTMLInputElement>(localName)[index];
    next?.focus({preventScroll: true});
    if (typeof next?.selectionStart === 'number')
      next.setSelectionRange(selectionStart, selectionEnd);
  };
  surfaceView.whileDrawing(refocus);
}
