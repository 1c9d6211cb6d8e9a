import {dialects} from '../messages/split-message';
import {silent} from '../problem';
import {createRecord} from './component-record';
import type {SurfaceModel} from './surface-model';

/** Marks a root that the agent did not send. It is in the source, so that snapshots keep it. */
const metadata = 'stand-in';

/**
 * Where the root never came, defines it as a Column of the components that have no parent, so that
 * they show. The agent's own root replaces it, like any other update.
 */
export function standInForRoot(surface: SurfaceModel): void {
  const {root: id, graph} = surface;
  if (id === undefined) return;
  const root = graph.get(id);
  if (root && root.source['metadata'] !== metadata) return;

  const others = [...graph.all()].filter(record => record !== root);
  const held = new Set(others.flatMap(({edges}) => edges.flatMap(edge => edge.ids)));
  const shown = new Set(root?.edges[0]?.ids);
  const children = others
    .filter(({id, superseded}) => !held.has(id) && (!superseded || shown.has(id)))
    .map(({id}) => id);
  const source = {id, component: 'Column', children, metadata};
  const record = createRecord(surface, source, dialects['v0.9'], silent);
  if (children.length && record.definition) surface.define(record);
}
