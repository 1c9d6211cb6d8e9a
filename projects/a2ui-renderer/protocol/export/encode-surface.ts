import {catalogIdFor, type Catalog} from '../catalog/catalog';
import type {Json, JsonObject} from '../json';
import type {A2uiVersion} from '../versions';
import {encodeComponent} from './encode-component';
import {plainJson} from './export-catalog';
import {flatSyntax} from './flat-syntax';
import {nestedDataUpdates} from './nested-data';

/** A surface, written once for every version. */
export interface SurfaceSource {
  readonly surfaceId: string;
  readonly catalog: Catalog;
  /** Flat components as v0.9 spells them. The top one has the id `root`. */
  readonly components: readonly JsonObject[];
  readonly data?: JsonObject;
  /** v0.8's styles or v0.9's theme. v1.0 has neither. */
  readonly styles?: JsonObject;
  /** Asks for the surface's data with each message from the client. v0.8 cannot. */
  readonly sendDataModel?: boolean;
}

/** A value to put in a surface's data, in place of all that is at the path. */
export interface DataUpdateSource {
  readonly surfaceId: string;
  /** A JSON Pointer. The default is the whole model. */
  readonly path?: string;
  /** Leave it out to delete. v0.8 cannot delete, and gets empty text. */
  readonly value?: Json;
}

/**
 * The messages that create a surface in a version. Properties that the version or the catalog lacks
 * are left out. It throws for an unknown component, and for a function call in v0.8.
 *
 * ```ts
 * const components = [{id: 'root', component: 'Text', text: {path: '/greeting'}}];
 * encodeSurface({surfaceId: 'hello', catalog, components, data: {greeting: 'Hi'}}, 'v0.8');
 * ```
 */
export function encodeSurface(source: SurfaceSource, version: A2uiVersion): JsonObject[] {
  const {surfaceId, catalog, data, styles, sendDataModel} = source;
  const catalogId = catalogIdFor(catalog, version);
  const components = source.components.map(item => encodeComponent(item, catalog, version));
  const updates = (): JsonObject[] =>
    data ? encodeDataUpdate({surfaceId, value: data}, version) : [];
  const layouts: Record<A2uiVersion, () => object[]> = {
    'v0.8': () => [
      {surfaceUpdate: {surfaceId, components}},
      ...updates(),
      {beginRendering: {surfaceId, root: 'root', catalogId, styles}},
    ],
    'v0.9': () => [
      {version: 'v0.9', createSurface: {surfaceId, catalogId, theme: styles, sendDataModel}},
      {version: 'v0.9', updateComponents: {surfaceId, components}},
      ...updates(),
    ],
    'v1.0': () => [
      {
        version: '1.0',
        createSurface: {surfaceId, catalogId, sendDataModel, components, dataModel: data},
      },
    ],
  };
  return layouts[version]().map(plainJson);
}

/** The messages that change a surface's data in a version. Deep data takes several in v0.8. */
export function encodeDataUpdate(update: DataUpdateSource, version: A2uiVersion): JsonObject[] {
  const {surfaceId, path = '/'} = update;
  const {value} = plainJson({value: update.value}) as Partial<JsonObject>;
  if (version === 'v0.8') return nestedDataUpdates(surfaceId, path, value);
  const deletion = {'v0.9': {}, 'v1.0': {value: null}}[version] as JsonObject;
  const updateDataModel = {surfaceId, path, ...(value === undefined ? deletion : {value})};
  return [{version: flatSyntax[version].wireVersion, updateDataModel}];
}
