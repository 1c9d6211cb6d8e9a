import type {Signal} from '@angular/core';
import type {A2uiChild} from 'a2ui-renderer/protocol';
import {sameRow, type Instance, type Row} from '../engine';
import type {SurfaceView} from './surface-view';

/** What holds children: a component, or the surface itself, which has no id. */
export interface Parent {
  readonly surfaceView: SurfaceView;
  readonly id?: string;
  readonly instance?: Instance;
  readonly readOnly?: Signal<boolean>;
}

/** What an `A2uiChild` really is. */
export interface ChildRef extends A2uiChild {
  readonly parent: Parent;
  readonly row?: Row;
}

/** References for listed ids. One that is listed again gets a key of its own. */
export function listedChildren(ids: readonly string[], parent: Parent, row?: Row): ChildRef[] {
  if (ids.length === 1) return [{key: `0:${ids[0]}`, id: ids[0], parent, row}];
  const counts = new Map<string, number>();
  return ids.map(id => {
    const count = counts.get(id) ?? 0;
    counts.set(id, count + 1);
    return {key: `${count}:${id}`, id, parent, row};
  });
}

export function sameChild(a: ChildRef, b: ChildRef): boolean {
  return a.key === b.key && a.id === b.id && a.parent === b.parent && sameRow(a.row, b.row);
}

export function sameChildren(a: readonly ChildRef[], b: readonly ChildRef[]): boolean {
  return a.length === b.length && a.every((child, index) => sameChild(child, b[index]));
}
