import {isRecord} from 'a2ui-renderer/protocol';
import {immutableJSONPatch, type JSONPatchDocument} from 'immutable-json-patch';

/** Applies a JSON Patch, leaving the document as it was. Throws if the patch does not fit. */
export function applyPatch(document: unknown, patch: unknown): unknown {
  if (!Array.isArray(patch)) throw new Error('A patch is not a list.');
  // Each copy can double a document, so thirty of them would outgrow any memory.
  if (patch.some(step => isRecord(step) && step['op'] === 'copy')) {
    throw new Error('The patch operation "copy" is not supported.');
  }
  return immutableJSONPatch(document, patch as JSONPatchDocument);
}
