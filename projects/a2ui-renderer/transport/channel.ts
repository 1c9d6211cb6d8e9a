import {runInInjectionContext, signal, untracked} from '@angular/core';
import type {
  A2uiAgentEvent,
  A2uiAgentQuestion,
  A2uiClient,
  A2uiConnectionState,
  A2uiTransport,
} from 'a2ui-renderer';
import {
  defaultLimits,
  type A2uiWireVersion,
  type Catalog,
  type Json,
  type JsonObject,
} from 'a2ui-renderer/protocol';
import {Observable, share, Subject} from 'rxjs';
import type {A2uiOutput} from './output';
import {inTime, SilenceError, SilenceWatch} from './silence';
import {A2uiTransportError, statusError, toTransportError, whenLoaded} from './transport-error';
import {defaultTransportLabels, type A2uiTransportLabels} from './transport-labels';
import {refresh, type A2uiRequestOptions} from './transport-options';

/** One request and its answer. What is put out after its end is dropped. */
export interface A2uiTurn extends A2uiOutput {
  /** Aborts when the turn is cancelled. */
  readonly signal: AbortSignal;
  /** Resolves when the turns that began before this one have ended. */
  readonly earlier: Promise<unknown>;
  /** Ends the turn as completed, before its work does. */
  complete(): void;
  /** Ends the turn with what the agent needs from the user. */
  needInput(questions: readonly A2uiAgentQuestion[]): void;
  /** Ends the turn as cancelled. */
  cancel(): void;
}

/** One of the app's tools, as an agent is told of it. */
export interface A2uiToolDescription extends JsonObject {
  readonly name: string;
  readonly description: string;
  readonly parameters: JsonObject;
}

/** The members of a transport that its channel provides. */
export type A2uiChannelMembers = Required<
  Pick<A2uiTransport, 'messages$' | 'events$' | 'state' | 'attach' | 'cancel'>
>;

/** What all transports have in common: streams, state, turns and requests. Build your own on it. */
export class A2uiChannel implements A2uiOutput {
  readonly state = signal<A2uiConnectionState>('idle');
  readonly labels: A2uiTransportLabels;
  readonly maxMessageLength: number;
  readonly idleTimeout: number;

  private readonly messageSubject = new Subject<unknown>();
  private readonly eventSubject = new Subject<A2uiAgentEvent>();
  private readonly turns = new Map<A2uiTurn, Promise<unknown>>();
  /** Each ends the turn of a question that the agent has not begun to answer. */
  private readonly unanswered = new Set<() => void>();
  private client: A2uiClient | undefined;

  constructor(private readonly options: A2uiRequestOptions = {}) {
    this.labels = {...defaultTransportLabels, ...options.labels};
    this.maxMessageLength = options.maxMessageLength ?? defaultLimits.messageSize;
    this.idleTimeout = options.idleTimeout ?? 60_000;
  }

  /** `open` runs when a renderer connects, with a signal that aborts when it disconnects. */
  members(open?: (signal: AbortSignal) => void): A2uiChannelMembers {
    const messages$ = new Observable<unknown>(subscriber => {
      const connection = new AbortController();
      this.messageSubject.subscribe(subscriber);
      this.state.set('idle');
      // The renderer may subscribe to `events$` second, and must not miss the first event.
      queueMicrotask(() => connection.signal.aborted || open?.(connection.signal));
      return () => {
        connection.abort();
        this.cancel();
        this.state.set('closed');
      };
    });
    return {
      messages$: messages$.pipe(share()),
      events$: this.eventSubject.asObservable(),
      state: this.state.asReadonly(),
      attach: client => (this.client = client),
      cancel: () => this.cancel(),
    };
  }

  messages(messages: readonly unknown[]): void {
    if (!messages.length) return;
    this.answerBegan();
    this.messageSubject.next(messages);
  }

  event(event: A2uiAgentEvent): void {
    if (event.type === 'text' || event.type === 'file') this.answerBegan();
    this.eventSubject.next(event);
  }

  /** The renderer's capabilities, and the data models that this agent asked for. */
  async metadata(version: A2uiWireVersion, inlineCatalogs = false): Promise<JsonObject> {
    if (!this.client) return {};
    return whenLoaded(this.client.metadata(version, {inlineCatalogs}), this.labels);
  }

  /** The catalogs that the app has registered. */
  catalogs(): readonly Catalog[] {
    return this.client?.app?.catalogs ?? [];
  }

  /** What the app says that the user is viewing now, if anything. */
  context(): JsonObject | undefined {
    const given = untracked(() => this.options.context?.());
    // The copy leaves out what is undefined, and stays as it is while the request is made.
    const context = JSON.parse(JSON.stringify(given ?? {})) as JsonObject;
    return Object.keys(context).length ? context : undefined;
  }

  /** The app's tools, if it has any. */
  tools(): A2uiToolDescription[] | undefined {
    const tools = this.client?.app?.tools.map(({name, description, parameters}) => ({
      name,
      description,
      parameters: parameters as JsonObject,
    }));
    return tools?.length ? tools : undefined;
  }

