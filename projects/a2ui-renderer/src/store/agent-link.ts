import {isDevMode, runInInjectionContext, untracked} from '@angular/core';
import type {A2uiAction, A2uiClientMessage, A2uiError} from 'a2ui-renderer/protocol';
import {
  messageOf,
  mostErrors,
  problem,
  revealContext,
  stopsSurface,
  tooManyErrors,
  type Dialect,
} from '../engine';
import type {A2uiSurfaceRef} from '../surface-ref';
import type {A2uiTransport} from '../transport';
import type {Environment} from './environment';

/** Where a link announces what happens on it. */
export interface LinkObserver {
  error(error: A2uiError): void;
  action(action: A2uiAction): void;
}

const mostWarnings = 200;
/** The errors that go to an agent until the user next acts, so that errors cannot start a loop. */
const mostErrorsSent = 10;
/** An agent can start turns itself, so only this many renew its allowance of errors in a row. */
const mostRenewals = 10;
/** After this long without an error there is no loop. */
const calmMilliseconds = 60_000;

/** The way back to one agent: it carries actions and errors. */
export class AgentLink {
  transport?: A2uiTransport;

  private readonly queue: [A2uiError, Dialect][] = [];
  private readonly warned = new Set<string>();
  /** The errors that went to the agent since the user last acted. */
  private readonly errorsSent = new Set<string>();
  private turnsOwedToErrors = 0;
  private isHolding = false;
  private renewals = 0;
  private lastErrorAt = 0;
  /** Why a turn has just failed. Its `send` rejects with the same news. */
  private turnFailure?: string;

  constructor(
    private readonly environment: Environment,
    private readonly observer: LinkObserver,
  ) {}

  /** Sends a message, and tells whether it was delivered. A failure is reported, never thrown. */
  send(message: A2uiClientMessage): boolean | Promise<boolean> {
    const fail = (cause: unknown): false => {
      const reason = messageOf(cause);
      if (!('error' in message) && reason !== this.turnFailure)
        this.reportLocally(`A message did not reach the agent: ${reason}`);
      return false;
    };
    this.turnFailure = undefined;
    try {
      if (!this.transport) return fail('none is connected.');
      const outcome = this.transport.send(message);
      return isThenable(outcome) ? Promise.resolve(outcome).then(() => true, fail) : true;
    } catch (error) {
      return fail(error);
    }
  }

  /** Passes an action through the app's interceptors, then sends it. `onSend` runs just before. */
  sendAction(
    action: A2uiAction,
    surface: A2uiSurfaceRef,
    dialect: Dialect,
    onSend: () => void,
  ): unknown {
    const {interceptors, injector} = this.environment;
    const pass = (current: A2uiAction | null, index: number): unknown => {
      if (!current) return undefined;
      if (index < interceptors.length) {
        const result = runInInjectionContext(injector, () => interceptors[index](current, surface));
        return isThenable(result)
          ? result.then(next => pass(next, index + 1))
          : pass(result, index + 1);
      }
      onSend();
      this.errorsSent.clear();
      this.renewals = 0;
      this.observer.action(current);
      return this.send(dialect.encodeAction(revealContext(current, action)));
    };
    return pass(action, 0);
  }

  /** Queues an error for `flush`. */
  report(error: A2uiError, dialect: Dialect): void {
    const {queue} = this;
    if (queue.length < mostErrors || stopsSurface(error)) queue.push([error, dialect]);
    else if (queue.length === mostErrors) queue.push([tooManyErrors(error.surfaceId), dialect]);
  }

  /** Reports an error once the current work is done, since listeners must not run inside a view. */
  reportSoon(error: A2uiError, dialect: Dialect): void {
    if (!this.queue.length) queueMicrotask(() => this.flush());
    this.report(error, dialect);
  }

  /** Reports a fault of the link itself, which the agent cannot be told of. */
  reportLocally(message: string): void {
    this.observer.error(problem({}, message, 'TRANSPORT_ERROR'));
  }

  turnFailed(reason = 'No reason was given.'): void {
    this.turnFailure = reason;
    this.reportLocally(`A request to the agent failed: ${reason}`);
  }

  holdErrors(): void {
    this.isHolding = true;
  }

  releaseErrors(): void {
    this.isHolding = false;
    if (this.queue.length) queueMicrotask(() => this.flush());
  }

  flush(): void {
    if (this.isHolding) return;
    for (const [error, dialect] of this.queue.splice(0)) {
      this.observer.error(error);
      // An agent may answer an error with the same fault, or with a new one, for ever.
      const isDue = this.errorsSent.size < mostErrorsSent;
      if (!this.transport || !isDue || this.errorsSent.has(error.message)) continue;
      this.errorsSent.add(error.message);
      this.turnsOwedToErrors++;
      this.lastErrorAt = Date.now();
      untracked(() => this.send(dialect.encodeError(error)));
    }
  }

  /** A turn that no error caused is the user's, and lets the agent hear of errors again. */
  turnStarted(): void {
    if (Date.now() - this.lastErrorAt > calmMilliseconds) this.renewals = 0;
    if (this.turnsOwedToErrors > 0) this.turnsOwedToErrors--;
    else if (this.errorsSent.size && this.renewals++ < mostRenewals) this.errorsSent.clear();
  }

  warn({message}: A2uiError): void {
    if (!isDevMode() || this.warned.size >= mostWarnings || this.warned.has(message)) return;
    this.warned.add(message);
    console.warn(`A2UI: ${message}`);
  }
}

export function isThenable<T>(value: T | PromiseLike<T>): value is PromiseLike<T> {
  return typeof (value as Partial<PromiseLike<T>> | undefined)?.then === 'function';
}
