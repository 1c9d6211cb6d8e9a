import {catalogIdFor, isCatalogId, lineageOf, type Catalog} from '../catalog/catalog';
import type {JsonObject} from '../json';
import type {A2uiVersion, A2uiWireVersion} from '../versions';

/** What `capabilitiesFor` takes. */
export interface CapabilitiesOptions {
  /** Whether to send the definitions of custom catalogs too, for an agent that accepts them. */
  readonly inlineCatalogs?: boolean;
}

interface Announcement {
  readonly version: A2uiVersion;
  /** Further ids to announce for a catalog that answers to them. */
  readonly aliases?: readonly string[];
  entry(capabilities: JsonObject): JsonObject;
}

/** The id under which the standard catalog was first published, which early agents look for. */
const firstStandardId =
  'https://github.com/google/A2UI/blob/main/specification/0.8/json/standard_catalog_definition.json';

// The schema's key is `1.0`, and the Python SDK reads `v1.0`.
const ofV10: Announcement = {
  version: 'v1.0',
  entry: flat => ({a2uiRendererCapabilities: {'v1.0': flat, '1.0': flat}}),
};

// The v0.9 schema nests capabilities under the version, but the Python SDK reads them flat. The
// schemas of later spellings still require the key that they were published with.
const announcements: Readonly<Record<A2uiWireVersion, Announcement>> = {
  'v0.8': {
    version: 'v0.8',
    aliases: [firstStandardId],
    entry: flat => ({a2uiClientCapabilities: flat}),
  },
  'v0.9': {version: 'v0.9', entry: flat => ({a2uiClientCapabilities: {...flat, 'v0.9': flat}})},
  'v0.9.1': {
    version: 'v0.9',
    entry: flat => ({a2uiClientCapabilities: {...flat, 'v0.9': flat, 'v0.9.1': flat}}),
  },
  'v1.0': ofV10,
  '1.0': ofV10,
};

/**
 * The entry of message metadata that tells an agent which catalogs it may use. Each catalog comes
 * before those that it extends, because agents take the first that they know.
 */
export async function capabilitiesFor(
  catalogs: readonly Catalog[],
  wireVersion: A2uiWireVersion,
  options: CapabilitiesOptions = {},
): Promise<JsonObject> {
  const {version, aliases = [], entry} = announcements[wireVersion];
  const ids = catalogs
    .flatMap(lineageOf)
    .flatMap(catalog => [
      catalogIdFor(catalog, version),
      ...aliases.filter(alias => isCatalogId(catalog, alias)),
    ]);
  const supportedCatalogIds = ids.filter((id, index) => ids.lastIndexOf(id) === index);
  // Agents know the standard catalog, and an exported catalog includes all that it extends.
  const custom = catalogs.filter(catalog => !isCatalogId(catalog, firstStandardId));
  if (!options.inlineCatalogs || custom.length === 0) return entry({supportedCatalogIds});
  const inlineCatalogs = await Promise.all(custom.map(one => loadInlineCatalog(one, wireVersion)));
  return entry({supportedCatalogIds, inlineCatalogs});
}

/** A catalog as capabilities carry it. The code that writes it loads on demand. */
export async function loadInlineCatalog(
  catalog: Catalog,
  wireVersion: A2uiWireVersion,
): Promise<JsonObject> {
  const {inlineCatalog} = await import('./inline-catalog.generated');
  return inlineCatalog(catalog, announcements[wireVersion].version);
}
