import {samePath} from '../data/path';
import {rowsOf, type Row} from '../data/rows';
import {mostErrors} from '../limits';
import {LimitExceeded, Refusal, overLimit, problem, quote, type A2uiError} from '../problem';
import type {ComponentRecord} from './component-record';
import type {SurfaceModel} from './surface-model';

/** A component in a template row or outside any, with the way to it from the root. */
export interface Instance {
  readonly record: ComponentRecord;
  readonly row?: Row;
  readonly parent?: Instance;
}

/** Why a component may not stand where it does: a cycle, too much nesting, or its catalog's rule. */
export function nestingFault(
  {record, row, parent}: Instance,
  {config}: SurfaceModel,
): Refusal | undefined {
  const {id, definition} = record;
  let depth = 0;
  for (let above = parent; above; above = above.parent, depth++) {
    // A template may hold itself, as a tree does, if each level has a list of its own.
    if (
      above.record.id === id &&
      (above.row && row ? samePath(above.row.list, row.list) : above.row === row)
    )
      return new Refusal(`Its child ${quote(id)} would contain itself.`, 'RENDER_ERROR');
  }
  if (depth >= config.limits.depth)
    return overLimit('Components nest too deeply', config.limits, 'depth');
  if (!definition) return undefined;

  const {name, allowedParents} = definition;
  const {name: parentName = 'Surface', allowedChildren} = parent?.record.definition ?? {};
  if (allowedParents && !allowedParents.includes(parentName)) {
    const cause = `${name} ${quote(id)} may stand only in: ${allowedParents.join(', ')}.`;
    return new Refusal(cause, 'UNALLOWED_PARENT');
  }
  if (allowedChildren && !allowedChildren.includes(name)) {
    const cause = `${parentName} may hold only ${allowedChildren.join(', ')}, not ${name} ${quote(id)}.`;
    return new Refusal(cause, 'UNALLOWED_CHILD');
  }
  return undefined;
}

/** Walks a tree as a renderer would create it, and gives its faults, or the limit that it exceeds. */
export function checkTree(surface: SurfaceModel): A2uiError[] {
  const {id: surfaceId, root, graph, data} = surface;
  const {limits} = surface.config;
  const errors = new Map<string, A2uiError>();
  const seen = new Set<string>();
  let nodes = 0;
  let work = 0;
  const tracker = {
    value: () => undefined,
    shape: () => undefined,
    count: (size: number) => (work += size),
  };

  const visit = (id: string, isCreated: boolean, row?: Row, parent?: Instance): void => {
    if (isCreated && ++nodes > limits.nodes)
      throw overLimit('Too many components are shown', limits, 'nodes');
    const record = graph.get(id);
    if (!record) return;
    const instance = {record, row, parent};
    const fault = nestingFault(instance, surface);
    if (fault instanceof LimitExceeded) throw fault;
    if (fault) {
      const error = problem({surfaceId, componentId: parent?.record.id ?? id}, fault);
      return void errors.set(error.message, error);
    }
    if (!isCreated && seen.has(id)) return;
    seen.add(id);
    // The walk takes more rows of a long list than a screen may, so it leaves a wide margin.
    if (isCreated && (work += record.size) > limits.shownSize * 10)
      throw overLimit('Too much text and data is shown', limits, 'shownSize');
    for (const edge of record.edges) {
      const most = edge.virtual ? limits.eagerRows : Infinity;
      if (edge.kind === 'template') {
        const counter = isCreated ? tracker : undefined;
        for (const each of rowsOf(data, edge.path, row, counter, Math.min(most, limits.nodes)))
          visit(edge.ids[0], isCreated, each, instance);
      } else {
        edge.ids.forEach((child, index) => visit(child, isCreated && index < most, row, instance));
      }
    }
  };

  try {
    if (root !== undefined) visit(root, true);
    return [...errors.values()];
  } catch (error) {
    return [problem({surfaceId}, error)];
  }
}

/** Errors for a root or children that the tree refers to and that never arrived. */
export function findUndefined({id: surfaceId, root, graph}: SurfaceModel): A2uiError[] {
  if (root === undefined) return [];
  if (!graph.get(root)) {
    return [
      problem({surfaceId, componentId: root}, 'The root component is not defined.', 'RENDER_ERROR'),
    ];
  }
  let left = mostErrors + 1;
  return [...graph.reach([root])].flatMap(componentId => {
    const children = graph.get(componentId)?.edges.flatMap(edge => edge.ids) ?? [];
    const missing = [...new Set(children.filter(id => !graph.get(id)))].slice(0, left);
    left -= missing.length;
    return missing.map(id =>
      problem({surfaceId, componentId}, `Its child ${quote(id)} is not defined.`, 'RENDER_ERROR'),
    );
  });
}

/** Errors for components that were sent, but that nothing in the tree ever referred to. */
export function findUnused({id: surfaceId, root, graph}: SurfaceModel): A2uiError[] {
  const records = [...graph.all()];
  // The children of a refused component are unknown.
  if (root === undefined || !graph.get(root) || records.some(({definition}) => !definition))
    return [];
  const used = graph.reach([
    root,
    ...records.filter(record => record.superseded).map(({id}) => id),
  ]);
  const cause = `It is never shown, since no component under ${quote(root)} has it as a child.`;
  const unused = records.filter(({id}) => !used.has(id));
  // What lies under a forgotten component is no fault of its own. A cycle has no top.
  const children = new Set(unused.flatMap(({edges}) => edges.flatMap(edge => edge.ids)));
  const underTops = graph.reach(unused.map(({id}) => id).filter(id => !children.has(id)));
  return unused
    .filter(({id}) => !children.has(id) || !underTops.has(id))
    .map(({id}) => problem({surfaceId, componentId: id}, cause));
}
