import type {Catalog} from '../catalog/catalog';
import type {ComponentDefinition} from '../catalog/component-definition';
import type {FunctionDefinition} from '../catalog/function-definition';
import {mapValues, own, type JsonSchema} from '../json';
import {callableFunctions, returnTypeOf, type FlatSyntax} from './flat-syntax';
import {styleSchemas} from './nested-schemas';
import {closed, described, oneOf, open, text} from './schema-builders';
import {propsSchema, wireComponent} from './wire-props';

const dynamicTypes: Readonly<Record<string, string>> = {
  '{}': 'DynamicValue',
  '{"type":"string"}': 'DynamicString',
  '{"type":"number"}': 'DynamicNumber',
  '{"type":"boolean"}': 'DynamicBoolean',
  '{"type":"array","items":{"type":"string"}}': 'DynamicStringList',
};

/** The theme of a v0.9 surface. */
export function themeSchemas(): Record<string, JsonSchema> {
  const {primaryColor} = styleSchemas();
  return {primaryColor, iconUrl: {type: 'string', format: 'uri'}, agentDisplayName: text};
}

/** The schema of a reference to any of the named members of a section of the same document. */
export function anyMember(section: string, members: object): JsonSchema {
  return oneOf(Object.keys(members).map(name => ({$ref: `#/${section}/${name}`})));
}

/** Writes the schemas of a catalog's components and functions for v0.9 or v1.0. */
export class FlatSchemas {
  /** `commonTypes` is the document that defines them, or empty text for the same document. */
  constructor(
    private readonly catalog: Catalog,
    private readonly syntax: FlatSyntax,
    private readonly commonTypes = syntax.commonTypes,
  ) {}

  /** Refers to one of the protocol's common types. */
  ref(name: string): JsonSchema {
    return {$ref: `${this.commonTypes}#/$defs/${name}`};
  }

  /** The schema of each component, by name, as `finish` completes it. */
  components(
    finish: (parts: JsonSchema[], definition: ComponentDefinition) => JsonSchema,
  ): Record<string, JsonSchema> {
    const schemas = {
      bindable: (schema: JsonSchema) => this.bindable(schema),
      child: this.ref('ComponentId'),
      children: this.ref('ChildList'),
      action: this.ref('Action'),
    };
    return Object.fromEntries(
      [...this.catalog.components.values()].map(definition => {
        const {name, props, checkable} = wireComponent(definition, this.syntax.version);
        const {properties, required = []} = propsSchema(props, schemas);
        const fields = {component: {const: name}, ...properties, weight: {type: 'number'} as const};
        const parts = [open(fields, ['component', ...required])];
        if (checkable) parts.unshift(this.ref('Checkable'));
        return [name, described(finish(parts, definition), definition.description)];
      }),
    );
  }

  /** The schema of each component with the common properties, and with no others. */
  wholeComponents(): Record<string, JsonSchema> {
    return this.components(parts => ({
      type: 'object',
      allOf: [this.ref('ComponentCommon'), ...parts],
      unevaluatedProperties: false,
    }));
  }

  /** The schema of a call to each function, by name, as `finish` completes it. */
  functions(
    finish: (call: JsonSchema, definition: FunctionDefinition) => JsonSchema,
  ): Record<string, JsonSchema> {
    const {prefix, typedCalls} = this.syntax;
    return Object.fromEntries(
      callableFunctions(this.catalog.functions, this.syntax).map(definition => {
        const fields = {
          [`${prefix}call`]: {const: definition.name},
          args: this.parameters(definition),
          ...(typedCalls && {returnType: {const: returnTypeOf(definition, this.syntax)}}),
        };
        const needsArgs = definition.required?.length || definition.requiredAny?.length;
        const call = open(fields, [`${prefix}call`, ...(needsArgs ? ['args'] : [])]);
        return [definition.name, described(finish(call, definition), definition.description)];
      }),
    );
  }

  /** The schema of a function's arguments. */
  parameters({args, required, requiredAny, literals}: FunctionDefinition): JsonSchema {
    const fields = mapValues(args, (schema, name) => {
      if (literals?.[this.syntax.version]?.includes(name)) return schema;
      // A list of conditions is written out, with a binding or a call for each item.
      return schema.items?.type === 'boolean'
        ? {...schema, items: this.bindable(schema.items)}
        : this.bindable(schema);
    });
    const alternatives = requiredAny?.map(name => ({required: [name]}));
    return {...closed(fields, required), ...(alternatives && {anyOf: alternatives})};
  }

  /** The schema of a call that gives a value of a type. */
  callReturning(type: JsonSchema['type']): JsonSchema {
    const call = this.ref('FunctionCall');
    if (!type || !this.syntax.typedCalls) return call;
    return {allOf: [call, open({returnType: {const: type === 'integer' ? 'number' : type}})]};
  }

  private bindable({default: _default, description, ...schema}: JsonSchema): JsonSchema {
    const common = own(dynamicTypes, JSON.stringify(schema));
    if (common) return described(this.ref(common), description);
    const literals: readonly JsonSchema[] = schema.anyOf ?? [schema];
    // No function is known to return one of a fixed set of choices.
    const calls = literals.some(literal => literal.enum) ? [] : [this.callReturning(schema.type)];
    const anyOf = [...literals.map(literal => this.literal(literal)), this.ref('DataBinding')];
    return described({anyOf: [...anyOf, ...calls]}, description);
  }

  private literal(schema: JsonSchema): JsonSchema {
    if (!schema.properties || !this.syntax.bindsFields) return schema;
    return {...schema, properties: mapValues(schema.properties, field => this.bindable(field))};
  }
}
