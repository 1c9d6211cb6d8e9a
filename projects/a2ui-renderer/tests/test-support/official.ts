import type {A2uiVersion, JsonObject} from 'a2ui-renderer/protocol';
import addFormats from 'ajv-formats';
import {Ajv2020} from 'ajv/dist/2020.js';
import {officialFiles} from './official-files.generated';

export const versions = ['v0.8', 'v0.9', 'v1.0'] as const;

const folders = {'v0.8': 'v0_8', 'v0.9': 'v0_9', 'v1.0': 'v1_0'};

/** The names of the official schemas, by what they describe. */
const schemaNames = {
  inbound: ['server_to_client', 'server_to_client', 'agent_to_renderer'],
  outbound: ['client_to_server', 'client_to_server', 'renderer_to_agent'],
  capabilities: ['a2ui_client_capabilities_schema', 'client_capabilities', 'renderer_capabilities'],
  catalog: ['catalog_description_schema', undefined, 'catalog_definition'],
  dataModel: [undefined, 'client_data_model', 'renderer_data_model'],
};

/** The official examples of the basic catalog, as pairs of a name and its messages. */
export function officialExamples(version: A2uiVersion): [string, JsonObject[]][] {
  const folder = `${folders[version]}/catalogs/basic/examples/`;
  return Object.keys(officialFiles)
    .filter(path => path.startsWith(folder))
    .map(path => [path.slice(folder.length, -'.json'.length), officialFiles[path].messages]);
}

/** The official document of the basic catalog. */
export function officialCatalog(version: A2uiVersion) {
  const name = version === 'v0.8' ? 'standard_catalog_definition' : 'catalogs/basic/catalog';
  return officialFiles[`${folders[version]}/${name}.json`];
}

/** Compiles a schema into a function that lists what is wrong with a value. */
export function faultsBy(schema: object, ajv = newAjv()) {
  const validate = ajv.compile(schema);
  return (value: unknown) => (validate(value) ? [] : [ajv.errorsText(validate.errors)]);
}

/** Lists a value's faults by an official schema, with the basic catalog or another document. */
export function officialFaults(
  version: A2uiVersion,
  kind: keyof typeof schemaNames,
  catalog = officialCatalog(version),
) {
  const folder = folders[version];
  const base = `https://a2ui.org/specification/${folder}/`;
  const ajv = newAjv();
  for (const path of Object.keys(officialFiles)) {
    const [parent, name, deeper] = path.split('/');
    if (parent === folder && !deeper) ajv.addSchema({...officialFiles[path], $id: base + name});
  }
  if (version !== 'v0.8') ajv.addSchema({...catalog, $id: `${base}catalog.json`});
  if (version === 'v0.8' && kind === 'inbound') {
    // An agent merges a v0.8 catalog into the message schema, as here.
    const schema = structuredClone(officialFiles['v0_8/server_to_client.json']);
    const {component} = schema.properties.surfaceUpdate.properties.components.items.properties;
    Object.assign(component, {properties: catalog.components, additionalProperties: false});
    return faultsBy(schema, ajv);
  }
  return faultsBy({$ref: `${base}${schemaNames[kind][versions.indexOf(version)]}.json`}, ajv);
}

function newAjv() {
  return addFormats(new Ajv2020({strict: false, validateSchema: false}));
}
