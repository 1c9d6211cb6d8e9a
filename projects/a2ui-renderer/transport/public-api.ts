export {httpTransport, type HttpTransportOptions} from './http-transport';
export type {A2uiLinkOptions} from './lasting-link';
export {parseModelOutput} from './parse-model-output';
export type {A2uiOutgoing, A2uiWireOptions} from './plain-wire';
export {sseTransport, type SseTransportOptions} from './sse-transport';
export {A2uiTransportError} from './transport-error';
export type {A2uiTransportLabels} from './transport-labels';
export {webSocketTransport, type WebSocketTransportOptions} from './web-socket-transport';

// The parts that a transport for another protocol is built from.
export {backOff, type A2uiRetryOptions} from './back-off';
export {A2uiChannel, type A2uiChannelMembers, type A2uiTurn} from './channel';
export {emitParsed, type A2uiOutput} from './output';
export {A2uiProseWriter} from './prose-writer';
export {randomId} from './random-id';
export {isEventStream, readEvents, readText} from './response-streams';
export {
  absoluteUrl,
  type A2uiRefreshable,
  type A2uiRequestOptions,
  type A2uiTransportOptions,
} from './transport-options';
