import {catalogIdFor, type Catalog} from '../catalog/catalog';
import type {ComponentDefinition} from '../catalog/component-definition';
import type {FunctionDefinition} from '../catalog/function-definition';
import type {SpelledProp} from '../catalog/spelling';
import {signatureOf} from './express-signatures';
import type {JsonSchema} from '../json';
import type {A2uiVersion} from '../versions';
import {expressGuide} from './express-guide';
import {callableFunctions, flatSyntax, returnTypeOf, type FlatSyntax} from './flat-syntax';
import {messageGuide} from './message-guide';
import {wireComponent, wireFields} from './wire-props';

/** Options of `describeCatalog`. */
export interface DescribeOptions {
  /** What the model is to write. `express` takes far fewer tokens, and needs v0.9 or v1.0. */
  readonly format?: 'json' | 'express';
}

/**
 * Teaches a model a version's messages and a catalog's components, for a system prompt. It is much
 * shorter than the schema.
 *
 * ```ts
 * const system = `You sell shoes.\n\n${describeCatalog(shopCatalog, 'v0.9')}`;
 * ```
 */
export function describeCatalog(
  catalog: Catalog,
  version: A2uiVersion,
  {format}: DescribeOptions = {},
): string {
  const syntax = version === 'v0.8' ? undefined : flatSyntax[version];
  const isExpress = format === 'express';
  if (isExpress && !syntax) throw new Error('Express has no form for v0.8.');
  const components = [...catalog.components.values()].map(definition =>
    sentences(
      isExpress ? expressUsage(definition, syntax!) : jsonUsage(definition, version, syntax),
      describeComponent(definition),
    ),
  );
  const functions = syntax
    ? callableFunctions(catalog.functions, syntax).map(item => describeFunction(item, syntax))
    : [];
  return [
    isExpress ? expressGuide : messageGuide(version, catalogIdFor(catalog, version)),
    '',
    '## Components',
    'Use only these, with only these properties. A ? marks an optional one.',
    ...components,
    ...(functions.length ? ['', '## Functions', ...functions] : []),
  ].join('\n');
}

function jsonUsage(
  definition: ComponentDefinition,
  version: A2uiVersion,
  syntax: FlatSyntax | undefined,
): string {
  const {name, props, checkable} = wireComponent(definition, version);
  const fields = props.map(wire => describeProp(wire, 'id'));
  if (checkable && syntax) fields.push(`${syntax.prefix}checks?: checks`);
  return `${name} {${fields.join(', ')}}`;
}

function expressUsage(definition: ComponentDefinition, {version}: FlatSyntax): string {
  const {name, parameters, checkable} = signatureOf(definition, version);
  // The guide speaks of `weight`. What comes after it is given by name.
  const weight = parameters.findIndex(({name}) => name === 'weight');
  const fields = parameters.map(wire => describeProp(wire, 'component'));
  const named = fields.splice(weight).slice(1);
  if (checkable) fields.push('checks?');
  return `${name}(${fields.join(', ')}${named.length ? `; by name: ${named.join(', ')}` : ''})`;
}

function describeComponent(definition: ComponentDefinition): string {
  const {description, allowedParents, allowedChildren} = definition;
  const parents = allowedParents?.map(type => (type === 'Surface' ? 'the root position' : type));
  return sentences(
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

/** `child` is the word for a property that holds one component. */
function describeProp(wire: SpelledProp, child: string): string {
  const description = wire.prop.description ?? wire.schema?.description;
  return field(wire.wireName, !!wire.required, propType(wire, child), description);
}

function propType({prop, schema = {}}: SpelledProp, child: string): string {
  switch (prop.kind) {
    case 'value':
    case 'model':
      return `~${typeOf(schema)}`;
    case 'literal':
      return typeOf(schema);
    case 'list':
      return `[{${wireFields(prop.fields)
        .map(field => describeProp(field, child))
        .join(', ')}}]`;
    case 'child':
      return child;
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
