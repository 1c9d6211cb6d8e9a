import {isContainer, toJson, type Data} from '../data/data';
import {DataModel} from '../data/data-model';
import type {Edit} from '../data/edits';
import {locate} from '../data/locate';
import {toPointer, type Path} from '../data/path';
import {isRecord, mapValues, own, type Json, type JsonObject} from '../json';
import {longestSearch} from '../limits';
import type {ComponentSource} from '../messages/component-source';
import type {Dialect} from '../messages/dialect';
import {dialects} from '../messages/split-message';
import {decodeStyles} from '../messages/styles';
import {Refusal, quote, silent} from '../problem';
import {createRecord, type ComponentRecord, type EngineConfig} from './component-record';
import {forEachInstance} from './instances';
import {SurfaceModel} from './surface-model';

/** A surface as JSON. Maps are saved as `{entries}`, which keeps the order of their keys. */
export interface SavedSurface {
  readonly id: string;
  readonly version: string;
  readonly root?: string;
  readonly catalogId?: string;
  readonly styles: JsonObject;
  readonly sendDataModel?: boolean;
  readonly stopped?: boolean;
  readonly components: readonly {readonly version: string; readonly source: JsonObject}[];
  readonly data: Json;
  readonly edits: readonly Edit[];
  readonly state: JsonObject;
}

/** Saves all of a surface but its obscured values. */
export function saveSurface(surface: SurfaceModel): SavedSurface {
  const {id, dialect, root, catalogId, styles, sendDataModel} = surface;
  const secrets = secretPaths(surface);
  const secretPointers = new Set(secrets.map(toPointer));
  const state = [...surface.viewState].filter(([, {secret}]) => !secret);
  return {
    id,
    version: dialect.wireVersion,
    ...(root !== undefined && {root}),
    ...(catalogId !== undefined && {catalogId}),
    styles: {...styles},
    sendDataModel,
    ...(surface.isStopped && {stopped: true}),
    components: Array.from(surface.graph.all(), record => ({
      version: record.dialect.wireVersion,
      source: toJson(publicSource(record) as JsonObject) as JsonObject,
    })),
    data: encode(dataWithout(surface, secrets).root),
    edits: surface.edits
      .all()
      .filter(({path}) => !secretPointers.has(toPointer(path)))
      .map(({secret, agentValue, givenValue, ...edit}) => ({
        ...edit,
        ...(agentValue !== undefined && {agentValue}),
        ...(givenValue !== undefined && {givenValue}),
      })),
    state: Object.fromEntries(state.map(([key, {value}]) => [key, value])),
  };
}

/** Builds a surface from what `saveSurface` gave. Its errors were reported when they arose. */
export function restoreSurface(saved: SavedSurface, config: EngineConfig): SurfaceModel {
  const {id, root, catalogId, sendDataModel} = saved;
  const surface = new SurfaceModel(id, dialectNamed(saved.version), config);
  if (root !== undefined) {
    surface.start(
      {root, catalogId, sendDataModel, styles: decodeStyles(saved.styles, () => undefined)},
      silent,
    );
  }
  for (const {version, source} of saved.components) {
    if (typeof source['id'] !== 'string' || typeof source['component'] !== 'string') {
      throw new Refusal('A component lacks its id or its type.');
    }
    const record = createRecord(surface, source as ComponentSource, dialectNamed(version), silent);
    surface.initialValues.track(surface.define(record));
  }
  surface.data.set([], decode(saved.data));
  for (const edit of saved.edits) surface.edits.restore(edit);
  for (const [key, value] of Object.entries(saved.state)) surface.viewState.set(key, {value});
  if (saved.stopped) surface.stop();
  return surface;
}

/** A surface's data as plain JSON, without obscured values. */
export function publicData(surface: SurfaceModel): Json {
  return toJson(dataWithout(surface, secretPaths(surface)).root);
}

/** Where the data holds obscured values. */
export function secretPaths({graph, data, root, edits}: SurfaceModel): Path[] {
  const paths = edits
    .all()
    .filter(edit => edit.secret)
    .map(edit => edit.path);
  const holders = new Set([...graph.all()].filter(record => record.secrets.length));
  const steps = forEachInstance(graph, data, root, holders, ({props, secrets}, row) => {
    for (const {name} of secrets) {
      const source = props[name];
      if (source?.kind === 'path') paths.push(locate(data, source.path, row).path);
    }
  });
  // The search gives up on a surface that is far too large, where any value may then be a secret.
  if (steps <= longestSearch) return paths;
  return paths.concat([...(data.containerAt([])?.keys() ?? [])].map((key): Path => [key]));
}

/** A surface's data with nothing at these paths, for reading. */
export function dataWithout({data}: SurfaceModel, paths: readonly Path[]): DataModel {
  if (!paths.length) return data;
  const copy = new DataModel(data.rules, data.limits);
  copy.root = decode(encode(data.root));
  for (const path of paths) if (path.length) copy.delete(path);
  return copy;
}

/** A component's source, in which an obscured value keeps its binding and loses its literal. */
export function publicSource({source, secrets}: ComponentRecord): Record<string, unknown> {
  const fields: Record<string, unknown> = {...source};
  for (const {sourceName} of secrets) {
    const value = own(fields, sourceName);
    if (value === undefined) continue;
    fields[sourceName] = isRecord(value)
      ? mapValues(value, (item, key) => (key.startsWith('literal') ? null : item))
      : '';
  }
  return fields;
}

function encode(value: Data | undefined): Json {
  if (!isContainer(value)) return value ?? null;
  if (Array.isArray(value)) return Array.from(value, encode);
  return {entries: Array.from(value, ([key, item]) => [key, encode(item)])};
}

function decode(value: Json): Data {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(decode);
  const {entries} = value as JsonObject;
  const isEntry = (entry: Json): boolean =>
    Array.isArray(entry) && entry.length === 2 && typeof entry[0] === 'string';
  if (!Array.isArray(entries) || !entries.every(isEntry))
    throw new Refusal('Its data cannot be read.');
  return new Map(entries.map(([key, item]) => [key, decode(item)]));
}

function dialectNamed(version: string): Dialect {
  const dialect = own<Dialect>(dialects, version);
  if (!dialect) throw new Refusal(`The protocol version ${quote(version)} is unknown.`);
  return dialect;
}
