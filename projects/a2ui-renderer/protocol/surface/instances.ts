import type {DataModel} from '../data/data-model';
import {toPointer} from '../data/path';
import {rowsOf, type Row} from '../data/rows';
import {longestSearch} from '../limits';
import type {ComponentGraph} from './component-graph';
import type {ComponentRecord} from './component-record';

/**
 * Visits the given components once for each template row that holds them, on screen or not, and
 * once without a row where they stand outside a template. Gives the number of steps that it took.
 */
export function forEachInstance(
  graph: ComponentGraph,
  data: DataModel,
  root: string | undefined,
  wanted: ReadonlySet<ComponentRecord>,
  visit: (record: ComponentRecord, row?: Row) => void,
): number {
  const templated = [...wanted].filter(({id}) => graph.isTemplated(id));
  const outside = graph.reach(templated.length && root !== undefined ? [root] : [], false);
  for (const record of wanted) {
    if (!graph.isTemplated(record.id) || outside.has(record.id)) visit(record);
  }
  if (!templated.length) return wanted.size;

  const partsById = new Map<string, ComponentRecord[]>();
  const expanded = new Set<string>();
  let steps = longestSearch;

  const partsOf = (templateId: string): ComponentRecord[] => {
    let parts = partsById.get(templateId);
    if (!parts) {
      const ids = [...graph.reach([templateId], false)];
      steps -= ids.length;
      parts = ids
        .flatMap(id => graph.get(id) ?? [])
        .filter(part => wanted.has(part) || graph.templateHolders.has(part));
      partsById.set(templateId, parts);
    }
    return parts;
  };

  const expand = (holder: ComponentRecord, parent: Row | undefined, depth: number): void => {
    for (const edge of holder.edges) {
      if (edge.kind !== 'template' || depth > data.limits.depth || steps < 0) continue;
      const parts = partsOf(edge.ids[0]);
      const first = parts.length ? rowsOf(data, edge.path, parent, undefined, 1)[0] : undefined;
      // Templates that multiply reach the same list again and again.
      const key = first && `${toPointer(first.list)} ${edge.ids[0]}`;
      if (!key || expanded.has(key)) continue;
      expanded.add(key);

      for (const row of rowsOf(data, edge.path, parent)) {
        if ((steps -= parts.length) < 0) return;
        for (const part of parts) {
          if (wanted.has(part)) visit(part, row);
          if (graph.templateHolders.has(part)) expand(part, row, depth + 1);
        }
      }
    }
  };

  for (const holder of graph.templateHolders) {
    if (!graph.isTemplated(holder.id) || outside.has(holder.id)) expand(holder, undefined, 0);
  }
  return graph.size + longestSearch - steps;
}
