import {
  Injectable,
  PendingTasks,
  TransferState,
  inject,
  makeStateKey,
  signal,
  untracked,
  type WritableSignal,
} from '@angular/core';
import type {Catalog} from 'a2ui-renderer/protocol';
import {messageOf} from '../engine';

/** A definition whose code may come later. */
interface Lazy<Code> {
  readonly name: string;
  readonly load?: () => Promise<Code>;
}

/** How far the loading of some code has come. Both fields are unset while it is under way. */
export interface Loading<Code> {
  readonly code?: Code;
  readonly failure?: Error;
}

/** The names of the definitions that have been loaded. A server sends them with the page. */
const loadedNames = makeStateKey<string[]>('a2ui-code');

/** Loads the classes of components and the bodies of functions, each once for the whole app. */
@Injectable({providedIn: 'root'})
export class CodeLoader {
  private readonly pendingTasks = inject(PendingTasks);
  private readonly transferState = inject(TransferState);
  private readonly loadedByServer = this.transferState.get(loadedNames, []);
  private readonly states = new WeakMap<object, WritableSignal<Loading<unknown>>>();
  private readonly attempts = new WeakMap<object, Promise<void>>();
  private readonly running = new Set<Promise<void>>();

  /** The state of a definition's code, which starts to load when first asked for. Reactive. */
  get<Code>(definition: Lazy<Code>): Loading<Code> {
    if (!this.states.has(definition)) {
      this.states.set(definition, signal({}));
      untracked(() => this.start(definition));
    }
    return this.states.get(definition)!() as Loading<Code>;
  }

  /** Settles when the code has loaded or failed to. */
  whenDone(definition: Lazy<unknown>): Promise<void> {
    untracked(() => this.get(definition));
    return this.attempts.get(definition)!;
  }

  /** Counts other loading as its own. The app is not stable meanwhile. */
  track(loading: Promise<unknown>): Promise<void> {
    const done = this.pendingTasks.add();
    const finish = (): void => {
      this.running.delete(tracked);
      done();
    };
    const tracked = loading.then(finish, finish);
    this.running.add(tracked);
    return tracked;
  }

  /** Settles when all that is loading now has loaded or failed to. Gives nothing if nothing is. */
  underWay(): Promise<unknown> | undefined {
    return this.running.size ? Promise.all(this.running) : undefined;
  }

  /** Whether some of the code that the server drew the page with is on its way. Reactive. */
  isBehindServer(catalogs: readonly Catalog[]): boolean {
    return catalogs
      .flatMap(({components, functions}) => [...components.values(), ...functions.values()])
      .filter(({name, load}) => load && this.loadedByServer.includes(name))
      .map(definition => this.get<unknown>(definition))
      .some(({code, failure}) => !code && !failure);
  }

  retry(definition: Lazy<unknown>): void {
    const state = this.states.get(definition);
    if (!state?.().failure) return;
    state.set({});
    this.start(definition);
  }

  private start(definition: Lazy<unknown>): void {
    const state = this.states.get(definition)!;
    this.transferState.set(loadedNames, [
      ...this.transferState.get(loadedNames, []),
      definition.name,
    ]);
    const load = async (): Promise<unknown> => {
      const code = await definition.load?.();
      if (!code) throw new Error('its definition gives none');
      return code;
    };
    const attempt = load().then(
      code => state.set({code}),
      (error: unknown) => {
        state.set({failure: new Error(`Its code did not load: ${messageOf(error)}`)});
      },
    );
    this.attempts.set(definition, this.track(attempt));
  }
}
