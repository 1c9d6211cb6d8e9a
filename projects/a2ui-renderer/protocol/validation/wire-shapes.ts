// The structure of messages, in the keywords that `checkSimpleSchema` reads.
// An unknown key is tolerated with a warning; any other mismatch is refused.
import type {JsonSchema} from '../json';

const string = {type: 'string'} as const;
const boolean = {type: 'boolean'} as const;
const object = {type: 'object'} as const;
const array = {type: 'array'} as const;
const any = {};

function shape(required: string[], properties: Record<string, JsonSchema>): JsonSchema {
  return {type: 'object', required, properties};
}

const savedEdit = shape(['path', 'rowEnds', 'value', 'sent'], {
  path: {type: 'array', items: {anyOf: [string, {type: 'integer'}]}},
  rowEnds: {type: 'array', items: {type: 'integer'}},
  value: any,
  agentValue: any,
  sent: boolean,
  outdates: shape(['conditions', 'paths'], {
    conditions: array,
    paths: {type: 'array', items: array},
  }),
  numberText: string,
});

const savedSurface = shape(['id', 'version', 'styles', 'components', 'data', 'edits', 'state'], {
  id: string,
  version: string,
  root: string,
  catalogId: string,
  styles: object,
  sendDataModel: boolean,
  stopped: boolean,
  components: {
    type: 'array',
    items: shape(['version', 'source'], {version: string, source: object}),
  },
  data: any,
  edits: {type: 'array', items: savedEdit},
  state: object,
});

export const wireShapes = {
  beginRendering: shape(['root'], {
    surfaceId: string,
    root: string,
    catalogId: string,
    styles: any,
  }),
  surfaceUpdate: shape(['components'], {surfaceId: string, components: array}),
  dataModelUpdate: shape(['contents'], {
    surfaceId: string,
    path: string,
    contents: {anyOf: [array, object]},
  }),
  deleteSurface: shape([], {surfaceId: string}),
  createSurface: shape(['surfaceId'], {
    surfaceId: string,
    catalogId: string,
    theme: any,
    sendDataModel: boolean,
    components: array,
    dataModel: object,
    metadata: object,
  }),
  updateComponents: shape(['surfaceId', 'components'], {surfaceId: string, components: array}),
  updateDataModel: shape(['surfaceId'], {surfaceId: string, path: string, value: any}),
  callRendererFunction: shape(['functionCallId', 'callFunction'], {
    surfaceId: string,
    functionCallId: string,
    callFunction: object,
  }),
  agentFunctionResponse: shape(['functionCallId'], {
    functionCallId: string,
    value: any,
    error: shape(['message'], {code: string, message: string}),
  }),
  event: shape(['name'], {name: string, context: {anyOf: [array, object]}, userMessage: any}),
  template: shape(['componentId', 'path'], {componentId: string, path: string}),
  call: shape(['call'], {call: string, args: object, returnType: string, catalogId: string}),
  childIds: {type: 'array', items: string},
  snapshot: shape(['format', 'surfaces'], {
    format: {type: 'integer'},
    surfaces: {
      type: 'array',
      items: shape(['key', 'agent', 'surface'], {
        key: string,
        agent: {type: 'integer', minimum: 0, maximum: 1000},
        surface: savedSurface,
      }),
    },
  }),
} satisfies Record<string, JsonSchema>;
