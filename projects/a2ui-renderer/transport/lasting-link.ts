import {untracked} from '@angular/core';
import {backOff, type A2uiRetryOptions} from './back-off';
import type {A2uiChannel} from './channel';
import {SilenceError} from './silence';
import {A2uiTransportError, toTransportError} from './transport-error';

/** Options of the transports that stay connected. */
export interface A2uiLinkOptions {
  /** How to reconnect. By default it never gives up. */
  readonly retry?: A2uiRetryOptions;
  /** Milliseconds that a message waits for a connection before it is refused. Default: 30,000. */
  readonly sendTimeout?: number;
}

/** One attempt to connect. */
export interface Attempt {
  /** Aborts when the link is stopped or renewed. */
  readonly signal: AbortSignal;
  opened(): void;
  received(): void;
  /** Takes the server's wish for the first delay. */
  retryAfter(milliseconds: number): void;
}

/** Connects. Resolves when the server wants no more connections, and rejects when this one is lost. */
export type Connect = (attempt: Attempt) => Promise<void>;

/** A connection that lasts this long was sound, even if it was silent. */
const soundAfter = 10_000;

/** Keeps a connection up, and holds outgoing messages while it is down. */
export class LastingLink {
  private readonly waiting = new Set<(error?: A2uiTransportError) => void>();
  private signal: AbortSignal | undefined;
  private attempt: AbortController | undefined;
  private isRunning = false;

  constructor(
    private readonly channel: A2uiChannel,
    private readonly options: A2uiLinkOptions,
    private readonly connect: Connect,
  ) {}

  /** Stays connected until the signal aborts. */
  start(signal: AbortSignal): void {
    this.signal = signal;
    signal.addEventListener('abort', () => this.release(this.notSent()));
    void this.run(signal);
  }

  /** Resolves once the connection is open. A link that had ended is tried again. */
  whenOpen(): Promise<void> {
    const state = untracked(this.channel.state);
    if (state === 'open') return Promise.resolve();
    if (state === 'closed' && this.signal?.aborted !== false) return Promise.reject(this.notSent());
    if (this.signal && !this.signal.aborted && !this.isRunning) void this.run(this.signal);
    return new Promise((resolve, reject) => {
      const settle = (error?: A2uiTransportError): void => {
        clearTimeout(timer);
        this.waiting.delete(settle);
        if (error) reject(error);
        else resolve();
      };
      const timer = setTimeout(() => settle(this.notSent()), this.options.sendTimeout ?? 30_000);
      this.waiting.add(settle);
    });
  }

  /** Gives up the connection, which may have died without a word, for a new one. */
  renew(): void {
    this.attempt?.abort();
  }

  private async run(signal: AbortSignal): Promise<void> {
    this.isRunning = true;
    this.channel.state.set('connecting');
    const error = await this.reconnect(signal).then(() => undefined, toTransportError);
    if (signal.aborted) return;
    this.isRunning = false;
    this.channel.state.set(error ? 'failed' : 'closed');
    if (error) this.channel.event({type: 'error', message: error.message});
    this.release(error ?? this.notSent());
  }

  private async reconnect(signal: AbortSignal): Promise<void> {
    const retry = {...this.options.retry};
    let failures = 0;
    for (let waits = 0; ; waits++) {
      let openedAt: number | undefined;
      const attempt = (this.attempt = new AbortController());
      try {
        return await this.connect({
          signal: AbortSignal.any([signal, attempt.signal]),
          opened: () => {
            openedAt = Date.now();
            this.channel.state.set('open');
            this.release();
          },
          received: () => (waits = 0),
          retryAfter: milliseconds => (retry.delay = Math.max(milliseconds, 100)),
        });
      } catch (thrown) {
        signal.throwIfAborted();
        const error = attempt.signal.aborted
          ? new SilenceError(this.channel.labels.silent)
          : toTransportError(thrown);
        failures = openedAt === undefined ? failures + 1 : 0;
        if (!error.isTemporary || failures >= (retry.attempts ?? Infinity)) throw error;
        // A drop that the next attempt mends is not worth a word. An outage is, once.
        if (failures === 1) this.channel.event({type: 'error', message: error.message});
      }
      if (openedAt !== undefined && Date.now() - openedAt > soundAfter) waits = 0;
      this.channel.state.set('reconnecting');
      await backOff(waits, retry, signal);
    }
  }

  private release(error?: A2uiTransportError): void {
    for (const settle of [...this.waiting]) settle(error);
  }

  private notSent(): A2uiTransportError {
    return new A2uiTransportError(this.channel.labels.notSent, 'offline');
  }
}
