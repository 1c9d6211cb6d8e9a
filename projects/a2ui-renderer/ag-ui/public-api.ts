export {agUiTransport} from './ag-ui-transport';
export type {AgUiTransportOptions} from './runner';