  /** Runs one of the app's tools. Rejects if the arguments are wrong, the user refuses or it fails. */
  async callTool(name: string, args: unknown, signal?: AbortSignal): Promise<Json> {
    const app = this.client?.app;
    const tool = app?.tools.find(tool => tool.name === name);
    if (!app || !tool) throw new Error(`The app has no tool "${name}".`);
    return runInInjectionContext(app.injector, () => tool.call(args, signal));
  }

  /** Runs `work` between a `turnStart` and a `turnEnd`. Rejects if it fails, not if cancelled. */
  runTurn(work: (turn: A2uiTurn) => Promise<void>): Promise<void> {
    const controller = new AbortController();
    let settle: (error?: A2uiTransportError) => void;
    const result = new Promise<void>((resolve, reject) => {
      settle = error => (error ? reject(error) : resolve());
    });
    const end = (
      outcome: 'completed' | 'needsInput' | 'cancelled' | A2uiTransportError,
      questions?: readonly A2uiAgentQuestion[],
    ): void => {
      if (!this.turns.delete(turn)) return;
      const error = typeof outcome === 'string' ? undefined : outcome;
      if (outcome === 'cancelled') controller.abort();
      this.event(
        typeof outcome === 'string'
          ? {type: 'turnEnd', outcome, ...(questions && {questions})}
          : {type: 'turnEnd', outcome: outcome.outcome, message: outcome.message},
      );
      settle(error);
    };
    const turn: A2uiTurn = {
      signal: controller.signal,
      earlier: Promise.all(this.turns.values()),
      messages: messages => this.turns.has(turn) && this.messages(messages),
      event: event => this.turns.has(turn) && this.event(event),
      complete: () => end('completed'),
      needInput: questions => end('needsInput', questions),
      cancel: () => end('cancelled'),
    };
    // This also handles the rejection, for callers that take the outcome from `events$`.
    this.turns.set(turn, Promise.allSettled([result]));
    this.event({type: 'turnStart'});
    work(turn).then(
      () => end('completed'),
      error => end(toTransportError(error)),
    );
    return result;
  }

  /**
   * Runs a question's turn on a link that does not mark where answers end. The turn ends just before
   * the agent's first text or message, so that the renderer does not take a half answer for whole.
   * If not even progress comes within `idleTimeout`, the turn fails and `onSilence` is called.
   */
  runQuestion(send: (signal: AbortSignal) => Promise<void>, onSilence?: () => void): void {
    void this.runTurn(async turn => {
      let stopWaiting!: () => void;
      let isSilent = false;
      const answer = new Promise<void>(resolve => (stopWaiting = resolve));
      const end = (): void => {
        turn.complete();
        stopWaiting();
      };
      this.unanswered.add(end);
      turn.signal.addEventListener('abort', end);
      try {
        await send(turn.signal);
        const silence = new SilenceWatch(this.idleTimeout, () => {
          isSilent = true;
          stopWaiting();
        });
        const watch = this.eventSubject.subscribe(({type}) => {
          if (type === 'error') stopWaiting();
          if (type === 'progress') silence.heard();
        });
        await answer;
        silence.stop();
        watch.unsubscribe();
        if (!isSilent) return;
        onSilence?.();
        throw new SilenceError(this.labels.silent);
      } catch (error) {
        // Other news ended the turn, which can no longer carry the failure.
        if (!this.turns.has(turn) && !turn.signal.aborted)
          this.event({type: 'error', message: toTransportError(error).message});
        throw error;
      } finally {
        this.unanswered.delete(end);
      }
    });
  }

  /** `fetch` with the app's current headers. Any failure becomes an `A2uiTransportError`. */
  async fetch(url: string | URL, init: RequestInit = {}): Promise<Response> {
    const headers = new Headers(init.headers);
    const added = new Headers(await refresh(this.options.headers ?? {}));
    added.forEach((value, name) => headers.set(name, value));
    const {credentials, fetch = globalThis.fetch} = this.options;
    const giveUp = new AbortController();
    const signal = init.signal ? AbortSignal.any([init.signal, giveUp.signal]) : giveUp.signal;
    const request = fetch(url, {...init, headers, credentials, signal});
    const response = await inTime(request, this.idleTimeout, this.labels.silent).catch(error => {
      giveUp.abort();
      init.signal?.throwIfAborted();
      // `fetch` fails with a `TypeError`. Anything else is the app's word, such as an interceptor's.
      const isOwn = this.options.fetch && !(error instanceof TypeError);
      throw error instanceof SilenceError || isOwn
        ? toTransportError(error)
        : new A2uiTransportError(this.labels.offline, 'offline');
    });
    if (response.ok) return response;
    response.body?.cancel().catch(() => undefined);
    throw statusError(response.status, this.labels);
  }

  /** Keeps `state` in step with a request, on a transport that has no lasting connection. */
  async track<T>(request: Promise<T>): Promise<T> {
    const set = (state: A2uiConnectionState): void =>
      this.state.update(current => (current === 'closed' ? current : state));
    if (untracked(this.state) !== 'open') set('connecting');
    try {
      const result = await request;
      set('open');
      return result;
    } catch (error) {
      set(error instanceof DOMException && error.name === 'AbortError' ? 'idle' : 'failed');
      throw error;
    }
  }

  private answerBegan(): void {
    for (const end of [...this.unanswered]) end();
  }

  private cancel(): void {
    for (const turn of [...this.turns.keys()]) turn.cancel();
  }
}
