import type {Json, JsonObject} from 'a2ui-renderer/protocol';

/** A component, followed by all that it holds. */
export type Tree = readonly JsonObject[];

/** A binding to the data at a path. */
export function at(path: string): JsonObject {
  return {path};
}

/** A component that holds none. */
export function leaf(id: string, component: string, props: JsonObject): Tree {
  return [{id, component, ...props}];
}

/** A Text. */
export function text(id: string, value: Json, variant: string, props: JsonObject = {}): Tree {
  return leaf(id, 'Text', {text: value, variant, ...props});
}

/** A component with children. */
export function group(
  id: string,
  component: string,
  children: readonly Tree[],
  props: JsonObject = {},
): Tree {
  return [
    {id, component, children: children.map(([child]) => child['id']), ...props},
    ...children.flat(),
  ];
}

/** A component with one child. */
export function around(id: string, component: string, child: Tree, props: JsonObject = {}): Tree {
  return [{id, component, child: child[0]['id'], ...props}, ...child];
}

/** A List that repeats `item` for each entry at a path. */
export function listOf(id: string, path: string, item: Tree): Tree {
  return [{id, component: 'List', children: {componentId: item[0]['id'], path}}, ...item];
}

/** A Button with a label. */
export function button(id: string, label: string, props: JsonObject): Tree {
  return around(id, 'Button', text(`${id}-label`, label, 'body'), props);
}
