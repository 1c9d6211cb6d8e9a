import type {A2uiTransport} from 'a2ui-renderer';
import {A2uiChannel} from './channel';
import {isRecord} from './engine';
import {LastingLink, type A2uiLinkOptions} from './lasting-link';
import {PlainWire, type A2uiOutgoing, type A2uiWireOptions} from './plain-wire';
import {readEvents} from './response-streams';
import {A2uiTransportError} from './transport-error';
import type {A2uiRequestOptions} from './transport-options';

/** Options of `sseTransport`. */
export interface SseTransportOptions extends A2uiRequestOptions, A2uiWireOptions, A2uiLinkOptions {
  /** The stream of server-sent events. */
  readonly url: string;
  /** Where questions, actions and errors are posted. Default: `url`. */
  readonly sendUrl?: string;
}

/**
 * Listens to an agent's server-sent events, and posts what goes back. After a drop it reconnects
 * and resumes from the last event id.
 *
 * ```ts
 * ui.connect(sseTransport({url: '/api/events', sendUrl: '/api/actions'}));
 * ```
 */
export function sseTransport(options: SseTransportOptions): Required<A2uiTransport> {
  const {url, sendUrl = url} = options;
  const channel = new A2uiChannel(options);
  const wire = new PlainWire(channel, options);
  let lastEventId = '';

  const link = new LastingLink(channel, options, async attempt => {
    const headers = new Headers({Accept: 'text/event-stream'});
    if (lastEventId) headers.set('Last-Event-ID', asUtf8Bytes(lastEventId));
    // Firefox keeps a response back until its first byte, which a server may send only when asked.
    // So does an `HttpClient` on XHR.
    const mayHoldBack = options.fetch || globalThis.navigator?.userAgent.includes('Firefox');
    const patience = mayHoldBack ? setTimeout(attempt.opened, 2000) : undefined;
    // With a cache, Firefox makes a new connection wait for the entry of the last one.
    const response = await channel
      .fetch(url, {headers, signal: attempt.signal, cache: 'no-store'})
      .finally(() => clearTimeout(patience));
    if (response.status === 204) return;
    attempt.opened();
    // Between answers a sound stream may be silent, unless the app says for how long.
    const reading = {onRetry: attempt.retryAfter, idleTimeout: options.idleTimeout ?? Infinity};
    for await (const {id, data, event} of readEvents(response, channel, reading)) {
      attempt.signal.throwIfAborted();
      attempt.received();
      lastEventId = id ?? lastEventId;
      wire.readFrame(data, channel, event);
    }
    throw new A2uiTransportError(channel.labels.dropped, 'offline');
  });

  const send = async (message: A2uiOutgoing, signal?: AbortSignal): Promise<void> => {
    // The answer comes on the stream, so the stream has to be there first.
    await link.whenOpen();
    await (await wire.post(sendUrl, message, signal)).body?.cancel();
  };

  return {
    ...channel.members(signal => link.start(signal)),
    send: message => send(message),
    ask: (text, more) =>
      channel.runQuestion(
        signal => send({text, ...more}, signal),
        () => link.renew(),
      ),
    save: () => ({lastEventId}),
    restore: saved => {
      const id = isRecord(saved) ? saved['lastEventId'] : undefined;
      lastEventId = typeof id === 'string' ? id : '';
    },
  };
}

// `Headers` takes one character for each byte, and throws on others.
function asUtf8Bytes(text: string): string {
  return Array.from(new TextEncoder().encode(text), byte => String.fromCharCode(byte)).join('');
}
