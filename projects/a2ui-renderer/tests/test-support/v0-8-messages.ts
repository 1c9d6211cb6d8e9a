const surfaceId = 's';

/** Builders of v0.8 messages for the surface `s`. */
export const v08 = {
  begin: (more: object = {}) => ({beginRendering: {surfaceId, root: 'root', ...more}}),

  /** Takes components by id: `{root: {Text: {…}}}`. */
  components: (byId: Record<string, object>) => ({
    surfaceUpdate: {
      surfaceId,
      components: Object.entries(byId).map(([id, component]) => ({id, component})),
    },
  }),

  /** Takes a plain object, or a `Map` where the order of integer keys matters. */
  data: (values: object, path?: string) => ({
    dataModelUpdate: {surfaceId, path, contents: entries(values)},
  }),

  column: (...explicitList: string[]) => ({Column: {children: {explicitList}}}),
  template: (componentId: string, dataBinding: string) => ({
    Column: {children: {template: {componentId, dataBinding}}},
  }),
  text: (path: string, literalString?: string) => ({Text: {text: {path, literalString}}}),
  field: (path: string, literalString?: string) => ({
    TextField: {label: {literalString: path}, text: {path, literalString}},
  }),

  /** A button whose action sends the value at each path. */
  button: (paths: Record<string, string>) => ({
    Button: {
      action: {
        name: 'send',
        context: Object.entries(paths).map(([key, path]) => ({key, value: {path}})),
      },
    },
  }),
};

function entries(values: object): object[] {
  return [...(values instanceof Map ? values : Object.entries(values))].map(([key, value]) => {
    if (typeof value === 'object') return {key, valueMap: entries(value)};
    if (typeof value === 'string') return {key, valueString: value};
    return typeof value === 'number' ? {key, valueNumber: value} : {key, valueBoolean: value};
  });
}
