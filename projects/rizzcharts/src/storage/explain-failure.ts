import {A2uiTransportError} from 'a2ui-renderer/transport';
import type {Strings} from '../language/strings';
import {StorageFullError} from './browser-backend';

/** Says why work could not be loaded, saved or deleted. */
export function explainFailure(error: unknown, strings: Strings): string {
  if (error instanceof StorageFullError) return strings.storageFull;
  if (!(error instanceof A2uiTransportError)) return strings.agentUnreachable;
  if (error.status === 503) return strings.databaseDown;
  if (error.status === 413) return strings.tooLargeToSave;
  return error.outcome === 'offline' ? strings.agentUnreachable : error.message;
}
