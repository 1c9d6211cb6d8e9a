import type {A2uiVersion} from '../versions';
import {flatSyntax, type FlatVersion} from './flat-syntax';

const tree = `Components form a flat list and name their children by id. Ids are unique in a surface; define every id that you refer to, and never make a cycle. Sending an id again replaces that component. To change what is shown, prefer updating the data. In a Row or Column, a child's "weight" is its share of the free space.`;

/** Tells a model how a version's messages are written, and our rulings that it needs. */
export function messageGuide(version: A2uiVersion, catalogId: string): string {
  const id = JSON.stringify(catalogId);
  return version === 'v0.8' ? guideToV08(id) : flatGuide(version, id);
}

function guideToV08(catalogId: string): string {
  return `# A2UI v0.8
A message is a JSON object with one key. For a new surface, send the first three in this order.
{"surfaceUpdate":{"surfaceId":"s","components":[{"id":"root","component":{"Text":{"text":{"path":"/title"}}}}]}}
{"dataModelUpdate":{"surfaceId":"s","path":"/","contents":[{"key":"title","valueString":"Hi"}]}}
{"beginRendering":{"surfaceId":"s","root":"root","catalogId":${catalogId}}}
{"deleteSurface":{"surfaceId":"s"}}

${tree}
- A type marked ~ is wrapped: {"path":"/a/b"}, or {"literalString":"a"} (also literalNumber, literalBoolean, literalArray, literalObject). Other types are plain JSON. Bind each input's value to a path.
- id: a component's id.
- children: {"explicitList":["a","b"]}, or one per item of a list: {"template":{"componentId":"row","dataBinding":"/items"}}. There, a path with no leading slash starts at the item.
- action: {"name":"buy","context":[{"key":"sku","value":{"path":"/sku"}}]}. You receive the context's current values.
- A data entry has a key and one of valueString, valueNumber, valueBoolean and valueMap (entries, with no valueMap inside). There are no arrays and no null: a list is a map with the keys "0", "1" and so on. Reach deeper data through "path": with "/items", each entry is one item.
- An update at "/" replaces all data. At any other path it writes its entries and keeps the rest, but a valueMap replaces all that its key held. So to shorten a list, first empty it with {"path":"/items","contents":[{"key":".","valueMap":[]}]}, then send its items.`;
}

function flatGuide(version: FlatVersion, catalogId: string): string {
  const {wireVersion, prefix} = flatSyntax[version];
  const message = (body: string): string => `{"version":"${wireVersion}",${body}}`;
  const path = (pointer: string): string => `{"${prefix}path":"${pointer}"}`;
  const call = (name: string, args: string): string =>
    `{"${prefix}call":"${name}","args":{${args}}}`;
  const particulars = {
    'v0.9': 'Leave out "value" to delete.',
    'v1.0': `A null "value" deletes. createSurface may carry "components" and "dataModel" itself.
- In a template, ${call('@index', '"offset":1')} is the item's number.`,
  };
  return `# A2UI ${version}
A message is a JSON object with "version" and one other key. Create a surface once, before you update it. Its top component has the id "root".
${message(`"createSurface":{"surfaceId":"s","catalogId":${catalogId}}`)}
${message(`"updateComponents":{"surfaceId":"s","components":[{"id":"root","component":"Text","text":${path('/title')}}]}`)}
${message('"updateDataModel":{"surfaceId":"s","path":"/","value":{"title":"Hi"}}')}
${message('"deleteSurface":{"surfaceId":"s"}')}

${tree}
- A type marked ~ takes plain JSON, a binding ${path('/a/0/b')} or a call ${call('formatNumber', `"value":${path('/n')}`)}. Other types take plain JSON alone. Bind each input's value to a path.
- id: a component's id.
- children: ["a","b"], or one per item of a list: {"componentId":"row","path":"/items"}. There, a path with no leading slash starts at the item.
- action: {"event":{"name":"buy","context":{"sku":${path('/sku')}}}}, of which you receive the context's current values, or {"functionCall":<a call>}.
- checks: [{"condition":${call('required', `"value":${path('/name')}`)},"message":"Enter a name."}]. A check that fails shows its message, or disables its button. An invalid input holds back any action that carries its value, unless the context has "allowInvalid":true.
- Any component may have "${prefix}accessibility":{"label":"…"}.
- updateDataModel replaces all that is at its path. ${particulars[version]}`;
}
