import {isRecord} from '../json';
import {checkShape} from '../validation/check-shape';
import {checkSize} from '../validation/check-size';
import type {EngineConfig} from './component-record';
import {restoreSurface, saveSurface, type SavedSurface} from './saved-surface';
import type {SurfaceModel} from './surface-model';

/** The format that this release writes. Every later release reads it. */
const snapshotFormat = 1;

/** A service's surfaces as JSON, with what the user entered but without obscured values. */
export interface A2uiSnapshot {
  readonly format: number;
  readonly surfaces: readonly unknown[];
}

/** One surface of a snapshot. `agent` counts the transports in the order of their connection. */
export interface SnapshotEntry<Surface = SurfaceModel> {
  readonly key: string;
  readonly agent: number;
  readonly surface: Surface;
}

export function writeSnapshot(entries: readonly SnapshotEntry[]): A2uiSnapshot {
  const surfaces = entries.map(entry => ({...entry, surface: saveSurface(entry.surface)}));
  return {format: snapshotFormat, surfaces};
}

/** Rebuilds the surfaces of a snapshot, or throws an error that says why it cannot. */
export function readSnapshot(snapshot: unknown, config: EngineConfig): SnapshotEntry[] {
  const format = isRecord(snapshot) ? snapshot['format'] : undefined;
  if (typeof format === 'number' && format > snapshotFormat) {
    throw new Error(
      `The snapshot has format ${format}, from a newer release. This one reads format ${snapshotFormat}.`,
    );
  }
  try {
    // Many messages went into it, so only its nesting is bounded. A saved map takes three levels.
    const depth = config.limits.depth * 10;
    checkSize(snapshot, {...config.limits, depth, messageSize: Infinity});
    const {surfaces} = checkShape<{surfaces: SnapshotEntry<SavedSurface>[]}>(
      'snapshot',
      snapshot,
      () => undefined,
    );
    const names = surfaces.flatMap(({key, agent, surface}) => [
      `key ${key}`,
      `${agent} ${surface.id}`,
    ]);
    if (new Set(names).size < names.length) throw new Error('It holds a surface twice.');
    return surfaces.map(entry => ({...entry, surface: restoreSurface(entry.surface, config)}));
  } catch (cause) {
    throw new Error(`The snapshot is damaged: ${(cause as Error).message}`, {cause});
  }
}
