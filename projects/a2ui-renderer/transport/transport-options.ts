import type {JsonObject} from 'a2ui-renderer/protocol';
import type {A2uiTransportLabels} from './transport-labels';

/** A value, or a function that is asked for it anew each time. */
export type A2uiRefreshable<T> = T | (() => T | Promise<T>);

/** What transports need of `fetch`. */
export type A2uiFetch = (url: string | URL, init?: RequestInit) => Promise<Response>;

/** Options that every transport takes. */
export interface A2uiTransportOptions {
  /** The length of the longest line, event or frame. By default, the limit `messageSize`. */
  readonly maxMessageLength?: number;
  /** Milliseconds of silence after which an answer fails. Default: 60,000. `Infinity` turns it off. */
  readonly idleTimeout?: number;
  /** What the user is viewing, by what it is, such as `{'Open order': order}`. Pass a signal. */
  readonly context?: () => JsonObject | undefined;
  /** Replaces the sentences that users see. */
  readonly labels?: Partial<A2uiTransportLabels>;
}

/** Options of the transports that make HTTP requests. */
export interface A2uiRequestOptions extends A2uiTransportOptions {
  /** Added to every request. Pass a function to refresh a token. */
  readonly headers?: A2uiRefreshable<HeadersInit>;
  /** Makes the requests. Pass `httpClientFetch()` to send them through the app's interceptors. */
  readonly fetch?: A2uiFetch;
  /** Pass `include` to send cookies to another origin. */
  readonly credentials?: RequestCredentials;
}

/** The current value of an option. */
export async function refresh<T>(option: A2uiRefreshable<T>): Promise<T> {
  return typeof option === 'function' ? (option as () => T | Promise<T>)() : option;
}

/** Resolves a URL as `fetch` would. On a server, which has no page, it has to be absolute. */
export function absoluteUrl(url: string): URL {
  return new URL(url, globalThis.document?.baseURI);
}
