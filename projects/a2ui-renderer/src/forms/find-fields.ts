import {limitRefusal, overlap, rowsOf, type ComponentRecord, type Path, type Row} from '../engine';
import type {Stage} from '../view/child-ref';
import {boundPaths, modelsOf} from './field';

/** A component in a template row or outside any, with the way to it from the root. */
export interface Place {
  readonly record: ComponentRecord;
  readonly row?: Row;
  readonly parent?: Place;
}

/** The inputs that are bound at, above or below these paths, on screen or not, in reading order. */
export function findFields(stage: Stage, paths: readonly Path[]): Place[] {
  const {graph, data, root, config} = stage.surface.model;
  const cuts = stage.surface.cuts();
  const found: Place[] = [];
  const holdsInputs = new Map<string, boolean>();
  const isWanted = (path: Path): boolean => paths.some(other => overlap(path, other));
  const isInput = (id: string): boolean => !!graph.get(id) && modelsOf(graph.get(id)!).length > 0;
  let steps = config.limits.messageValues;

  const visit = (id: string, seen: Set<string>, depth: number, row?: Row, parent?: Place): void => {
    const record = graph.get(id);
    const isShown = record?.definition && !cuts.get(parent?.record.id)?.has(id);
    if (!isShown || seen.has(id) || depth >= config.limits.depth) return;
    if (--steps < 0) throw limitRefusal('The form is too large', config.limits, 'messageValues');
    seen.add(id);
    const place = {record, row, parent};
    if (boundPaths(stage, record, row).some(isWanted)) found.push(place);

    for (const edge of record.edges) {
      if (edge.kind !== 'template') {
        for (const child of edge.ids) visit(child, seen, depth + 1, row, place);
        continue;
      }
      const [child] = edge.ids;
      if (!holdsInputs.has(child)) holdsInputs.set(child, [...graph.reach([child])].some(isInput));
      const rows = holdsInputs.get(child) ? rowsOf(data, edge.path, row) : [];
      steps -= rows.length;
      // What rows bind outside their own data is the same for all, so the first stands for the rest.
      rows.forEach((each, index) => {
        if (!index || isWanted(each.path)) visit(child, new Set(), depth + 1, each, place);
      });
    }
  };

  if (root !== undefined && paths.length) visit(root, new Set(), 0);
  return found;
}
