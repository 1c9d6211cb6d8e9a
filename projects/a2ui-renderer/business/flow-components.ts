import type {ComponentDefinition} from 'a2ui-renderer/protocol';

/** The components that lay a flow out and report on it, each with its class. */
export function flowComponents(): ComponentDefinition[] {
  return [];
}
