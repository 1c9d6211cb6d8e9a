export {httpClientFetch, type HttpClientFetchOptions} from './http-client-fetch';
export {httpTransport, type HttpTransportOptions} from './http-transport';
export type {A2uiLinkOptions} from './lasting-link';
export type {A2uiModelTextOptions} from './lazy-parser';
export {parseModelOutput} from './parse-model-output';
export type {A2uiOutgoing, A2uiWireOptions} from './plain-wire';
export {sseTransport, type SseTransportOptions} from './sse-transport';
export {A2uiTransportError} from './transport-error';
export type {A2uiTransportLabels} from './transport-labels';
export {webSocketTransport, type WebSocketTransportOptions} from './web-socket-transport';

// The parts that a transport for another protocol is built from.
export type {A2uiRetryOptions} from './back-off';
export {
  A2uiChannel,
  type A2uiChannelMembers,
  type A2uiToolDescription,
  type A2uiTurn,
} from './channel';
export type {A2uiOutput} from './output';
export type {
  A2uiFetch,
  A2uiRefreshable,
  A2uiRequestOptions,
  A2uiTransportOptions,
} from './transport-options';

// For the A2A, AG-UI and MCP entry points. These are no public API and change freely.
export {backOff as ɵbackOff} from './back-off';
export {base64Of as ɵbase64Of, readFile as ɵreadFile} from './files';
export {loadParser as ɵloadParser, type CreateParser as ɵCreateParser} from './lazy-parser';
export {emitParsed as ɵemitParsed} from './output';
export {A2uiProseWriter as ɵA2uiProseWriter} from './prose-writer';
export {
  isEventStream as ɵisEventStream,
  readEvents as ɵreadEvents,
  readText as ɵreadText,
} from './response-streams';
export {SilenceError as ɵSilenceError} from './silence';
export {whenLoaded as ɵwhenLoaded} from './transport-error';
export {absoluteUrl as ɵabsoluteUrl} from './transport-options';
