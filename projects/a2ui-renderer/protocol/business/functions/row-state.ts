import {samePath, startsWith, type DataPath, type Path, type Segment} from '../../data/path';
import {rowsOf, type Row} from '../../data/rows';
import type {SurfaceModel} from '../../surface/surface-model';

/** A template over a list. */
interface Template {
  readonly ids: ReadonlySet<string>;
  readonly path: DataPath;
  readonly parent: Row | undefined;
}

/**
 * Runs the removal of a row, and keeps what components store, such as an open section, with the rows
 * that stay. A row without an id is known by its place, so the next row would inherit it.
 */
export function keepRowState(
  surface: SurfaceModel,
  list: Path,
  gone: Segment,
  remove: () => void,
): void {
  const {data, viewState} = surface;
  const templates = templatesOver(surface, list);
  const rowsIn = ({path, parent}: Template): Row[] => rowsOf(data, path, parent);
  const before = templates.map(template => rowsIn(template).filter(row => row.segment !== gone));
  remove();

  const moves = new Map<string, string | undefined>();
  templates.forEach((template, at) => {
    const newKeys = new Map(rowsIn(template).map((row, index) => [before[at][index].key, row.key]));
    const outer = template.parent?.keys ?? [];
    for (const key of viewState.keys()) {
      const [id, type, name, ...rows] = JSON.parse(key) as string[];
      if (!template.ids.has(id) || rows.length <= outer.length || !startsWith(rows, outer))
        continue;
      const row = newKeys.get(rows[outer.length]);
      const moved = row !== undefined && [id, type, name, ...rows.with(outer.length, row)];
      moves.set(key, moved ? JSON.stringify(moved) : undefined);
    }
  });

  const states = [...moves].map(([from, to]) => ({from, to, state: viewState.get(from)!}));
  for (const {from} of states) viewState.delete(from);
  for (const {to, state} of states) if (to) viewState.set(to, state);
  for (const {from, to} of states) {
    if (from === to) continue;
    surface.listener?.componentChanged(from);
    if (to) surface.listener?.componentChanged(to);
  }
}

function templatesOver({graph, data, root}: SurfaceModel, list: Path): Template[] {
  const found: Template[] = [];
  const seen = new Set<string>();
  const places: [id: string, parent?: Row][] = root === undefined ? [] : [[root]];
  for (const [id, parent] of places) {
    const place = `${parent?.path.length}/${id}`;
    if (seen.has(place)) continue;
    seen.add(place);
    for (const edge of graph.get(id)?.edges ?? []) {
      if (edge.kind !== 'template') {
        for (const child of edge.ids) places.push([child, parent]);
        continue;
      }
      const rows = rowsOf(data, edge.path, parent);
      const around = rows.find(row => startsWith(list, row.path));
      if (around) places.push([edge.ids[0], around]);
      else if (rows.length && samePath(rows[0].list, list))
        found.push({ids: new Set(graph.reach([edge.ids[0]])), path: edge.path, parent});
    }
  }
  return found;
}
