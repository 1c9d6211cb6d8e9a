import type {Catalog} from '../catalog/catalog';
import type {JsonSchema} from '../json';
import type {A2uiVersion} from '../versions';
import {plainJson} from './export-catalog';
import {FlatSchemas, themeSchemas} from './flat-schemas';
import {flatSyntax, type FlatVersion} from './flat-syntax';
import {nestedMessageSchema} from './nested-schemas';
import {closed, listOf, oneOf, open, text} from './schema-builders';

type Schemas = Record<string, JsonSchema>;

/** What a flat version has beyond the types and messages that they share. */
interface Particulars {
  readonly types: Schemas;
  readonly messages: Schemas;
  /** Fields that any call may have. */
  readonly callFields: Schemas;
  readonly eventFields: Schemas;
  readonly systemCalls: readonly JsonSchema[];
  readonly objectLiterals: readonly JsonSchema[];
}

const boolean: JsonSchema = {type: 'boolean'};

/**
 * The JSON Schema of one message from an agent, with a catalog's components and functions. It
 * refers to no other document, so a validator or a model can take it as it is.
 */
export function messageSchema(catalog: Catalog, version: A2uiVersion): JsonSchema {
  return plainJson({
    $schema: 'https://json-schema.org/draft/2020-12/schema',
    ...(version === 'v0.8' ? nestedMessageSchema(catalog) : flatMessageSchema(catalog, version)),
  });
}

function flatMessageSchema(catalog: Catalog, version: FlatVersion): JsonSchema {
  const syntax = flatSyntax[version];
  const schemas = new FlatSchemas(catalog, syntax, '');
  const particulars = {'v0.9': particularsOfV09, 'v1.0': particularsOfV10}[version]();
  const calls = schemas.functions(call =>
    closed({...call.properties, ...particulars.callFields}, call.required),
  );
  const dynamic = (literal: JsonSchema): JsonSchema => ({
    anyOf: [literal, ref('DataBinding'), schemas.callReturning(literal.type)],
  });
  const scalars = (['string', 'number', 'boolean', 'array'] as const).map(type => ({type}));
  const context = {type: 'object', additionalProperties: ref('DynamicValue')} as const;
  const event = closed({name: text, context, ...particulars.eventFields}, ['name']);
  const messages = {
    ...particulars.messages,
    updateComponents: body({components: ref('Components')}, 'components'),
    deleteSurface: body({}),
  };
  return {
    ...closed({version: {const: syntax.wireVersion}, ...messages}, ['version']),
    minProperties: 2,
    maxProperties: 2,
    $defs: {
      Components: listOf(oneOf(Object.values(schemas.wholeComponents())), 1),
      FunctionCall: oneOf([...Object.values(calls), ...particulars.systemCalls]),
      ComponentId: text,
      ChildList: {
        anyOf: [listOf(text), closed({componentId: text, path: text}, ['componentId', 'path'])],
      },
      DataBinding: closed({[`${syntax.prefix}path`]: text}, [`${syntax.prefix}path`]),
      DynamicString: dynamic(text),
      DynamicNumber: dynamic({type: 'number'}),
      DynamicBoolean: dynamic(boolean),
      DynamicStringList: dynamic(listOf(text)),
      DynamicValue: dynamic({anyOf: [...scalars, ...particulars.objectLiterals]}),
      Action: {
        anyOf: [
          closed({event}, ['event']),
          closed({functionCall: ref('FunctionCall')}, ['functionCall']),
        ],
      },
      ...particulars.types,
    },
  };
}

function particularsOfV09(): Particulars {
  const check = closed({condition: ref('DynamicBoolean'), message: text}, ['condition', 'message']);
  const accessibility = open({label: ref('DynamicString'), description: ref('DynamicString')});
  const surface = {catalogId: text, theme: open(themeSchemas()), sendDataModel: boolean};
  return {
    types: {
      ComponentCommon: open({id: text, accessibility}, ['id']),
      Checkable: open({checks: listOf(check)}),
    },
    messages: {
      createSurface: body(surface, 'catalogId'),
      updateDataModel: body({path: text, value: {}}),
    },
    callFields: {},
    eventFields: {},
    systemCalls: [],
    objectLiterals: [],
  };
}

function particularsOfV10(): Particulars {
  const condition = {anyOf: [ref('DataBinding'), ref('FunctionCall')]};
  const metadata = closed({extensions: {type: 'object'}});
  const accessibility = closed({
    label: ref('DynamicString'),
    description: ref('DynamicString'),
    live: {enum: ['off', 'polite', 'assertive']},
    hidden: ref('DynamicBoolean'),
  });
  const mixins = {'@catalogId': text, '@accessibility': accessibility, '@metadata': metadata};
  const callFunction = {allOf: [ref('FunctionCall'), open({catalogId: text}, ['catalogId'])]};
  const error = closed({code: text, message: text}, ['code', 'message']);
  const index = {'@call': {const: '@index'}, args: closed({offset: ref('DynamicNumber')})};
  return {
    types: {
      ComponentCommon: open({id: text, ...mixins}, ['id']),
      Checkable: open({'@checks': listOf(closed({condition, message: text}, ['condition']))}),
    },
    messages: {
      createSurface: body({
        catalogId: text,
        sendDataModel: boolean,
        components: ref('Components'),
        dataModel: {type: 'object'},
        metadata,
      }),
      updateDataModel: body({path: text, value: {}}, 'value'),
      callRendererFunction: closed({surfaceId: text, functionCallId: text, callFunction}, [
        'functionCallId',
        'callFunction',
      ]),
      agentFunctionResponse: {
        ...closed({functionCallId: text, value: {}, error}, ['functionCallId']),
        oneOf: [{required: ['value']}, {required: ['error']}],
      },
    },
    callFields: {catalogId: text},
    eventFields: {userMessage: ref('DynamicString')},
    systemCalls: [closed(index, ['@call'])],
    objectLiterals: [{type: 'object', propertyNames: {not: {pattern: '^@([^@]|$)'}}}],
  };
}

function ref(name: string): JsonSchema {
  return {$ref: `#/$defs/${name}`};
}

function body(fields: Schemas, ...required: string[]): JsonSchema {
  return closed({surfaceId: text, ...fields}, ['surfaceId', ...required]);
}
