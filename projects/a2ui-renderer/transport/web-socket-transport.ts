import type {A2uiTransport} from 'a2ui-renderer';
import {A2uiChannel} from './channel';
import {LastingLink, type A2uiLinkOptions, type Attempt} from './lasting-link';
import {PlainWire, type A2uiOutgoing, type A2uiWireOptions} from './plain-wire';
import {SilenceWatch} from './silence';
import {A2uiTransportError, statusError} from './transport-error';
import {
  absoluteUrl,
  refresh,
  type A2uiRefreshable,
  type A2uiTransportOptions,
} from './transport-options';

/** Options of `webSocketTransport`. */
export interface WebSocketTransportOptions
  extends A2uiTransportOptions, A2uiWireOptions, A2uiLinkOptions {
  /** Browsers send no headers of yours on a socket: pass a function that adds a fresh ticket. */
  readonly url: A2uiRefreshable<string>;
  /** Subprotocols, which can carry a token too. */
  readonly protocols?: A2uiRefreshable<string[]>;
}

const normalClosure = 1000;
const policyViolation = 1008;

/**
 * Talks to an agent over a WebSocket, and reconnects after a drop.
 *
 * ```ts
 * ui.connect(webSocketTransport({url: '/api/socket'}));
 * ```
 */
export function webSocketTransport(
  options: WebSocketTransportOptions,
): Required<Omit<A2uiTransport, 'save' | 'restore'>> {
  const channel = new A2uiChannel(options);
  const {labels} = channel;
  const wire = new PlainWire(channel, options);
  let socket: WebSocket | undefined;
  /** Whether the user has sent something since the agent was last heard. */
  let unconfirmed = false;

  const connect = async (attempt: Attempt): Promise<void> => {
    const url = absoluteUrl(await refresh(options.url));
    url.protocol = url.protocol.replace('http', 'ws');
    const protocols = await refresh(options.protocols ?? []);
    attempt.signal.throwIfAborted();
    const current = (socket = new WebSocket(url, protocols));
    let silence = new SilenceWatch(channel.idleTimeout, () => link.renew());
    current.binaryType = 'arraybuffer';
    current.onopen = () => {
      silence.stop();
      // Between answers a sound socket may be silent, unless the app says for how long.
      silence = new SilenceWatch(options.idleTimeout ?? Infinity, () => link.renew());
      attempt.opened();
    };
    current.onmessage = ({data}: MessageEvent<string | ArrayBuffer>) => {
      unconfirmed = false;
      silence.heard();
      attempt.received();
      wire.readFrame(typeof data === 'string' ? data : new TextDecoder().decode(data), channel);
    };
    let close!: () => void;
    const {code = 0, wasClean} = await new Promise<Partial<CloseEvent>>(resolve => {
      current.onclose = resolve;
      // A dead peer never confirms the closing.
      close = () => {
        current.close(normalClosure);
        resolve({wasClean: true});
      };
      attempt.signal.addEventListener('abort', close);
    });
    attempt.signal.removeEventListener('abort', close);
    silence.stop();
    if (unconfirmed && !wasClean) channel.event({type: 'error', message: labels.unconfirmed});
    unconfirmed = false;
    if (code === normalClosure) return;
    // By custom, a server closes with 4000 plus the HTTP status that it would have sent.
    if (code >= 4400 && code < 4600) throw statusError(code - 4000, labels);
    if (code === policyViolation) throw statusError(403, labels);
    throw new A2uiTransportError(labels.offline, 'offline');
  };
  const link = new LastingLink(channel, options, connect);

  const send = async (message: A2uiOutgoing, signal?: AbortSignal): Promise<void> => {
    const text = await wire.encode(message);
    await link.whenOpen();
    signal?.throwIfAborted();
    // A socket that is closing takes a message and drops it without a word.
    if (socket?.readyState !== WebSocket.OPEN) {
      throw new A2uiTransportError(labels.notSent, 'offline');
    }
    socket.send(text);
    unconfirmed ||= !('error' in message);
  };

  return {
    ...channel.members(signal => link.start(signal)),
    send: message => send(message),
    ask: (text, more) =>
      channel.runQuestion(
        signal => send({text, ...more}, signal),
        () => link.renew(),
      ),
  };
}
