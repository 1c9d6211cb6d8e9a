import type {Backend, Entry, Saved} from './backend';
import type {BrowserStorage} from './browser-storage';
import {isDocument, summaryOf} from './formats';
import {parseStored} from './parse-stored';

/** The browser refused a write. */
export class StorageFullError extends Error {}

/** Keeps documents in `localStorage`. A document's text is its own version. */
export class BrowserBackend implements Backend {
  constructor(private readonly storage: BrowserStorage) {}

  async list(): Promise<Entry[]> {
    return this.storage
      .keys()
      .filter(isDocument)
      .map(key => {
        const version = this.storage.read(key) ?? '';
        return {key, version, summary: summaryOf(key, parseStored(version))};
      });
  }

  async read(key: string): Promise<Saved | undefined> {
    const text = this.storage.read(key);
    return text === undefined ? undefined : {version: text, value: parseStored(text)};
  }

  async write(key: string, value: unknown, version?: string): Promise<string | undefined> {
    return this.writeNow(key, value, version);
  }

  /** `write`, for a page that is closing. */
  writeNow(key: string, value: unknown, version?: string): string | undefined {
    if (this.storage.read(key) !== version) return undefined;
    const text = JSON.stringify(value);
    if (!this.storage.write(key, text)) throw new StorageFullError();
    return text;
  }

  async remove(key: string): Promise<void> {
    this.storage.write(key, undefined);
  }
}
