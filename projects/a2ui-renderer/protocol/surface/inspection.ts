import {toJson} from '../data/data';
import {isRecord, mapValues, type JsonObject} from '../json';
import {publicData, publicSource, secretPaths} from './saved-surface';
import type {SurfaceModel} from './surface-model';

/** One of a surface's components, as its agent defined it. */
export interface A2uiInspectedComponent {
  readonly id: string;
  readonly type: string;
  /** The other properties, as the agent spelled them. Bindings are not resolved. */
  readonly properties: JsonObject;
  /** The ids that it refers to, defined or not. A template counts once. */
  readonly children: readonly string[];
  /** Whether it failed validation, and shows as a placeholder. */
  readonly refused: boolean;
}

/** What a surface holds, without obscured values. */
export interface A2uiInspection {
  readonly root?: string;
  readonly components: readonly A2uiInspectedComponent[];
  readonly data: JsonObject;
}

/** Copies a surface's components and data. */
export function inspectSurface(surface: SurfaceModel): A2uiInspection {
  const components = Array.from(surface.graph.all(), record => {
    const {id, component, ...properties} = toJson(publicSource(record) as JsonObject) as JsonObject;
    return {
      id: record.id,
      type: record.source.component,
      properties,
      children: record.edges.flatMap(edge => edge.ids),
      refused: !record.definition,
    };
  });
  return {root: surface.root, components, data: publicData(surface) as JsonObject};
}

/** Copies a value, with dots for each text that holds one of the surface's obscured values. */
export function concealSecrets(surface: SurfaceModel, value: unknown): unknown {
  const secrets = secretPaths(surface)
    .map(path => `${surface.data.get(path) ?? ''}`)
    .filter(Boolean);
  const conceal = (item: unknown): unknown => {
    if (Array.isArray(item)) return item.map(conceal);
    if (isRecord(item)) return mapValues(item, conceal);
    return secrets.some(secret => `${item}`.includes(secret)) ? '••••••' : item;
  };
  return conceal(value);
}
