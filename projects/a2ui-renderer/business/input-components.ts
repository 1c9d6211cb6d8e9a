import type {ComponentDefinition} from 'a2ui-renderer/protocol';

/** The inputs that the business catalog adds, each with its class. */
export function inputComponents(): ComponentDefinition[] {
  return [];
}
