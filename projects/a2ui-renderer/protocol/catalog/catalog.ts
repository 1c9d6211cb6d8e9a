import type {A2uiVersion} from '../versions';
import type {ComponentClass, ComponentDefinition} from './component-definition';
import type {FunctionDefinition} from './function-definition';

/** What `defineCatalog` takes. */
export interface CatalogOptions {
  /** Names the catalog on the wire. It is never fetched. */
  readonly id: string;
  /** The id to announce in a version that has its own. */
  readonly versionIds?: Readonly<Partial<Record<A2uiVersion, string>>>;
  /** Other ids that agents send for this catalog. */
  readonly aliases?: readonly string[];
  /** A catalog whose components and functions this one has too, unless it redefines them. */
  readonly extends?: Catalog;
  readonly components?: readonly ComponentDefinition[];
  readonly functions?: readonly FunctionDefinition[];
  /**
   * A component drawn around each surface, to theme it. It has the inputs `root` and `surface`, and
   * its providers reach every component inside.
   */
  readonly frame?: ComponentClass;
}

/** The components and functions that an agent may use. */
export interface Catalog extends Omit<CatalogOptions, 'components' | 'functions'> {
  readonly components: ReadonlyMap<string, ComponentDefinition>;
  readonly functions: ReadonlyMap<string, FunctionDefinition>;
}

/**
 * Defines a catalog. A client that registers it also serves the catalogs that it extends, with
 * the components that this one overrides.
 *
 * ```ts
 * const shop = defineCatalog({id: 'urn:shop:v1', extends: materialCatalog, components: [rating]});
 * ```
 */
export function defineCatalog(options: CatalogOptions): Catalog {
  return {
    frame: options.extends?.frame,
    ...options,
    components: byName(options.extends?.components, options.components),
    functions: byName(options.extends?.functions, options.functions),
  };
}

/** The id that a catalog goes by in a version. */
export function catalogIdFor(catalog: Catalog, version: A2uiVersion): string {
  return catalog.versionIds?.[version] ?? catalog.id;
}

/** Whether an id names this catalog, in any version or by an alias. */
export function isCatalogId(catalog: Catalog, id: string): boolean {
  return (
    catalog.id === id ||
    Object.values(catalog.versionIds ?? {}).includes(id) ||
    !!catalog.aliases?.includes(id)
  );
}

/** A catalog, then each one that it extends. */
export function lineageOf(catalog: Catalog): Catalog[] {
  return [catalog, ...(catalog.extends ? lineageOf(catalog.extends) : [])];
}

function byName<T extends {readonly name: string}>(
  inherited: ReadonlyMap<string, T> | undefined,
  added: readonly T[] = [],
): Map<string, T> {
  return new Map([...(inherited ?? []), ...added.map(item => [item.name, item] as const)]);
}
