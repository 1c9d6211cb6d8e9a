import type {JsonObject} from 'a2ui-renderer/protocol';
import {isRecord} from '../../is-record';

/** The key that says what a message does. */
export function kindOf(message: JsonObject): string {
  return Object.keys(message).find(key => key !== 'version') ?? '';
}

/** What a message of any version is about. It may be malformed. */
export function bodyOf(message: JsonObject): {surfaceId?: string; components: JsonObject[]} {
  const body = message[kindOf(message)];
  const {surfaceId, components} = isRecord(body) ? body : ({} as JsonObject);
  return {
    surfaceId: typeof surfaceId === 'string' ? surfaceId : undefined,
    components: Array.isArray(components) ? (components.filter(isRecord) as JsonObject[]) : [],
  };
}
