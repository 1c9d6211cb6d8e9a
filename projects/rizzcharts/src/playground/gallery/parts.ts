import type {Json, JsonObject} from 'a2ui-renderer/protocol';

/** A Text. */
export function text(id: string, content: Json, variant = 'body'): JsonObject {
  return {id, component: 'Text', text: content, variant};
}

/** A Button and its label. Its action has the button's id for a name. */
export function button(
  id: string,
  label: string,
  context: JsonObject = {},
  more: JsonObject = {},
): JsonObject[] {
  const child = `${id}_label`;
  const action = {event: {name: id, context}};
  return [{id, component: 'Button', child, action, ...more}, text(child, label)];
}

/** Options whose values are their labels in lower case. */
export function options(...labels: string[]): JsonObject[] {
  return labels.map(label => ({label, value: label.toLowerCase()}));
}
