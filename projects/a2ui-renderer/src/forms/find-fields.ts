import {
  Refusal,
  longestSearch,
  nestingFault,
  overlap,
  rowsOf,
  type Instance,
  type Path,
  type Row,
} from '../engine';
import type {SurfaceView} from '../view/surface-view';
import {boundPaths, modelsOf} from './field';

/** The inputs that are bound at, above or below these paths, on screen or not, in reading order. */
export function findFields(
  surfaceView: SurfaceView,
  paths: readonly Path[],
  skips?: (place: Instance) => unknown,
): Instance[] {
  const {model} = surfaceView.surface;
  const {graph, data, root} = model;
  const found: Instance[] = [];
  const holdsInputs = new Map<string, boolean>();
  const isWanted = (path: Path): boolean => paths.some(other => overlap(path, other));
  const isInput = (id: string): boolean => !!graph.get(id) && modelsOf(graph.get(id)!).length > 0;
  let steps = longestSearch;

  const visit = (id: string, seen: Set<string>, row?: Row, parent?: Instance): void => {
    const record = graph.get(id);
    if (!record?.definition || seen.has(id)) return;
    if (--steps < 0) throw new Refusal('The form is too large to check.', 'LIMIT_EXCEEDED');
    const place = {record, row, parent};
    if (nestingFault(place, model) || skips?.(place)) return;
    seen.add(id);
    // A table's cells matter only to the search for what holds an action.
    if ((skips && record.definition.holds) || boundPaths(surfaceView, record, row).some(isWanted))
      found.push(place);

    for (const edge of record.edges) {
      if (edge.kind !== 'template') {
        for (const child of edge.ids) visit(child, seen, row, place);
        continue;
      }
      const [child] = edge.ids;
      if (!holdsInputs.has(child)) holdsInputs.set(child, [...graph.reach([child])].some(isInput));
      const rows = holdsInputs.get(child) ? rowsOf(data, edge.path, row) : [];
      steps -= rows.length;
      // What rows bind outside their own data is the same for all, so the first stands for the rest.
      rows.forEach((each, index) => {
        if (!index || isWanted(each.path)) visit(child, new Set(), each, place);
      });
    }
  };

  if (root !== undefined && paths.length) visit(root, new Set());
  return found;
}
