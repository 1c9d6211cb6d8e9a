import {versions} from '../versions';
import {catalogIdFor, isCatalogId, lineageOf, type Catalog} from './catalog';
import type {ComponentDefinition} from './component-definition';
import type {FunctionDefinition} from './function-definition';
import {foldName, spellComponent} from './spelling';

const standardId = 'https://a2ui.org/specification/v0_8/standard_catalog_definition.json';

/** Finds components and functions in the catalogs that a host registered. */
export class CatalogRegistry {
  /** The catalogs to try where a surface names none that is known: the standard one first. */
  readonly all: readonly Catalog[];
  private readonly byWireName = new Map<Catalog, Map<string, ComponentDefinition>>();

  constructor(catalogs: readonly Catalog[]) {
    const rank = (catalog: Catalog): number =>
      catalogIdFor(catalog, 'v0.8') === standardId ? 0 : 1;
    this.all = [...catalogs].sort((a, b) => rank(a) - rank(b));
    for (const catalog of catalogs) {
      const names = [...catalog.components.values()].flatMap(definition =>
        versions.map(version => [spellComponent(definition, version).name, definition] as const),
      );
      const folded = names.map(([name, definition]) => [foldName(name), definition] as const);
      this.byWireName.set(catalog, new Map([...folded, ...names, ...catalog.components]));
    }
  }

  /** The catalog with this id, or else one that extends it. */
  find(id: string | undefined): Catalog | undefined {
    if (id === undefined) return undefined;
    return (
      this.all.find(catalog => isCatalogId(catalog, id)) ??
      this.all.find(catalog => lineageOf(catalog).some(base => isCatalogId(base, id)))
    );
  }

  component(type: string, catalog: Catalog | undefined): ComponentDefinition | undefined {
    const named = (name: string): ComponentDefinition | undefined =>
      this.first(catalog, candidate => this.byWireName.get(candidate)!.get(name));
    return named(type) ?? named(foldName(type));
  }

  function(name: string, catalog: Catalog | undefined): FunctionDefinition | undefined {
    return this.first(catalog, candidate => candidate.functions.get(name));
  }

  private first<T>(
    catalog: Catalog | undefined,
    pick: (catalog: Catalog) => T | undefined,
  ): T | undefined {
    return catalog ? pick(catalog) : this.all.map(pick).find(Boolean);
  }
}
