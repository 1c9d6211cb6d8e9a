import type {Catalog} from '../catalog/catalog';
import {own, type JsonSchema} from '../json';
import {closed, described, listOf, open, text} from './schema-builders';
import {propsSchema, wireComponent, type PropSchemas} from './wire-props';

/** The key under which v0.8 wraps a literal, by its type. */
export const literalKeys: Readonly<Record<string, string>> = {
  string: 'literalString',
  number: 'literalNumber',
  integer: 'literalNumber',
  boolean: 'literalBoolean',
  array: 'literalArray',
  object: 'literalObject',
};

const number: JsonSchema = {type: 'number'};
const boolean: JsonSchema = {type: 'boolean'};

/** The styles of a v0.8 surface. */
export function styleSchemas(): Record<string, JsonSchema> {
  return {font: text, primaryColor: {type: 'string', pattern: '^#[0-9a-fA-F]{6}$'}};
}

/** The schema of each component in v0.8, which nests its properties under its name. */
export function nestedComponents(catalog: Catalog): Record<string, JsonSchema> {
  const contextEntry = closed({key: text, value: bindable({})}, ['key', 'value']);
  const template = closed({componentId: text, dataBinding: text}, ['componentId', 'dataBinding']);
  const schemas: PropSchemas = {
    bindable,
    child: text,
    children: closed({explicitList: listOf(text), template}),
    action: closed({name: text, context: listOf(contextEntry)}, ['name']),
  };
  return Object.fromEntries(
    [...catalog.components.values()].map(definition => {
      const {name, props} = wireComponent(definition, 'v0.8');
      const schema = {...propsSchema(props, schemas), additionalProperties: false};
      return [name, described(schema, definition.description)];
    }),
  );
}

/** The schema of a v0.8 message. */
export function nestedMessageSchema(catalog: Catalog): JsonSchema {
  const one = {minProperties: 1, maxProperties: 1};
  const component = closed(
    {id: text, weight: number, component: {...closed(nestedComponents(catalog)), ...one}},
    ['id', 'component'],
  );
  const scalars = {key: text, valueString: text, valueNumber: number, valueBoolean: boolean};
  const entry = closed({...scalars, valueMap: listOf(closed(scalars, ['key']))}, ['key']);
  const body = (fields: Record<string, JsonSchema>, ...required: string[]): JsonSchema =>
    closed({surfaceId: text, ...fields}, ['surfaceId', ...required]);
  const messages = {
    beginRendering: body({root: text, catalogId: text, styles: open(styleSchemas())}, 'root'),
    surfaceUpdate: body({components: listOf(component, 1)}, 'components'),
    dataModelUpdate: body({path: text, contents: listOf(entry)}, 'contents'),
    deleteSurface: body({}),
  };
  return {...closed(messages), ...one};
}

function bindable(schema: JsonSchema): JsonSchema {
  const options = schema.anyOf ?? (schema.type ? [schema] : [schema, number, boolean]);
  const literals = options.map(option => {
    const type = option.type ?? 'string';
    return [own(literalKeys, type) ?? 'literalString', {...option, type}];
  });
  return closed({...Object.fromEntries(literals), path: text});
}
