import {computed, inject, Injectable, signal} from '@angular/core';
import {A2uiChannel, A2uiTransportError} from 'a2ui-renderer/transport';
import {auditTime, filter, fromEvent, interval, merge} from 'rxjs';
import {AgentIdentity} from '../agent/agent-identity';
import {baseOf, findRizzCharts, wasRizzCharts} from '../agent/recognize-agent';
import {Session} from '../agent/session';
import {REQUEST_OPTIONS, rizzChartsIdleMs} from '../agent/transport';
import {DEPLOYMENT} from '../deployment';
import {AgentBackend} from './agent-backend';
import type {Backend, Entry, Saved} from './backend';
import {BrowserBackend} from './browser-backend';
import {storageOf} from './browser-storage';
import {summaryOf} from './formats';
import {isLeftover, leaveBehind, storeChange, storeLeftovers, type Change} from './leftovers';
import type {SyncedDocument} from './synced-document';

/** How often a tab that is in sight looks for what other devices did, and tries failed saves again. */
const pollMs = 10_000;

/** Keeps the user's work: with the RizzCharts agent in its database, and else in the browser. */
@Injectable({providedIn: 'root'})
export class Store {
  /** The stored documents, once they are known. */
  readonly entries = signal<readonly Entry[] | undefined>(undefined);
  /** The documents that this tab has open. */
  readonly open = signal<readonly SyncedDocument[]>([]);
  /** Why some work would be lost on closing the tab. */
  readonly saveError = computed(() =>
    this.open()
      .find(document => document.isChanged() && document.error())
      ?.error(),
  );

  private readonly deployment = inject(DEPLOYMENT);
  private readonly session = inject(Session);
  private readonly identity = inject(AgentIdentity);
  private readonly channel = new A2uiChannel({
    ...inject(REQUEST_OPTIONS),
    idleTimeout: rizzChartsIdleMs,
  });
  private readonly storage = storageOf(this.deployment.session?.user);
  private readonly browser = new BrowserBackend(this.storage);
  private readonly tabs = new BroadcastChannel('rizzcharts.work');
  private opening?: Promise<Backend>;
  private backend?: Backend;
  private listings = 0;

  constructor() {
    void this.refresh();
    const inSight = merge(
      interval(pollMs),
      fromEvent(window, 'online'),
      fromEvent(document, 'visibilitychange'),
    );
    merge(inSight.pipe(filter(() => !document.hidden)), fromEvent(this.tabs, 'message'))
      .pipe(auditTime(100))
      .subscribe(() => void this.refresh());
    fromEvent(document, 'visibilitychange').subscribe(() => this.syncAll());
    fromEvent(window, 'pagehide').subscribe(() => this.keepUnsaved());
  }

  read(key: string): Promise<Saved | undefined> {
    return this.use(backend => backend.read(key));
  }

  /** Replaces `version`, and gives the new one; or `undefined` if another writer came first. */
  async write(key: string, value: unknown, version?: string): Promise<string | undefined> {
    const written = await this.use(backend => backend.write(key, value, version));
    if (written) this.changed(key, {key, version: written, summary: summaryOf(key, value)});
    return written;
  }

  /** Deletes a document, and gives the function that brings it back. */
  async remove(key: string, unsaved?: unknown): Promise<() => Promise<void>> {
    const value = unsaved ?? (await this.read(key))?.value;
    await this.use(backend => backend.remove(key));
    this.changed(key);
    // There may be room now for a save that failed.
    this.syncAll();
    return async () => {
      if (value !== undefined) await this.use(backend => storeChange(backend, {key, value}));
      this.tabs.postMessage(null);
      await this.refresh();
    };
  }

  /** Takes what changed elsewhere, and tries again what failed. */
  async refresh(): Promise<void> {
    if (this.session.ended()) return;
    const listing = ++this.listings;
    const entries = await this.use(backend => backend.list()).catch(() => undefined);
    if (entries && (listing === this.listings || !this.entries())) {
      this.entries.set(entries);
      for (const document of this.open())
        document.noteVersion(entries.find(({key}) => key === document.key)?.version);
    }
    this.syncAll();
  }

  /** Saves all that is open, and tells whether the browser holds nothing that would be lost. */
  async saveAll(): Promise<boolean> {
    await Promise.all(this.open().map(document => document.sync({evenIfBusy: true})));
    if (this.open().some(document => document.isChanged())) return false;
    if (!this.isInAgent()) return true;
    await this.use(backend => storeLeftovers(this.storage, backend)).catch(() => undefined);
    return !this.storage.keys().some(isLeftover);
  }

  /** Whether the browser holds the only copy of some work. */
  hasOnlyCopy(): boolean {
    return !this.isInAgent() && this.storage.keys().some(isLeftover);
  }

  /** Leaves nothing of the user's in the browser. */
  forget(): void {
    for (const key of this.storage.keys()) this.storage.write(key, undefined);
  }

  private isInAgent(): boolean {
    return this.backend ? this.backend !== this.browser : wasRizzCharts(this.deployment.agent.url);
  }

  private syncAll(): void {
    for (const document of this.open()) void document.sync();
  }

  private changed(key: string, entry?: Entry): void {
    // A list that is on its way is older than this.
    this.listings++;
    this.entries.update(entries => entries?.filter(other => other.key !== key).concat(entry ?? []));
    this.tabs.postMessage(null);
  }

  private keepUnsaved(): void {
    if (this.session.hasLeft) return;
    for (const document of this.open()) {
      const change = document.unsaved();
      if (change && !this.writeNow(change, document.version)) leaveBehind(this.storage, change);
    }
  }

  private writeNow({key, value}: Change, version?: string): boolean {
    try {
      return this.backend === this.browser && !!this.browser.writeNow(key, value, version);
    } catch {
      return false;
    }
  }

  private async use<T>(work: (backend: Backend) => Promise<T>): Promise<T> {
    // The page is on its way out, and a late save would bring back what sign-out removed.
    if (this.session.hasLeft) return new Promise(() => undefined);
    try {
      return await work(
        this.backend ??
          (await (this.opening ??= this.choose().finally(() => (this.opening = undefined)))),
      );
    } catch (error) {
      if (error instanceof A2uiTransportError && error.status === 401) await this.session.check();
      throw error;
    }
  }

  /** While an agent is unknown and out of reach, the browser serves, and the question stays open. */
  private async choose(): Promise<Backend> {
    const {agent} = this.deployment;
    let backend: Backend = this.browser;
    try {
      const card = await findRizzCharts(agent, this.channel);
      if (card) {
        this.identity.card.set(card);
        backend = new AgentBackend(baseOf(agent.url), this.channel);
      }
    } catch (error) {
      if (wasRizzCharts(agent.url)) throw error;
      await storeLeftovers(this.storage, backend);
      return backend;
    }
    await storeLeftovers(this.storage, backend);
    return (this.backend = backend);
  }
}
