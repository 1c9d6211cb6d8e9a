import type {Json} from 'a2ui-renderer/protocol';
import {isRecord} from './engine';

/** The surfaces that a server has created. A tool or a resource creates its own each time. */
export class LiveSurfaces {
  private ids = new Set<string>();

  get size(): number {
    return this.ids.size;
  }

  /** The messages to apply for one: a surface must be deleted before it is created again. */
  admit(message: unknown): unknown[] {
    if (!isRecord(message)) return [message];
    const {version, createSurface, deleteSurface} = message;
    if (isRecord(deleteSurface)) this.ids.delete(deleteSurface['surfaceId'] as string);
    const surfaceId = isRecord(createSurface) && createSurface['surfaceId'];
    if (typeof surfaceId !== 'string') return [message];
    if (this.ids.has(surfaceId)) return [{version, deleteSurface: {surfaceId}}, message];
    this.ids.add(surfaceId);
    return [message];
  }

  save(): Json {
    return {surfaces: [...this.ids]};
  }

  restore(saved: unknown): void {
    this.ids = new Set(
      isRecord(saved) && Array.isArray(saved['surfaces']) ? saved['surfaces'] : [],
    );
  }
}
