export {a2aTransport, type A2aTransport} from './a2a-transport';
export type {A2aTransportOptions} from './conversation';
