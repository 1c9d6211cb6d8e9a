import {catalogIdFor, type Catalog} from '../catalog/catalog';
import type {ComponentDefinition} from '../catalog/component-definition';
import type {FunctionDefinition} from '../catalog/function-definition';
import type {SpelledProp} from '../catalog/spelling';
import type {JsonSchema} from '../json';
import type {A2uiVersion} from '../versions';
import {callableFunctions, flatSyntax, returnTypeOf, type FlatSyntax} from './flat-syntax';
import {messageGuide} from './message-guide';
import {wireComponent, wireFields} from './wire-props';

/**
 * Teaches a model a version's messages and a catalog's components, for a system prompt. It is much
 * shorter than the schema.
 *
 * ```ts
 * const system = `You sell shoes.\n\n${describeCatalog(shopCatalog, 'v0.9')}`;
 * ```
 */
export function describeCatalog(catalog: Catalog, version: A2uiVersion): string {
  const syntax = version === 'v0.8' ? undefined : flatSyntax[version];
  const components = [...catalog.components.values()].map(definition =>
    describeComponent(definition, version, syntax),
  );
  const functions = syntax
    ? callableFunctions(catalog.functions, syntax).map(item => describeFunction(item, syntax))
    : [];
  return [
    messageGuide(version, catalogIdFor(catalog, version)),
    '',
    '## Components',
    'Use only these, with only these properties. A ? marks an optional one.',
    ...components,
    ...(functions.length ? ['', '## Functions', ...functions] : []),
  ].join('\n');
}

function describeComponent(
  definition: ComponentDefinition,
  version: A2uiVersion,
  syntax: FlatSyntax | undefined,
): string {
  const {name, props, checkable} = wireComponent(definition, version);
  const {description, allowedParents, allowedChildren} = definition;
  const fields = props.map(describeProp);
  if (checkable && syntax) fields.push(`${syntax.prefix}checks?: checks`);
  const parents = allowedParents?.map(type => (type === 'Surface' ? 'the root position' : type));
  return sentences(
    `${name} {${fields.join(', ')}}`,
    description,
    parents && `Only in: ${parents.join(', ')}.`,
    allowedChildren && `Holds only: ${allowedChildren.join(', ')}.`,
  );
}

function describeFunction(definition: FunctionDefinition, syntax: FlatSyntax): string {
  const {name, description, args, required, requiredAny, literals, allowedCallers} = definition;
  const fields = Object.entries(args).map(([key, schema]) => {
    const mark = literals?.[syntax.version]?.includes(key) ? '' : '~';
    return field(key, !!required?.includes(key), mark + typeOf(schema), schema.description);
  });
  const callers = {
    rendererOnly: undefined,
    agentOnly: 'Only for callRendererFunction.',
    rendererOrAgent: 'Also for callRendererFunction.',
  };
  return sentences(
    `${name}(${fields.join(', ')}): ${returnTypeOf(definition, syntax)}.`,
    description,
    requiredAny && `Needs ${requiredAny.join(' or ')}.`,
    syntax.agentCalls ? callers[allowedCallers ?? 'rendererOnly'] : undefined,
  );
}

function describeProp(wire: SpelledProp): string {
  const description = wire.prop.description ?? wire.schema?.description;
  return field(wire.wireName, !!wire.required, propType(wire), description);
}

function propType({prop, schema = {}}: SpelledProp): string {
  switch (prop.kind) {
    case 'value':
    case 'model':
      return `~${typeOf(schema)}`;
    case 'literal':
      return typeOf(schema);
    case 'list':
      return `[{${wireFields(prop.fields).map(describeProp).join(', ')}}]`;
    case 'child':
      return 'id';
    default:
      return prop.kind;
  }
}

function typeOf(schema: JsonSchema): string {
  if (schema.enum) return schema.enum.map(value => JSON.stringify(value)).join('|');
  if (schema.anyOf) return schema.anyOf.map(typeOf).join('|');
  if (schema.items) return `[${typeOf(schema.items)}]`;
  if (schema.properties) {
    const fields = Object.entries(schema.properties).map(([name, member]) =>
      field(name, !!schema.required?.includes(name), typeOf(member), member.description),
    );
    return `{${fields.join(', ')}}`;
  }
  const {type = 'any', minimum = '', maximum = ''} = schema;
  return minimum === '' && maximum === '' ? type : `${type} ${minimum}..${maximum}`;
}

function field(name: string, required: boolean, type: string, description?: string): string {
  return sentences(`${name}${required ? '' : '?'}: ${type}`, description && `(${description})`);
}

function sentences(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}
