import {catalogIdFor, type Catalog} from '../catalog/catalog';
import type {JsonObject} from '../json';
import type {A2uiVersion} from '../versions';
import {anyMember, FlatSchemas, themeSchemas} from './flat-schemas';
import {callableFunctions, flatSyntax, returnTypeOf} from './flat-syntax';
import {nestedComponents, styleSchemas} from './nested-schemas';
import {open} from './schema-builders';

const $schema = 'https://json-schema.org/draft/2020-12/schema';

/**
 * The catalog document of a version, with what the catalog inherits: the file that an agent's SDK
 * loads beside the protocol's own schemas.
 *
 * ```ts
 * await writeFile('catalog.json', JSON.stringify(exportCatalog(shopCatalog, 'v0.9')));
 * ```
 */
export function exportCatalog(catalog: Catalog, version: A2uiVersion): JsonObject {
  const write = {'v0.8': documentOfV08, 'v0.9': documentOfV09, 'v1.0': documentOfV10}[version];
  return plainJson({catalogId: catalogIdFor(catalog, version), ...write(catalog)});
}

/** A catalog as client capabilities carry it. Only v0.9 has a separate form for that. */
export function inlineCatalog(catalog: Catalog, version: A2uiVersion): JsonObject {
  if (version !== 'v0.9') return exportCatalog(catalog, version);
  const syntax = flatSyntax[version];
  const schemas = new FlatSchemas(catalog, syntax);
  return plainJson({
    catalogId: catalogIdFor(catalog, version),
    components: schemas.wholeComponents(),
    functions: callableFunctions(catalog.functions, syntax).map(definition => ({
      name: definition.name,
      description: definition.description,
      parameters: schemas.parameters(definition),
      returnType: returnTypeOf(definition, syntax),
    })),
    theme: themeSchemas(),
  });
}

/** A copy that shares nothing with the definitions, and has no `undefined` in it. */
export function plainJson(document: object): JsonObject {
  return JSON.parse(JSON.stringify(document)) as JsonObject;
}

function documentOfV08(catalog: Catalog): object {
  return {components: nestedComponents(catalog), styles: styleSchemas()};
}

function documentOfV09(catalog: Catalog): object {
  const schemas = new FlatSchemas(catalog, flatSyntax['v0.9']);
  const components = schemas.wholeComponents();
  const functions = schemas.functions(call => ({...call, additionalProperties: false}));
  const $defs = {theme: open(themeSchemas()), ...unions(components, functions)};
  return {$schema, components, functions, $defs};
}

function documentOfV10(catalog: Catalog): object {
  const schemas = new FlatSchemas(catalog, flatSyntax['v1.0']);
  const components = schemas.components((parts, {allowedParents, allowedChildren}) => ({
    ...(parts.length > 1 ? {type: 'object', allOf: parts} : parts[0]),
    allowedParents,
    allowedChildren,
  }));
  const functions = schemas.functions(
    (call, {returns, allowedCallers, requiresUserActivation}) => ({
      ...call,
      returnType: returns,
      // The Python SDK does not apply the default when it checks these two against each other.
      allowedCallers: allowedCallers ?? (requiresUserActivation ? 'rendererOnly' : undefined),
      requiresUserActivation,
    }),
  );
  const $defs = unions(components, functions);
  return {$schema, protocolVersion: '1.0', components, functions, $defs};
}

function unions(components: object, functions: object): object {
  return {
    anyComponent: anyMember('components', components),
    anyFunction: anyMember('functions', functions),
  };
}
