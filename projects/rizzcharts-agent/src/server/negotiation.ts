import type {Message} from '@a2a-js/sdk';
import {
  basicCatalog,
  dashboardCatalog,
  isCatalogId,
  rizzchartsCatalog,
} from 'a2ui-renderer/protocol';
import {isRecord} from '../is-record';
import type {Display} from '../views/display';
import {analysisCatalog} from '../views/query-chips';

/** A version of A2UI that the agent speaks, as an A2A extension. */
export interface A2uiExtension {
  readonly uri: string;
  readonly wireVersion: string;
  readonly version: Display['version'];
  readonly mimeType: string;
}

/** Newest first. */
export const a2uiExtensions: readonly A2uiExtension[] = (
  [
    {wireVersion: 'v0.9.1', version: 'v0.9', mimeType: 'application/a2ui+json'},
    {wireVersion: 'v0.9', version: 'v0.9', mimeType: 'application/json+a2ui'},
    {wireVersion: 'v0.8', version: 'v0.8', mimeType: 'application/json+a2ui'},
  ] as const
).map(entry => ({...entry, uri: `https://a2ui.org/a2a-extension/a2ui/${entry.wireVersion}`}));

/** Richest first. */
export const catalogs = [analysisCatalog, dashboardCatalog, rizzchartsCatalog, basicCatalog];

/** The newest of the extensions that a client asks for. */
export function chooseExtension(requested: readonly string[] = []): A2uiExtension | undefined {
  return a2uiExtensions.find(extension => requested.includes(extension.uri));
}

/** The version that a client which names no extension shows by the shape of its capabilities. */
export function impliedExtension(message: Message): A2uiExtension | undefined {
  const capabilities = capabilitiesIn(message);
  return a2uiExtensions.find(
    ({wireVersion}) => capabilities[wireVersion === 'v0.8' ? 'supportedCatalogIds' : wireVersion],
  );
}

/** The richest catalog that a message's sender can draw, if it can draw any of them. */
export function chooseDisplay(message: Message, extension: A2uiExtension): Display | undefined {
  const capabilities = capabilitiesIn(message);
  const ids = [capabilities[extension.wireVersion], capabilities[extension.version], capabilities]
    .filter(isRecord)
    .map(entry => entry['supportedCatalogIds'])
    .find(Array.isArray);
  const catalog = ids?.length
    ? catalogs.find(candidate => ids.some(id => isCatalogId(candidate, id)))
    : basicCatalog;
  return catalog && {catalog, version: extension.version};
}

function capabilitiesIn({metadata}: Message): Record<string, unknown> {
  const capabilities: unknown = metadata?.['a2uiClientCapabilities'];
  return isRecord(capabilities) ? capabilities : {};
}
