import type {A2uiInspectedComponent, A2uiInspection} from 'a2ui-renderer';

/** One line in the outline of a surface. */
export interface ComponentRow {
  readonly id: string;
  readonly depth: number;
  readonly component?: A2uiInspectedComponent;
  readonly note?: 'undefined' | 'refused' | 'repeated' | 'unused';
}

/** Outlines the tree from its root, then what the root does not lead to. Each id opens once. */
export function componentRows({root, components}: A2uiInspection): ComponentRow[] {
  const byId = new Map(components.map(component => [component.id, component]));
  const listed = new Set<string>();
  const rows: ComponentRow[] = [];

  // A stack, since a chain of references may be longer than the call stack is deep.
  const waiting = root === undefined ? [] : [{id: root, depth: 0}];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const component = byId.get(next.id);
    if (!component || listed.has(next.id)) {
      rows.push({...next, component, note: component ? 'repeated' : 'undefined'});
      continue;
    }
    listed.add(next.id);
    rows.push({...next, component, note: component.refused ? 'refused' : undefined});
    for (const id of [...component.children].reverse()) waiting.push({id, depth: next.depth + 1});
  }

  for (const component of components) {
    if (!listed.has(component.id))
      rows.push({id: component.id, depth: 0, component, note: 'unused'});
  }
  return rows;
}
