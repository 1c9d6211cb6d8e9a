import type {Json} from 'a2ui-renderer/protocol';
import {isRecord} from './engine';
import {applyPatch} from './json-patch';

/** The A2UI middleware uses the first key, and the A2A bridge the second. */
const operationKeys = ['a2ui_operations', 'operations'];

/**
 * The A2UI activities of a thread. Their snapshots repeat everything so far, so this gives out only
 * the operations that the renderer has not had.
 */
export class Activities {
  private contents = new Map<string, unknown>();
  /** The `createSurface` of each live surface, as JSON. */
  private surfaces = new Map<string, string>();

  /** Takes an activity's whole content, and returns the operations to apply. */
  snapshot(id: string, content: unknown, replace = true): unknown[] {
    if (!replace && this.contents.has(id)) return [];
    const before = operationsOf(this.contents.get(id));
    const key = operationsKey(content);
    // A status between two snapshots does not take back what was shown.
    if (key || !before.length) {
      this.contents.set(
        id,
        key ? {...(content as object), [key]: [...operationsOf(content)]} : content,
      );
    }
    return this.changes(before, operationsOf(content));
  }

  /** Takes a patch of an activity's content, and returns the operations to apply. */
  delta(id: string, patch: unknown): unknown[] {
    const content = this.contents.get(id) ?? {operations: []};
    const operations = operationsOf(content);
    const start = firstTouched(content, patch);
    if (!start) return this.snapshot(id, applyPatch(structuredClone(content), patch));

    // A patch must not cost a pass over all that came before the operations that it touches.
    const before = operations.slice(start);
    // The renderer may still hold the originals.
    structuredClone(before).forEach((copy, index) => (operations[start + index] = copy));
    applyPatch(content, patch);
    return this.changes(before, operations.slice(start));
  }

  save(): Json {
    return structuredClone({contents: [...this.contents], surfaces: [...this.surfaces]}) as Json;
  }

  restore(saved: unknown): void {
    const entries = <T>(key: string): [string, T][] =>
      isRecord(saved) && Array.isArray(saved[key])
        ? (saved[key].filter(Array.isArray) as [string, T][])
        : [];
    this.contents = new Map(structuredClone(entries('contents')));
    this.surfaces = new Map(entries<string>('surfaces'));
  }

  private changes(before: readonly unknown[], after: readonly unknown[]): unknown[] {
    if (!after.length) return [];
    const known = new Map<string, number>();
    for (const operation of before) {
      const json = JSON.stringify(operation);
      known.set(json, (known.get(json) ?? 0) + 1);
    }
    const changes: unknown[] = [];
    let dataChanged = false;
    for (const operation of after) {
      const json = JSON.stringify(operation);
      const count = known.get(json) ?? 0;
      known.set(json, Math.max(0, count - 1));
      const isData = bodyOf(operation, 'updateDataModel') ?? bodyOf(operation, 'dataModelUpdate');
      // A write that is unchanged still has to follow an earlier one that may have covered it.
      if (count && !(isData && dataChanged)) continue;
      dataChanged ||= !!isData;
      const steps = this.withLifecycle(operation, json);
      if (steps.some(step => bodyOf(step, 'deleteSurface'))) known.clear();
      changes.push(...steps);
    }
    return changes;
  }

  /** A later run may create a surface again, which the protocol forbids while it lives. */
  private withLifecycle(operation: unknown, json: string): unknown[] {
    const deleted = bodyOf(operation, 'deleteSurface');
    if (deleted) this.surfaces.delete(String(deleted['surfaceId']));
    const created = bodyOf(operation, 'createSurface');
    if (!created) return [operation];

    const surfaceId = String(created['surfaceId']);
    const previous = this.surfaces.get(surfaceId);
    this.surfaces.set(surfaceId, json);
    if (previous === undefined) return [operation];
    const {version} = operation as {version: unknown};
    return previous === json ? [] : [{version, deleteSurface: {surfaceId}}, operation];
  }
}

/** The index of the first operation that a patch can change. */
function firstTouched(content: unknown, patch: unknown): number {
  let first = operationsOf(content).length;
  for (const step of Array.isArray(patch) ? patch : []) {
    for (const pointer of [step?.path, step?.from]) {
      if (typeof pointer !== 'string') continue;
      const [, key, index] = pointer.split('/', 3);
      if (key !== undefined && !operationKeys.includes(key)) continue;
      if (key !== operationsKey(content)) return 0;
      if (index !== '-') first = Math.min(first, /^\d+$/.test(index) ? +index : 0);
    }
  }
  return first;
}

function operationsKey(content: unknown): string | undefined {
  return operationKeys.find(key => isRecord(content) && Array.isArray(content[key]));
}

function operationsOf(content: unknown): unknown[] {
  const key = operationsKey(content);
  return key ? (content as Record<string, unknown[]>)[key] : [];
}

function bodyOf(operation: unknown, key: string): Record<string, unknown> | undefined {
  return isRecord(operation) && isRecord(operation[key]) ? operation[key] : undefined;
}
