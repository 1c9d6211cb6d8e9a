import {
  DestroyRef,
  Injectable,
  computed,
  inject,
  signal,
  untracked,
  type Signal,
} from '@angular/core';
import type {
  A2uiAction,
  A2uiError,
  A2uiSnapshot,
  A2uiWireVersion,
  JsonObject,
} from 'a2ui-renderer/protocol';
import {Subject, Subscription, type Observable} from 'rxjs';
import {readSnapshot, writeSnapshot} from './engine';
import {injectEnvironment} from './store/environment';
import type {LiveSurface} from './store/live-surface';
import {Session} from './store/session';
import type {A2uiSurfaceRef} from './surface-ref';
import type {A2uiTelemetryEvent} from './telemetry';
import type {A2uiToolCall} from './tool';
import type {A2uiTransport} from './transport';

/**
 * Holds the surfaces of one conversation. Provide it on the component that shows them.
 *
 * ```ts
 * protected readonly ui = inject(A2uiSurfaceService);
 *
 * constructor() {
 *   this.ui.connect({messages$, send});
 * }
 * ```
 */
@Injectable()
export class A2uiSurfaceService {
  private readonly environment = injectEnvironment();
  private readonly errors = new Subject<A2uiError>();
  private readonly actions = new Subject<A2uiAction>();
  private readonly updates = new Subject<A2uiSurfaceRef>();
  private readonly events = new Subject<A2uiTelemetryEvent>();
  private readonly sessions: Session[] = [];
  private readonly connections = new Map<A2uiTransport, Subscription>();
  private readonly started = new Set<LiveSurface>();
  private readonly listChanges = signal(0);
  private lastKey = 0;

  /** The surfaces that have begun, oldest first. One whose root is on its way shows a placeholder. */
  readonly surfaces: Signal<readonly A2uiSurfaceRef[]> = computed(
    () => (this.listChanges(), [...this.started]),
  );

  /** Each thing that was not shown, applied or delivered. */
  readonly errors$: Observable<A2uiError> = this.errors.asObservable();

  /** Each action, as it goes to the agent. */
  readonly actions$: Observable<A2uiAction> = this.actions.asObservable();

  /** Each of `surfaces`, after a batch of the agent's messages has begun or changed it. */
  readonly updates$: Observable<A2uiSurfaceRef> = this.updates.asObservable();

  /** Turns, surfaces, actions, calls of tools and errors in one stream, for telemetry. */
  readonly events$: Observable<A2uiTelemetryEvent> = this.events.asObservable();

  /** Changes whenever `snapshot()` would, also as the user types. */
  readonly revision: Signal<number> = this.environment.revision;

  /** Asks the user whether a tool may run. A chat sets it, unless you have. Without it, none does. */
  approve?: (call: A2uiToolCall) => boolean | Promise<boolean>;

  constructor() {
    inject(DestroyRef).onDestroy(() => {
      for (const connection of this.connections.values()) connection.unsubscribe();
      for (const session of this.sessions) session.close();
      this.errors.complete();
      this.actions.complete();
      this.updates.complete();
      this.events.complete();
    });
  }

  /**
   * Shows an agent's surfaces and sends it their actions and errors, until the subscription or the
   * service ends. Each transport has its own surfaces; the first also takes those restored so far.
   */
  connect(transport: A2uiTransport): Subscription {
    const open = this.connections.get(transport);
    if (open && !open.closed) return open;
    const session =
      this.sessions.find(candidate => candidate.transport === transport) ??
      this.sessions.find(candidate => !candidate.transport) ??
      this.session(this.sessions.length);
    const connection = session.connect(transport);
    this.connections.set(transport, connection);
    return connection;
  }

  /** Applies a message or a list of them, as if the first transport had brought it. */
  process(messages: unknown): void {
    this.session(0).process(messages);
  }

  /** Deletes a surface, as its agent could. */
  remove(surface: A2uiSurfaceRef): void {
    for (const session of this.sessions) session.remove(surface as LiveSurface);
  }

  /**
   * The metadata for a request to the first transport's agent: `a2uiClientCapabilities` or its
   * successor, from the registered catalogs, and the data models that the agent asked to be sent.
   */
  metadata(version: A2uiWireVersion, options?: {inlineCatalogs?: boolean}): Promise<JsonObject> {
    return this.session(0).metadata(version, options);
  }

  /** Saves every surface as JSON, with what the user entered but without obscured values. */
  snapshot(): A2uiSnapshot {
    const agents = new Map(
      this.sessions.flatMap((session, agent) =>
        session.all().map(surface => [surface, agent] as const),
      ),
    );
    const surfaces = [...new Set([...this.started, ...agents.keys()])];
    return writeSnapshot(
      surfaces.map(live => ({key: live.key, agent: agents.get(live)!, surface: live.model})),
    );
  }

  /** Replaces every surface with those of a snapshot. If it is damaged, throws and changes nothing. */
  restore(snapshot: unknown): void {
    const entries = readSnapshot(snapshot, this.environment.config);
    untracked(() => {
      for (const session of this.sessions)
        for (const surface of session.all()) session.remove(surface);
      for (const {key, agent, surface: model} of entries) {
        this.lastKey = Math.max(this.lastKey, Number(key) || 0);
        const surface = this.session(agent).adopt(model, key);
        if (model.root !== undefined) this.list(surface);
      }
    });
  }

  /** Adds an event to `events$`. */
  record(event: A2uiTelemetryEvent): void {
    this.events.next(event);
  }

  private session(index: number): Session {
    while (this.sessions.length <= index) {
      this.sessions.push(
        new Session(this.environment, {
          error: error => {
            this.errors.next(error);
            this.record({type: 'error', error});
          },
          action: action => {
            // What the action carries no longer counts as unsent.
            this.environment.changed();
            this.actions.next(action);
            this.record({type: 'action', name: action.name, surfaceId: action.surfaceId});
          },
          record: event => this.record(event),
          nextKey: () => `${++this.lastKey}`,
          surfaceUpdated: surface => {
            this.list(surface);
            this.updates.next(surface);
            this.record({type: 'surface', surfaceId: surface.id});
          },
          surfaceDeleted: surface => {
            this.environment.changed();
            if (this.started.delete(surface)) this.listChanges.update(count => count + 1);
          },
        }),
      );
    }
    return this.sessions[index];
  }

  private list(surface: LiveSurface): void {
    if (this.started.has(surface)) return;
    this.started.add(surface);
    this.environment.changed();
    this.listChanges.update(count => count + 1);
  }
}
