import {untracked} from '@angular/core';
import type {A2uiChild} from 'a2ui-renderer/protocol';
import type {A2uiNode} from '../node';
import type {NodeView} from '../view/node-view';
import {leadsTo} from './held-fields';
import {findInvalidFields} from './invalid-fields';

/**
 * Whether the fields in some of a component's children are valid, on screen or not. If not, it marks
 * them and focuses the first, as a held action does.
 *
 * ```ts
 * if (await checkFields(this.node, [this.page()])) this.turnPage();
 * ```
 */
export async function checkFields(
  node: A2uiNode,
  children: readonly A2uiChild[],
): Promise<boolean> {
  const {surfaceView, surface, stored} = node as NodeView;
  const {loader, tasks} = surface.environment;
  const all = untracked(() => findInvalidFields(surfaceView, [[]]));
  // Only the first child with a fault is marked: the user may not have seen the later ones.
  const faulty = children.find(child => all.some(({place}) => leadsTo(place, child)));
  if (!faulty) return true;

  const invalid = all.filter(({place}) => leadsTo(place, faulty));
  const loading = invalid.some(field => field.mayBePending) && loader.underWay();
  if (loading) return loading.then(() => checkFields(node, children));
  tasks.run(() => surfaceView.held.show(invalid, stored.keyFor('')));
  return false;
}
