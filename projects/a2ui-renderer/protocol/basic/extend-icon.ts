import type {Catalog} from '../catalog/catalog';
import type {ComponentDefinition} from '../catalog/component-definition';
import {spellComponent} from '../catalog/spelling';
import type {JsonSchema} from '../json';
import {versions} from '../versions';

/**
 * A catalog's Icon with more names, which agents are then told of and strict validation accepts.
 *
 * ```ts
 * defineCatalog({id: 'urn:shop:v1', extends: base, components: [extendIcon(base, ['triangle'])]});
 * ```
 */
export function extendIcon(catalog: Catalog, names: readonly string[]): ComponentDefinition {
  const icon = catalog.components.get('Icon');
  if (!icon) throw new Error(`The catalog ${catalog.id} has no Icon.`);
  const extend = (schema: JsonSchema): JsonSchema => ({
    ...schema,
    ...(schema.enum && {enum: [...new Set([...schema.enum, ...names])]}),
    ...(schema.anyOf && {anyOf: schema.anyOf.map(extend)}),
  });
  const spellings = versions.map(version => {
    const {schema = {}} =
      spellComponent(icon, version).props.find(({name}) => name === 'name') ?? {};
    return [version, {props: {name: {schema: extend(schema)}}}];
  });
  return {...icon, spellings: Object.fromEntries(spellings)};
}
