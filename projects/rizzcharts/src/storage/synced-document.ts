import {DestroyRef, inject, signal} from '@angular/core';
import type {Saved} from './backend';
import {merge} from './formats';
import type {Change} from './leftovers';
import {sameJson} from './same-json';
import {Store} from './store';

/** What has a document open. */
export interface Holder {
  /** The document as it is now, or `undefined` if it is not worth storing. */
  value(): unknown;
  /** Takes the document, or `undefined` if there is none. Throws if it is damaged. */
  show(value: unknown): void;
  /** Whether it is in the midst of a change, which no other may interrupt. */
  isBusy?(): boolean;
}

/**
 * Keeps an open document and the stored one in step, for as long as its injector lives. It replaces
 * only the version that it has read, and joins the changes of other tabs and devices with its own.
 */
export class SyncedDocument {
  /** A damaged document is left as it is. */
  readonly state = signal<'loading' | 'ready' | 'damaged'>('loading');
  /** Why the last attempt to load or save failed. */
  readonly error = signal<unknown>(undefined);
  /** Whether there may be something to save. */
  readonly isChanged = signal(false);

  private readonly store = inject(Store);
  private base?: Saved;
  private isBehind = true;
  private isClosed = false;
  private changes = 0;
  private queue = Promise.resolve();
  private isQueued = false;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    readonly key: string,
    private readonly holder: Holder,
  ) {
    // It may be opened while a view is drawn, where no signal may change.
    queueMicrotask(() => this.store.open.update(open => [...open, this]));
    inject(DestroyRef).onDestroy(() => {
      this.isClosed = true;
      this.store.open.update(open => open.filter(other => other !== this));
    });
    void this.sync();
  }

  /** The stored version that this one began from. */
  get version(): string | undefined {
    return this.base?.version;
  }

  /** Saves, after a pause in the changes. */
  noteChange(delayMs = 0): void {
    if (this.state() === 'damaged') return;
    this.changes++;
    this.isChanged.set(true);
    clearTimeout(this.timer);
    if (delayMs) this.timer = setTimeout(() => void this.sync(), delayMs);
    else void this.sync();
  }

  /** Learns which version is stored. */
  noteVersion(version: string | undefined): void {
    this.isBehind ||= version !== this.version;
  }

  /** Loads and saves whatever is due. It never rejects: see `error`. */
  sync({evenIfBusy = false} = {}): Promise<void> {
    if (this.isQueued && !evenIfBusy) return this.queue;
    this.isQueued = true;
    return (this.queue = this.queue
      .then(() => {
        this.isQueued = false;
        return this.exchange(evenIfBusy);
      })
      .catch(error => this.error.set(error)));
  }

  /** What closing the tab now would lose. */
  unsaved(): Change | undefined {
    const value = this.isChanged() ? this.holder.value() : undefined;
    const base = this.base?.value;
    return value === undefined || sameJson(value, base) ? undefined : {key: this.key, value, base};
  }

  private async exchange(evenIfBusy: boolean): Promise<void> {
    while (!this.isClosed) {
      if (this.holder.isBusy?.() && (this.isBehind || !evenIfBusy)) return;
      if (this.isBehind) await this.load();
      else if (await this.save()) return this.error.set(undefined);
    }
  }

  private async load(): Promise<void> {
    const stored = await this.store.read(this.key);
    if (this.isClosed || this.holder.isBusy?.()) return;
    this.isBehind = false;
    if (this.state() !== 'loading' && stored?.version === this.version) return;
    const own = this.unsaved();
    this.base = stored;
    try {
      this.holder.show(own ? merge(this.key, own.value, stored?.value, own.base) : stored?.value);
      this.state.set('ready');
      // What another release wrote may come out in other words, which is no change of the user's.
      if (stored && !own) this.base = {...stored, value: this.holder.value()};
    } catch (error) {
      console.warn(error);
      this.state.set('damaged');
      this.isChanged.set(false);
    }
  }

  /** Tells whether it was not overtaken by another writer. */
  private async save(): Promise<boolean> {
    const {changes} = this;
    const change = this.unsaved();
    if (change) {
      const version = await this.store.write(this.key, change.value, this.version);
      if (!version) {
        this.isBehind = true;
        return false;
      }
      this.base = {version, value: change.value};
    }
    this.isChanged.set(changes !== this.changes);
    return true;
  }
}
