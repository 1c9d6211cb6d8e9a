import {A2uiTransportError} from 'a2ui-renderer/transport';
import {isRecord} from '../is-record';
import type {Backend} from './backend';
import {BrowserBackend} from './browser-backend';
import type {BrowserStorage} from './browser-storage';
import {createId} from './create-id';
import {isDocument, merge} from './formats';
import {parseStored} from './parse-stored';

/** A value that has yet to be stored, and the stored value that it began from. */
export interface Change {
  readonly key: string;
  readonly value: unknown;
  readonly base?: unknown;
}

const prefix = 'unsaved.';

/** Whether a key of the browser's holds work that the agent's database lacks. */
export function isLeftover(key: string): boolean {
  return isDocument(key) || key.startsWith(prefix);
}

/** Leaves a change in the browser, for the next start to store. A closing page cannot wait. */
export function leaveBehind(storage: BrowserStorage, change: Change): void {
  const name = prefix + createId();
  if (storage.write(name, JSON.stringify(change))) return;
  storage.write(name, JSON.stringify({...change, base: undefined}));
}

/** Stores a change, joined with whatever is stored by now. */
export async function storeChange(backend: Backend, {key, value, base}: Change): Promise<void> {
  for (;;) {
    const saved = await backend.read(key);
    const merged = merge(key, value, saved?.value, base);
    if (merged === undefined || (await backend.write(key, merged, saved?.version))) return;
  }
}

/**
 * Moves to a backend what closing pages left, and the documents that the browser kept itself. Each
 * leaves the browser only once it is stored.
 */
export async function storeLeftovers(storage: BrowserStorage, backend: Backend): Promise<void> {
  const keys = storage.keys();
  const documents = backend instanceof BrowserBackend ? [] : keys.filter(isDocument);
  for (const key of [...documents, ...keys.filter(key => key.startsWith(prefix))]) {
    const text = storage.read(key);
    if (text === undefined) continue;
    const value = parseStored(text);
    const change = isDocument(key) ? {key, value} : value;
    try {
      if (isChange(change)) await storeChange(backend, change);
      if (storage.read(key) === text) storage.write(key, undefined);
    } catch (error) {
      if (error instanceof A2uiTransportError && (error.isTemporary || error.status === 401))
        throw error;
      // One that is damaged or refused stays, and holds up no other.
      console.warn(error);
    }
  }
}

function isChange(value: unknown): value is Change {
  return isRecord(value) && typeof value['key'] === 'string' && 'value' in value;
}
