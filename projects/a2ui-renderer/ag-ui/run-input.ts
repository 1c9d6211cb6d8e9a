import type {A2uiFile} from 'a2ui-renderer';
import type {A2uiWireVersion, Catalog, JsonObject} from 'a2ui-renderer/protocol';
import {base64Of, loadInlineCatalog} from './engine';

/** Something that an agent puts in its model's prompt. */
export interface ContextEntry {
  readonly description: string;
  readonly value: string;
}

/** AG-UI's A2UI middleware and its adapters find the catalog by exactly these words. */
const catalogDescription =
  'A2UI Component Schema — available components for generating UI surfaces. Use these component names and properties when creating A2UI operations.';

/** The entry that teaches an agent a catalog. */
export async function catalogEntry(
  catalog: Catalog,
  version: A2uiWireVersion,
): Promise<ContextEntry> {
  const value = JSON.stringify(await loadInlineCatalog(catalog, version));
  return {description: catalogDescription, value};
}

/** The middleware takes one catalog. One that extends another has more components than that. */
export function largestCatalog(catalogs: readonly Catalog[]): Catalog | undefined {
  return catalogs.toSorted((a, b) => a.components.size - b.components.size).at(-1);
}

/** An entry for each thing that the app tells the agent. */
export function appEntries(context: JsonObject = {}): ContextEntry[] {
  return Object.entries(context).map(([description, value]) => ({
    description,
    value: typeof value === 'string' ? value : JSON.stringify(value),
  }));
}

/** The content of a user's message. */
export function contentOf(text: string, files: readonly A2uiFile[] = []): unknown {
  if (!files.length) return text;
  const parts = files.map(({name, mediaType: mimeType, url}) => {
    const bytes = base64Of(url);
    return {
      type: /^(image|audio|video)\//.exec(mimeType)?.[1] ?? 'document',
      source: {type: bytes === undefined ? 'url' : 'data', value: bytes ?? url, mimeType},
      metadata: {filename: name},
    };
  });
  return text ? [{type: 'text', text}, ...parts] : parts;
}
